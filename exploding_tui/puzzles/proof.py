"""Proves that seat 1 can force a win, and measures how hard that is to find."""

from collections import Counter
from collections.abc import Hashable
from math import inf

from exploding_tui.engine import Move, State, legal_moves, reduce
from exploding_tui.engine.moves import DRAW, PASS
from exploding_tui.puzzles.worlds import Worlds, after_move, after_replies, essence, key_of

_KEEPS_TRACK = 0.93
"""The chance that a player makes no slip of the mind in following one more move."""
_HOLDS_NERVE = 0.7
"""The same, where only one move wins: a long narrow path is harder than one wide choice."""
_FORESIGHT = 1
"""A plausible player sees a loss coming if it is no more than so many of their moves away."""
_IDLE_MOVES = {"turn": (DRAW,), "nope": (PASS,)}


class TooLargeToProve(Exception):
    """The search has passed the prover's `limit`."""


class Prover:
    """It remembers every position, so each game needs one of its own."""

    def __init__(self) -> None:
        self.searched = 0
        self.limit = inf
        self._sure: dict[Hashable, bool] = {}
        self._possible: dict[Hashable, bool] = {}
        self._lasting: dict[Hashable, bool] = {}
        self._ease: dict[Hashable, tuple[float, bool]] = {}

    def can_win(self, worlds: Worlds, idly: bool = False) -> bool:
        """From what seat 1 has seen, against all luck and rivals who see all and work together.

        `idly` is without ever playing a card.
        """
        state = worlds[0]
        if _is_decided(state):
            return state.winner == 1
        key = key_of(worlds), idly
        if (wins := self._sure.get(key)) is None:
            self._count(len(worlds))
            if state.to_act == 1:
                moves = _IDLE_MOVES.get(state.phase) if idly else None
                wins = any(self.forces_win(worlds, m, idly) for m in moves or legal_moves(state))
            else:
                wins = all(self.can_win(after, idly) for after in after_replies(worlds))
            self._sure[key] = wins
        return wins

    def forces_win(self, worlds: Worlds, move: Move, idly: bool = False) -> bool:
        return all(self.can_win(after, idly) for after in after_move(worlds, move))

    def winning_moves(self, worlds: Worlds) -> list[Move]:
        return [move for move in legal_moves(worlds[0]) if self.forces_win(worlds, move)]

    def could_win(self, state: State) -> bool:
        """If every guess of seat 1 were right, with the luck that this game's seed holds."""
        if _is_decided(state):
            return state.winner == 1
        key = essence(state), state.rolls
        if (wins := self._possible.get(key)) is None:
            self._count(1)
            results = (self.could_win(reduce(state, move)[0]) for move in legal_moves(state))
            wins = self._possible[key] = any(results) if state.to_act == 1 else all(results)
        return wins

    def ease(self, worlds: Worlds, enough: float = inf) -> float:
        """The chance that a plausible player wins from here, against the most stubborn defence.

        They pick blindly among the kinds of move that do not lose at once. The search stops
        early, with too low a figure, once it has shown the chance to be at least `enough`.
        """
        if not self.can_win(worlds):
            return 0
        state = worlds[0]
        if state.over:
            return 1
        key = key_of(worlds)
        ease, exact = self._ease.get(key, (0, False))
        if not exact and ease < enough:
            self._count(len(worlds))
            kept = 1 if state.phase == "nope" else _KEEPS_TRACK
            search = self._players_ease if state.to_act == 1 else self._rivals_ease
            found = search(worlds, enough / kept)
            exact = found < enough / kept
            ease = kept * found if exact else max(kept * found, enough)
            self._ease[key] = ease, exact
        return ease

    def ease_of(self, worlds: Worlds, move: Move, enough: float = inf) -> float:
        """After this move of seat 1, with the worst luck."""
        return min(self.ease(after, enough) for after in after_move(worlds, move))

    def lasts_after(self, worlds: Worlds, move: Move, moves: int) -> bool:
        """Whether seat 1 can make this move and so many more, besides Nopes, and be alive."""
        return all(self._lasts(after, moves) for after in after_move(worlds, move))

    def _players_ease(self, worlds: Worlds, enough: float) -> float:
        winning = self.winning_moves(worlds)
        plausible = [
            move
            for move in legal_moves(worlds[0])
            if move in winning or self.lasts_after(worlds, move, _FORESIGHT)
        ]
        kinds = Counter(move.verb for move in plausible)
        is_narrow = len(winning) == 1 and len(legal_moves(worlds[0])) > 1
        total = 0.0
        for move in winning:
            share = (_HOLDS_NERVE if is_narrow else 1) / (len(kinds) * kinds[move.verb])
            needed = (enough - total) / share
            found = self.ease_of(worlds, move, needed)
            if found >= needed:
                return enough
            total += share * found
        return total

    def _rivals_ease(self, worlds: Worlds, enough: float) -> float:
        for after in after_replies(worlds):
            enough = min(enough, self.ease(after, enough))
        return enough

    def _lasts(self, worlds: Worlds, moves: int) -> bool:
        state = worlds[0]
        if _is_decided(state) or not moves:
            return 1 in state.alive
        key = key_of(worlds), moves
        if (lasts := self._lasting.get(key)) is None:
            self._count(len(worlds))
            if state.to_act == 1:
                left = moves - 1 if state.phase == "turn" else moves
                lasts = any(self.lasts_after(worlds, move, left) for move in legal_moves(state))
            else:
                lasts = all(self._lasts(after, moves) for after in after_replies(worlds))
            self._lasting[key] = lasts
        return lasts

    def _count(self, states: int) -> None:
        self.searched += states
        if self.searched > self.limit:
            raise TooLargeToProve


def _is_decided(state: State) -> bool:
    return state.phase == "over" or 1 in state.out
