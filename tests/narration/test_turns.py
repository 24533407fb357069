"""A turn in one sentence, and what happened to a seat since its last."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from exploding_tui.engine import events as ev
from exploding_tui.engine import new_game, redact
from exploding_tui.engine.cards import title
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.recap import since_last_turn
from exploding_tui.narration.turns import goes_on, tell_turn
from tests.strategies import mayhem_rules, seeds
from tools.harness.games import position, random_play, seen_by

NARRATOR = Narrator(["Ann", "Bo", "Cy", "Di"], you=1)
SAFE = "banana " * 4 + "explosive " * 3


def turns_of(events):
    turns = []
    for event in events:
        if turns and goes_on(turns[-1], event):
            turns[-1].append(event)
        else:
            turns.append([event])
    return turns


def after_your_draw(pile, hands, moves):
    game = position(f"spoon {pile}", *hands, moves=f"draw, {moves}")
    return seen_by(game, 1)[1]


@pytest.mark.parametrize(
    ("pile", "hand", "moves", "told"),
    [
        (SAFE, "", "draw", "Bo drew a card."),
        (SAFE, "attack", "attack", "Bo attacked Cy."),
        (
            SAFE,
            "dig",
            "dig",
            "Bo played Dig and drew an EXPLOSIVE from the bottom. BOOM! Bo exploded.",
        ),
        (SAFE, "duck duck", "pair duck 1, draw", "Bo stole a Spoon from you and drew a card."),
        (SAFE, "duck duck " * 2, "pair duck 3, pair duck 3", "Bo stole a card from Cy twice."),
        (SAFE, "duck " * 3, "triple duck 1 sock", "Bo asked you for a Sock in vain."),
        (SAFE, "spy", "spy 1", "Bo saw your hand."),
        (f"explosive {SAFE}", "defuse", "draw, insert 2", "Bo defused an EXPLOSIVE and hid it."),
    ],
)
def test_a_turn_is_told_by_what_came_of_it(pile, hand, moves, told):
    events = after_your_draw(pile, ["", hand, "sock sock", ""], moves)
    assert tell_turn(turns_of(events)[-1], NARRATOR)[0] == told


def test_a_noped_play_names_who_stopped_it():
    events = after_your_draw(SAFE, ["", "skip", "nope"], "skip, nope, pass, pass, draw")
    assert tell_turn(turns_of(events)[-1], NARRATOR)[0] == (
        "Bo played Skip (Noped by Cy) and drew a card."
    )


def test_in_brief_a_turn_keeps_what_it_did_to_you():
    moves = "future, shuffle, pair duck 1, skip"
    events = after_your_draw(SAFE, ["", "future shuffle duck duck skip", ""], moves)
    assert tell_turn(turns_of(events)[-1], NARRATOR)[1] == (
        "Bo made 3 plays and stole a Spoon from you."
    )


@given(mayhem_rules, seeds, st.integers(1, 2))
def test_no_turn_leaves_out_a_theft_from_you_or_an_explosion(rules, seed, you):
    narrator = Narrator([f"P{seat}" for seat in range(1, rules.players + 1)], you)
    steps = random_play(new_game(rules, seed), seed)
    for turn in turns_of(redact(event, you) for *_, events in steps for event in events):
        assert len({e.seat for e in turn if isinstance(e, ev.Played | ev.Drew)}) == 1
        thefts = [e.card for e in turn if isinstance(e, ev.Took) and e.target == you]
        for told in tell_turn(turn, narrator):
            assert all(f"{title(card)} from you" in told for card in thefts)
            assert ("BOOM" in told) == any(isinstance(e, ev.Exploded) for e in turn)


def test_your_turn_opens_with_what_was_done_to_you_and_then_the_news():
    hands = ["", "", "", "duck duck attack"]
    events = after_your_draw("explosive " * 3 + SAFE, hands, "draw, draw, pair duck 1, attack")
    assert since_last_turn(events, 1, NARRATOR) == (
        "Since your last turn: Di stole a Spoon from you. Di attacked you. Bo and Cy exploded."
    )


def test_a_quiet_round_is_not_mentioned():
    assert since_last_turn(after_your_draw(SAFE, ["", ""], "draw"), 1, NARRATOR) == ""
