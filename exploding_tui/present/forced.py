"""Choices that everyone knows to have one answer. No hand comes into it, only its size."""

from typing import NamedTuple

from exploding_tui.engine import Move, View
from exploding_tui.narration.narrator import Narrator


class Forced(NamedTuple):
    move: Move
    why: str
    """For the player whose choice it was."""


def forced_answer(view: View) -> Forced | None:
    """A hand of two equal cards has one gift as well, but giving it at once would say so."""
    match view.phase:
        case "give" if len(view.hand) == 1:
            why = "The Favor took your only card, so there was nothing to choose."
        case "give" if len(view.rules.holdable) == 1:
            why = "This game has one kind of card, so there was nothing to choose."
        case "insert" if view.pile_size == 0:
            why = "The pile was empty, so it went back in the only slot."
        case "order" if view.pile_size == 1:
            why = "The pile has only one card, so it went back as it was."
        case _:
            return None
    return Forced(view.legal[0], why)


def why_that_target(play: Move, view: View, narrator: Narrator) -> str:
    """Nothing, if the play has no target or there was a choice."""
    targets = {move.target for move in view.legal if move.verb == play.verb}
    if play.target is None or len(targets) > 1:
        return ""
    return f"{narrator.subject(play.target)} was the only possible target."


def might_hold_a_nope(view: View, seat: int) -> bool:
    unspent = view.rules.count("nope") > view.discard.count("nope")
    return unspent and view.hand_sizes[seat - 1] > 0
