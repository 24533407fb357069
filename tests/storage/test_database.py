import json
import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from exploding_tui.common.errors import BadInput
from exploding_tui.engine import make_rules
from exploding_tui.engine.moves import DRAW, PASS
from exploding_tui.host.match import Match
from exploding_tui.puzzles.catalogue import SOLVED
from exploding_tui.storage import database
from exploding_tui.storage.games import MovedOn
from exploding_tui.storage.settings import Settings
from tests.games import dealt, finished, position
from tests.storage.kills import kill_and_resume
from tests.storage.test_game_files import DATA
from tests.terminal import COMMAND

LONG = make_rules("defuse", pile={"blank": 900})


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_a_game_resumes_inside_a_nope_round_with_the_same_knowledge(open_store):
    record = position("duck explosive explosive", "future", "", "nope", moves="future")
    match = Match(open_store().games.begin(record))
    match.apply(PASS)
    assert list(Match(open_store().games.open(1)).decisions()) == list(match.decisions())


def test_a_new_game_keeps_an_unfinished_one(store):
    first = Match(store.games.begin(dealt(LONG)))
    store.games.begin(dealt(LONG))
    assert store.games.last_unfinished().id == 2
    first.apply(DRAW)
    assert store.games.last_unfinished().id == 1


def test_two_copies_cannot_both_advance_one_game(open_store):
    one = Match(open_store().games.begin(dealt(LONG)))
    two = Match(open_store().games.open(1))
    one.apply(DRAW)
    with pytest.raises(MovedOn):
        two.apply(DRAW)
    assert two.events(1) == ()
    assert open_store().games.open(1).record.moves == (DRAW,)


def test_copies_that_start_together_lose_nothing(open_store):
    command = [COMMAND, "play", "--pile", "blank=900", "--seed", "1"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "text": True}
    copies = [subprocess.Popen(command, **pipes) for _ in range(4)]
    for copy in copies:
        copy.stdin.write("d\n" * 100)
        copy.stdin.close()
    assert [copy.wait() for copy in copies] == [0] * 4
    assert [game.moves for game in open_store().games.all()] == [100] * 4


@pytest.mark.parametrize("seed", range(4))
def test_kill_9_loses_no_shown_move(home, seed):
    shown, stored = kill_and_resume(home, seed, full_screen=seed % 2)
    assert stored >= shown > 0


def test_a_folder_that_cannot_be_written_is_reported_once(run, home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("EXPLODING_TUI_HOME", str(home / "file" / "folder"))
    played = run("play", "--seed", "1", typed="d\n" * 40)
    assert (played.status, "Seed: 1" in played.out) == (0, True)
    assert played.err.count("Not saving") == len(played.err.splitlines()) == 1


def test_a_read_only_database_still_shows_its_games(open_store, monkeypatch):
    with open_store() as earlier:
        earlier.games.begin(dealt(LONG))

    def read_only(path):
        if path == ":memory:":
            return connect(path)
        raise sqlite3.OperationalError("unable to open database file")

    connect = database._connect
    monkeypatch.setattr(database, "_connect", read_only)
    store = open_store()
    match = Match(store.games.open(1))
    match.apply(DRAW)
    assert (len(store.take_notices()), len(match.events(1))) == (1, 1)
    assert not store.games.make_practice(1)


def test_a_full_disk_is_reported_once_and_the_game_plays_on(open_store):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (150_000, 150_000))

    command = [COMMAND, "play", "--pile", "blank=900", "--seed", "1"]
    played = subprocess.run(
        command, input="d\n" * 100, capture_output=True, text=True, preexec_fn=limit_files
    )
    assert (played.returncode, played.stdout.count("You drew")) == (0, 100)
    assert played.stderr.count("Not saving") == 1
    assert 0 < len(open_store().games.open(1).record.moves) < 100


def test_saving_catches_up_once_there_is_room(store, open_store):
    match = Match(store.games.begin(dealt(LONG)))
    store.database.run("PRAGMA query_only = ON")
    match.apply(DRAW)
    store.database.run("PRAGMA query_only = OFF")
    match.apply(DRAW)
    assert len(open_store().games.open(1).record.moves) == 2


@pytest.mark.parametrize("spared", [0, 4096], ids=["header", "pages"])
def test_a_damaged_database_is_set_aside_whole(open_store, home, spared):
    with open_store() as earlier:
        earlier.games.begin(dealt(LONG))
    whole = (home / "games.db").read_bytes()
    damaged = whole[:spared] + b"?" * (len(whole) - spared)
    for _ in range(2):
        (home / "games.db").write_bytes(damaged)
        with open_store() as store:
            store.games.begin(dealt(LONG))
            assert "set aside" in store.take_notices()[0]
            assert len(store.games.all()) == 1
    kept = [path for path in home.glob("*.damaged-*") if not path.name.endswith(("wal", "shm"))]
    assert [path.read_bytes() for path in kept] == [damaged] * 2


def test_a_newer_database_is_left_untouched(run, home):
    sql(home / "games.db", "PRAGMA user_version = 99")
    before = (home / "games.db").read_bytes()
    played = run("play", "--seed", "1", typed="d\n")
    assert (played.status, played.err.count("newer version")) == (0, 1)
    assert run("history").refused("newer version")
    assert (home / "games.db").read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        "setup = 'nonsense'",
        "moves = 'fly'",
        "digest = '0'",
        "seats = '{'",
        "seats = x'ff'",
        "started = 'never'",
        "started = 1e99",
        "winner = 9",
        "label = char(27)",
    ],
)
def test_one_bad_record_does_not_hide_the_rest(run, store, home, damage):
    store.games.begin(finished(make_rules("defuse")))
    store.games.begin(dealt(LONG))
    store.games.begin(dealt(LONG))
    sql(home / "games.db", f"UPDATE games SET {damage} WHERE id = 3")
    assert [game["id"] for game in json.loads(run("history", "--json").out)] == [3, 2, 1]
    assert json.loads(run("stats", "--json").out)["games"] == 1
    assert run("history").status == run("resume", typed="d\n").status == 0


def test_a_game_that_does_not_match_its_digest_is_never_shown(store, home):
    store.games.begin(dealt(LONG))
    sql(home / "games.db", "UPDATE games SET moves = 'draw'")
    with pytest.raises(BadInput, match=r"game 1 cannot be opened.*digest"):
        store.games.open(1)


@pytest.fixture
def format_1(home):
    shutil.copytree(DATA / "format-1", home, dirs_exist_ok=True)


@pytest.mark.usefixtures("format_1")
def test_the_format_1_sample_opens_whole(open_store):
    store = open_store()
    games = [(game.label, game.origin, game.over) for game in store.games.all()]
    assert games == [("party", "random", 0), ("tactics", "daily", 1), ("party", "chosen", 1)]
    assert [Match(store.games.open(number)).over for number in (1, 2, 3)] == [True, True, False]
    assert store.key_values.marked(SOLVED) == {"Not today"}
    assert store.settings.values == Settings(name="Ann", theme="light", keys={"draw": "w"})
    assert store.take_notices() == []


@pytest.mark.usefixtures("format_1")
def test_a_migration_runs_once_and_keeps_the_games(open_store, home, monkeypatch):
    step = ("ALTER TABLE games ADD COLUMN note TEXT",)
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, step])
    assert len(open_store().games.all()) == len(open_store().games.all()) == 3
    assert sql(home / "games.db", "PRAGMA user_version") == [(len(database.MIGRATIONS),)]
