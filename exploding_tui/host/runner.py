"""The loop that plays a match: ask, reduce, record, publish."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Protocol

from exploding_tui.engine import Move
from exploding_tui.engine.moves import PASS
from exploding_tui.host.match import Ask, Match


class Player(Protocol):
    """Whoever moves for one or more seats: a bot, this keyboard, or one day a network."""

    async def decide(self, asks: Sequence[Ask]) -> Sequence[Move]:
        """A legal move for each ask. There are several only in a Nope round."""


async def run_match(
    match: Match, players: Mapping[int, Player], publish: Callable[[], Awaitable[None]]
) -> None:
    """`publish` is awaited after each move that has events, which it reads from the match."""
    while not match.over:
        for move in await _gather(match.asks(), players):
            if match.apply(move):
                await publish()


async def _gather(asks: Sequence[Ask], players: Mapping[int, Player]) -> list[Move]:
    """The answers in turn order, up to the first Nope. A player answers once for all its seats."""
    answers: dict[int, Move] = {}
    moves = []
    for ask in asks:
        if ask.seat not in answers:
            player = players[ask.seat]
            its_asks = [other for other in asks if players[other.seat] is player]
            decided = await player.decide(its_asks)
            answers.update(zip((other.seat for other in its_asks), decided, strict=True))
        moves.append(answers[ask.seat])
        if moves[-1] != PASS:
            break
    return moves
