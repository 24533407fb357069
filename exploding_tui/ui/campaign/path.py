"""The top of a run's screen: the acts and their duels, the act's boss, the lives and the coins."""

from typing import NamedTuple

from textual.geometry import Region

from exploding_tui.art.stocks import BOSS_COLOUR
from exploding_tui.common.errors import counted
from exploding_tui.play.campaign.content import ACTS, BOSSES, DUELS_AN_ACT, LIVES
from exploding_tui.play.campaign.run import Defeat, MakingRoom, Milestone, Rewards, Run, Shop
from exploding_tui.present.campaign.stage import lives
from exploding_tui.ui.art.canvas import DASHED, Canvas, clip, wrap_within
from exploding_tui.ui.art.charms import boss_picture
from exploding_tui.ui.art.doors import ICON_COLOURS, icon_picture
from exploding_tui.ui.art.plaques import ground, tile
from exploding_tui.ui.art.portraits import TINY, paint_face
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.campaign.sheet import Sheet, below
from exploding_tui.ui.campaign.spots import boss_spot

_PURSE_WIDTH = 21


class _Stop(NamedTuple):
    """One of the run's duels."""

    act: int
    duel: int
    fought: Milestone | None
    is_here: bool

    @property
    def is_boss(self) -> bool:
        return self.duel == DUELS_AN_ACT


def draw_path(sheet: Sheet, room: Region, run: Run, your_face: str) -> Region:
    """Returns the room below it."""
    stops = _stops(run)
    if sheet.is_roomy:
        _pictured(sheet, below(room, 1), run, stops, your_face)
        _large_purse(sheet, room.right - _PURSE_WIDTH, room.y + 1, run)
        room = below(room, 5)
    else:
        _in_one_row(sheet, room, stops, run)
        _small_purse(sheet, room, run)
        room = below(room, 1)
    return room if run.over else _the_boss(sheet, room, run)


def _stops(run: Run) -> list[_Stop]:
    stops = []
    for act in range(1, ACTS + 1):
        rivals = [each for each in run.path if (each.act, each.what) == (act, "rival")]
        bosses = [each for each in run.path if (each.act, each.what) == (act, "boss")]
        for duel in range(1, DUELS_AN_ACT + 1):
            fought = bosses[-1:] if duel == DUELS_AN_ACT else rivals[duel - 1 : duel]
            is_here = (act, duel) == (run.act, run.duel) and not run.over
            stage = run.stage.back if isinstance(run.stage, MakingRoom) else run.stage
            if fought and isinstance(stage, Rewards | Defeat):
                is_here = False  # its outcome is the news
            stops.append(_Stop(act, duel, fought[0] if fought else None, is_here))
    return stops


def _in_one_row(sheet: Sheet, room: Region, stops: list[_Stop], run: Run) -> None:
    canvas, palette, x = sheet.canvas, sheet.palette, room.x
    for stop in stops:
        if stop.duel == 1:
            label = f"{stop.act} " if sheet.is_narrow and stop.act > 1 else f"Act {stop.act} "
            is_on = stop.act == run.act
            x = canvas.write(x, room.y, label, palette.text if is_on else palette.dim, bold=is_on)
        if stop.is_here:
            mark, colour = "▶", palette.accent
        elif stop.fought:
            mark, colour = ("✓", palette.good) if stop.fought.won else ("×", palette.bad)
        else:
            boss = "B" if palette.ascii_only else "◆"  # which in ASCII would look like a win
            mark, colour = boss if stop.is_boss else "○", palette.dim
        x = canvas.write(x, room.y, mark, colour, bold=True)
        link = (" " if stop.is_boss else "─") * (1 + stop.is_boss if sheet.is_narrow else 3)
        x = canvas.write(x, room.y, link, palette.line)


def _pictured(sheet: Sheet, room: Region, run: Run, stops: list[_Stop], your_face: str) -> None:
    canvas, palette = sheet.canvas, sheet.palette
    step = min(14, (room.width - _PURSE_WIDTH) // len(stops))
    for index, stop in enumerate(stops):
        x, y, colour = room.x + index * step, room.y, palette.dim
        if stop is not stops[-1]:
            link = "╌" if stop.is_boss else "─"
            canvas.write(x + TINY.width, y + 1, link * (step - TINY.width), palette.line)
        if stop.duel == 1:
            ink = palette.text if stop.act == run.act else palette.dim
            canvas.write(x, y - 1, f"Act {stop.act}", ink, bold=stop.act == run.act)
        name = "boss" if stop.is_boss else ""
        if stop.is_here:
            paint_face(canvas, x, y, your_face, "playing", TINY, palette)
            name, colour = "▲ you", palette.accent
        elif stop.is_boss and stop.act <= run.act:
            picture = Canvas(*TINY, ground(BOSS_COLOUR))
            picture.pixels(0, 0, boss_picture(run.bosses[stop.act - 1], False))
            canvas.paste(x, y, picture)
        elif stop.fought:
            name = stop.fought.name
            paint_face(canvas, x, y, name, "out" if stop.fought.won else "smug", TINY, palette)
        else:
            canvas.frame(Region(x, y, *TINY), palette.line, DASHED)
            canvas.write(x + TINY.width // 2, y + 1, "◆" if stop.is_boss else "?", palette.dim)
        if stop.fought and not stop.is_here:
            name = f"{'✓' if stop.fought.won else '×'} {name}"
            colour = palette.good if stop.fought.won else palette.bad
        name = clip(name, step - 1)
        canvas.write(x + max(0, TINY.width - len(name)) // 2, y + TINY.height, name, colour)


def _the_boss(sheet: Sheet, room: Region, run: Run) -> Region:
    """Pointing at it gives the whole rule, which a small screen may cut, and the advice."""
    canvas, palette, name = sheet.canvas, sheet.palette, run.bosses[run.act - 1]
    spot, lead = boss_spot(name), f"Boss: {BOSSES[name].title}."
    is_crowded = sheet.is_narrow and isinstance(run.stage, Shop | MakingRoom) and canvas.height < 30
    most = 1 if is_crowded or canvas.height < 22 else 2
    lines = wrap_within(f"{lead} {BOSSES[name].text}", room.width, most)
    for y, line in enumerate(lines, room.y):
        write_prose(canvas, room.x, y, line, palette.dim, palette)
    if sheet.points_at(spot):
        canvas.write(room.x, room.y, lead, palette.table, on=palette.accent, bold=True)
    else:
        canvas.write(room.x, room.y, lead, palette.bad, bold=True)
    sheet.place(spot, Region(room.x, room.y, room.width, len(lines)), "boss", pops_up=True)
    return below(room, len(lines))


def _small_purse(sheet: Sheet, room: Region, run: Run) -> None:
    canvas, palette = sheet.canvas, sheet.palette
    coins = f"● {run.coins if sheet.is_narrow else counted(run.coins, 'coin')}"
    hearts = lives(run.lives) if palette.ascii_only and not sheet.is_narrow else hearts_of(run)
    x = room.right - len(coins) - len(hearts) - (1 if sheet.is_narrow else 3)
    canvas.write(x, room.y, hearts, palette.bad, bold=True)
    canvas.write(room.right - len(coins), room.y, coins, gold(sheet), bold=True)


def _large_purse(sheet: Sheet, x: int, y: int, run: Run) -> None:
    canvas = sheet.canvas
    canvas.paste(x + 1, y, tile(icon_picture("life", False), ICON_COLOURS["life"]))
    canvas.write(x + 1, y + 3, lives(run.lives).center(9), sheet.palette.bad, bold=True)
    canvas.paste(x + 12, y, tile(icon_picture("coins", False), ICON_COLOURS["coins"]))
    canvas.write(x + 12, y + 3, counted(run.coins, "coin").center(9), gold(sheet), bold=True)


def hearts_of(run: Run) -> str:
    return "♥" * run.lives + "·" * (LIVES - run.lives)


def gold(sheet: Sheet) -> str:
    return sheet.palette.ink("#ffdd4a")
