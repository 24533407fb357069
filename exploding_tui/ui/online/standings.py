"""An evening's standings: beside the lobby, and on the podium."""

from typing import NamedTuple

from textual.geometry import Region

from exploding_tui.art.banner import FIRE, SPRING, banner
from exploding_tui.narration.evening import progress
from exploding_tui.narration.faces import Mood
from exploding_tui.present.lobby.ending import Verdict
from exploding_tui.protocol.evening import Evening, Score
from exploding_tui.ui.art.canvas import Canvas, clip, wrap_within
from exploding_tui.ui.art.portraits import MEDIUM, paint_face
from exploding_tui.ui.kit.painted import Painted

_MOST_STARS = 5
_METALS = {1: "#ffc42e", 2: "#c9d1e3", 3: "#d98a4a"}
_ON_METAL = "#15131f"


class Scoresheet(NamedTuple):
    verdict: Verdict
    evening: Evening
    you: str
    ascii_only: bool


class Scoreboard(Painted[Scoresheet]):
    def paint(self, canvas: Canvas, model: Scoresheet) -> None:
        palette, (verdict, evening, you, ascii_only) = self.palette, model
        headline = clip(verdict.headline, canvas.width - 4)
        canvas.frame(self.size.region, palette.line)
        canvas.write(2, 0, f" {progress(evening)} ", palette.accent, bold=True)
        if canvas.height < 10:
            canvas.centre(1, headline, palette.text, bold=True)
            scores = " · ".join(f"{each.name}\u00a0{each.points}" for each in evening.standings)
            for y, line in enumerate(wrap_within(scores, canvas.width - 4, 2), 2):
                canvas.centre(y, line, palette.accent)
            return
        ranked = evening.standings[: max(1, canvas.height - 10)]
        top = max(1, (canvas.height - 8 - len(ranked)) // 2)
        word, colours = ("WIN", SPRING) if verdict.is_glad else ("BOOM", FIRE)
        letters = banner(word, colours, False, ascii_only)
        canvas.pixels((canvas.width - len(letters[0])) // 2, top, letters)
        canvas.centre(top + 5, headline, palette.text, bold=True)
        left, right = 4, canvas.width - 4
        for y, each in enumerate(ranked, top + 7):
            score = f"{'★' * min(each.wins, _MOST_STARS)} {each.points}"
            name = clip(each.name, right - left - len(score) - 1)
            canvas.write(left, y, name, palette.text, bold=each.name == you)
            canvas.write(right - len(score), y, score, palette.accent)


class Podium(Painted[tuple[tuple[Score, str], ...]]):
    """Each with their face, from left to right."""

    def paint(self, canvas: Canvas, model: tuple[tuple[Score, str], ...]) -> None:
        width = min(canvas.width // 3, MEDIUM.width + 8)
        for at, (standing, face) in enumerate(model):
            left = (canvas.width - width * len(model)) // 2 + at * width
            rank = min(standing.rank, 3)
            step = Region(left, canvas.height - (5 - rank), width, 5 - rank)
            mood: Mood = "winning" if rank == 1 else "smug"
            x, y = left + (width - MEDIUM.width) // 2, step.y - MEDIUM.height
            paint_face(canvas, x, y, face, mood, MEDIUM, self.palette)
            block = Canvas(step.width, step.height, _METALS[rank])
            block.centre(0, clip(standing.name, width - 2), _ON_METAL, bold=True)
            block.centre(1, f"#{standing.rank} · {standing.points}", _ON_METAL)
            canvas.paste(step.x, step.y, block)
