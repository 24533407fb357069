"""Moments that are read rather than weighed: a picture, a few sentences and a button or two."""

from collections.abc import Sequence

from textual.geometry import Region

from exploding_tui.art.banner import FIRE, SPRING, banner_within
from exploding_tui.art.sprites import enlarged
from exploding_tui.art.stocks import BOSS_COLOUR, stock
from exploding_tui.engine import Card
from exploding_tui.play.campaign.content import BOSSES
from exploding_tui.play.campaign.run import Matchup
from exploding_tui.present.campaign.rivals import boss_notice, matchup_words
from exploding_tui.present.campaign.teaching import BASICS
from exploding_tui.ui.art import portraits
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import LARGE, MEDIUM, SMALL, card_face, card_picture
from exploding_tui.ui.art.charms import boss_picture
from exploding_tui.ui.art.doors import icon_face
from exploding_tui.ui.art.plaques import tile
from exploding_tui.ui.campaign.belongings import small_charm
from exploding_tui.ui.campaign.path import hearts_of
from exploding_tui.ui.campaign.sheet import Caption, Face, Sheet, below, middle, right_of, rows_of
from exploding_tui.ui.campaign.step import RunStep

_WIDEST_WORDS = 60
_BASIC_CARDS: tuple[Card, ...] = ("explosive", "defuse", "skip")
_GAP = Caption(" ", "#000000")


def draw_notice(sheet: Sheet, room: Region, step: RunStep, face: Face) -> None:
    palette, words = sheet.palette, step.words
    lines = [
        Caption(words.title, palette.accent, True),
        _GAP,
        Caption(words.lead, palette.text),
        *(Caption(spot.text, palette.dim) for spot in step.offers),
    ]
    _poster(sheet, room, step, [face(size, False) for size in (LARGE, MEDIUM, SMALL)], lines)


def draw_defeat(sheet: Sheet, room: Region, step: RunStep, matchup: Matchup) -> None:
    palette, words, rival = sheet.palette, step.words, matchup_words(matchup).rivals[0]
    pictures = []
    for size in (portraits.LARGE, portraits.MEDIUM):
        pictures.append(Canvas(*size, palette.table))
        portraits.paint_face(pictures[-1], 0, 0, rival.name, "winning", size, palette)
    lines = [
        Caption(words.title, palette.bad, True),
        Caption(step.blast, palette.text),
        Caption(f"“{rival.says.winning}”", palette.text),
        _GAP,
        Caption(" ".join(hearts_of(step.run).replace("·", "×", 1)), palette.bad, True),
        Caption(words.lead, palette.text),
        Caption(words.teaching, palette.good),
    ]
    _poster(sheet, room, step, pictures, lines)


def draw_boss(sheet: Sheet, room: Region, step: RunStep) -> None:
    palette, run, notice = sheet.palette, step.run, boss_notice(step.run)
    name = run.bosses[run.act - 1]
    pixels = boss_picture(name, True)
    pictures = [tile(each, BOSS_COLOUR) for each in (enlarged(pixels), pixels)]
    lines = [
        Caption(f"Act {run.act} begins. At its end waits", palette.dim),
        Caption(" ".join(notice.title.upper()).replace("   ", "\u00a0 "), palette.bad, True),
        Caption(f"played by {' and '.join(BOSSES[name].faces)}", palette.dim),
        _GAP,
        Caption(notice.rule, palette.text, True),
        _GAP,
        Caption(notice.advice, palette.text),
    ]
    _poster(sheet, room, step, pictures, lines)


def draw_basics(sheet: Sheet, room: Region, step: RunStep) -> None:
    """All that someone needs who has never played."""
    palette = sheet.palette
    if sheet.is_roomy:
        _basics_in_columns(sheet, room, step)
        return
    pictures = [Canvas(7, 3, stock(card)) for card in _BASIC_CARDS]
    for picture, card in zip(pictures, _BASIC_CARDS, strict=True):
        picture.pixels(0, 0, card_picture(card, SMALL))
    pictures.append(small_charm(step.run.charms[0]))
    width = min(room.width, 76)
    heights = [max(3, rows_of([Caption(text, "")], width - 9)) for text in BASICS]
    gap = int(sum(heights) + len(heights) + 3 <= room.height)
    room = middle(room, width, sum(heights) + gap * (len(heights) + 1) + 4)
    if room.height >= sum(heights) + 2:
        room = sheet.write(room, [Caption("How to play", palette.accent, True)], centred=True)
        room = below(room, gap)
    for picture, text, height in zip(pictures, BASICS, heights, strict=True):
        sheet.canvas.paste(room.x, room.y, picture)
        sheet.write(right_of(room, 9), [Caption(text, palette.text)])
        room = below(room, height + gap)
    rows = 3 if room.height >= 3 else 1
    sheet.buttons(below(room, room.height - rows), step.buttons)


def _basics_in_columns(sheet: Sheet, room: Region, step: RunStep) -> None:
    palette, width = sheet.palette, min(36, room.width // len(BASICS))
    size = LARGE if width >= LARGE.width + 2 and room.height >= 28 else MEDIUM
    rows = max(rows_of([Caption(text, "")], width - 3) for text in BASICS)
    room = middle(room, width * len(BASICS), size.height + rows + 6)
    room = below(sheet.write(room, [Caption("How to play", palette.accent, True)], centred=True), 1)
    faces = [*(card_face(card, size) for card in _BASIC_CARDS), icon_face("trophy", size, "Win")]
    for index, (face, text) in enumerate(zip(faces, BASICS, strict=True)):
        column = Region(room.x + index * width, room.y, width, room.height)
        sheet.canvas.paste(middle(column, size.width).x, room.y, face)
        words = middle(below(column, size.height + 1), width - 3)
        sheet.write(words, [Caption(text, palette.text)], centred=True)
    sheet.buttons(below(room, room.height - 3), step.buttons)


def draw_ending(sheet: Sheet, room: Region, step: RunStep) -> None:
    palette, told, won = sheet.palette, step.ending, step.run.won
    assert told
    lines = [
        Caption(f"{told.title}. {told.lead}", palette.good if won else palette.bad, True),
        *(Caption(act, palette.dim) for act in told.path),
        Caption(f"Charms: {told.charms}.", palette.text),
        Caption(told.closest_call, palette.text),
        *(Caption(f"★ {news}", palette.good, True) for news in told.opened),
        Caption(told.share, palette.accent),
    ]
    if sheet.is_roomy:
        lines = [lines[0], _GAP, *lines[1:-1], _GAP, lines[-1]]
    word, colours = ("YOU WIN", SPRING) if won else ("RUN OVER", FIRE)
    letters = banner_within(room.width, word, colours, palette.ascii_only)
    rows = (len(letters) + 1) // 2
    spare = room.height - rows_of(lines, min(room.width, 76)) - 1
    if spare >= rows:
        margin = min(2, (spare - rows) // 3)
        sheet.canvas.pixels(middle(room, len(letters[0])).x, room.y + margin, letters)
        room = below(room, rows + margin)
    elif spare < 0:  # the path is pictured above in any case
        lines = [line for line in lines if line.text not in told.path]
    sizes = (LARGE, MEDIUM) if sheet.is_roomy else ()
    faces = [icon_face("trophy" if won else "grave", size, f"Act {step.run.act}") for size in sizes]
    _poster(sheet, room, step, faces, lines, 76)


def _poster(
    sheet: Sheet,
    room: Region,
    step: RunStep,
    pictures: Sequence[Canvas],
    lines: Sequence[Caption],
    widest: int = _WIDEST_WORDS,
) -> None:
    """The largest picture that fits stands beside the words, or above them on a narrow screen."""

    def measured(picture: Canvas) -> tuple[int, int]:
        """The width of the words, and the height of it all."""
        if sheet.is_narrow or not picture.width:
            width = min(widest, room.width)
            return width, picture.height + rows_of(lines, width)
        width = min(widest, room.width - picture.width - 5)
        return width, max(picture.height, rows_of(lines, width))

    nothing = Canvas(0, 0, sheet.palette.table)
    picture = next((each for each in pictures if measured(each)[1] < room.height), nothing)
    width, height = measured(picture)
    spare = room.height - height
    button_rows, gap = 3 if spare >= 3 else 1, int(spare >= 4 or spare == 2)
    room = middle(room, room.width, height + gap + button_rows)
    if sheet.is_narrow or not picture.width:
        sheet.canvas.paste(middle(room, picture.width).x, room.y, picture)
        words = Region(*room.offset, room.width, room.height - button_rows)
        sheet.write(middle(below(words, picture.height), width), lines, centred=True)
    else:
        width = min(width, max(len(line.text) for line in lines))
        both = middle(Region(*room.offset, room.width, height), picture.width + 3 + width)
        sheet.canvas.paste(both.x, middle(both, 0, picture.height).y, picture)
        sheet.write(middle(right_of(both, picture.width + 3), width, rows_of(lines, width)), lines)
    sheet.buttons(below(room, room.height - button_rows), step.buttons)
