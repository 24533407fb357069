"""Which of the climbs' finds go into the bank."""

from collections.abc import Hashable, Iterable, Iterator

from exploding_tui.puzzles.bank import BankEntry, PuzzleCards
from exploding_tui.puzzles.catalogue import lessons
from exploding_tui.puzzles.study import Study
from tools.puzzles.ideas import ideas_of
from tools.puzzles.standard import canonical, key_move, play_of
from tools.puzzles.titles import titles


def select(layouts: Iterable[PuzzleCards], seed: str) -> Iterator[BankEntry]:
    """Each is judged only against those before it, so a longer run only adds to the end."""
    positions = filter(None, (lesson.record.position for lesson in lessons()))
    seen: set[Hashable] = {canonical(PuzzleCards(p.pile, p.hands)) for p in positions}
    names = titles(seed)
    for layout in layouts:
        record = layout.record()
        study = Study(record)  # afresh: a climb's prover remembers games with other cards
        if canonical(layout) in seen or not key_move(record, study):
            continue
        if (play := play_of(study)) not in seen:
            seen |= {canonical(layout), play}
            yield BankEntry(next(names), study.rating(), ideas_of(study)[0], layout)
