"""Charms' and bosses' pictures, colours and faces."""

from functools import lru_cache

from exploding_tui.art.sheets import sheet_picture
from exploding_tui.art.sprites import Pixels
from exploding_tui.art.stocks import charm_colour
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.charms.definition import Rarity
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import CardSize
from exploding_tui.ui.art.plaques import plaque

RARITY_MARKS: dict[Rarity, str] = {"common": "◆", "uncommon": "◆◆", "rare": "◆◆◆", "boss": "!"}


def charm_picture(name: str, large: bool) -> Pixels:
    return sheet_picture("charms", name, large)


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
