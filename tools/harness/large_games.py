"""Lopsided games, which strain inference."""

import json
from pathlib import Path
from random import Random

from hypothesis import strategies as st
from msgspec.structs import replace

from exploding_tui.engine import Rules, legal_moves, new_game, reduce
from exploding_tui.engine.cards import CARDS, NEVER_HELD, as_counts
from exploding_tui.storage.game_file import parse_game
from tools.harness.games import dealt


def stored(name):
    return parse_game(json.loads((Path(__file__).parent / "data" / f"{name}.json").read_bytes()))


def peeks_and_plants(scale, seed="1"):
    """Three players peek before each draw, and plant anywhere. There are 65 cards a scale."""
    rules = Rules(
        players=3,
        after_defuse="insert",
        skip="pass",
        hand=as_counts({"defuse": 8 * scale, "future": 8 * scale}),
        pile=as_counts({"blank": 15 * scale, "explosive": 2 * scale}),
    )
    rng, state, moves = Random(seed), new_game(rules, seed), []
    while legal := legal_moves(state):
        peeked = bool(moves) and moves[-1].verb == "future"
        peeks = [move for move in legal if move.verb == "future" and not peeked]
        moves.append(rng.choice(legal) if state.phase == "insert" else (peeks or legal)[0])
        state, _ = reduce(state, moves[-1])
    return replace(dealt(rules, seed, "Ann,easy,easy"), moves=tuple(moves))


@st.composite
def lopsided_rules(draw):
    players = draw(st.integers(2, 8))
    kinds = st.sampled_from([card for card in CARDS if card not in NEVER_HELD])
    pile = draw(st.dictionaries(kinds, st.sampled_from([1, 2, 40]), max_size=3))
    pile |= {"favor": draw(st.sampled_from([30, 100])), "explosive": players + 2}
    hand = draw(st.dictionaries(kinds, st.sampled_from([1, 8]), max_size=2))
    return Rules(
        players=players,
        deal=draw(st.integers(0, 3)),
        after_defuse="insert",
        skip=draw(st.sampled_from(["bury", "pass"])),
        combos=draw(st.booleans()),
        hand=as_counts(hand | {"defuse": draw(st.sampled_from([1, 15]))}),
        pile=as_counts(pile),
    )
