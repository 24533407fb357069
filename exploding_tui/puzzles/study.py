"""A puzzle in play: what the rivals answer, where the player slipped, and the solution."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import log2
from typing import NamedTuple

from msgspec.structs import replace

from exploding_tui.common.chance import shuffled
from exploding_tui.engine import Move, State, legal_moves, reduce
from exploding_tui.engine.events import Events
from exploding_tui.engine.record import Record
from exploding_tui.engine.setup import from_position
from exploding_tui.puzzles.proof import Prover
from exploding_tui.puzzles.worlds import Worlds, after_seeing, opening_worlds

_LOWEST_RATING = 500
_POINTS_FOR_HALF_THE_CHANCE = 110


class PuzzleState(NamedTuple):
    state: State
    worlds: Worlds
    """What seat 1 can know of the state."""
    events: Events = ()
    """Those of the move that led here."""

    def after(self, move: Move) -> "PuzzleState":
        state, events = reduce(self.state, move)
        return PuzzleState(state, after_seeing(self.worlds, move, events), events)


class Ply(NamedTuple):
    before: PuzzleState
    move: Move
    after: PuzzleState


class Study:
    """Any of its answers may take a second, so ask them in the thinker's process."""

    def __init__(self, record: Record, prover: Prover | None = None) -> None:
        assert record.position
        self.prover = prover or Prover()
        state = from_position(record.rules, record.seed, record.position)
        self.opening = PuzzleState(state, opening_worlds(record))

    def rating(self) -> int:
        halvings = -log2(self.prover.ease(self.opening.worlds))
        return round(_LOWEST_RATING + _POINTS_FOR_HALF_THE_CHANCE * halvings)

    def plies(self, moves: tuple[Move, ...]) -> list[Ply]:
        standing, plies = self.opening, []
        for move in moves:
            plies.append(Ply(standing, move, standing.after(move)))
            standing = plies[-1].after
        return plies

    def defence(self, standing: PuzzleState) -> Move:
        """The rival's move: one that wins if any does, and else the hardest to answer."""
        state = standing.state
        # Among equals, chance decides. Otherwise a hidden Explosive would always lie on top.
        legal = shuffled(legal_moves(state), repr(state.discard), state.turn_number)
        if len(legal) == 1:
            return legal[0]
        for move in legal:
            if not self.prover.could_win(reduce(state, move)[0]):
                return move
        replies = {move: standing.after(move).worlds for move in legal}
        testing = [move for move in legal if not self.prover.can_win(replies[move], idly=True)]
        best, lowest = legal[0], 2.0
        for move in testing or legal:
            if (ease := self.prover.ease(replies[move], lowest)) < lowest:
                best, lowest = move, ease
        return best

    def slip(self, plies: Iterable[Ply]) -> Ply | None:
        """The move that gave up the sure win, if one did."""
        return next((ply for ply in plies if not self.prover.can_win(ply.after.worlds)), None)

    def solution(self) -> Iterator[Ply]:
        """The plainest sure win against the rivals' defence."""
        standing = self.opening
        while not standing.state.over:
            mine = standing.state.to_act == 1
            move = self._plainest_win(standing.worlds) if mine else self.defence(standing)
            after = standing.after(move)
            yield Ply(standing, move, after)
            standing = after

    def is_only_move(self, ply: Ply) -> bool:
        """Whether seat 1 had a choice here, and every other move would have lost the sure win."""
        state, worlds, _ = ply.before
        had_a_choice = state.to_act == 1 and len(legal_moves(state)) > 1
        return had_a_choice and self.prover.winning_moves(worlds) == [ply.move]

    def _plainest_win(self, worlds: Worlds) -> Move:
        winning = self.prover.winning_moves(worlds)
        return max(winning, key=lambda move: self.prover.ease_of(worlds, move))


@lru_cache(maxsize=1)
def _study_of(opening: Record) -> Study:
    return Study(opening)


def study_of(record: Record) -> Study:
    """The same one for each move of a game, so that nothing is proved twice."""
    return _study_of(replace(record, moves=(), digest=None))


def rivals_move(record: Record) -> Move:
    study = study_of(record)
    plies = study.plies(record.moves)
    return study.defence(plies[-1].after if plies else study.opening)


def has_slipped(record: Record) -> bool:
    """Whether the sure win has gone."""
    study = study_of(record)
    return any(not study.prover.can_win(ply.after.worlds) for ply in study.plies(record.moves)[-1:])
