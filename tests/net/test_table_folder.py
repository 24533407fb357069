"""What a hosted table keeps on disk. Never regenerate the sample: it is what players have."""

import shutil
from pathlib import Path

import pytest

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
    assert [seat.portrait for seat in ann.session.table.info.seats] == ["chef", "punk", None]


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
    assert ["cannot save" in said.text for said in cat.session.chat] == [True]
    path.rmdir()
    await cat.play("draw")
    assert len(party.saved_game().moves) == 3
