import json
import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import pytest

from exploding_tui.common.errors import BadInput
from exploding_tui.engine import Move, make_rules
from exploding_tui.engine.moves import DRAW, PASS
from exploding_tui.match.match import Match
from exploding_tui.play.progress import SOLVED
from exploding_tui.storage import database, schema
from exploding_tui.storage.games import MovedOn
from exploding_tui.storage.settings import Settings
from tests.storage.test_game_files import DATA
from tools.drills.local_kills import kill_and_resume
from tools.harness.games import dealt, finished, on_file, position
from tools.harness.terminal import COMMAND

LONG = make_rules("defuse", pile={"blank": 900})


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_a_game_resumes_inside_a_nope_round_with_the_same_knowledge(open_store):
    record = position("duck explosive explosive", "future", "", "nope", moves="future")
    match = Match(open_store().games.begin(record))
    match.apply(PASS)
    assert list(Match(open_store().games.open(1)).decisions()) == list(match.decisions())


def test_a_game_is_kept_only_from_its_first_move(run, store):
    for typed in ("q\n", "?\nh\nfly\n"):
        assert run("play", "tactics", typed=typed).out.endswith("You left the game.\n")
    assert store.games.all() == []
    assert "resume" in run("play", "tactics", typed="f\nq\n").out.splitlines()[-1]
    assert [game.moves for game in store.games.all()] == [1]


def test_a_token_finds_its_own_game_and_never_the_next_with_that_id(store):
    token = on_file(store, dealt(LONG, "first")).token
    assert store.games.find(token).record.seed == "first"
    store.games.delete(store.games.summary(1))
    on_file(store, dealt(LONG, "second"))
    assert store.games.find(token) is None


def test_a_new_game_keeps_an_unfinished_one(store):
    first = Match(on_file(store, dealt(LONG)))
    on_file(store, dealt(LONG))
    assert store.games.last_unfinished().id == 2
    first.apply(DRAW)
    assert store.games.last_unfinished().id == 1


def test_two_copies_cannot_both_advance_one_game(open_store):
    one = Match(on_file(open_store(), dealt(LONG)))
    two = Match(open_store().games.open(1))
    one.apply(DRAW)
    with pytest.raises(MovedOn):
        two.apply(DRAW)
    assert two.events(1) == ()
    assert open_store().games.open(1).record.moves == (DRAW,)


@pytest.mark.slow
def test_copies_that_start_together_lose_nothing(open_store):
    command = [COMMAND, "play", "--pile", "blank=900", "--seed", "1"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "text": True}
    copies = [subprocess.Popen(command, **pipes) for _ in range(4)]
    for copy in copies:
        copy.stdin.write("d\n" * 100)
        copy.stdin.close()
    assert [copy.wait() for copy in copies] == [0] * 4
    assert [game.moves for game in open_store().games.all()] == [100] * 4


@pytest.mark.slow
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
        on_file(earlier, dealt(LONG))

    def read_only(path, wait=0):
        if path == ":memory:":
            return schema.connect(path)
        raise sqlite3.OperationalError("unable to open database file")

    monkeypatch.setattr(database, "connect", read_only)
    store = open_store()
    match = Match(store.games.open(1))
    match.apply(DRAW)
    assert (len(store.take_notices()), len(match.events(1))) == (1, 1)
    assert not store.games.make_practice(1)


@contextmanager
def full_disk():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked(home, how="EXCLUSIVE"):
    with closing(sqlite3.connect(home / "games.db", isolation_level=None)) as other:
        other.execute(f"BEGIN {how}")
        other.execute("SELECT * FROM games").fetchall()
        yield


def test_a_full_disk_is_reported_once_and_the_game_plays_on():
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    command = [COMMAND, "play", "--pile", "blank=900", "--seed", "1"]
    played = subprocess.run(
        command, input="d\n" * 100, capture_output=True, text=True, preexec_fn=limit_files
    )
    assert (played.returncode, played.stdout.count("You drew")) == (0, 100)
    assert played.stderr.count("Not saving") == len(played.stderr.splitlines()) == 1


@pytest.mark.parametrize("then", ["move", "exit"])
def test_a_disk_that_is_full_at_the_start_catches_up(open_store, then):
    with full_disk():
        store = open_store()
        store.key_values.mark(SOLVED, "One")
        Match(store.games.begin(dealt(LONG))).apply(DRAW)
        match = Match(store.games.open(1))
        match.apply(DRAW)
        assert (store.database.saving, store.key_values.marked(SOLVED)) == (False, {"One"})
    match.apply(DRAW) if then == "move" else store.database.close()
    later = open_store()
    assert [game.moves for game in later.games.all()] == [3 if then == "move" else 2]
    assert later.key_values.marked(SOLVED) == {"One"}
    assert store.database.saving
    assert [notice.split()[0] for notice in store.notices] == ["Not", "Saving"]


@pytest.mark.parametrize("how", ["DEFERRED", "IMMEDIATE", "EXCLUSIVE"])
def test_moves_made_under_a_lock_are_saved_on_exit(open_store, home, how):
    with open_store() as store:
        match = Match(on_file(store, dealt(LONG)))
        with locked(home, how):
            assert len(store.games.all()) == 1
            match.apply(DRAW)
            match.apply(DRAW)
            assert store.games.all()[0].moves == 2
            assert "locked" in store.take_notices()[0]
    assert open_store().games.all()[0].moves == 2


def test_a_game_stays_if_its_deletion_cannot_be_stored(store, home):
    match = Match(on_file(store, dealt(LONG)))
    with locked(home):
        match.apply(DRAW)
        with pytest.raises(BadInput, match="game 1 cannot be deleted"):
            store.games.delete(store.games.summary(1))
    assert [game.moves for game in store.games.all()] == [1]


def test_catching_up_never_undoes_another_copys_moves(open_store, home):
    store = open_store()
    one = Match(on_file(store, position("blank blank blank explosive", "skip")))
    with locked(home):
        one.apply(DRAW, DRAW)
    Match(open_store().games.open(1)).apply(Move("skip"))
    assert store.games.open(1).record.moves == (Move("skip"),)
    assert "another window" in store.notices[1]
    with pytest.raises(MovedOn):
        one.apply(DRAW)


def test_a_deleted_database_is_started_again(store, open_store, home):
    match = Match(on_file(store, dealt(LONG)))
    (home / "games.db").unlink()
    match.apply(DRAW)
    assert open_store().games.all()[0].moves == 1


def test_a_mistake_in_sql_is_not_damage(store, home):
    match = Match(store.games.begin(dealt(LONG)))
    assert store.database.read("SELECT typo FROM games") == []
    assert "no such column" in store.take_notices()[0]
    sql(home / "games.db", "CREATE TRIGGER t AFTER INSERT ON memory BEGIN DELETE FROM gone; END")
    store.key_values.remember("key", 1)
    match.apply(DRAW)
    assert "no such table" in store.take_notices()[0]
    assert sql(home / "games.db", "SELECT move_count FROM games") == [(1,)]
    assert not list(home.glob("*damaged*"))


def test_a_released_database_opens_with_its_pending_log(open_store, home, tmp_path):
    shutil.copy(DATA / "format-1" / "games.db", tmp_path / "old.db")
    with closing(sqlite3.connect(tmp_path / "old.db", isolation_level=None)) as killed:
        killed.execute("PRAGMA journal_mode = WAL")
        killed.execute("INSERT INTO memory VALUES ('late', '1')")
        for part in ("", "-wal"):
            shutil.copy(tmp_path / f"old.db{part}", home / f"games.db{part}")
    store = open_store()
    assert (len(store.games.all()), store.key_values.recall("late", int)) == (3, 1)
    assert sql(home / "games.db", "PRAGMA journal_mode") != [("wal",)]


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
    on_file(store, dealt(LONG))
    on_file(store, dealt(LONG))
    sql(home / "games.db", f"UPDATE games SET {damage} WHERE id = 3")
    assert [game["id"] for game in json.loads(run("history", "--json").out)] == [3, 2, 1]
    assert json.loads(run("stats", "--json").out)["games"] == 1
    assert run("history").status == run("resume", typed="d\n").status == 0


def test_a_game_that_does_not_match_its_digest_is_never_shown(store, home):
    on_file(store, dealt(LONG))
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
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    assert len(open_store().games.all()) == len(open_store().games.all()) == 3
    assert sql(home / "games.db", "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
