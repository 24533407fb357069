"""How many solo games perfect play would have won."""

from collections import Counter
from collections.abc import Iterator

from exploding_tui.common.errors import BadInput
from exploding_tui.engine import Rules
from exploding_tui.engine.rules import check_rules
from exploding_tui.storage.documents import parse_json
from exploding_tui.storage.game_file import parse_game
from exploding_tui.storage.key_values import KeyValues


class Expectation:
    """Solving is slow, so the caller does it, and each result is remembered."""

    def __init__(self, key_values: KeyValues, solo_rules: Counter[str]) -> None:
        self._key_values = key_values
        self._games = solo_rules

    def unsolved(self) -> Iterator[tuple[str, Rules]]:
        for key in self._games:
            if self._chance(key) is not None:
                continue
            try:
                rules = parse_game({"format": 1, "seed": "", "rules": parse_json(key)}).rules
                check_rules(rules)
            except BadInput:
                continue
            yield key, rules

    def solved(self, key: str, chance: float) -> None:
        self._key_values.remember(f"odds:{key}", chance)

    @property
    def wins(self) -> float:
        return sum(games * (self._chance(key) or 0.0) for key, games in self._games.items())

    def _chance(self, key: str) -> float | None:
        return self._key_values.recall(f"odds:{key}", float)
