"""Filters on what is drawn, for a terminal that has only ASCII or only 16 colours."""

from functools import lru_cache
from math import dist

from rich.color import Color as RichColor
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    " ": "\u00a0",
    "#": "█▓▌▐▉▋",
    '"': "▀▔",
    ",": "▄",
    "_": "▁▂▃",
    "=": "━═▅▆▇",
    "-": "─╌·—╴╶╸╺",
    "|": "│┃║╎╵╷╹╻▏▎▍▕▊",
    "+": "╭╮╰╯┏┓┗┛┌┐└┘├┤┬┴┼┣┫┳┻╋╔╗╚╝",
    ".": "░…",
    ":": "▒",
    "<": "←‹◀",
    ">": "→›▶",
    "^": "↑▲",
    "v": "↓▼",
    "*": "★●◆■✓",
    "o": "○",
    "x": "×",
    "'": "“”",
    "H": "♥",
    "D": "♦",
    "C": "♣",
    "S": "♠",
}
_TRANSLATION = {
    **dict.fromkeys(range(0x2500, 0x25A0), "#"),
    **{ord(glyph): plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs},
}


class AsciiFilter(LineFilter):
    """Letters are left alone, so that names in any script still read."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(_TRANSLATION), style) for text, style, _ in segments]


# Terminals disagree on the 16, most of all on number 3, so a pair must read in both of the
# classic sets. Rich chooses a colour's number by the first.
_VGA = (
    *("#000000", "#aa0000", "#00aa00", "#aa5500", "#0000aa", "#aa00aa", "#00aaaa", "#aaaaaa"),
    *("#555555", "#ff5555", "#55ff55", "#ffff55", "#5555ff", "#ff55ff", "#55ffff", "#ffffff"),
)
_XTERM = (
    *("#000000", "#cd0000", "#00cd00", "#cdcd00", "#0000ee", "#cd00cd", "#00cdcd", "#e5e5e5"),
    *("#7f7f7f", "#ff0000", "#00ff00", "#ffff00", "#5c5cff", "#ff00ff", "#00ffff", "#ffffff"),
)
_GREYS = (0, 7, 8, 15)
_BLOCKS = {" ", *map(chr, range(0x2580, 0x25A0))}
_LINES = _BLOCKS | set(map(chr, range(0x2500, 0x2580)))
_TEXT_CONTRAST = 3.0
_LINE_CONTRAST = 1.2


class SixteenColourFilter(LineFilter):
    """Text that would be faint takes the nearest colour that is not. Pictures are left alone."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [_readable(segment) for segment in segments]


def _readable(segment: Segment) -> Segment:
    text, style, _ = segment
    if not (style and style.color and style.bgcolor) or _BLOCKS.issuperset(text):
        return segment
    needed = _LINE_CONTRAST if _LINES.issuperset(text) else _TEXT_CONTRAST
    return Segment(text, style + _ink(style.color, style.bgcolor, needed))


@lru_cache(maxsize=1024)
def _ink(colour: RichColor, background: RichColor, needed: float) -> Style:
    paper = _number(background)
    if _contrast(_number(colour), paper) >= needed:
        return Style.null()
    wanted = colour.get_truecolor()
    choices = _GREYS if len(set(wanted)) == 1 else range(16)  # NO_COLOR stays grey

    def shortfall_then_distance(ink: int) -> tuple[float, float]:
        return max(0, needed - _contrast(ink, paper)), dist(wanted, Color.parse(_VGA[ink]).rgb)

    return Style(color=_VGA[min(choices, key=shortfall_then_distance)])


def _number(colour: RichColor) -> int:
    return colour.downgrade(ColorSystem.STANDARD).number or 0


def _contrast(ink: int, paper: int) -> float:
    """The ratio that WCAG defines, from 1 to 21, in the set where it is worse."""
    pairs = (sorted((_luminance(shown[ink]), _luminance(shown[paper]))) for shown in (_VGA, _XTERM))
    return min((lighter + 0.05) / (darker + 0.05) for darker, lighter in pairs)


@lru_cache
def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in Color.parse(colour).normalized
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
