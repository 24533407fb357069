"""Who won the last game, and how the series stands."""

from collections import Counter

from exploding_tui.protocol.room import RoomState
from exploding_tui.ui.art.banner import FIRE, SPRING, banner
from exploding_tui.ui.art.canvas import Canvas, clip, wrap_within
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.posters import Outcome

_MOST_STARS = 8


class Scoreboard(Painted[tuple[Outcome, RoomState]]):
    def paint(self, canvas: Canvas, model: tuple[Outcome, RoomState]) -> None:
        palette, (outcome, room) = self.palette, model
        canvas.frame(self.size.region, palette.line)
        canvas.write(2, 0, " Series ", palette.accent, bold=True)
        wins = Counter(dict.fromkeys(room.seated, 0))
        wins.update(room.winners)
        if canvas.height < 10:
            canvas.centre(1, clip(outcome.headline, canvas.width - 4), palette.text, bold=True)
            scores = " · ".join(f"{name}\u00a0{count}" for name, count in wins.most_common())
            for y, line in enumerate(wrap_within(scores, canvas.width - 4, 2), 2):
                canvas.centre(y, line, palette.accent)
            return
        ranked = wins.most_common(max(1, canvas.height - 10))
        top = max(1, (canvas.height - 8 - len(ranked)) // 2)
        letters = banner(outcome.word, SPRING if outcome.won else FIRE, False, outcome.ascii_only)
        canvas.pixels((canvas.width - len(letters[0])) // 2, top, letters)
        canvas.centre(top + 5, clip(outcome.headline, canvas.width - 4), palette.text, bold=True)
        left, right = 4, canvas.width - 4
        for y, (name, count) in enumerate(ranked, top + 7):
            score = f"{'★' * min(count, _MOST_STARS)} {count}"
            mine = name == room.you
            canvas.write(
                left, y, clip(name, right - left - len(score) - 1), palette.text, bold=mine
            )
            canvas.write(right - len(score), y, score, palette.accent if count else palette.dim)
