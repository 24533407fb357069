"""1,200 games that the first release played between its bots."""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest

from exploding_tui.engine.replay import digest, replay
from exploding_tui.storage.game_file import parse_game

GAMES = Path(__file__).parents[1] / "data" / "released" / "games.jsonl.gz"


@cache
def released_games():
    return [
        parse_game(json.loads(line)) for line in gzip.decompress(GAMES.read_bytes()).splitlines()
    ]


@pytest.mark.parametrize("mode", ["roulette", "defuse", "tactics", "party"])
def test_games_reach_their_digests(mode):
    games = [game for game in released_games() if game.label == mode]
    assert len(games) == 300
    for game in games:
        *_, (last, _) = replay(game)
        assert digest(last) == game.digest, game.seed
