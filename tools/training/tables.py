"""The decks that are trained on, and who sits down to them."""

from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from random import Random
from typing import NamedTuple

from exploding_tui.engine import Card, InvalidRules, Rules, make_rules
from exploding_tui.engine.cards import CARDS, NEEDS_RIVALS, NEVER_HELD, as_counts
from exploding_tui.engine.modes import mode_for
from exploding_tui.engine.rules import check_rules


class Style(IntEnum):
    """Who plays a seat in the simulator. Those from EASY to CLASSIC are played by the mimic."""

    RANDOM = 0
    EASY = 1
    NORMAL = 2
    PERSON = 3
    """A stand-in: `normal` or the classic by turns, with a slip now and then."""
    CLASSIC = 4
    PAST = 5
    """An earlier snapshot of the learner."""
    HARD = 6


class Table(NamedTuple):
    rules: Rules
    styles: tuple[Style, ...]


def any_rules(rng: Random) -> Rules:
    makers: dict[Callable[[Random], Rules], int] = {
        _party: 50,
        _mayhem: 28,
        _varied_mode: 7,
        _simple_mode: 3,
        _freak: 6,
        _solo: 6,
    }
    make = rng.choices(list(makers), list(makers.values()))[0]
    while True:
        with suppress(InvalidRules):
            check_rules(rules := make(rng))
            return rules


def sparring_table(rng: Random, progress: float) -> Table:
    """The learner takes at least one seat. Late on it dwells on Party for four, its slowest."""
    dwells = progress >= 0.55 and rng.random() < 0.4
    rules = make_rules("party", players=4) if dwells else any_rules(rng)
    crowds = {
        (Style.HARD,): 18,
        (Style.HARD, Style.PAST): 26,
        (Style.CLASSIC,): 22,
        (Style.RANDOM,): 11,
        (Style.NORMAL, Style.EASY, Style.PERSON): 10,
        tuple(Style): 13,
    }
    crowd = rng.choices(list(crowds), list(crowds.values()))[0]
    styles = [Style.HARD, *rng.choices(crowd, k=rules.players - 1)]
    rng.shuffle(styles)
    return Table(rules, tuple(styles))


def polishing_table(rng: Random, _progress: float) -> Table:
    """Party duels with the classic are its closest games. The rest keeps it from forgetting."""
    if rng.random() < 0.55:
        return sparring_table(rng, progress=1)
    styles = rng.sample((Style.HARD, Style.CLASSIC), 2)
    return Table(make_rules("party", players=2), tuple(styles))


def judged_table(rng: Random, _progress: float) -> Table:
    """Any mixture of levels, and often one seat against a table of one level."""
    while (rules := any_rules(rng)).solo:
        pass
    kinds = (Style.RANDOM, Style.EASY, Style.NORMAL, Style.PERSON, Style.HARD)
    shares = (2, 2, 3, 3, 3)
    crowd = rng.choices(kinds, shares, k=rng.choice((1, 1, 4)))
    styles = [*rng.choices(kinds, shares), *rng.choices(crowd, k=rules.players - 1)]
    rng.shuffle(styles)
    return Table(rules, tuple(styles))


def _party(rng: Random) -> Rules:
    return make_rules("party", players=rng.choices((2, 3, 4, 5), (52, 11, 30, 7))[0])


def _mayhem(rng: Random) -> Rules:
    return make_rules("mayhem", players=rng.choices(range(2, 9), (48, 10, 26, 6, 4, 3, 3))[0])


def _any_size(rng: Random) -> int:
    return rng.choices(range(2, 11), (36, 18, 18, 9, 6, 4, 3, 3, 3))[0]


def _varied_mode(rng: Random) -> Rules:
    """Party or Mayhem with some counts and house rules changed."""
    base = mode_for(rng.choice(("party", "mayhem")), _any_size(rng))
    pile = dict(base.pile)
    for card in rng.sample([card for card in CARDS if card not in NEVER_HELD], rng.randint(1, 8)):
        pile[card] = rng.randint(0, 8)
    pile["explosive"] = base.players - 1 - pile.get("doom", 0) + rng.choice((0, 0, 0, 1, 3))
    return Rules(
        players=base.players,
        deal=rng.randint(2, 8),
        after_defuse="insert" if rng.random() < 0.8 else "reshuffle",
        skip="pass" if rng.random() < 0.8 else "bury",
        combos=rng.random() < 0.85,
        hand=as_counts({"defuse": rng.choice((0, 1, 1, 1, 1, 2, 3))}),
        pile=as_counts(pile),
    )


def _simple_mode(rng: Random) -> Rules:
    return make_rules(
        rng.choice(("tactics", "tactics", "defuse")),
        players=_any_size(rng),
        after_defuse=rng.choice(("reshuffle", "insert")),
    )


def _freak(rng: Random) -> Rules:
    return _random_deck(rng, _any_size(rng), [card for card in CARDS if card not in NEVER_HELD])


def _solo(rng: Random) -> Rules:
    return _random_deck(rng, 1, [c for c in CARDS if c not in (*NEVER_HELD, *NEEDS_RIVALS)])


def _random_deck(rng: Random, players: int, kinds: list[Card]) -> Rules:
    most = rng.choice((2, 4, 6, 12))
    chosen = rng.sample(kinds, rng.randint(2, len(kinds)))
    pile: dict[Card, int] = {card: rng.randint(1, most) for card in chosen}
    deal = rng.choice((0, rng.randint(1, 7)))
    pile["blank"] = 0 if deal else rng.choice((0, rng.randint(1, 20), rng.randint(1, 80)))
    pile["doom"] = int(players > 1 and rng.random() < 0.3)
    pile["explosive"] = max(1, players - 1) - pile["doom"] + rng.choice((0, 0, 1, 2, 4))
    hand: dict[Card, int] = {card: rng.randint(0, 2) for card in rng.sample(kinds, 2)}
    return Rules(
        players=players,
        deal=deal,
        after_defuse=rng.choice(("reshuffle", "insert")),
        skip=rng.choice(("bury", "pass")),
        combos=players > 1 and rng.random() < 0.7,
        hand=as_counts(hand | {"defuse": rng.choice((0, 1, 1, 2, 3))}),
        pile=as_counts(pile),
    )
