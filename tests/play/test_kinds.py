import ast
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import exploding_tui
from exploding_tui.engine import Card
from exploding_tui.engine.record import Origin
from exploding_tui.play import kinds
from exploding_tui.play.game_kind import GameKind
from tests.play.test_daily import ONLY_DRAWS

DUEL = ("play", "party", "--seed", "1")
ANY_ANSWER = "".join(["d\npass\ninsert 1\n", *(f"give {card}\n" for card in get_args(Card))]) * 60

PACKAGE = Path(exploding_tui.__file__).parent
ORDINARY = {"random", "chosen", "practice"}
SPECIAL = set(get_args(Origin)) - ORDINARY
KIND_MODULES = {kinds.kind_class(origin).__module__ for origin in SPECIAL}
OWN_CODE = (*KIND_MODULES, "exploding_tui.play.progress", "exploding_tui.puzzles")
ASKING = re.compile(rf"(^|_)(is|is_a|is_the)_({'|'.join(SPECIAL)})($|_)")

ABOUT_THEM = {
    "cli/plain/campaign.py",
    "cli/campaign.py",  # --daily
    "cli/puzzle.py",
    "cli/stats.py",  # the Daily's streak
    "narration/solutions.py",
    "ui/screens/daily.py",
    "ui/screens/entries.py",  # the Daily's streak
    "ui/screens/puzzle_result.py",
    "ui/screens/puzzles.py",
    "ui/screens/solution.py",
    "ui/screens/statistics.py",  # the Daily's streak
}
"""These may import a kind's own code, since they show it. They may not ask what a game is."""


def special_cases(source, may_import=False):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare() | ast.Match() if _tests_an_origin(node):
                yield node.lineno
            case ast.Name(id=name) | ast.Attribute(attr=name) if ASKING.search(name):
                yield node.lineno
            case ast.Constant(str(sql)) if "origin" in sql and any(
                f"'{o}'" in sql for o in SPECIAL
            ):
                yield node.lineno
            case ast.Call(ast.Name("isinstance"), [subject, _]) if "kind" in ast.unparse(subject):
                yield node.lineno
            case ast.ImportFrom(module, names) if not may_import:
                if any(f"{module}.{name.name}".startswith(OWN_CODE) for name in names):
                    yield node.lineno


def _tests_an_origin(node):
    parts = [node.subject, *(c.pattern for c in node.cases)] if hasattr(node, "cases") else [node]
    words = set(re.findall(r"\w+", " ".join(map(ast.unparse, parts))))
    return "origin" in words and words & SPECIAL


def test_only_play_asks_what_kind_a_game_is():
    names = {file.relative_to(PACKAGE).as_posix(): file for file in PACKAGE.rglob("*.py")}
    assert names.keys() >= ABOUT_THEM
    found = [
        f"{name}:{line}"
        for name, file in names.items()
        if not name.startswith(("play/", "puzzles/"))
        for line in special_cases(file.read_text(encoding="utf-8"), name in ABOUT_THEM)
    ]
    assert found == [], "give GameKind an answer to this, and ask kind_of(game)"


@pytest.mark.parametrize(
    "source",
    [
        "info.origin == 'puzzle'",
        "origin in ('random', 'daily')",
        "match record.origin:\n case 'daily': pass",
        "match_.is_puzzle",
        "\"WHERE origin != 'puzzle'\"",
        "isinstance(kind_of(record), Anything)",
        "from exploding_tui.puzzles.catalogue import titled",
        "from exploding_tui.play import daily",
    ],
)
def test_each_way_of_asking_is_caught(source):
    assert list(special_cases(source)) == [1]


def test_a_free_game_imports_no_other_kind():
    code = f"""
import sys
import exploding_tui.cli.play, exploding_tui.cli.plain.local_game, exploding_tui.match.local
import exploding_tui.ui.launch, exploding_tui.ui.table.screen, exploding_tui.ui.screens.result
exploding_tui.play.kinds.kind_class("random")
print([name for name in sys.modules if name.startswith({OWN_CODE})])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_kind_hears_of_its_result_once_and_decides_what_follows(run, monkeypatch):
    heard = []

    class Duel(GameKind):
        title, why_no_hints = "A duel", "Not in a duel."

        def note_result(self, store, record):
            heard.append(store.games.summary(1).over)

        def ending_lines(self, store, record):
            return ["On to the next door."]

    monkeypatch.setattr(kinds, "kind_class", lambda _: Duel)
    out = run("play", "roulette", typed="h\n" + ONLY_DRAWS * 2).out
    assert out.startswith("Exploding: A duel\n")
    assert "Not in a duel." in out
    assert out.endswith("On to the next door.\n")
    assert heard == [True]


def test_by_lines_a_game_with_rivals_ends_with_its_review(run):
    out = run(*DUEL, "--seats", "Ann,normal", typed=ANY_ANSWER).out
    review = run("review", "1").out
    assert "Accuracy" in review
    assert out.endswith(f"{review}Seed: 1\n")


@pytest.mark.parametrize("seats", ["Ann,Bo", "easy,normal"])
def test_a_shared_keyboard_and_a_spectator_get_no_review(run, seats):
    out = run(*DUEL, "--seats", seats, typed=ANY_ANSWER).out
    assert out.endswith("Seed: 1\n")
    assert "Accuracy" not in out
