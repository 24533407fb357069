"""ASCII-only drawing, applied to everything on its way to the terminal."""

from rich.segment import Segment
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
    "|": "│┃╎╵╷╹╻▏▎▍▕▊",
    "+": "╭╮╰╯┏┓┗┛┌┐└┘├┤┬┴┼┣┫┳┻╋",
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
