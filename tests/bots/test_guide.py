"""docs/writing-bots.md tells a bot's author all that a bot is given."""

import re
from pathlib import Path

import pytest

from exploding_tui.engine import Move, View

GUIDE = (Path(__file__).parents[2] / "docs" / "writing-bots.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", [View, Move])
def test_the_table_of_fields_is_complete(kind):
    table = GUIDE.split(f"| `{kind.__name__}` field |")[1].split("\n\n")[0]
    first_cells = " ".join(re.findall(r"^\| (.*?) \|", table, re.M))
    properties = [name for name, value in vars(kind).items() if isinstance(value, property)]
    assert set(re.findall(r"`(\w+)`", first_cells)) == {*kind.__struct_fields__, *properties}
