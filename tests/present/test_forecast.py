"""Who is said to meet a card, when charms have a say."""

import pytest
from msgspec.structs import replace

from exploding_tui.narration.narrator import Narrator
from exploding_tui.present.forecast import doom_in, slot_note
from tests.duels import charmed
from tools.harness.games import seen_by

NARRATOR = Narrator(("You", "Pip"), 1)


@pytest.mark.parametrize(
    ("charm", "fate"),
    [("cloak", "it goes to you"), ("spring", "it goes to Pip"), ("fan", "a charm moves it first")],
)
def test_the_note_on_a_slot(charm, fate):
    holder = "second" if charm == "fan" else "first"
    record = charmed("explosive blank blank", "defuse", "", moves="draw", **{holder: charm})
    assert slot_note(seen_by(record, 1)[0], NARRATOR, 2).text.endswith(f"{fate}.")


@pytest.mark.parametrize(("charm", "victim"), [("cloak", "you"), ("whirlpool", "anyone")])
def test_the_countdown_to_doom(charm, victim):
    record = charmed("doom blank blank blank", "", "", second=charm, moves="draw, insert 4")
    seen = replace(seen_by(record, 1)[0], doom_slot=4)
    assert doom_in(seen, NARRATOR).victim == victim
