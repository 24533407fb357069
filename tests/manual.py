"""The examples in README.md and docs/, on whichever page they are."""

import re
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


class Example(NamedTuple):
    page: Path
    text: str

    @property
    def needs_arguments(self):
        return "sys.argv" in self.text


def examples(*languages):
    """The fenced blocks in these languages. There must be some, or their tests would vanish."""
    fence = re.compile(rf"^ *```(?:{'|'.join(languages)})\n(.*?)^ *```", re.S | re.M)
    found = [
        Example(page, dedent(text))
        for page in PAGES
        for text in fence.findall(page.read_text(encoding="utf-8"))
    ]
    assert found, f"the docs have no example in {languages}"
    return found
