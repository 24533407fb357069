"""What has been said at the table, by bots and by people."""

from collections.abc import Mapping
from typing import NamedTuple

from exploding_tui.present.transcript import ChatLine
from exploding_tui.ui.art.canvas import Canvas, clip, wrap
from exploding_tui.ui.art.portraits import TINY, paint_face
from exploding_tui.ui.table.panel import Panel

_ROWS_FOR_FACES = 10


class Talk(NamedTuple):
    said: tuple[ChatLine, ...]
    faces: Mapping[str, str]
    """By name. Someone who only watches has none."""


class Chatter(Panel[Talk]):
    TITLE = "Chat"

    def paint_inside(self, canvas: Canvas, model: Talk) -> None:
        if not model.said:
            canvas.centre((canvas.height - 1) // 2, "All quiet so far.", self.palette.dim)
            return
        with_faces = canvas.height >= _ROWS_FOR_FACES
        gap = 1 if with_faces else 0
        shown: list[Canvas] = []
        for said in reversed(model.said):
            face = model.faces.get(said.name) if with_faces else None
            width = canvas.width
            speech = self._with_face(said, face, width) if face else self._plain(said, width)
            if shown and sum(each.height + gap for each in shown) + speech.height > canvas.height:
                break
            shown.insert(0, speech)
        y = 0
        for speech in shown:
            canvas.paste(0, y, speech)
            y += speech.height + gap

    def _with_face(self, said: ChatLine, face: str, width: int) -> Canvas:
        palette, left = self.palette, TINY.width + 1
        rows = wrap(said.words, width - left)
        speech = Canvas(width, max(TINY.height, 1 + len(rows)), palette.table)
        paint_face(speech, 0, 0, face, "waiting", TINY, palette)
        speech.write(left, 0, clip(said.name, width - left), palette.good, bold=True)
        for y, row in enumerate(rows, 1):
            speech.write(left, y, row, palette.text if said.is_spoken else palette.dim)
        return speech

    def _plain(self, said: ChatLine, width: int) -> Canvas:
        palette, rows = self.palette, wrap(f"{said.name}: {said.words}", width)
        speech = Canvas(width, len(rows), palette.table)
        for y, row in enumerate(rows):
            speech.write(0, y, row, palette.text if said.is_spoken else palette.dim)
        if rows[0].startswith(said.name):
            speech.write(0, 0, said.name, palette.good, bold=True)
        return speech
