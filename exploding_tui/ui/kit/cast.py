"""The help's pages about the characters."""

from collections.abc import Iterator, Sequence

from exploding_tui.narration.cast import CAST, Character
from exploding_tui.narration.characters import character_at, habit_at
from exploding_tui.protocol.table import SeatInfo
from exploding_tui.ui.kit.paragraph import Paragraph


def whole_cast() -> Iterator[Paragraph]:
    yield from (Paragraph(), Paragraph("The cast", "heading"))
    yield Paragraph(
        "Up to level4, and at planner, a rival has a habit that you can use against them. A level "
        "that runs out of characters borrows some, and at the other levels nobody has a habit."
    )
    for character in CAST.values():
        yield from _introduction(character, character.level, character.advice)


def rivals_at(seats: Sequence[SeatInfo]) -> Iterator[Paragraph]:
    rivals = [(seat, character) for seat in seats if (character := character_at(seat))]
    if rivals and len(seats) > 1:
        yield Paragraph("Your rivals", "heading")
        for seat, character in rivals:
            advice = character.advice if habit_at(seat) else ""
            yield from _introduction(character, seat.bot or "", advice)


def _introduction(character: Character, level: str, advice: str) -> Iterator[Paragraph]:
    text, lead = f"{character.about} {advice}".strip(), f"{character.name} · {level}"
    yield from (Paragraph(), Paragraph(text, lead=lead, face=character.name))
