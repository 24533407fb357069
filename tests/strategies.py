"""Rules and seeds for Hypothesis."""

from hypothesis import strategies as st
from msgspec.structs import replace

from exploding_tui.engine import (
    Rules,
    make_rules,
)
from exploding_tui.engine.cards import CARDS, NEEDS_RIVALS, NEVER_HELD, as_counts
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.rules import SeatRules

DUEL = Rules(
    players=2,
    after_defuse="insert",
    skip="pass",
    combos=True,
    hand=as_counts(
        {"defuse": 2, "duck": 2, "future": 2, "skip": 2, "nope": 2}
        | dict.fromkeys(("attack", "favor", "shuffle", "dig", "alter"), 1)
    ),
    pile=as_counts({"explosive": 2, "blank": 3, "duck": 3, "skip": 1}),
)
"""Every charm has something to work on here."""


@st.composite
def any_rules(draw, most_players=6):
    players = draw(st.integers(1, most_players))
    kinds = [c for c in CARDS if c not in NEVER_HELD and (players > 1 or c not in NEEDS_RIVALS)]
    pile = draw(st.dictionaries(st.sampled_from(kinds), st.integers(1, 5), min_size=1))
    deal = draw(st.integers(0, min(5, (sum(pile.values()) - 1) // players)))
    pile["blank"] = 0 if deal else draw(st.integers(0, 4))
    pile["explosive"] = max(1, players - 1) + draw(st.integers(0, 2))
    if players > 1 and draw(st.booleans()):
        pile |= {"doom": 1, "explosive": pile["explosive"] - 1}
    return Rules(
        players=players,
        deal=deal,
        after_defuse=draw(st.sampled_from(["reshuffle", "insert"])),
        skip=draw(st.sampled_from(["bury", "pass"])),
        combos=players > 1 and draw(st.booleans()),
        safe_peeks=draw(st.sampled_from((False, False, True))),
        hand=as_counts(
            draw(st.dictionaries(st.sampled_from(kinds), st.integers(1, 3), max_size=4))
        ),
        pile=as_counts(pile),
    )


mayhem_rules = st.integers(2, 8).map(lambda players: make_rules("mayhem", players=players))
seeds = st.text(max_size=8)


@st.composite
def charmed_rules(draw):
    """Any mix of charms, with a hand or a deal of its own for some seats."""
    rules = draw(any_rules(4) | st.just(DUEL))
    names = [name for name, charm in CHARMS.items() if not (rules.solo and charm.needs_rivals)]
    names = [name for name in names if name != "hourglass"]  # a game has one Doom at most
    kinds = st.sampled_from(rules.holdable)
    hands = st.none() | st.dictionaries(kinds, st.integers(1, 2), max_size=5).map(as_counts)
    seats = []
    for number in range(1, rules.players + 1):
        charms = draw(st.lists(st.sampled_from(names), unique=True, min_size=1, max_size=10))
        if number == 2 and not rules.count("doom") and draw(st.booleans()):
            charms.append("hourglass")
        deal = draw(st.none() | st.integers(0, rules.deal))
        seats.append(SeatRules(number, tuple(charms), draw(hands), deal))
    return replace(rules, seat=tuple(seats))
