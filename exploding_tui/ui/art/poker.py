"""Poker cards, from a one-line chip to a full picture."""

from functools import lru_cache

from textual.geometry import Region

from exploding_tui.art.sprites import Pixels, enlarged
from exploding_tui.high_card.cards import RANKS, PokerCard
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import CardSize, card_back

CHIP = CardSize(4, 1)
POKER_SIZES = (CardSize(22, 15), CardSize(13, 9), CardSize(9, 5), CardSize(5, 3), CHIP)

_PAPER, _EDGE = "#fffdf7", "#b9b2a4"
_SUITS = {
    "Hearts": (
        "♥",
        "#d21f35",
        ".##...##. ####.#### ######### ######### .#######. ..#####.. ...###... ....#....",
    ),
    "Diamonds": (
        "♦",
        "#d21f35",
        "....#.... ...###... ..#####.. .#######. .#######. ..#####.. ...###... ....#....",
    ),
    "Clubs": (
        "♣",
        "#1d1a2b",
        "...###... ..#####.. ...###... .##.#.##. ######### .##.#.##. ....#.... ...###...",
    ),
    "Spades": (
        "♠",
        "#1d1a2b",
        "....#.... ...###... ..#####.. .#######. ######### .##.#.##. ....#.... ...###...",
    ),
}
_RANK_SHAPES = (
    "####. ....# ....# .###. #.... #.... #####",
    "####. ....# ....# .###. ....# ....# ####.",
    "#...# #...# #...# ##### ....# ....# ....#",
    "##### #.... #.... ####. ....# ....# ####.",
    ".###. #.... #.... ####. #...# #...# .###.",
    "##### ....# ....# ...#. ..#.. ..#.. ..#..",
    ".###. #...# #...# .###. #...# #...# .###.",
    ".###. #...# #...# .#### ....# ....# .###.",
    ".#...###. ##..#...# .#..#...# .#..#...# .#..#...# .#..#...# ###..###.",
    "..### ....# ....# ....# ....# #...# .###.",
    ".###. #...# #...# #...# #.#.# #..#. .##.#",
    "#...# #..#. #.#.. ##... #.#.. #..#. #...#",
    ".###. #...# #...# ##### #...# #...# #...#",
)


def card_name(card: PokerCard) -> str:
    return RANKS[card.rank] + _SUITS[card.suit_name][0]


@lru_cache(maxsize=256)
def poker_card(card: PokerCard | None, size: CardSize) -> Canvas:
    """None is face down."""
    if card is None:
        return _chip_back() if size == CHIP else card_back(size)
    symbol, colour, pip = _SUITS[card.suit_name]
    name, canvas = card_name(card), Canvas(*size, _PAPER)
    if size != CHIP:
        canvas.frame(Region(0, 0, *size), _EDGE)
    if size.height <= 3:
        canvas.write(size.height // 2, size.height // 2, name.rjust(3), colour, bold=True)
        return canvas
    canvas.write(size.width - 1 - len(name), size.height - 2, name, colour, bold=True)
    if size == POKER_SIZES[0]:
        canvas.pixels(2, 1, _inked(_RANK_SHAPES[card.rank], colour))
        canvas.pixels(2, 5, enlarged(_inked(pip, colour)))
        return canvas
    canvas.write(1, 1, name, colour, bold=True)
    if size == POKER_SIZES[1]:
        canvas.pixels(2, 2, _inked(f"{'.' * 9} {pip}", colour))
    else:
        canvas.centre(2, symbol, colour)
    return canvas


def _inked(shape: str, colour: str) -> Pixels:
    return [[None if dot == "." else colour for dot in row] for row in shape.split()]


def _chip_back() -> Canvas:
    canvas = Canvas(*CHIP, "#2c2560")
    canvas.write(0, 0, "▒" * CHIP.width, "#8f7fe8")
    return canvas
