"""docs/charms.md lists the charms just as the engine has them."""

import re

from exploding_tui.engine.charms import CHARMS
from tests.manual import ROOT


def test_each_charm_has_one_exact_row_under_its_family():
    manual = (ROOT / "docs/charms.md").read_text(encoding="utf-8")
    listed = [
        (section.partition("\n")[0], row)
        for section in manual.split("\n## ")
        for row in re.findall(r"^\| `.*", section, re.M)
    ]
    wanted = [
        (
            charm.family.title() if charm.family else "The charms of bosses",
            f"| `{name}` | {charm.title} | {charm.rarity} | {charm.text} |",
        )
        for name, charm in CHARMS.items()
    ]
    assert sorted(listed) == sorted(wanted)
