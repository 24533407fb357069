"""What the first release printed for 16 games in the plain interface."""

import gzip
import json
import re
from pathlib import Path

import pytest

from exploding_tui.analysis import planting as habits

DATA = Path(__file__).parents[1] / "data" / "released" / "plain.json.gz"
RELEASED = json.loads(gzip.decompress(DATA.read_bytes()))


@pytest.mark.parametrize("game", RELEASED["games"], ids=lambda game: " ".join(game["arguments"]))
def test_the_same_typing_prints_the_same_text(run, game, monkeypatch):
    """But for two things: the release named no hider, and took a person's slots as all alike."""
    monkeypatch.setattr(habits, "STRANGER", habits.EVEN)
    played = run(*game["arguments"], typed=RELEASED["typed"])
    assert played.status == 0
    printed = re.sub(r"(?<=%\.) \w+ hid an explosive\.", "", played.out)
    assert printed.splitlines() == game["printed"].splitlines()
