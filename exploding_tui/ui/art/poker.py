"""Poker cards, from a one-line chip to a full picture."""

from functools import lru_cache

from textual.geometry import Region

from exploding_tui.high_card.cards import RANKS, PokerCard
from exploding_tui.ui.art.canvas import Canvas, Pixels
from exploding_tui.ui.art.cards import CardSize, card_back
from exploding_tui.ui.art.sprites import enlarged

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


def card_name(card: PokerCard) -> str:
    return RANKS[card.rank] + _SUITS[card.suit_name][0]


@lru_cache(maxsize=256)
def poker_card(card: PokerCard | None, size: CardSize) -> Canvas:
    """None is face down."""
    if card is None:
        return _chip_back() if size == CHIP else card_back(size)
    symbol, colour, shape = _SUITS[card.suit_name]
    name = card_name(card)
    canvas = Canvas(*size, _PAPER)
    if size == CHIP:
        canvas.write(0, 0, name.rjust(3), colour, bold=True)
        return canvas
    canvas.frame(Region(0, 0, *size), _EDGE)
    canvas.write(1, 1, name, colour, bold=True)
    canvas.write(max(1, size.width - 1 - len(name)), size.height - 2, name, colour, bold=True)
    if size.height == 3:
        canvas.write(1, 1, name.rjust(3), colour, bold=True)
    elif size.height == 5:
        canvas.centre(2, symbol, colour)
    else:
        pip: Pixels = [[None if dot == "." else colour for dot in row] for row in shape.split()]
        pip = enlarged(pip) if size.height > 9 else pip
        # An odd number of rows leaves half a cell above and below.
        canvas.pixels(
            (size.width - len(pip[0])) // 2,
            (size.height - len(pip) // 2) // 2,
            [[None] * len(pip[0]), *pip],
        )
    return canvas


def _chip_back() -> Canvas:
    canvas = Canvas(*CHIP, "#2c2560")
    canvas.write(0, 0, "▒" * CHIP.width, "#8f7fe8")
    return canvas
