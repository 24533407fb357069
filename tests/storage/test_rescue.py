import pytest

from exploding_tui.engine import make_rules
from tools.harness.games import dealt, finished, on_file
from tools.harness.terminal import COMMAND, Terminal

PAGE = 4096
GAMES = 20


@pytest.fixture
def whole(open_store, home):
    """The bytes of a database whose games fill several pages. The last is longer than a page."""
    with open_store() as store:
        for seed in range(GAMES - 1):
            store.games.begin(finished(make_rules("party"), str(seed)))
        on_file(store, dealt(make_rules("defuse"), "long" * 3000))
        store.key_values.remember("level", "hard")
    return (home / "games.db").read_bytes()


def overwritten(data, start, length):
    return data[:start] + b"?" * length + data[start + length :]


DAMAGE = {
    "header": lambda data: overwritten(data, 0, 100),
    "format number": lambda data: overwritten(data, 44, 4),
    "schema page": lambda data: overwritten(data, 0, PAGE),
    "root page": lambda data: overwritten(data, PAGE, PAGE),
    "keyword": lambda data: data.replace(b"CREATE TABLE games", b"CREATE T\xe9BLE games"),
    "column": lambda data: data.replace(b"digest TEXT", b"dig\xe9st TEXT"),
    "type": lambda data: data.replace(b"id INTEGER", b"id INT\xe9GER"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_every_game_is_rescued_with_its_id(open_store, home, whole, damage):
    with open_store() as store:
        before = store.games.all()
    (home / "games.db").write_bytes(damaged := DAMAGE[damage](whole))
    store = open_store()
    assert store.games.all() == before
    assert store.games.open(GAMES).record.seed == "long" * 3000
    assert store.key_values.recall("level", str) == "hard"
    (notice,) = store.take_notices()
    assert f"{GAMES} games rescued" in notice
    assert damaged in [path.read_bytes() for path in home.glob("*.damaged-*")]
    assert open_store().take_notices() == []


def test_a_lost_page_costs_only_its_own_games(open_store, home, whole):
    with open_store() as store:
        before = store.games.all()
    page = whole.index(b'"seed": "9"') // PAGE * PAGE
    lost = int.from_bytes(whole[page + 3 : page + 5])
    (home / "games.db").write_bytes(overwritten(whole, page, PAGE))
    after = open_store().games.all()
    assert len(after) == GAMES - lost
    assert set(after) < set(before)


def test_a_file_that_was_cut_short_keeps_its_first_games(open_store, home, whole):
    (home / "games.db").write_bytes(whole[: 8 * PAGE + 100])
    assert open_store().games.open(1).record.seed == "0"


def test_a_file_that_is_no_database_is_set_aside(open_store, home):
    (home / "games.db").write_text("a shopping list")
    store = open_store()
    on_file(store, dealt(make_rules("defuse")))
    assert "0 games rescued" in store.take_notices()[0]
    assert len(open_store().games.all()) == 1


@pytest.mark.slow
def test_damage_is_reported_to_a_player_who_quits_at_once(home, whole):
    (home / "games.db").write_bytes(DAMAGE["header"](whole))
    with Terminal(COMMAND, "play", "tactics") as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
    assert b"were damaged" in terminal.output.rpartition(b"\x1b[?1049l")[2]
