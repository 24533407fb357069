"""The built-in modes, and how a user's choices are laid over one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, Self

from msgspec import Struct, convert
from msgspec.structs import replace

from exploding_tui.common.errors import unknown
from exploding_tui.common.text import folded, parse_word
from exploding_tui.engine.cards import Card, as_counts
from exploding_tui.engine.cards.traits import PLAIN_JUNK
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.rules import (
    FIRST_RULES,
    MAX_CARDS,
    MAX_PLAYERS,
    AfterDefuse,
    InvalidRules,
    Rules,
    SeatRules,
    SkipRule,
    check_rules,
    fewest_explosives,
)

PARTY_PLAYERS = range(2, 6)

_PARTY_COUNTS: dict[Card, int] = {
    "nope": 5,
    "future": 5,
    "attack": 4,
    "skip": 4,
    "favor": 4,
    "shuffle": 4,
    **dict.fromkeys(PLAIN_JUNK, 4),
}


def party_for(players: int) -> Rules:
    spare_defuses = 2 if players < PARTY_PLAYERS[-1] else 1
    return Rules(
        mode="party",
        players=players,
        deal=7,
        after_defuse="insert",
        skip="pass",
        combos=True,
        hand=as_counts({"defuse": 1}),
        pile=as_counts(
            {**_PARTY_COUNTS, "defuse": spare_defuses, "explosive": fewest_explosives(players)}
        ),
    )


MAYHEM_PLAYERS = range(2, 9)

# fmt: off
_MAYHEM_DEAL =         (8, 6, 5, 5, 4, 4, 4)
_MAYHEM_COUNTS: dict[Card, tuple[int, ...]] = {
    # players:   2  3  4  5  6  7  8
    "defuse":   (0, 1, 1, 1, 1, 1, 1),
    "nope":     (3, 2, 3, 3, 3, 4, 4),
    "future":   (2, 2, 2, 2, 2, 2, 2),
    "alter":    (1, 2, 2, 2, 2, 2, 3),
    "skip":     (3, 1, 2, 2, 2, 2, 2),
    "reverse":  (2, 2, 2, 3, 3, 3, 3),
    "flee":     (2, 1, 1, 2, 2, 2, 2),
    "rig":      (1, 1, 1, 1, 1, 1, 1),
    "attack":   (2, 1, 2, 2, 2, 2, 2),
    "snipe":    (1, 2, 2, 2, 2, 2, 3),
    "dig":      (2, 2, 2, 2, 2, 2, 3),
    "swap":     (1, 1, 2, 2, 2, 2, 2),
    "shuffle":  (2, 1, 2, 2, 2, 2, 2),
    "favor":    (0, 1, 2, 2, 2, 2, 2),
    "spy":      (1, 1, 1, 2, 2, 2, 2),
    "sock":     (1, 3, 3, 3, 3, 3, 3),
    "duck":     (1, 3, 3, 3, 3, 3, 3),
    "spoon":    (1, 2, 3, 3, 3, 3, 3),
    "cactus":   (1, 0, 0, 2, 2, 3, 3),
    "joker":    (1, 2, 2, 2, 2, 3, 3),
}
# fmt: on


def mayhem_for(players: int) -> Rules:
    """Party's house rules. A table that is too small or too large gets the nearest deck."""
    column = min(max(players, MAYHEM_PLAYERS[0]), MAYHEM_PLAYERS[-1]) - MAYHEM_PLAYERS[0]
    pile = {card: counts[column] for card, counts in _MAYHEM_COUNTS.items()}
    pile |= {"doom": 1, "explosive": max(1, players - 2)}
    return replace(
        party_for(players), mode="mayhem", deal=_MAYHEM_DEAL[column], pile=as_counts(pile)
    )


DEFAULT_MODE = "defuse"
DAILY_MODE = "tactics"
TABLE_SIZES = {"party": PARTY_PLAYERS, "mayhem": MAYHEM_PLAYERS}
"""The modes whose decks are made for only some numbers of players."""

_TACTICS = Rules(
    mode="tactics",
    hand=as_counts({"defuse": 1, "future": 1, "skip": 1}),
    pile=as_counts({"explosive": 2, "blank": 12, "defuse": 1, "future": 2, "skip": 1}),
)
_DEFUSE = Rules(
    mode="defuse",
    hand=as_counts({"defuse": 1}),
    pile=as_counts({"explosive": 1, "blank": 16, "defuse": 2}),
)
_ROULETTE = Rules(mode="roulette", pile=as_counts({"explosive": 1, "blank": 16}))


def _solo_mode_for(alone: Rules, players: int) -> Rules:
    pile = dict(alone.pile)
    pile["explosive"] = max(pile["explosive"], fewest_explosives(players))
    skip = "pass" if players > 1 else alone.skip
    return replace(alone, players=players, skip=skip, pile=as_counts(pile))


_RULES_FOR: dict[str, Callable[[int], Rules]] = {
    "party": party_for,
    "mayhem": mayhem_for,
    **{alone.mode: partial(_solo_mode_for, alone) for alone in (_TACTICS, _DEFUSE, _ROULETTE)},
}

MODES = {mode: rules_for(4 if mode in TABLE_SIZES else 1) for mode, rules_for in _RULES_FOR.items()}
"""Each at its usual table."""


def parse_charm(text: object) -> str:
    """By its id, or by its title."""
    by_title = {folded(charm.title): name for name, charm in CHARMS.items()}
    return by_title.get(folded(str(text))) or parse_word(text, CHARMS, "charm")


class SeatChoices(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a user set for one seat."""

    charms: tuple[Annotated[str, parse_charm], ...] = ()
    hand: dict[Card, int] | None = None
    deal: Annotated[int, range(MAX_CARDS + 1)] | None = None

    @classmethod
    def of(cls, own: SeatRules) -> Self:
        hand = None if own.hand is None else dict(own.hand)
        return cls(charms=own.charms, hand=hand, deal=own.deal)

    def for_seat(self, number: int) -> SeatRules:
        hand = None if self.hand is None else as_counts(self.hand)
        return SeatRules(number, self.charms, hand, self.deal)


class Choices(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a user set. The rest is left to the mode.

    It has a field for each of `Rules`, and files are read and written by these fields' types.
    """

    mode: str | None = None
    players: Annotated[int, range(1, MAX_PLAYERS + 1)] | None = None
    deal: Annotated[int, range(MAX_CARDS + 1)] | None = None
    after_defuse: AfterDefuse | None = None
    skip: SkipRule | None = None
    combos: bool | None = None
    hand: dict[Card, int] = {}
    pile: dict[Card, int] = {}
    seat: dict[Annotated[int, range(1, MAX_PLAYERS + 1)], SeatChoices] = {}
    safe_peeks: bool | None = None

    @classmethod
    def of(cls, rules: Rules) -> Self:
        """Every rule, with nothing left for a mode to fill in."""
        given = {name: getattr(rules, name) for name in (*FIRST_RULES, *rules.later_rules)}
        seats = {own.number: SeatChoices.of(own) for own in rules.seat}
        return replace(cls(**given), hand=dict(rules.hand), pile=dict(rules.pile), seat=seats)

    def over(self, base: "Choices") -> "Choices":
        """These choices laid over others, key by key and kind by kind."""
        return replace(
            base,
            mode=self.mode or base.mode,
            hand=base.hand | self.hand,
            pile=base.pile | self.pile,
            seat=base.seat | self.seat,
            **self._settings(),
        )

    def with_charms(self, number: int, charms: tuple[str, ...]) -> Self:
        """The seat keeps its own hand and deal."""
        seats = self.seat | {number: replace(self.seat.get(number, SeatChoices()), charms=charms)}
        return replace(self, seat={n: own for n, own in seats.items() if own != SeatChoices()})

    def reseated(self, numbers: Sequence[int]) -> Self:
        """These seats become seats 1, 2 and so on, each with its own rules. The rest are gone."""
        moved = {new: self.seat[old] for new, old in enumerate(numbers, 1) if old in self.seat}
        return replace(self, seat=moved)

    def applied_to(self, base: Rules) -> Rules:
        """The rules that result, not yet checked."""
        seats = {own.number: own for own in base.seat}
        seats |= {number: own.for_seat(number) for number, own in self.seat.items()}
        return replace(
            base,
            hand=as_counts(dict(base.hand) | self.hand),
            pile=as_counts(dict(base.pile) | self.pile),
            seat=tuple(seats[n] for n in sorted(seats) if seats[n] != SeatRules(n)),
            **self._settings(),
        )

    def _settings(self) -> dict[str, object]:
        keys = (k for k in self.__struct_fields__ if k not in ("mode", "hand", "pile", "seat"))
        return {key: value for key in keys if (value := getattr(self, key)) is not None}


def mode_for(mode: str, players: int | None) -> Rules:
    """A mode's own rules at a table of this size, not yet checked."""
    if mode not in MODES:
        raise InvalidRules(unknown("mode", mode, MODES))
    return _RULES_FOR[mode](MODES[mode].players if players is None else players)


def resolve(choices: Choices) -> Rules:
    """Lay the choices over their mode, or raise InvalidRules."""
    rules = choices.applied_to(mode_for(choices.mode or DEFAULT_MODE, choices.players))
    sizes = TABLE_SIZES.get(rules.mode)
    needs_its_own_deck = "explosive" not in choices.pile and rules.players <= MAX_PLAYERS
    if sizes and rules.players not in sizes and needs_its_own_deck:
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
    safe_peeks: bool | None = None,
    hand: Mapping[Card, int] | None = None,
    pile: Mapping[Card, int] | None = None,
    seat: Mapping[int, Mapping[str, Any]] | None = None,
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
            safe_peeks=safe_peeks,
            hand=dict(hand or {}),
            pile=dict(pile or {}),
            seat={n: convert(own, SeatChoices) for n, own in (seat or {}).items()},
        )
    )
