"""Finding the kind of a game, and playing a stored game as its kind says."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from exploding_tui.coach.executor import Executor, ExecutorFailed
from exploding_tui.engine import Move, State
from exploding_tui.engine.record import Origin, Record
from exploding_tui.match.pace import Pace
from exploding_tui.play.game_kind import GameKind
from exploding_tui.protocol.table import TableInfo
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.store import Store
from exploding_tui.storage.summaries import Summary

if TYPE_CHECKING:
    from exploding_tui.match.local import LocalTable


class FreePlay(GameKind):
    counts = True


class ChosenSeed(GameKind):
    history_note = "seed"


class Practice(GameKind):
    history_note = "practice"
    is_coached = False  # it may begin with another game's moves

    @property
    def title(self) -> str:
        return f"{super().title} (practice)"


@cache
def kind_class(origin: Origin) -> type[GameKind]:
    """A kind with a file of its own is imported only when a game of it turns up."""
    match origin:
        case "random":
            return FreePlay
        case "chosen":
            return ChosenSeed
        case "practice":
            return Practice
        case "daily":
            from exploding_tui.play.daily import OldDailyDeal

            return OldDailyDeal
        case "puzzle":
            from exploding_tui.play.puzzle import PuzzleGame

            return PuzzleGame
        case "campaign":
            from exploding_tui.play.campaign.kinds import CampaignDuel

            return CampaignDuel


def kind_of(game: Record | TableInfo | Summary) -> GameKind:
    return kind_class(game.origin).labelled(game.label)


def begin(store: Store, record: Record) -> SavedGame:
    return kind_of(record).begin(store, record)


class _ScoredGame:
    """Its result is noted with its last move, before that shows, so that it is never lost."""

    def __init__(self, store: Store, game: SavedGame, kind: GameKind) -> None:
        self.record = game.record
        self._store, self._game, self._kind = store, game, kind

    def save(self, moves: tuple[Move, ...], state: State) -> None:
        self._game.save(moves, state)
        if state.over:
            self._kind.note_result(self._store, replace(self.record, moves=moves, digest=None))

    async def concede_if_lost(self, executor: Executor, record: Record) -> bool:
        if not self._game.over and await is_lost(self._kind, executor, record):
            self._game.concede()
            self._kind.note_result(self._store, record)
        return self._game.over


async def is_lost(kind: GameKind, executor: Executor, record: Record) -> bool:
    with suppress(ExecutorFailed):  # then it is played to its end
        return bool((check := kind.loss_check()) and await executor.run(check, record))
    return False


def open_table(
    store: Store,
    game: SavedGame,
    executor: Executor,
    custom_bots: Collection[str] = (),
    pace: Callable[[], Pace] = Pace,
    portrait: str | None = None,
) -> "LocalTable":
    from exploding_tui.match.local import LocalTable

    kind = kind_of(game.record)
    scored, hints = _ScoredGame(store, game, kind), not kind.why_no_hints
    strategy = kind.rival_strategy()
    is_decided = partial(scored.concede_if_lost, executor) if kind.loss_check() else None
    return LocalTable(scored, executor, custom_bots, pace, portrait, hints, strategy, is_decided)
