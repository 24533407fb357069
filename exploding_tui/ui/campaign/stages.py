"""The middle of a run's screen: whatever the run is asking now."""

from collections.abc import Sequence
from functools import partial
from typing import assert_never

from textual.geometry import Region

from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.run import Matchup, RunChoice
from exploding_tui.present.campaign.rivals import matchup_words
from exploding_tui.present.campaign.stage import OptionWords, earnings
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import CardSize, card_back, card_face, turned
from exploding_tui.ui.art.charms import charm_face
from exploding_tui.ui.art.doors import door_face, icon_face
from exploding_tui.ui.art.portraits import MEDIUM, TINY, paint_face
from exploding_tui.ui.campaign.gambles import draw_vault, draw_wager
from exploding_tui.ui.campaign.meeting import draw_meeting
from exploding_tui.ui.campaign.notices import (
    draw_boss,
    draw_defeat,
    draw_ending,
    draw_notice,
)
from exploding_tui.ui.campaign.path import gold
from exploding_tui.ui.campaign.sheet import Caption, Face, Sheet, below, middle, right_of, rows_of
from exploding_tui.ui.campaign.shelf import Ware, draw_shelf, least_rows
from exploding_tui.ui.campaign.step import RunStep

_WIDEST_WORDS = 100
_LEAST_PANEL, _LEAST_GAMBLE = 13, 12


def draw_stage(sheet: Sheet, room: Region, step: RunStep, progress: float) -> None:
    """`progress` is that of turning over whatever has just come to light."""
    if step.preface:
        draw_boss(sheet, room, step)
        return
    match stage := step.run.stage:
        case at.Meeting(matchups):
            room = _heading(sheet, room, step, _LEAST_PANEL + sheet.is_narrow)
            draw_meeting(sheet, room, step.run, matchups, step.offers)
        case at.Duel(matchup):
            room = _heading(sheet, room, step, _LEAST_PANEL)
            draw_meeting(sheet, room, step.run, [matchup], step.offers)
        case at.Rewards() | at.Doors() | at.Shop() | at.Removing() | at.MakingRoom():
            wares = _wares(sheet, step, progress)
            least = least_rows(room.width, wares, step.buttons)
            if isinstance(stage, at.Rewards) and stage.beaten:
                room = _victory(sheet, room, step, stage, stage.beaten, least)
            else:
                room = _heading(sheet, room, step, least)
            draw_shelf(sheet, room, wares, step.buttons)
        case at.Vault():
            draw_vault(sheet, _above_the_buttons(sheet, room, step), stage, progress)
        case at.Wager():
            draw_wager(sheet, _above_the_buttons(sheet, room, step), stage, progress)
        case at.Chest():
            draw_notice(sheet, room, step, partial(door_face, "chest"))
        case at.Rest():
            draw_notice(sheet, room, step, partial(door_face, "rest"))
        case at.Defeat(matchup):
            draw_defeat(sheet, room, step, matchup)
        case at.Over():
            draw_ending(sheet, room, step)
        case _:
            assert_never(stage)


def _heading(sheet: Sheet, room: Region, step: RunStep, keep: int) -> Region:
    """Returns the room below it, which is at least `keep` rows."""
    palette, words = sheet.palette, step.words
    title, lead = Caption(words.title, palette.accent, True), Caption(words.lead, palette.text)
    teaching, width = Caption(words.teaching, palette.good), min(room.width, _WIDEST_WORDS)
    spare = max(1, room.height - keep)
    choices = [[title, lead, teaching]]
    if words.teaching:
        both = teaching._replace(text=f"{words.title}. {words.teaching}")
        choices += [[title, teaching], [both], [teaching], [title, lead]]
    lines = next((c for c in choices if rows_of(c, width) <= spare), [title])
    rows = rows_of(lines, width)
    margin = int(spare - rows >= 4)
    sheet.write(middle(below(room, margin), width), lines, centred=True)
    return below(room, margin + rows)


def _victory(
    sheet: Sheet, room: Region, step: RunStep, rewards: at.Rewards, beaten: Matchup, keep: int
) -> Region:
    palette, rival = sheet.palette, matchup_words(beaten).rivals[0]
    size = MEDIUM if room.height - keep >= 14 else TINY
    coins = [f"+{count} for {cause}" for count, cause in earnings(rewards)]
    lines = [
        Caption(
            f"{step.words.title}! {step.blast} Take one reward.".replace("  ", " "),
            palette.good,
            True,
        ),
        Caption(f"“{rival.says.losing}”", palette.text),
        *(Caption(f"● {each}", gold(sheet)) for each in coins),
    ]
    if size == TINY:
        if len(", ".join(coins)) + size.width + 4 > room.width:
            coins = [f"{cause} +{count}" for cause, count in rewards.earned if count]
        lines[2:] = [Caption(f"● {', '.join(coins)}", gold(sheet))]
    width = size.width + 2 + max(len(line.text) for line in lines)
    block = middle(below(room, int(size == MEDIUM)), width)
    paint_face(sheet.canvas, block.x, block.y, rival.name, "robbed", size, palette)
    after = sheet.write(right_of(block, size.width + 2), lines)
    room = below(room, max(block.y + size.height, after.y) - room.y)
    advice = Caption(step.words.teaching, palette.good)
    if rows_of([advice], room.width) > room.height - keep:
        return room
    after = sheet.write(middle(room, _WIDEST_WORDS), [advice], centred=True)
    return below(room, after.y - room.y)


def _above_the_buttons(sheet: Sheet, room: Region, step: RunStep) -> Region:
    """Nothing moves when the words change, so a finger that is aiming at a button still hits it."""
    room = middle(room, room.width, 25)
    words_rows = 4 if sheet.is_narrow or sheet.is_roomy else 3
    _heading(sheet, Region(*room.offset, room.width, words_rows), step, 0)
    room = below(room, words_rows)
    button_rows = 3 if room.height >= _LEAST_GAMBLE + 2 else 1
    detail_rows = 2 if sheet.is_narrow else 1
    foot = below(room, room.height - button_rows - detail_rows)
    details = [Caption(spot.text, sheet.palette.text) for spot in step.offers]
    sheet.write(Region(*foot.offset, foot.width, detail_rows), details, centred=True)
    sheet.buttons(below(foot, detail_rows), step.buttons)
    return Region(*room.offset, room.width, foot.y - room.y)


def _wares(sheet: Sheet, step: RunStep, progress: float) -> Sequence[Ware]:
    options = {option.choice: option for option in step.words.options}
    spots = [(spot, spot.choice) for spot in step.offers if spot.choice and not spot.is_button]
    wares = []
    for index, (spot, choice) in enumerate(spots):
        share = min(1.0, max(0.0, 2 * progress - index / len(spots)))
        face = partial(_turning, _face(choice), share, sheet.palette.table)
        wares.append(Ware(spot, face, _tag(sheet, options[choice])))
    return wares


def _face(choice: RunChoice) -> Face:
    if choice.charm:
        return partial(charm_face, choice.charm)
    if choice.card:
        return partial(card_face, choice.card)
    if choice.door:
        return partial(door_face, choice.door)
    if choice.kind == "coins":
        return lambda size, pointed: icon_face("coins", size, f"{choice.number} coins", pointed)
    return lambda size, pointed: icon_face("remove", size, "Remove a card", pointed)


def _turning(face: Face, share: float, table: str, size: CardSize, pointed: bool) -> Canvas:
    if share == 1:
        return face(size, pointed)
    side = face(size, pointed) if share > 0.5 else card_back(size)
    picture, canvas = turned(side, abs(1 - 2 * share), table), Canvas(*size, table)
    canvas.paste((size.width - picture.width) // 2, 0, picture)
    return canvas


def _tag(sheet: Sheet, option: OptionWords) -> Caption | None:
    if option.choice.kind == "sell":
        return Caption(f"+{option.choice.number} ●", gold(sheet))
    if option.why_not:
        return Caption(f"× {option.choice.price}", sheet.palette.bad)
    return Caption(f"● {option.choice.price}", gold(sheet)) if option.choice.price else None
