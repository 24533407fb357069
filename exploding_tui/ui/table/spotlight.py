"""A panel over the log for one charm or habit: as it fires, or when it is clicked."""

from typing import NamedTuple

from textual.message import Message

from exploding_tui.art.stocks import BOSS_COLOUR, charm_colour
from exploding_tui.present.charms import HeldCharm, Rack
from exploding_tui.ui.art.canvas import Canvas, clip, wrap_within
from exploding_tui.ui.art.charms import charm_picture
from exploding_tui.ui.art.plaques import ground
from exploding_tui.ui.kit.painted import Painted

_NARROWEST_WITH_A_PICTURE = 44
_PICTURE_WIDTH = 14
_INK = "#14121c"


class Subject(NamedTuple):
    heading: str
    text: str
    charm: str | None = None
    chain: tuple[str, ...] = ()
    """The titles of the charms that have fired so far, ending with this one."""

    @classmethod
    def of_charm(cls, charm: HeldCharm) -> "Subject":
        return cls(charm.heading, charm.text, charm.name)

    @classmethod
    def of_habit(cls, rack: Rack) -> "Subject":
        return cls(f"{rack.name} {rack.habit}", rack.advice)


class Spotlight(Painted[Subject]):
    DEFAULT_CSS = "Spotlight { display: none; }"

    class Touched(Message):
        pass

    def paint(self, canvas: Canvas, model: Subject) -> None:
        colour = charm_colour(model.charm) if model.charm else BOSS_COLOUR
        canvas.fill(self.size.region, ground(colour))
        canvas.link(self.size.region, self.Touched)
        canvas.write(0, 0, " " * canvas.width, colour, on=colour)
        count = f" CHAIN ×{len(model.chain)} " if len(model.chain) > 1 else ""
        heading = clip(model.heading, canvas.width - len(count) - 2)
        canvas.write(1, 0, heading, _INK, bold=True)
        canvas.write(canvas.width - len(count), 0, count, _INK, on="#ffffff", bold=True)
        x = 1
        if model.charm and canvas.width >= _NARROWEST_WITH_A_PICTURE:
            canvas.pixels(x, 1 + max(0, canvas.height - 7) // 2, charm_picture(model.charm, True))
            x += _PICTURE_WIDTH
        width, height = canvas.width - x - 1, canvas.height - 1 - bool(count)
        lines = wrap_within(model.text, width, height)
        for y, line in enumerate(lines, 1 + (height - len(lines)) // 2):
            canvas.write(x, y, line, "#ffffff")
        if count:
            trail = " → ".join(model.chain)
            trail = trail if len(trail) <= width else f"…{trail[1 - width :]}"
            canvas.write(x, canvas.height - 1, trail, colour, bold=True)
