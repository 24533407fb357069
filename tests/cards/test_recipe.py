"""The recipe for a new card, followed in a copy of the project."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from exploding_tui.engine.cards.actions import Action, EndTurn, Peek, Take

ROOT = Path(__file__).parents[2]

TRIAL_CARDS = {
    "mole": 'Action((Draw("bottom"),))',
    "pivot": "Action((TurnRound(), EndTurn()))",
    "bolt": "Action((PassTurns(),))",
    "dart": 'Action((PassTurns(attack=3),), target="rival")',
    "grab": 'Action((Peek(1), Take("named")), target="holder")',
}


def insert_after(path, anchor, text):
    before = path.read_text(encoding="utf-8")
    assert before.count(anchor) == 1
    path.write_text(before.replace(anchor, anchor + text), encoding="utf-8")


def add_card(project, name, action):
    catalogue, title = project / "exploding_tui/engine/cards/catalogue.py", name.capitalize()
    insert_after(catalogue, "ActionCard = Literal[", f'"{name}", ')
    insert_after(
        catalogue,
        "DEFINITIONS: dict[Card, Definition] = {",
        f'"{name}": Definition(title="{title}", help="Go.", tip="a {title}.", action={action}),',
    )
    sheet = " ".join(["r" * 12] * 12 + ["r" * 7] * 6)
    art = f'"{name}": Art("#ff0000", "{sheet}"),'
    insert_after(project / "exploding_tui/art/pictures.py", "ART: dict[Card, Art] = {", art)
    insert_after(project / "docs/rules.md", "| `draw` | As above. |\n", f"| `{name}` | Try it. |\n")


@pytest.mark.slow
def test_a_card_takes_its_definition_its_art_and_its_rule(tmp_path):
    project = tmp_path / "project"
    for folder in ("exploding_tui", "docs", "tests/cards", "tools/harness"):
        shutil.copytree(ROOT / folder, project / folder)
    for file in ("tests/__init__.py", "tests/judges.py", "tools/__init__.py"):
        shutil.copy(ROOT / file, project / file)
    for name, action in TRIAL_CARDS.items():
        add_card(project, name, action)
    files = ["tests/cards/test_every_card.py", "tests/cards/trial_cards.py"]
    wanted = " or ".join(["every_name", "trial_cards", *TRIAL_CARDS])
    tested = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", *files, "-k", wanted],
        cwd=project,
        env=os.environ | {"PYTHONPATH": str(project), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert tested.returncode == 0, tested.stdout + tested.stderr


def test_an_effect_that_cannot_be_carried_out_is_refused():
    with pytest.raises(ValueError, match="must come last"):
        Action((EndTurn(), Peek(1)))
    with pytest.raises(ValueError, match="needs a target"):
        Action((Take("random"),))
