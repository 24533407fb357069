"""Rules of thumb that several levels of bot share: whom to rob, how to dodge, what to give."""

from collections import Counter
from collections.abc import Sequence

from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.analysis.outlook import drawer_at, ways_out
from exploding_tui.engine import AnyEvent, Card, Move, View
from exploding_tui.engine.cards import DEFINITIONS, JUNK, Cards
from exploding_tui.engine.cards.actions import REORDER_DEPTH
from exploding_tui.engine.cards.catalogue import ActionCard
from exploding_tui.engine.cards.traits import DIGS, ESCAPES, SKIPS
from exploding_tui.engine.events import Peeked, Played, Took
from exploding_tui.engine.moves import Verb, pick_of
from exploding_tui.engine.order import seat_after_play


def first_of(view: View, *verbs: Verb) -> Move | None:
    """A legal move by the earliest of these verbs that has one."""
    return next((move for verb in verbs for move in view.legal if move.verb == verb), None)


def spying_on(view: View, seat: int | None) -> Move | None:
    """A legal play that would show this seat's hand."""
    plays = (move for move in view.legal if move.is_play and move.target == seat)
    return next((play for play in plays if view.action(play.verb).spies), None)


def is_simple_steal(move: Move) -> bool:
    """A Favor, or a pair of junk."""
    return pick_of(move) in ("given", "random") and move.card in (None, *JUNK)


def least_useful_gift(view: View) -> Move:
    def worth(move: Move) -> tuple[int, int]:
        assert move.card
        return DEFINITIONS[move.card].worth, view.hand.count(move.card)

    return min(view.legal, key=worth)


def fair_game(view: View, events: Sequence[AnyEvent]) -> set[int]:
    """The rivals with cards whom thieves have troubled least so far."""
    troubled = Counter(map(_troubled_by, events))
    rivals = [seat for seat in view.alive if seat != view.seat and view.hand_sizes[seat - 1]]
    least = min((troubled[seat] for seat in rivals), default=0)
    return {seat for seat in rivals if troubled[seat] == least}


def _troubled_by(event: AnyEvent) -> int | None:
    """A theft counts when it is announced, and again if it succeeds."""
    if isinstance(event, Played) and pick_of(event.move):
        return event.move.target
    return event.target if isinstance(event, Took) else None


def first_sensible(knowledge: Knowledge, *cards: ActionCard) -> Move | None:
    """A play of the earliest of these cards that is held, and that would not be thrown away."""
    view = knowledge.view
    held = (card for card in cards if card in view.hand and _makes_sense(knowledge, card))
    play = first_of(view, *held)
    return _best_aimed(view, play) if play and view.action(play.verb).escapes else play


def charmed_escape(view: View) -> Move | None:
    """A play that ends a turn only because a charm makes it. It saves a dearer card."""
    plays = (move for move in view.legal if move.is_play and move.verb not in ESCAPES)
    cheap = (play for play in plays if play.card in (None, *JUNK))
    return next((play for play in cheap if view.action(play.verb).escapes), None)


def known_ways_out(knowledge: Knowledge) -> list[ActionCard]:
    """`ways_out`, less those that lead to another card that is known to be deadly."""
    places = {*range(REORDER_DEPTH), knowledge.view.pile_size - 1}
    return ways_out(knowledge.view, {at for at in places if knowledge.risk(at).chance == 1})


def may_rig(view: View) -> bool:
    """On the last owed turn. Before it, only as the last way out."""
    if view.owed == 1:
        return True
    rigs = [card for card in ways_out(view) if view.action(card).rigs]
    return bool(rigs) and all(card in rigs for card in ESCAPES if card in view.hand)


def _makes_sense(knowledge: Knowledge, card: ActionCard) -> bool:
    view, action = knowledge.view, knowledge.view.action(card)
    if action.rigs:
        digs_first = view.owed > 1 and first_sensible(knowledge, *DIGS)
        return may_rig(view) and not digs_first
    if action.digs or action.swaps:
        return _peril(knowledge, view.pile_size - 1) < _peril(knowledge, 0)
    if action.reorders:
        places = range(min(REORDER_DEPTH, view.pile_size))
        return min(_peril(knowledge, at) for at in places) < max(1, _peril(knowledge, 0))
    if action.ends_all_turns and not action.attack:
        return view.owed > 1 or not first_of(view, *SKIPS)
    return True


def _peril(knowledge: Knowledge, position: int) -> float:
    """The risk, but that face-up Doom ranks above an explosive which could be defused."""
    view = knowledge.view
    if view.doom_slot == position + 1 and "defuse" in view.hand:
        return 2
    return knowledge.risk(position).chance


def _best_aimed(view: View, escape: Move) -> Move:
    """Of the escapes that differ only in who goes next, the one that picks the smallest hand."""

    def kind(play: Move) -> tuple[int, ...]:
        action = view.action(play.verb)
        return action.attack, action.ends_all_turns, action.rigs, action.buries

    plays = [move for card in ESCAPES for move in view.legal if move.verb == card]
    alike = [play for play in plays if kind(play) == kind(escape)]
    sizes = view.hand_sizes
    return min(alike or [escape], key=lambda play: sizes[seat_after_play(view, play) - 1])


def cards_to_order(events: Sequence[AnyEvent]) -> Cards:
    peek = next(event for event in reversed(events) if isinstance(event, Peeked))
    assert peek.cards
    return peek.cards


def threat(card: Card, view: View) -> int:
    """A rank. Doom is harmless until it is face up, and then worse than an explosive."""
    if card == "doom":
        return 2 if view.doom_slot else 0
    return int(card == "explosive")


def safe_order(view: View, events: Sequence[AnyEvent]) -> Move:
    """It keeps danger from this seat's own draws, and looks no further."""
    cards = cards_to_order(events)
    return min(view.legal, key=lambda move: _threats(_shares(move, cards, view)[0], view))


def sly_order(view: View, events: Sequence[AnyEvent]) -> Move:
    """Safe first, then as bad as can be for the next to draw, then the best cards for itself."""
    cards = cards_to_order(events)

    def merit(move: Move) -> tuple[list[int], ...]:
        mine, theirs = _shares(move, cards, view)
        safety = [-rank for rank in _threats(mine, view)]
        return safety, _threats(theirs, view), [DEFINITIONS[card].worth for card in mine]

    return max(view.legal, key=merit)


def _shares(move: Move, cards: Cards, view: View) -> tuple[list[Card], list[Card]]:
    """What this seat would draw, and what its rivals would, if everyone only drew."""
    mine: list[Card] = []
    theirs: list[Card] = []
    for slot, place in enumerate(move.order, 1):
        (mine if drawer_at(view, slot) == view.seat else theirs).append(cards[place - 1])
    return mine, theirs


def _threats(cards: list[Card], view: View) -> list[int]:
    return [threat(card, view) for card in cards]
