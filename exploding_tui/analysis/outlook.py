"""What anyone can read off the table: who is next, and whom a play is aimed at."""

from exploding_tui.engine.cards import Card
from exploding_tui.engine.cards.actions import Action
from exploding_tui.engine.cards.traits import CARD_ACTIONS, DODGES, SKIPS
from exploding_tui.engine.moves import ACTIONS
from exploding_tui.engine.order import next_seat, seat_after_play, seats_after
from exploding_tui.engine.rules import Rules
from exploding_tui.engine.views import View


def aimed_at(view: View, seat: int | None) -> bool:
    """Whether the waiting play would rob this seat, or hand it the turn."""
    if view.play is None or seat == view.turn:
        return False
    if ACTIONS[view.play.verb].escapes and seat_after_play(view, view.play) == seat:
        return True
    return seat is not None and view.play.target == seat


def affects(view: View, knows_the_pile: bool) -> bool:
    """Whether this seat has a stake in the waiting play, as it stands. No hand comes into it."""
    assert view.play
    if view.turn == view.seat:
        return not play_stands(view)
    if ACTIONS[view.play.verb].shuffles:
        return play_stands(view) and (knows_the_pile or next_seat(view, view.turn) == view.seat)
    return play_stands(view) and aimed_at(view, view.seat)


def victim_of_play(view: View) -> int | None:
    """Whom the waiting play robs or attacks."""
    assert view.play
    if ACTIONS[view.play.verb].attack:
        return seat_after_play(view, view.play)
    return view.play.target


def could_be_noped(view: View) -> bool:
    """False when everyone can tell that nobody in this Nope round holds one."""
    unspent = dict(view.rules.counts)["nope"] > view.discard.count("nope")
    return unspent and any(view.hand_sizes[seat - 1] for seat in view.waiting)


def buries(action: Action, rules: Rules) -> bool:
    return action.may_bury and rules.skip == "bury"


def play_stands(view: View) -> bool:
    """Whether the waiting play will happen if nobody adds a Nope."""
    return view.nopes % 2 == 0


def drawer_of(view: View, slot: int) -> int:
    """Who would draw an explosive put back in this slot, if everyone only drew."""
    own_draws = view.owed - 1
    if slot <= own_draws:
        return view.turn
    order = (*seats_after(view, view.turn), view.turn)
    return order[(slot - own_draws - 1) % len(order)]


def ways_out(view: View) -> list[Card]:
    """The cards in hand that could keep this seat from drawing an explosive that is on top."""
    return [card for card in DODGES if card in view.hand and _gets_out(view, CARD_ACTIONS[card])]


def _gets_out(view: View, action: Action) -> bool:
    if action.ends_all_turns or buries(action, view.rules):
        return True
    if action.shuffles or action.digs:
        return view.pile_size > explosives_left(view)
    return not view.rules.solo and sum(card in SKIPS for card in view.hand) >= view.owed


def explosives_left(view: View) -> int:
    """How many are in the pile."""
    lifted = view.phase == "insert" and view.to_insert == "explosive"
    return view.rules.count("explosive") - view.discard.count("explosive") - lifted
