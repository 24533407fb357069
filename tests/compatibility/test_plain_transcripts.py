"""What the first release printed for 16 games in the plain interface."""

import gzip
import json
from pathlib import Path

import pytest

DATA = Path(__file__).parents[1] / "data" / "released" / "plain.json.gz"
RELEASED = json.loads(gzip.decompress(DATA.read_bytes()))


@pytest.mark.parametrize("game", RELEASED["games"], ids=lambda game: " ".join(game["arguments"]))
def test_the_same_typing_prints_the_same_text(run, game):
    played = run(*game["arguments"], typed=RELEASED["typed"])
    assert played.status == 0
    assert played.out.splitlines() == game["printed"].splitlines()
