"""A bot for `join --bot` that plays at random, and writes down what its client has been told."""

import os
from pathlib import Path

import msgspec

from exploding_tui.engine.events import Events
from exploding_tui.engine.moves import DRAW

NAME = f"{__name__}:Witness"
_NOTES = "witnessed.jsonl"


class Witness:
    def choose(self, view, events, rng):
        with Path(os.environ["EXPLODING_TUI_HOME"], _NOTES).open("ab", buffering=0) as notes:
            notes.write(b"\n" + msgspec.json.encode((view.seat, events)) + b";")
        return DRAW if DRAW in view.legal and rng.random() < 0.5 else rng.choice(view.legal)


def testimony(home):
    """The seat and its events at each ask. A note that a kill cut short is left out."""
    notes = home / _NOTES
    lines = notes.read_bytes().splitlines() if notes.exists() else []
    whole = [line[:-1] for line in lines if line.endswith(b";")]
    return [msgspec.json.decode(line, type=tuple[int, Events]) for line in whole]
