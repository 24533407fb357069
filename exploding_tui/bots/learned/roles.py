"""The kinds of card that the networks tell apart. Any other passes for the one most like it."""

from exploding_tui.engine.cards import CARDS, DEFINITIONS, NEVER_HELD, Card
from exploding_tui.engine.cards.actions import Action

ROLES = (
    *("defuse", "nope", "future", "alter", "skip", "reverse", "flee", "rig", "attack"),
    *("snipe", "dig", "swap", "shuffle", "favor", "spy", "joker", "junk"),
)


def _role(card: Card) -> str:
    kind = DEFINITIONS[card]
    if card in ROLES:
        return card
    if kind.action:
        return _most_like(kind.action)
    return "joker" if kind.wild else "junk"


def _most_like(action: Action) -> str:
    likenesses = {
        "snipe": action.attack and action.target != "nobody",
        "attack": action.attack,
        "flee": action.ends_all_turns,
        "rig": action.rigs,
        "reverse": action.turns_round and action.escapes,
        "skip": action.escapes,
        "alter": action.reorders,
        "dig": action.digs,
        "swap": action.swaps,
        "shuffle": action.shuffles,
        "favor": action.pick,
        "future": action.peek_depth,
    }
    return next((role for role, is_like in likenesses.items() if is_like), "spy")


ROLE_OF: dict[Card, str] = {card: _role(card) for card in CARDS if card not in NEVER_HELD}


def worth(card: Card | None) -> float:
    return DEFINITIONS[card].worth / 100 if card else 0.0
