"""Rules and seeds for Hypothesis."""

from hypothesis import strategies as st

from exploding_tui.engine import (
    Rules,
    make_rules,
)
from exploding_tui.engine.cards import CARDS, NEEDS_RIVALS, NEVER_HELD, as_counts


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
        hand=as_counts(
            draw(st.dictionaries(st.sampled_from(kinds), st.integers(1, 3), max_size=4))
        ),
        pile=as_counts(pile),
    )


mayhem_rules = st.integers(2, 8).map(lambda players: make_rules("mayhem", players=players))
seeds = st.text(max_size=8)
