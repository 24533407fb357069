"""What is written is private, and is on the disk."""

import os
import stat

import pytest

from exploding_tui.storage.documents import write_bytes
from exploding_tui.storage.folders import user_folders


@pytest.fixture(autouse=True)
def usual_umask():
    earlier = os.umask(0o022)
    yield
    os.umask(earlier)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def as_released(folder):
    (folder / "tables" / "fox").mkdir(parents=True)
    (folder / "games.db").touch()
    folder.chmod(0o755)


def test_the_usual_data_folder_is_made_private_whatever_is_in_it(home, monkeypatch):
    monkeypatch.delenv("EXPLODING_TUI_HOME")
    for variable in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(variable, str(home))
    data = user_folders().data
    assert mode(data) == 0o700
    as_released(data)
    (data / "notes.txt").touch()
    user_folders()
    assert (mode(data), mode(home)) == (0o700, 0o755)


def test_a_named_folder_that_is_ours_alone_is_made_private(run, home):
    as_released(home)
    run("history")
    assert mode(home) == 0o700


@pytest.mark.parametrize("kind", ["like /tmp", "the home folder", "with other files"])
def test_a_folder_that_serves_other_ends_stays_as_it_is(run, home, monkeypatch, kind):
    as_released(home)
    if kind == "like /tmp":
        home.chmod(0o1777)
    elif kind == "the home folder":
        monkeypatch.setenv("HOME", str(home))
    else:
        (home / "notes.txt").touch()
    before = mode(home)
    run("history")
    assert (mode(home), mode(home / "tables"), mode(home / "games.db")) == (before, 0o700, 0o600)
    assert kind != "with other files" or mode(home / "notes.txt") == 0o644


def test_what_is_new_in_a_shared_folder_is_private(run, home):
    home.chmod(0o1777)
    run("play", "--seed", "1", typed="d\n")
    write_bytes(home / "club" / "fox" / "table.json", b"{}")
    made = {path.name: mode(path) for path in home.rglob("*")}
    assert made.keys() >= {"games.db", "games.db-journal", "club", "fox", "table.json"}
    assert set(made.values()) == {0o600, 0o700}


def test_a_file_is_synced_whole_before_it_replaces_the_old_one(home, monkeypatch):
    (path := home / "file").write_bytes(b"old")
    synced = []

    def fsync(descriptor):
        status = os.fstat(descriptor)
        what = "folder" if status.st_ino == home.stat().st_ino else status.st_size
        synced.append((what, path.read_bytes()))

    monkeypatch.setattr(os, "fsync", fsync)
    write_bytes(path, b"newer")
    assert synced == [(5, b"old"), ("folder", b"newer")]


def test_the_database_waits_for_every_sync(store):
    full = 2
    assert store.database.read("PRAGMA synchronous") == [(full,)]
