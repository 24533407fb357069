"""What a play does is worked out in the engine alone."""

import re
from pathlib import Path

import exploding_tui
from exploding_tui.engine import make_rules

PACKAGE = Path(exploding_tui.__file__).parent
MAY_READ_THE_RULES = (
    "engine/",
    "analysis/solver.py",  # these two model the rules, and declare which they know
    "bots/learned/",
    "ui/screens/setup",  # it edits them
)


def test_nothing_else_works_a_play_out_from_the_rules_or_the_definitions():
    working_out = re.compile(r"\bACTIONS\b|CARD_ACTIONS|rules\.(skip|after_defuse)\b")
    names = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    others = (name for name in names if not name.startswith(MAY_READ_THE_RULES))
    assert [name for name in others if working_out.search(names[name].read_text("utf-8"))] == []


def test_the_engine_says_what_a_skip_does_and_words_it():
    alone, party = make_rules("tactics"), make_rules("party")
    assert (alone.action(1, "skip").buries, party.action(1, "skip").buries) == (True, False)
    assert not alone.action(1, "reverse").buries
    assert ("bottom" in alone.help(1, "skip"), "bottom" in party.help(1, "skip")) == (True, False)
