"""What lies ahead if everyone only draws: who meets each card, and the countdown to Doom."""

from collections.abc import Sequence
from typing import NamedTuple

from exploding_tui.analysis.drawers import who_draws, who_draws_it_back
from exploding_tui.engine import Rules, View
from exploding_tui.engine.cards import Card, Cards
from exploding_tui.engine.order import Direction, next_seat
from exploding_tui.narration.narrator import Narrator, a_card, slot_name
from exploding_tui.present.notes import Note


def can_turn_round(rules: Rules) -> bool:
    return any(action.turns_round for action in rules.possible_actions)


def can_know_the_pile(rules: Rules) -> bool:
    telling = (act.peek_depth or act.swaps or act.rigs for act in rules.possible_actions)
    return rules.inserts or "doom" in rules.kinds or rules.has_charms or any(telling)


class NextUp(NamedTuple):
    direction: Direction
    """Along the seat numbers."""
    who: str


def next_up(view: View, narrator: Narrator) -> NextUp | None:
    """It is only worth saying in a game whose direction can change."""
    if view.over or not can_turn_round(view.rules):
        return None
    return NextUp(view.direction, narrator.object(next_seat(view, view.turn)))


def _drawer(view: View, narrator: Narrator, slot: int, card: Card = "blank") -> str:
    """Who would draw the card that lies in this slot. A charm's shuffle leaves that open."""
    seat = who_draws(view, slot, card)
    return narrator.object(seat) if seat else "anyone"


class Doom(NamedTuple):
    slot: int
    victim: str
    fate: str
    """Who gets it, in words."""
    is_due: bool
    """It falls to the player whose turn it is, before anyone else draws."""


def doom_in(view: View, narrator: Narrator) -> Doom | None:
    if view.doom_slot is None or view.over:
        return None
    seat, is_due = who_draws(view, view.doom_slot, "doom"), view.doom_slot <= view.owed
    if seat is None:
        return Doom(view.doom_slot, "anyone", "anyone may get it", is_due)
    return Doom(view.doom_slot, narrator.object(seat), f"{narrator.does(seat, 'get')} it", is_due)


def slot_note(view: View, narrator: Narrator, slot: int) -> Note:
    where = slot_name(slot, view.pile_size + 1).capitalize()
    if view.rules.solo:
        return Note(f"{where}.")
    seat = who_draws_it_back(view, slot)
    fate = f"it goes to {narrator.object(seat)}" if seat else "a charm moves it first"
    return Note(f"{where}. If everyone only draws, {fate}.")


def place_captions(view: View, narrator: Narrator, count: int) -> tuple[str, ...]:
    """The top places of the pile, each with who would draw from it."""
    places = {slot: "top" if slot == 1 else f"#{slot}" for slot in range(1, count + 1)}
    if view.rules.solo:
        return tuple(places.values())
    return tuple(f"{place}: {_drawer(view, narrator, slot)}" for slot, place in places.items())


def in_order(cards: Cards, order: Sequence[int]) -> Cards:
    return tuple(cards[place - 1] for place in order)


def order_note(view: View, narrator: Narrator, cards: Cards) -> Note:
    if view.rules.solo:
        return Note(f"You would draw {', then '.join(map(a_card, cards))}.")
    shares = (
        f"{card.capitalize()} to {_drawer(view, narrator, slot, card)}"
        for slot, card in enumerate(cards, 1)
    )
    return Note(f"If all just draw: {', '.join(shares)}.")
