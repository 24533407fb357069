"""Portraits and characters at an online table."""

import pytest

from exploding_tui.common.portraits import PORTRAITS
from exploding_tui.narration.faces import faces_at
from exploding_tui.protocol import wire
from tests.net.clock import on_fake_clock
from tests.net.party import Party


def portraits(guest):
    return [person.portrait for person in guest.room.people]


@pytest.mark.parametrize("wanted", ["chef", None, "Mira", "\x1b[31m"])
@on_fake_clock
async def test_a_portrait_that_is_taken_missing_or_unknown_is_replaced(tmp_path, wanted):
    party = Party(tmp_path)
    ann = await party.join("Ann", portrait="chef")
    await party.join("Bob", portrait=wanted)
    assert portraits(ann)[0] == "chef"
    assert portraits(ann)[1] in set(PORTRAITS) - {"chef"}


@on_fake_clock
async def test_a_choice_is_checked_and_then_seen_by_all(tmp_path):
    party = Party(tmp_path, bots=["hard"])
    ann, bob = await party.join("Ann", portrait="chef"), await party.join("Bob", portrait="punk")
    await bob.do(wire.SetPortrait("chef"))
    assert bob.refusal == "Ann has that portrait"
    await bob.do(wire.SetPortrait("wizzard"))
    assert "wizard" in bob.refusal
    await bob.do(wire.SetPortrait(" Diva "))
    await bob.drop()
    await bob.come_back()
    assert portraits(ann) == ["chef", "diva"]
    await ann.do(wire.Start())
    assert faces_at(ann.client.table.info.seats) == ("chef", "diva", "Mira")
    await bob.do(wire.SetPortrait("ninja"))
    assert bob.refusal == "a game is being played"


@on_fake_clock
async def test_a_watcher_who_sits_down_takes_nobodys_portrait(tmp_path):
    party = Party(tmp_path)
    ann = await party.join("Ann", portrait="chef", watch=True)
    await party.join("Bob", portrait="chef")
    await ann.do(wire.Sit())
    assert portraits(ann)[0] != portraits(ann)[1] == "chef"


@on_fake_clock
async def test_bots_from_two_machines_play_two_characters(tmp_path):
    party = Party(tmp_path)
    guests = [await party.join("Mira", token=token, bot="hard") for token in "ab"]
    assert guests[0].room.seated == ("Mira", "Vesper")
