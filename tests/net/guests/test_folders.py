"""What a server keeps on disk for its guests, and its SSH key."""

import errno
import os
import shutil

import pytest

from exploding_tui.common.errors import BadInput
from exploding_tui.engine import make_rules
from exploding_tui.engine.replay import last_state
from exploding_tui.match import lineup
from exploding_tui.net.guests.folders import GuestFolders
from exploding_tui.net.guests.ssh import host_key
from exploding_tui.protocol.wire import TurnedAway
from exploding_tui.ui.guest.place import GuestPlace, keep_place

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def save_a_game(store):
    record = lineup.new_record(
        make_rules("tactics"), lineup.take_seats(lineup.default_seats(1, "A"), "A")
    )
    store.games.begin(record).save((), last_state(record))


STORED = {
    "a game": save_a_game,
    "a setting": lambda store: store.settings.change("name", "Zoe"),
    "a seat": lambda store: store.key_values.remember("token:fox-lamp-rice-moon::zoe", "secret"),
    "a damaged history": lambda store: store.database.path.write_bytes(b"damaged"),
}


@pytest.mark.parametrize("what", STORED)
async def test_a_folder_that_holds_anything_stays_however_old(home, open_store, what):
    guests = GuestFolders(home)
    STORED[what](open_store(folder := guests.open("zoe")))
    guests.close(folder)
    os.utime(folder, (0, 0))
    await guests.tidy()
    assert list(home.iterdir()) == [folder]


def test_a_guest_who_stored_nothing_leaves_no_folder(home, open_store):
    guests = GuestFolders(home)
    keep_place(open_store(folder := guests.open("zoe")), GuestPlace())
    guests.note_table(folder, "fox-lamp-rice-moon")
    guests.close(folder)
    assert list(home.iterdir()) == []


async def test_old_empty_folders_shut_out_nobody_and_are_tidied(home):
    for number in range(5000):
        (old := home / f"{number:032}").mkdir()
        os.utime(old, (0, 0))
    guests = GuestFolders(home)
    newcomer = guests.open("zoe")
    await guests.tidy()
    assert list(home.iterdir()) == [newcomer]


def test_the_last_of_the_disk_is_kept_for_those_who_are_known(home, monkeypatch):
    guests = GuestFolders(home)
    folder, nearly_full = guests.open("first"), shutil.disk_usage(home)._replace(free=1 << 20)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: nearly_full)
    assert guests.open("first") == folder
    with pytest.raises(TurnedAway, match="disk is too full"):
        guests.open("second")


def test_a_full_disk_leaves_no_host_key_to_stop_the_next_start(home, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_room)
        with pytest.raises(BadInput, match=r"(?i)no space"):
            host_key(home / "key")
    assert list(home.iterdir()) == []
    assert host_key(home / "key") == host_key(home / "key")


@pytest.mark.parametrize("content", [b"", b"\0" * 387])
def test_a_host_key_that_was_never_written_is_made_again(home, content):
    (home / "key").write_bytes(content)
    assert host_key(home / "key") == host_key(home / "key")


def test_a_host_key_that_cannot_be_read_is_left_alone(home):
    (home / "key").write_text("something of the host's own")
    with pytest.raises(BadInput, match="delete it"):
        host_key(home / "key")
    assert (home / "key").read_text() == "something of the host's own"
