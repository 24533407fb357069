"""Finding the kind of a game, and playing a stored game as its kind says."""

from collections.abc import Callable, Collection
from functools import cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from exploding_tui.coach.executor import Executor
from exploding_tui.engine import Move, State
from exploding_tui.engine.record import Origin, Record
from exploding_tui.match import lineup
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
            from exploding_tui.play.daily import DailyDeal

            return DailyDeal
        case "puzzle":
            from exploding_tui.play.puzzle import PuzzleGame

            return PuzzleGame
        case "campaign":
            from exploding_tui.play.campaign.kinds import CampaignDuel

            return CampaignDuel


def kind_of(game: Record | TableInfo | Summary) -> GameKind:
    return kind_class(game.origin).labelled(game.label)


def begin(store: Store, record: Record) -> SavedGame:
    return kind_of(record).begin(store, record, lineup.today())


class _ScoredGame:
    """Its result is noted with its last move, before that shows, so that it is never lost."""

    def __init__(self, store: Store, game: SavedGame, kind: GameKind) -> None:
        self.record = game.record
        self._store, self._game, self._kind = store, game, kind

    def save(self, moves: tuple[Move, ...], state: State) -> None:
        self._game.save(moves, state)
        if state.over:
            self._kind.note_result(self._store, replace(self.record, moves=moves, digest=None))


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
    return LocalTable(scored, executor, custom_bots, pace, portrait, hints, kind.rival_strategy())
