"""The built-in modes, and how a user's choices are laid over one."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import unknown
from exploding_tui.engine.cards import Card, as_counts
from exploding_tui.engine.cards.traits import PLAIN_JUNK
from exploding_tui.engine.mayhem import MAYHEM_PLAYERS, mayhem_for
from exploding_tui.engine.rules import (
    MAX_PLAYERS,
    AfterDefuse,
    InvalidRules,
    Rules,
    SkipRule,
    check_rules,
)

DEFAULT_MODE = "defuse"
DAILY_MODE = "tactics"
PARTY_PLAYERS = range(2, 6)
TABLE_SIZES = {"party": PARTY_PLAYERS, "mayhem": MAYHEM_PLAYERS}
"""The modes whose decks are made for only some numbers of players."""

_PARTY_PILE: dict[Card, int] = {
    "explosive": 1,
    "defuse": 2,
    "nope": 5,
    "future": 5,
    "attack": 4,
    "skip": 4,
    "favor": 4,
    "shuffle": 4,
    **dict.fromkeys(PLAIN_JUNK, 4),
}

MODES = {
    "party": Rules(
        mode="party",
        players=4,
        deal=7,
        after_defuse="insert",
        skip="pass",
        combos=True,
        hand=as_counts({"defuse": 1}),
        pile=as_counts(_PARTY_PILE),
    ),
    "mayhem": mayhem_for(4),
    "tactics": Rules(
        mode="tactics",
        hand=as_counts({"defuse": 1, "future": 1, "skip": 1}),
        pile=as_counts({"explosive": 2, "blank": 12, "defuse": 1, "future": 2, "skip": 1}),
    ),
    "defuse": Rules(
        mode="defuse",
        hand=as_counts({"defuse": 1}),
        pile=as_counts({"explosive": 1, "blank": 16, "defuse": 2}),
    ),
    "roulette": Rules(mode="roulette", pile=as_counts({"explosive": 1, "blank": 16})),
}


class Choices(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a user set. The rest is left to the mode."""

    mode: str | None = None
    players: int | None = None
    deal: int | None = None
    after_defuse: AfterDefuse | None = None
    skip: SkipRule | None = None
    combos: bool | None = None
    hand: dict[Card, int] = {}
    pile: dict[Card, int] = {}

    def over(self, base: "Choices") -> "Choices":
        """These choices laid over others, key by key and kind by kind."""
        return replace(
            base,
            mode=self.mode or base.mode,
            hand=base.hand | self.hand,
            pile=base.pile | self.pile,
            **self._settings(),
        )

    def applied_to(self, base: Rules) -> Rules:
        """The rules that result, not yet checked."""
        return replace(
            base,
            hand=as_counts(dict(base.hand) | self.hand),
            pile=as_counts(dict(base.pile) | self.pile),
            **self._settings(),
        )

    def _settings(self) -> dict[str, object]:
        keys = ("players", "deal", "after_defuse", "skip", "combos")
        return {key: value for key in keys if (value := getattr(self, key)) is not None}


def mode_for(mode: str, players: int | None) -> Rules:
    """A mode's own rules at a table of this size, not yet checked."""
    if mode not in MODES:
        raise InvalidRules(unknown("mode", mode, MODES))
    base = MODES[mode]
    players = base.players if players is None else players
    if mode == "mayhem":
        return mayhem_for(players)
    pile = dict(base.pile)
    pile["explosive"] = max(pile["explosive"], players - 1)
    if mode == "party" and players >= PARTY_PLAYERS[-1]:
        pile["defuse"] = 1
    skip = "pass" if players > 1 else base.skip
    return replace(base, players=players, skip=skip, pile=as_counts(pile))


def resolve(choices: Choices) -> Rules:
    """Lay the choices over their mode, or raise InvalidRules."""
    rules = choices.applied_to(mode_for(choices.mode or DEFAULT_MODE, choices.players))
    sizes = TABLE_SIZES.get(rules.mode)
    odd_table = sizes is not None and rules.players not in sizes and rules.players <= MAX_PLAYERS
    if sizes and odd_table and "explosive" not in choices.pile:
        raise InvalidRules(
            f"{rules.mode} is for {sizes[0]} to {sizes[-1]} players, not {rules.players}, "
            "unless you set the number of explosives yourself"
        )
    check_rules(rules)
    return rules


def is_standard(rules: Rules) -> bool:
    """Whether these are a built-in mode's rules, untouched."""
    return rules.mode in MODES and rules == mode_for(rules.mode, rules.players)


def make_rules(
    mode: str = DEFAULT_MODE,
    *,
    players: int | None = None,
    deal: int | None = None,
    after_defuse: AfterDefuse | None = None,
    skip: SkipRule | None = None,
    combos: bool | None = None,
    hand: Mapping[Card, int] | None = None,
    pile: Mapping[Card, int] | None = None,
) -> Rules:
    """A mode's rules with any of them overridden. The keywords are those of a rules file."""
    return resolve(
        Choices(
            mode=mode,
            players=players,
            deal=deal,
            after_defuse=after_defuse,
            skip=skip,
            combos=combos,
            hand=dict(hand or {}),
            pile=dict(pile or {}),
        )
    )
