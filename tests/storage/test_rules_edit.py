import pytest

from exploding_tui.engine.modes import Choices, resolve
from exploding_tui.storage.documents import edited_toml, parse_toml
from exploding_tui.storage.rules_edit import with_choices
from exploding_tui.storage.rules_file import parse_choices

FILES = [
    "# one\n# two\n",
    '# one\nmode = "party"\ndeal = 4\npile = { nope = 1, "See the Future" = 2 }  # two',
    "Mode = party # one\r\nAfter Defuse = reshuffle\r\n[Pile]\r\n# two\r\nSkips = 1\r\n",
    "pile.blank = 3 # one\nhand.defuse = 2 # two\n",
]
WANTED = [
    Choices(mode="tactics", players=1),
    Choices(mode="party", players=3, combos=False, pile={"future": 0}, hand={"skip": 1}),
]


@pytest.mark.parametrize("wanted", WANTED)
@pytest.mark.parametrize("text", FILES)
def test_any_file_comes_to_the_wanted_rules_with_its_comments(text, wanted):
    edited = with_choices(text, wanted)
    assert resolve(parse_choices(parse_toml(edited))) == resolve(wanted)
    assert ("# one" in edited, "# two" in edited) == (True, True)


@pytest.mark.parametrize("text", FILES)
def test_no_change_rewrites_nothing(text):
    assert with_choices(text, parse_choices(parse_toml(text))) == text


@pytest.mark.parametrize(
    "text",
    [
        '[Seat.1] # one\ncharms = ["a"] # two\nhand = { skip = 1, nope = 1 }\n',
        '# one\nseat = { 1 = { charms = ["a"], hand = { skip = 1, nope = 1 } } } # two\n',
        'seat.1.charms = ["a"] # one\nseat.1.hand = { skip = 1, nope = 1 } # two\n',
    ],
)
def test_nested_tables_and_lists_are_edited_in_place(text):
    changes = {
        ("seat", "1", "charms"): ("a", "b"),
        ("seat", "1", "hand", "skip"): 2,
        ("seat", "1", "hand", "nope"): None,
        ("seat", "2", "hand", "defuse"): 0,
        ("deal",): 3,
    }
    edited = edited_toml(text, changes)
    seats = {"1": {"charms": ["a", "b"], "hand": {"skip": 2}}, "2": {"hand": {"defuse": 0}}}
    assert {k.lower(): v for k, v in parse_toml(edited).items()} == {"seat": seats, "deal": 3}
    assert ("# one" in edited, "# two" in edited) == (True, True)
