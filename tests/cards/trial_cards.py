"""What the cards of `test_recipe` do. It runs this file in the copy that has them."""

from random import Random

import pytest

from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.analysis.outlook import aimed_at
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import IllegalMove
from exploding_tui.engine import events as ev
from exploding_tui.narration.narrator import Narrator
from tools.harness.games import position, seen_by, state_at

PILE = "duck sock explosive explosive spoon"


def test_a_draw_from_the_bottom():
    seen, events = seen_by(position(PILE, "future mole", "", moves="future, mole"), 1)
    assert (seen.hand, seen.turn) == (("spoon",), 2)
    assert Knowledge(seen, events).known_pile == ("duck", "sock", "explosive", None)
    assert Narrator(["Ann", "Bo"]).tell(events[-1]) == "Ann drew a Spoon from the bottom."
    assert seen_by(position(PILE, "mole", "", moves="mole"), 2)[1][-1] == ev.Drew(1, None, "bottom")


def test_turning_round_turns_turns_attacks_and_nope_rounds():
    layout = (PILE, "pivot", "nope", "attack")
    announced, _ = seen_by(position(*layout, moves="pivot"), 2)
    assert [aimed_at(announced, seat) for seat in (2, 3)] == [False, True]
    assert state_at(*layout, moves="pivot, pass, pass, attack").waiting == (2, 1)
    assert state_at(*layout, moves="pivot, pass, pass, attack, pass, pass").turn == 2


def test_passing_turns_without_an_attack():
    state = state_at(PILE, "attack", "bolt", "", moves="attack, bolt")
    assert (state.turn, state.owed, state.attacked) == (3, 1, False)


def test_an_attack_on_any_rival():
    state = state_at(PILE, "dart", "", "", moves="dart 3")
    assert (state.turn, state.owed, state.attacked) == (3, 3, True)
    with pytest.raises(IllegalMove, match="another player"):
        state_at(PILE, "dart", "", "", moves="dart 1")


def test_two_primitives_in_a_row():
    _, events = seen_by(position(PILE, "grab", "skip", moves="grab 2 skip"), 1)
    assert events[1:] == (ev.Peeked(1, ("duck",)), ev.Took(1, 2, "skip", "triple"))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("card", ["mole", "pivot", "bolt", "dart"])
def test_bots_take_a_new_way_out(level, card):
    seen = seen_by(position("explosive duck sock", f"future {card}", "", moves="future"), 1)
    assert make_bot(level).choose(*seen, Random(1)).verb == card
