"""Every text can be read once Rich has reduced it to 16 colours."""

import re

import pytest
from rich.color import ColorSystem
from textual.color import Color

from exploding_tui.art.pictures import ART
from exploding_tui.engine import make_rules
from exploding_tui.ui.art import cards
from exploding_tui.ui.kit.filters import SixteenColourFilter
from tests.ui.driving import playing
from tools.harness.games import finished

# The relative luminance of each colour, in xterm and on the Linux console.
XTERM = (0, 0.13, 0.437, 0.566, 0.062, 0.174, 0.481, 0.783, 0.212, 0.213, 0.715, 0.928, 0.171)
LINUX = (0, 0.085, 0.287, 0.15, 0.029, 0.114, 0.317, 0.402, 0.091, 0.284, 0.741, 0.934, 0.156)
LUMINANCES = ((*XTERM, 0.285, 0.787, 1), (*LINUX, 0.35, 0.807, 1))


def faint(segments):
    found = set()
    for text, style, _ in segments:
        if re.search(r"[^ \u2500-\u259f]", text):
            pair = [c.downgrade(ColorSystem.STANDARD).number for c in (style.color, style.bgcolor)]
            for luminance in LUMINANCES:
                darker, lighter = sorted(luminance[number] + 0.05 for number in pair)
                if lighter / darker < 3:
                    found.add((text, *pair))
    return found


def test_every_card_reads():
    faces = [
        cards.card_face(card, size, selected)
        for card in ART
        for size in (cards.SMALL, cards.MEDIUM, cards.LARGE)
        for selected in (False, True)
    ]
    segments = [segment for face in faces for y in range(face.height) for segment in face.strip(y)]
    assert {"SKIP", "FAVOR"} <= {text for text, *_ in faint(segments)}
    assert faint(SixteenColourFilter().apply(segments, Color(0, 0, 0))) == set()


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["dark", "light"])
async def test_every_screen_reads(store, monkeypatch, theme):
    monkeypatch.setattr("textual.constants.COLOR_SYSTEM", "standard")
    store.games.begin(finished(make_rules("tactics")))
    places = ("Puzzles", "High Card", "Custom game", "History", "Statistics", "Settings", "Party")
    async with playing(store, theme=theme) as you:
        for title in places:
            await you.open(title)
            for key in ("question_mark", "escape", "escape"):
                strips = you.app.screen._compositor.render_strips()
                assert faint(segment for strip in strips for segment in strip) == set(), title
                await you.burst(key)
