"""The colours that cards and charms are printed in."""

from exploding_tui.art.palette import mix
from exploding_tui.art.pictures import ART
from exploding_tui.engine import Card
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.charms.definition import Family

_STOCK = "#14121c"
DIRE_STOCKS: dict[Card, str] = {"explosive": "#b3202c", "doom": "#6a14a8"}
BACK_COLOUR, BACK_STOCK, BACK_PATTERN = "#8f7fe8", "#2c2560", "#483d99"
BOSS_COLOUR = "#f2e85c"
_FAMILY_COLOURS: dict[Family, str] = {
    "seeing": "#b98cff",
    "running": "#5aa9ff",
    "attacking": "#ff9a3d",
    "stealing": "#ff8ac6",
    "noping": "#ff6b6b",
    "planting": "#58d683",
    "gambling": "#5ee6dc",
}
"""Each is like that of the card that the family is built on."""


def stock(card: Card) -> str:
    return DIRE_STOCKS.get(card, mix(ART[card].colour, _STOCK, 0.8))


def charm_colour(name: str) -> str:
    """Pass it through `Palette.ink` to write with it on the table."""
    family = CHARMS[name].family
    return _FAMILY_COLOURS[family] if family else BOSS_COLOUR
