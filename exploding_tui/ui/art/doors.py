"""Pictures of what a run offers between its duels, and of how it ends."""

from functools import lru_cache
from typing import Literal

from exploding_tui.art.sheets import sheet_picture
from exploding_tui.art.sprites import Pixels
from exploding_tui.play.campaign.run import Door
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import CardSize
from exploding_tui.ui.art.plaques import plaque

Icon = Literal["coins", "life", "remove", "lock", "trophy", "grave"]
"""`remove` is for taking a card out of the deck. A won run has the trophy, a lost one the grave."""

DOOR_COLOURS: dict[Door, str] = {
    "shop": "#ffb638",
    "vault": "#9fb4ff",
    "chest": "#d69a62",
    "wager": "#58d683",
    "rest": "#ff8ac6",
    "elite": "#ff6b6b",
}
ICON_COLOURS: dict[Icon, str] = {
    "coins": "#58d683",
    "life": "#ff7b7b",
    "remove": "#5ee6dc",
    "lock": "#a9aec4",
    "trophy": "#b98cff",
    "grave": "#a9aec4",
}


def door_picture(door: Door, large: bool) -> Pixels:
    return sheet_picture("doors", door, large)


@lru_cache(maxsize=64)
def door_face(door: Door, size: CardSize, selected: bool = False) -> Canvas:
    return plaque("doors", door, size, DOOR_COLOURS[door], door.title(), selected=selected)


def icon_picture(icon: Icon, large: bool) -> Pixels:
    return sheet_picture("icons", icon, large)


@lru_cache(maxsize=64)
def icon_face(icon: Icon, size: CardSize, title: str, selected: bool = False) -> Canvas:
    return plaque("icons", icon, size, ICON_COLOURS[icon], title, selected=selected)
