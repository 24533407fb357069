"""Charms' and bosses' pictures, colours and faces."""

from functools import lru_cache

from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.charms.definition import Family, Rarity
from exploding_tui.ui.art.canvas import Canvas, Pixels
from exploding_tui.ui.art.cards import CardSize
from exploding_tui.ui.art.plaques import plaque
from exploding_tui.ui.art.sheets import sheet_picture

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
RARITY_MARKS: dict[Rarity, str] = {"common": "◆", "uncommon": "◆◆", "rare": "◆◆◆", "boss": "!"}


def charm_picture(name: str, large: bool) -> Pixels:
    return sheet_picture("charms", name, large)


def charm_colour(name: str) -> str:
    """Pass it through `Palette.ink` to write with it on the table."""
    family = CHARMS[name].family
    return _FAMILY_COLOURS[family] if family else BOSS_COLOUR


@lru_cache(maxsize=256)
def charm_face(name: str, size: CardSize, selected: bool = False) -> Canvas:
    charm = CHARMS[name]
    return plaque(
        "charms",
        name,
        size,
        charm_colour(name),
        charm.title,
        caption=charm.rarity,
        crest=RARITY_MARKS[charm.rarity],
        selected=selected,
    )


def boss_picture(boss_id: str, large: bool) -> Pixels:
    """That of the charm that it is named for, if there is one."""
    return sheet_picture("charms" if boss_id in CHARMS else "bosses", boss_id, large)
