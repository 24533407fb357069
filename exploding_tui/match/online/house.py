"""A table's house rules, as changes to the game that is dealt."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from exploding_tui.common.chance import shuffled
from exploding_tui.engine import Rules
from exploding_tui.engine.cards.traits import LETHAL
from exploding_tui.engine.charms import CHARMS, NEEDS
from exploding_tui.engine.modes import Choices, resolve
from exploding_tui.engine.rules import MAX_CHARMS

CHARMS_OFFERED = 3
_QUICK_DEAL = 4
_SAFE_CARDS_A_PLAYER = 2


def quickened(choices: Choices) -> Choices:
    """Smaller hands, and two safe cards each left in the pile. The commonest cards go first."""
    choices = replace(choices, deal=min(resolve(choices).deal, _QUICK_DEAL))
    rules = resolve(choices)
    safe = Counter({card: count for card, count in rules.pile if card not in LETHAL})
    dealt = sum(map(rules.deal_of, range(1, rules.players + 1)))
    for _ in range(safe.total() - dealt - _SAFE_CARDS_A_PLAYER * rules.players):
        safe[max(safe, key=safe.__getitem__)] -= 1
    return replace(choices, pile=choices.pile | dict(safe))


def charms_on_offer(rules: Rules, seed: str) -> tuple[str, ...]:
    """Only those that the game has the cards for. A seat that does not choose gets the first."""
    idle = {name for card, names in NEEDS.items() if not rules.count(card) for name in names}
    useful = [name for name, charm in CHARMS.items() if charm.rarity != "boss" and name not in idle]
    return shuffled(useful, seed, 0)[:CHARMS_OFFERED]


def with_a_charm_each(choices: Choices, charms: Sequence[str]) -> Choices:
    for number, charm in enumerate(charms, 1):
        held = choices.seat[number].charms if number in choices.seat else ()
        choices = choices.with_charms(number, tuple(dict.fromkeys((*held, charm)))[:MAX_CHARMS])
    return choices
