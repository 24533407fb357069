"""Games between bots, with nobody watching."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from exploding_tui.bots.protocol import Bot, BotError, ask_bot
from exploding_tui.common.chance import derive_seed, shuffled
from exploding_tui.engine import AnyEvent, Rules, State, legal_moves, new_game, redact, reduce, view
from exploding_tui.engine.modes import is_standard
from exploding_tui.engine.moves import PASS, Move, Moves
from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.replay import digest
from exploding_tui.engine.turns import Step


class GameResult(Struct, frozen=True):
    """One game of a series, with all that it takes to play it again."""

    game: int
    seed: str
    seating: tuple[int, ...]
    """The index of the bot in each seat."""
    moves: Moves
    digest: str
    winning_seat: int | None

    @property
    def winner(self) -> int | None:
        """The index of the bot that won."""
        return None if self.winning_seat is None else self.seating[self.winning_seat - 1]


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
    """What each move leads to."""
    return (step for _, step in moves_played(state, bots, bot_seed, history))


def moves_played(
    state: State, bots: Sequence[Bot], bot_seed: str, history: Sequence[AnyEvent] = ()
) -> Iterator[tuple[Move, Step]]:
    """Each bot is shown only what its seat knows."""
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
        yield move, (state, happened)


def seating_for(players: int, game: int) -> tuple[int, ...]:
    """The index of the bot in each seat. Game 0 seats them in the order given.

    Any one order round the table is played once from each seat. The orders of the bots after the
    first are the rows of a Williams design (a Latin square that balances neighbours) and their
    mirror images. So in a cycle of 2 * players * (players - 1) games, each bot follows each other
    equally often. Each later cycle shuffles the bots, so that those further off even out too.
    """
    if players == 1:
        return (0,)
    size = players - 1
    order, first_seat = divmod(game, players)
    cycle, row = divmod(order, 2 * size)
    shift, mirrored = divmod(row, 2)
    others = shuffled(range(1, players), "seating", cycle) if cycle else range(1, players)
    zigzag = [(place + 1) // 2 if place % 2 else -(place // 2) % size for place in range(size)]
    rest = [others[zigzag.index((step + shift) % size)] for step in zigzag]
    circle = (0, *(reversed(rest) if mirrored else rest))
    return circle[first_seat:] + circle[:first_seat]


def rotated_game(rules: Rules, bots: Sequence[Bot], seed: str, game: int) -> GameResult:
    """One game of a series in which the seats and the neighbours change."""
    seating = seating_for(len(bots), game)
    game_seed = f"{seed}/{game}"
    last, moves = new_game(rules, game_seed), []
    seated = [bots[index] for index in seating]
    try:
        for move, (after, _) in moves_played(last, seated, derive_seed(game_seed, "bots")):
            moves.append(move)
            last = after
    except BotError as error:
        seats = (Seat(f"{type(bot).__name__[:16]} {n}") for n, bot in enumerate(seated, 1))
        error.record = Record(
            rules=rules,
            seed=game_seed,
            label=rules.mode if is_standard(rules) else "custom",
            seats=tuple(seats),
            moves=tuple(moves),
            digest=digest(last),
        )
        raise
    return GameResult(game, game_seed, seating, tuple(moves), digest(last), last.winner)


def play_rotated(rules: Rules, bots: Sequence[Bot], seed: str, game: int) -> int | None:
    """The index of the bot that wins that game."""
    return rotated_game(rules, bots, seed, game).winner


def _redacted(events: Sequence[AnyEvent], seat: int) -> Iterator[AnyEvent]:
    return (redact(event, seat) for event in events)
