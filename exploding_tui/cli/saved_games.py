"""The folder in which `simulate --save` keeps its games."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.cells import chop_cells

from exploding_tui.bots.arena import GameResult
from exploding_tui.bots.simulation import Contest
from exploding_tui.common.errors import BadInput, printable, reason
from exploding_tui.common.text import NAME_WIDTH
from exploding_tui.engine.record import Record, Seat
from exploding_tui.match.lineup import label_of
from exploding_tui.storage.game_file import dump_game

_SAVED = re.compile(r"\d+-(seat\d+-.+-won|lost)\.json")


class SavedGames:
    """It makes the folder, and refuses one in which another run's games would mix with these."""

    def __init__(self, folder: str, contest: Contest, games: int) -> None:
        if not folder.strip():
            raise BadInput("--save needs the name of a folder")
        self._contest, self._digits = contest, len(str(games))
        self._folder = Path(folder)
        with self._explained():
            self._folder = self._folder.expanduser()
            if self._folder.is_file():
                raise self._refusal("it is a file, so name a folder")
            self._folder.mkdir(parents=True, exist_ok=True)
            taken = any(_SAVED.fullmatch(path.name) for path in self._folder.iterdir())
        if taken:
            raise self._refusal("it already holds saved games, so name another folder")

    def keep(self, outcome: GameResult) -> None:
        bots = [self._contest.bots[index] for index in outcome.seating]
        record = Record(
            rules=self._contest.rules,
            seed=outcome.seed,
            seats=tuple(Seat(_name(bot, seat), bot) for seat, bot in enumerate(bots, 1)),
            label=label_of(self._contest.rules),
            moves=outcome.moves,
            digest=outcome.digest,
        )
        seat = outcome.winning_seat
        result = "lost" if seat is None else f"seat{seat}-{_short(bots[seat - 1])}-won"
        path = self._folder / f"{outcome.game + 1:0{self._digits}}-{result}.json"
        with self._explained():
            _create(path, dump_game(record) + "\n")

    def _refusal(self, why: str) -> BadInput:
        return BadInput(f"cannot save games in '{printable(str(self._folder))}': {why}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, RuntimeError) as error:  # the second is for an unknown ~user
            raise self._refusal(reason(error)) from error


def _create(path: Path, text: str) -> None:
    """It replaces no file, and neither Ctrl+C nor a full disk leaves half of one."""
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
    except BaseException:
        path.unlink()
        raise


def _short(bot: str) -> str:
    return bot.rpartition(":")[2]


def _name(bot: str, seat: int) -> str:
    """Such as `Careful 2`. The seat's number keeps equal bots apart."""
    short = _short(bot)
    return f"{chop_cells(short[0].upper() + short[1:], NAME_WIDTH - len(' 10'))[0]} {seat}"
