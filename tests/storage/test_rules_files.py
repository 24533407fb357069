import pytest

from exploding_tui.cli.options import GameOptions
from exploding_tui.common.errors import BadInput
from exploding_tui.engine import make_rules
from exploding_tui.engine.modes import Choices
from tests.storage.test_game_files import DATA

CLEAN = 'mode = "party"\nplayers = 3\ncombos = false\npile = { future = 2, defuse = 3 }\n'
EXPECTED = make_rules("party", players=3, combos=False, pile={"future": 2, "defuse": 3})


@pytest.fixture
def read(tmp_path):
    def read(text, mode=None, players=None, pile=(), encoding="utf-8"):
        (path := tmp_path / "rules.toml").write_bytes(text.encode(encoding))
        return GameOptions(mode, str(path), players, pile, ()).rules()

    return read


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "  \r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper(),
        CLEAN.replace('"party"', "“Party”").replace(" = ", "\u00a0= "),
        'Mode = party\nplayers = "3"\ncombos = no\n[Pile]\nSee the Future = 2.0\nDefuses = 3',
    ],
)
def test_a_file_as_people_type_it(read, text):
    assert read(text) == EXPECTED


def test_a_file_saved_as_utf_16(read):
    assert read(CLEAN, encoding="utf-16") == EXPECTED


def test_the_format_1_sample(read):
    rules = read((DATA / "format-1" / "games" / "Duel.toml").read_text(encoding="utf-8"))
    assert rules == make_rules("party", players=2, skip="bury", pile={"nope": 0, "attack": 6})


def test_flags_override_the_file_and_the_file_the_mode(read):
    rules = read(CLEAN, players="2", pile=("Defuses = 4, nope:0", "duck=1 sock=2"))
    changes = {"future": 2, "defuse": 4, "nope": 0, "duck": 1, "sock": 2}
    assert rules == make_rules("party", players=2, combos=False, pile=changes)
    assert read(CLEAN, mode=" Tactics").mode == "tactics"
    assert read("") == make_rules("defuse")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("player = 2", "did you mean 'players'"),
        ("pile = { defuze = 1 }", "did you mean 'defuse'"),
        ('skip = "xyz"', "bury or pass"),
        *((f"pile = {{ blank = {n} }}", "whole number") for n in (-1, 1.5, 10**30, "true", "nan")),
        ("mode = 0x" + "f" * 4000, "too large"),
        ('"#"' + ".a" * 20_000 + " = 1", "nested"),
        ("pile = 3", "must be a table"),
        ("combos = 7", "true or false"),
        ("pile = { defuse = 1, defuses = 2 }", "twice"),
        ("deal = 0\nDeal = 1", "twice"),
        ("\nplayers = = 2", "line 2"),
        ("\npile = [", "line 2"),
        ("a = " + "[" * 4000, "nested"),
        ("a." * 100_000 + "a = 1", "nested"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named(read, text, cause):
    with pytest.raises(BadInput, match=f"rules.toml: .*{cause}"):
        read(text)


def test_a_custom_game_is_saved_as_a_rules_file(store):
    choices = Choices(mode="party", players=3, pile={"nope": 0})
    store.custom_games.save("Ma partie 李", choices)
    assert store.custom_games.names() == ["Ma partie 李"]
    assert store.custom_games.load("Ma partie 李") == choices


@pytest.mark.parametrize(
    "name",
    ["../settings", "/tmp/x", "a\\b", "..", "nul", " ", "con.v2", "Aux .x", "COM¹", "conin$"],
)
def test_a_name_cannot_leave_the_folder(store, home, name):
    with pytest.raises(BadInput):
        store.custom_games.save(name, Choices())
    assert not list(home.rglob("*.toml"))
