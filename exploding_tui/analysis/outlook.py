"""What anyone can read off the table: who is next, and whom a play is aimed at."""

from exploding_tui.engine.cards import Card
from exploding_tui.engine.moves import Verb
from exploding_tui.engine.state import seats_after
from exploding_tui.engine.views import View

ESCAPES: tuple[Verb, ...] = ("skip", "attack")


def next_seat(view: View, seat: int) -> int:
    return (*seats_after(view.alive, seat), seat)[0]


def aimed_at(view: View, seat: int | None) -> bool:
    """Whether the waiting play would rob this seat, or hand it the turn."""
    if view.play is None or seat == view.turn:
        return False
    if view.play.verb in ESCAPES:
        return next_seat(view, view.turn) == seat
    return view.play.target == seat


def play_stands(view: View) -> bool:
    """Whether the waiting play will happen if nobody adds a Nope."""
    return view.nopes % 2 == 0


def drawer_of(view: View, slot: int) -> int:
    """Who would draw an explosive put back in this slot, if everyone only drew."""
    own_draws = view.owed - 1
    if slot <= own_draws:
        return view.turn
    order = (*seats_after(view.alive, view.turn), view.turn)
    return order[(slot - own_draws - 1) % len(order)]


def ways_out(view: View) -> list[Card]:
    """The cards in hand that could keep this seat from drawing an explosive that is on top."""
    rules, safe_cards = view.rules, view.pile_size - explosives_left(view)
    passes_it_on = not rules.solo and view.hand.count("skip") >= view.owed
    works: dict[Card, bool] = {
        "skip": passes_it_on or rules.skip == "bury",
        "attack": True,
        "shuffle": safe_cards > 0,
    }
    return [card for card, helps in works.items() if helps and card in view.hand]


def explosives_left(view: View) -> int:
    """How many are in the pile."""
    return dict(view.rules.counts)["explosive"] - len(view.out) - (view.phase == "insert")
