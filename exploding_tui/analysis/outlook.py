"""What anyone can read off the table: who is next, and whom a play is aimed at."""

from collections.abc import Set

from exploding_tui.engine.cards.actions import REORDER_DEPTH, Action
from exploding_tui.engine.cards.catalogue import ActionCard
from exploding_tui.engine.cards.traits import DODGES, MERE_PEEKS
from exploding_tui.engine.order import next_seat, seat_after_play, seats_after
from exploding_tui.engine.views import View


def aimed_at(view: View, seat: int | None) -> bool:
    """Whether the waiting play would rob this seat, or hand it the turn."""
    if view.play is None or seat == view.turn:
        return False
    if view.action(view.play.verb).escapes and seat_after_play(view, view.play) == seat:
        return True
    return seat is not None and view.play.target == seat


def affects(view: View, knows_the_pile: bool) -> bool:
    """Whether this seat has a stake in the waiting play, as it stands. No hand comes into it."""
    assert view.play
    if view.turn == view.seat:
        return not play_stands(view)
    action = view.action(view.play.verb)
    if action.shuffles or action.swaps or action.reorders or action.digs:
        return play_stands(view) and (knows_the_pile or next_seat(view, view.turn) == view.seat)
    return play_stands(view) and aimed_at(view, view.seat)


def victim_of_play(view: View) -> int | None:
    """Whom the waiting play robs or attacks."""
    assert view.play
    if view.action(view.play.verb).attack:
        return seat_after_play(view, view.play)
    return view.play.target


def could_be_noped(view: View) -> bool:
    """False when everyone can tell that nobody in this Nope round holds one."""
    unspent = view.count("nope") > view.discard.count("nope")
    return unspent and any(view.hand_sizes[seat - 1] for seat in view.waiting)


def play_stands(view: View) -> bool:
    """Whether the waiting play will happen if nobody adds a Nope."""
    return view.nopes % 2 == 0


def drawer_of(view: View, slot: int) -> int:
    """Who would draw a card put back in this slot, if everyone only drew."""
    return drawer_at(view, slot + 1)  # putting it back ends a turn, as a draw would


def drawer_at(view: View, slot: int) -> int:
    """Who would draw the card that lies in this slot, if everyone only drew."""
    if slot <= view.owed:
        return view.turn
    order = (*seats_after(view, view.turn), view.turn)
    return order[(slot - view.owed - 1) % len(order)]


def ways_out(view: View, deadly: Set[int] = frozenset()) -> list[ActionCard]:
    """The cards in hand that could keep this seat from an explosive, or face-up Doom, on top.

    `deadly` has any other positions that are known to be as bad, 0 being the top.
    """
    deadly = {0, *deadly, *([view.doom_slot - 1] if view.doom_slot else [])}
    return [card for card, action in _dodges(view).items() if _gets_out(view, action, deadly)]


def _dodges(view: View) -> dict[ActionCard, Action]:
    """Those in hand. A charm can make one of a peek."""
    held = (card for card in (*DODGES, *MERE_PEEKS) if card in view.hand)
    actions = {card: view.rules.action(view.seat, card) for card in held}
    return {card: action for card, action in actions.items() if card in DODGES or action.reorders}


def _gets_out(view: View, action: Action, deadly: Set[int]) -> bool:
    if action.buries or (action.ends_all_turns and not view.rules.solo):
        return True
    any_safe = view.pile_size > explosives_left(view) + bool(view.doom_slot)
    safe_bottom = any_safe and view.pile_size - 1 not in deadly
    if action.shuffles and (any_safe or not action.ends_one_turn):
        return any_safe
    if action.reorders:
        return any_safe and not deadly >= set(range(min(REORDER_DEPTH, view.pile_size)))
    if action.swaps:
        return safe_bottom
    if action.digs and not safe_bottom:
        return False
    if view.rules.solo:
        return action.digs
    if action.rigs and view.doom_slot == 1 and view.pile_size > 1:
        survivable = "defuse" in view.hand or not explosives_left(view)
        if survivable:
            return True
    # The top card stays where it is, so every owed turn must end some other way.
    dodges = _dodges(view).items()
    enders = [card for card, act in dodges if act.ends_one_turn or (act.digs and safe_bottom)]
    return sum(card in enders for card in view.hand) >= view.owed


def explosives_left(view: View) -> int:
    """How many are in the pile."""
    lifted = view.phase == "insert" and view.to_insert == "explosive"
    return view.count("explosive") - view.discard.count("explosive") - lifted
