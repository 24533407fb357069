"""What a hosted table keeps on disk. Never regenerate the sample: it is what players have."""

import errno
import json
import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from exploding_tui.protocol import wire
from tests.net.clock import on_fake_clock
from tests.net.party import CODE, Party, play_out, small_game

DATA = Path(__file__).parents[1] / "data"


def reopened(folder, sample="table-format-1"):
    party = Party(folder)
    party.kill()
    shutil.copytree(DATA / sample, party.folder, dirs_exist_ok=True)
    party.restart()
    return party


@on_fake_clock
async def test_a_table_of_format_1_reopens_in_its_second_game(tmp_path):
    party = reopened(tmp_path)
    ann, bob = await party.seat(2)
    room = bob.room
    assert (room.owner, room.winners, room.games, room.hints) == ("Ann", ("Mira",), 2, False)
    assert (bob.view.seat, bob.view.hand, len(bob.log)) == (1, ("nope", "skip", "sock"), 38)
    await play_out(ann, bob)
    assert [result.seat for result in ann.results] == [3]


@on_fake_clock
async def test_a_table_reopens_with_its_portraits(tmp_path):
    ann, _ = await reopened(tmp_path, "portraits/table").seat(2)
    assert [seat.portrait for seat in ann.client.table.info.seats] == ["chef", "punk", None]


@pytest.mark.parametrize("name", ["table.json", "game-2.txt"])
@pytest.mark.parametrize("damage", [b"", b"\0\0", b'{"format": 2}\n', b"[]\n"])
@on_fake_clock
async def test_a_damaged_table_says_so_and_is_left_as_it_is(tmp_path, name, damage):
    party = reopened(tmp_path)
    path = party.folder / CODE / name
    path.write_bytes(damage)
    assert "damaged" in str((await party.join("Ann")).error)
    assert path.read_bytes() == damage


@on_fake_clock
async def test_a_failure_to_save_is_told_once_and_made_up_for(tmp_path):
    party = Party(tmp_path, small_game())
    ann, bob, cat = await party.begin()
    path = party.folder / CODE / "game-1.txt"
    path.unlink()
    path.mkdir()
    await ann.play("draw")
    await bob.play("draw")
    assert ["cannot save" in said.text for said in cat.client.chat] == [True]
    path.rmdir()
    await cat.play("draw")
    assert len(party.saved_game().moves) == 3


@contextmanager
def unwritable(path):
    """As on a full disk, where a file that must be made anew fails and a short append does not."""
    kept = path.rename(path.with_name("aside"))
    path.mkdir()
    yield
    path.rmdir()
    kept.rename(path)


@pytest.mark.parametrize("room_comes_back", [True, False])
@on_fake_clock
async def test_a_game_dealt_while_the_lobby_cannot_be_saved_is_not_dealt_anew(
    tmp_path, room_comes_back
):
    party = Party(tmp_path, small_game())
    ann, bob, cat = await party.seat()
    path = party.folder / CODE / "table.json"
    with unwritable(path):
        await ann.do(wire.Start())
        await ann.play("draw")
    assert ["cannot save" in said.text for said in cat.client.chat] == [True]
    if room_comes_back:
        await bob.play("draw")
    assert json.loads(path.read_text())["playing"] == room_comes_back
    seen = ann.log
    party.kill()
    party.restart()
    again = await party.join("Ann")
    assert (again.room.games, again.log) == (1, seen)


@on_fake_clock
async def test_a_move_is_on_the_disk_before_anyone_is_told_of_it(tmp_path, monkeypatch):
    party = Party(tmp_path, small_game())
    ann, *_ = await party.begin()
    game, synced = party.club.find(CODE).game, []
    monkeypatch.setattr(os, "fsync", lambda _: synced.append((party.saved_game(), game.record)))
    await ann.play("draw")
    assert [(len(saved.moves), len(shown.moves)) for saved, shown in synced] == [(1, 0)]


@on_fake_clock
async def test_only_a_table_that_never_had_a_game_is_swept_away(tmp_path):
    party = Party(tmp_path, small_game(2), only=False)
    ann, bob = await party.seat(2)
    unplayed = shutil.copytree(party.folder / CODE, party.folder / "ant-ant-ant-ant")
    for _ in range(12):
        await ann.do(wire.Start())
        await play_out(ann, bob)
    party.quit()
    for path in party.folder.rglob("*"):
        os.utime(path, (0, 0))
    party.restart()
    party.club.sweep()
    assert (unplayed.exists(), len(list((party.folder / CODE).glob("game-*")))) == (False, 12)


@on_fake_clock
async def test_the_last_game_is_told_again_on_request_with_the_time_that_it_began(tmp_path):
    party, before = Party(tmp_path, small_game(2)), time.time()
    ann, bob = await party.begin(2)
    dealt = time.time()
    await play_out(ann, bob)
    party.kill()
    party.restart()
    (result,) = (await party.join("Bob", recap=True)).results
    assert (result.again, result.seat, before <= result.started <= dealt) == (True, 2, True)


@pytest.mark.parametrize("moves", [0, 2])
@on_fake_clock
async def test_closing_saves_what_a_full_disk_had_left_unsaved(tmp_path, moves):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    party = Party(tmp_path, small_game())
    guests = await party.seat()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", full)
        await guests[0].do(wire.Start())
        for guest in guests[:moves]:
            await guest.play("draw")
    party.quit()
    party.restart()
    assert len((await party.join("Ann")).log) == len(party.saved_game().moves) == moves
