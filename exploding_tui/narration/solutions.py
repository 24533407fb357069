"""A puzzle's solution, and how an attempt at it went, in words."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from exploding_tui.common.errors import listed
from exploding_tui.engine import State, legal_moves, view
from exploding_tui.engine.cards import title
from exploding_tui.engine.events import Inserted, Reordered, Swapped
from exploding_tui.engine.record import Record
from exploding_tui.narration.narrator import Narrator, card_list
from exploding_tui.puzzles.study import Ply, Study, study_of

LEGEND = "! is the only move that keeps the sure win."


class SolutionStep(NamedTuple):
    number: int
    mark: str
    """! for the only move that keeps the sure win, and ? for the one that gave it up."""
    move: str
    sequel: str
    """All that happens before the player's next choice."""


class Solution(NamedTuple):
    opening: list[str]
    steps: list[SolutionStep]
    correction: str
    """Where the attempt went wrong and what was right, if it did."""
    record: Record
    """The solution, played out."""


class Account(NamedTuple):
    """Of an attempt. It names the move that went wrong, and not the right one."""

    steps: list[SolutionStep]
    slip: str


def solution(attempt: Record) -> Solution:
    study, narrator = study_of(attempt), Narrator(attempt.names, 1)
    plies, correction = list(study.solution()), ""
    if slip := study.slip(study.plies(attempt.moves)):
        winning = study.prover.winning_moves(slip.before.worlds)
        right = listed((_command(slip._replace(move=move), narrator) for move in winning), "or")
        correction = f"{account(attempt).slip} To keep it: {right}."
    return Solution(
        opening=list(_cards(study.opening.state, narrator)),
        steps=list(_steps(plies, study, narrator)),
        correction=correction,
        record=replace(attempt, moves=tuple(ply.move for ply in plies), digest=None),
    )


def account(attempt: Record) -> Account:
    study, narrator = study_of(attempt), Narrator(attempt.names, 1)
    steps = list(_steps(study.plies(attempt.moves), study, narrator))
    slip = next((step for step in steps if step.mark == "?"), None)
    words = f"Your move {slip.number} gave up the sure win: {slip.move}." if slip else ""
    return Account(steps, words)


def _steps(plies: list[Ply], study: Study, narrator: Narrator) -> Iterator[SolutionStep]:
    choices = [index for index, ply in enumerate(plies) if _is_a_choice(ply)]
    slip, has_slipped = study.slip(plies), False
    for number, (start, end) in enumerate(pairwise([*choices, len(plies)]), 1):
        choice = plies[start]
        mark = "?" if choice is slip else ""
        has_slipped = has_slipped or choice is slip
        if not has_slipped and study.is_only_move(choice):
            mark = "!"
        yield SolutionStep(
            number, mark, _command(choice, narrator), _sequel(plies[start:end], narrator)
        )


def _is_a_choice(ply: Ply) -> bool:
    """The player's own turns count even when they can only draw."""
    state = ply.before.state
    return state.to_act == 1 and (state.phase == "turn" or len(legal_moves(state)) > 1)


def _command(ply: Ply, narrator: Narrator) -> str:
    return narrator.command(ply.move, view(ply.before.state, 1))


def _sequel(run: list[Ply], narrator: Narrator) -> str:
    first, last = run[0], run[-1].after.state
    events = [event for ply in run for event in ply.after.events]
    # Unless it is a draw, a move's first event only says the move again.
    told = events[1:] if first.after.events and first.move.verb not in ("draw", "pass") else events
    sequel = list(filter(None, map(narrator.tell, told)))
    is_rearranged = any(isinstance(event, Inserted | Reordered | Swapped) for event in events)
    if is_rearranged and last.phase == "turn":
        sequel.append(_pile(last))
    return " ".join(sequel)


def _cards(state: State, narrator: Narrator) -> Iterator[str]:
    yield _pile(state)
    for seat, hand in enumerate(state.hands, 1):
        yield f"{narrator.does(seat, 'hold')} {card_list(hand)}."


def _pile(state: State) -> str:
    return f"The pile, from the top: {', '.join(map(title, state.pile))}."
