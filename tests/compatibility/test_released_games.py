"""1,200 games that the first release played between its bots."""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest

from exploding_tui.bots.protocol import ask_bot
from exploding_tui.bots.roster import make_bot
from exploding_tui.common.chance import derive_seed
from exploding_tui.engine import redact, view
from exploding_tui.engine.replay import digest, replay
from exploding_tui.storage.game_file import parse_game
from tools.benchmarks.classic import Classic

GAMES = Path(__file__).parents[1] / "data" / "released" / "games.jsonl.gz"


@cache
def released_games():
    return [
        parse_game(json.loads(line)) for line in gzip.decompress(GAMES.read_bytes()).splitlines()
    ]


def must_repeat(game, seat):
    """Against rivals, `easy` and `normal` have changed since."""
    return game.rules.solo or game.seats[seat - 1].bot in ("random", "hard")


def as_released(level, rules):
    """The benchmarks' yardstick must stay the `hard` that was released."""
    return Classic() if level == "hard" and not rules.solo else make_bot(level)


@pytest.mark.parametrize("mode", ["roulette", "defuse", "tactics", "party"])
def test_games_reach_their_digests_and_unchanged_bots_make_the_same_moves(mode):
    games = [game for game in released_games() if game.label == mode]
    assert len(games) == 300
    for game in games:
        bots = {
            number: as_released(seat.bot, game.rules) for number, seat in enumerate(game.seats, 1)
        }
        seen, bot_seed = dict.fromkeys(bots, ()), derive_seed(game.seed, "bots")
        steps = list(replay(game))
        assert digest(steps[-1][0]) == game.digest
        history = []
        for number, ((state, events), move) in enumerate(zip(steps, game.moves, strict=False), 1):
            history += events
            seat, shown = state.to_act, view(state, state.to_act)
            if len(shown.legal) > 1 and must_repeat(game, seat):
                seen[seat] += tuple(redact(event, seat) for event in history[len(seen[seat]) :])
                chosen = ask_bot(bots[seat], shown, seen[seat], bot_seed, number)
                assert chosen == move, f"{game.seed}, move {number}, {game.seats[seat - 1].bot}"
