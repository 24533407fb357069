"""The networks that `hard` and the judge learned by self-play, and what they are shown."""

from exploding_tui.engine.rules import FIRST_RULES, Rules

KNOWN_RULES = FIRST_RULES


def knows(rules: Rules) -> bool:
    """Whether the networks were trained on every rule that this game sets."""
    return rules.is_within(KNOWN_RULES)
