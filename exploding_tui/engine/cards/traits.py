"""The kinds of card that share a trait, read from their definitions."""

from collections.abc import Callable
from typing import get_args

from exploding_tui.engine.cards.actions import Action
from exploding_tui.engine.cards.catalogue import DEFINITIONS, ActionCard, Cards

JUNK: Cards = tuple(card for card, kind in DEFINITIONS.items() if kind.junk)
WILD: Cards = tuple(card for card, kind in DEFINITIONS.items() if kind.wild)
PLAIN_JUNK: Cards = tuple(card for card in JUNK if card not in WILD)
LETHAL: Cards = ("doom", "explosive")
"""They are kept out of the deal, and each can put one player out."""
NEVER_HELD: Cards = tuple(card for card, kind in DEFINITIONS.items() if not kind.held)
NEEDS_RIVALS: Cards = tuple(
    card
    for card, kind in DEFINITIONS.items()
    if kind.needs_rivals or kind.junk or (kind.action and kind.action.needs_rivals)
)

CARD_ACTIONS: dict[ActionCard, Action] = {
    card: action for card in get_args(ActionCard) if (action := DEFINITIONS[card].action)
}


def _cheapest_first(has_trait: Callable[[Action], object]) -> tuple[ActionCard, ...]:
    cards = (card for card, action in CARD_ACTIONS.items() if has_trait(action))
    return tuple(sorted(cards, key=lambda card: DEFINITIONS[card].worth))


ESCAPES = _cheapest_first(lambda action: action.escapes)
SKIPS = _cheapest_first(lambda action: action.ends_one_turn)
EXITS = _cheapest_first(lambda action: action.ends_all_turns)
ATTACKS = _cheapest_first(lambda action: action.attack)
PEEKS = _cheapest_first(lambda action: action.peek_depth)
SHUFFLES = _cheapest_first(lambda action: action.shuffles)
DIGS = _cheapest_first(lambda action: action.digs)
SWAPS = _cheapest_first(lambda action: action.swaps)
REORDERS = _cheapest_first(lambda action: action.reorders)
MERE_PEEKS = tuple(card for card in PEEKS if card not in REORDERS)
DODGES = tuple(dict.fromkeys((*ESCAPES, *REORDERS, *SHUFFLES, *DIGS, *SWAPS)))
"""All that may keep their player from drawing the top card, the sure ones first."""
