"""Games between bots, with nobody watching."""

from collections.abc import Iterator, Sequence

from exploding_tui.bots.protocol import Bot, ask_bot
from exploding_tui.common.chance import derive_seed
from exploding_tui.engine import AnyEvent, Rules, State, legal_moves, new_game, redact, reduce, view
from exploding_tui.engine.moves import PASS
from exploding_tui.engine.turns import Step


def play_out(
    state: State, bots: Sequence[Bot], bot_seed: str, history: Sequence[AnyEvent] = ()
) -> int | None:
    """Play to the end, and give the winning seat."""
    last = state
    for after, _ in steps(state, bots, bot_seed, history):
        last = after
    return last.winner


def steps(
    state: State, bots: Sequence[Bot], bot_seed: str, history: Sequence[AnyEvent] = ()
) -> Iterator[Step]:
    """What each move leads to. Each bot is shown only what its seat knows."""
    events = list(history)
    seen: dict[int, tuple[AnyEvent, ...]] = dict.fromkeys(range(1, len(bots) + 1), ())
    number = 0
    while legal := legal_moves(state):
        number += 1
        move, seat = PASS, state.to_act
        if legal != (PASS,):
            seen[seat] += tuple(_redacted(events[len(seen[seat]) :], seat))
            move = ask_bot(bots[seat - 1], view(state, seat), seen[seat], bot_seed, number)
        state, happened = reduce(state, move)
        events += happened
        yield state, happened


def play_rotated(rules: Rules, bots: Sequence[Bot], seed: str, game: int) -> int | None:
    """One game of a series in which each bot begins in turn. Gives the winner's index."""
    first = game % len(bots)
    game_seed = f"{seed}/{game}"
    seated = [*bots[first:], *bots[:first]]
    winner = play_out(new_game(rules, game_seed), seated, derive_seed(game_seed, "bots"))
    return None if winner is None else (winner - 1 + first) % len(bots)


def _redacted(events: Sequence[AnyEvent], seat: int) -> Iterator[AnyEvent]:
    return (redact(event, seat) for event in events)
