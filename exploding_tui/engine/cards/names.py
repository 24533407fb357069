"""A card's name, as it is shown and as it is typed."""

from exploding_tui.common.errors import BadInput, unknown
from exploding_tui.common.text import folded
from exploding_tui.engine.cards.catalogue import CARDS, DEFINITIONS, Card

SPELLINGS: dict[str, Card] = {
    spelling: card
    for card, definition in DEFINITIONS.items()
    for spelling in (card, f"{card}s", definition.title.lower(), *definition.spellings)
}


def title(card: Card) -> str:
    return DEFINITIONS[card].title


def find_card(text: str) -> Card | None:
    return SPELLINGS.get(folded(text).removesuffix(" cards").removesuffix(" card"))


def parse_card(text: object) -> Card:
    if (card := find_card(str(text))) is None:
        raise BadInput(unknown("card", text, CARDS))
    return card
