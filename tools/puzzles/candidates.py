"""What the climbs have found so far, kept in files so that a run can be stopped and resumed."""

from pathlib import Path

import msgspec

from exploding_tui.common.chance import derive_seed
from exploding_tui.puzzles.bank import PuzzleCards
from tools.puzzles.search import Climb


def candidate(
    seed: str, number: int, folder: Path, effort: int | None = None
) -> PuzzleCards | None:
    """Each climb has a file of its own, which is there either whole or not at all."""
    path = folder / f"{derive_seed(seed, 'climbs')}-{number}.json"
    if not path.exists():
        find = Climb(f"{seed}/{number}").run(effort)
        folder.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        draft.write_bytes(msgspec.json.encode(find and find.layout))
        draft.replace(path)
    layout: PuzzleCards | None = msgspec.json.decode(path.read_bytes(), type=PuzzleCards | None)
    return layout
