"""Going back to just before a mistake, to find the better move."""

import asyncio
from collections.abc import AsyncGenerator

from msgspec.structs import replace

from exploding_tui.analysis.review import ReviewedMove
from exploding_tui.engine import IllegalMove, Move
from exploding_tui.engine.record import Record
from exploding_tui.engine.refusals import why_illegal
from exploding_tui.match.match import Match
from exploding_tui.protocol.table import Ask, Finished, Update


class RetryTable:
    """It asks for one move, and is then finished. Nothing is played on, and nothing is stored."""

    def __init__(self, record: Record, seat: int, slip: ReviewedMove, portrait: str | None) -> None:
        self._match = match = Match(record.up_to(slip.number - 1))
        self._seat = seat
        self._answers: asyncio.Queue[Move] = asyncio.Queue()
        self.info = match.info((seat,), {s.name: portrait for s in match.seats if s.you})

    async def updates(self, since: int = 0) -> AsyncGenerator[Update | Finished, None]:
        match, view = self._match, self._match.view(self._seat)
        ask = Ask(match.moves_made, self._seat, view.legal)
        yield Update(match.version, view, match.events(self._seat, since), ask)
        moves = (*match.record.moves, await self._answers.get())
        yield Finished(replace(match.record, moves=moves, digest=None))

    async def answer(self, ask_id: int, move: Move) -> None:
        if move not in (view := self._match.view(self._seat)).legal:
            raise IllegalMove(why_illegal(view, move))
        self._answers.put_nowait(move)

    def hurry(self, to_the_end: bool = False) -> None:
        """No bot plays here."""

    def pause(self, paused: bool) -> None:
        """No bot plays here."""


def task(slip: ReviewedMove) -> str:
    return f"{slip.verdict} Find a better move."


def marking(slip: ReviewedMove, move: Move) -> tuple[bool, str]:
    """Whether the move is good enough, and that in words. A miss does not give the answer away."""
    if move == slip.best:
        return True, "You found it."
    if move in slip.sound:
        return True, "That is about as good as the best move."
    return False, "That is what you played." if move == slip.move else "That is a mistake too."
