"""Charms at an online table."""

from random import Random

from msgspec.structs import replace

from exploding_tui.engine.modes import Choices, SeatChoices
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from tests.charmed import charmed
from tests.net.clock import on_fake_clock
from tests.net.party import Party, heard, hello, moment

PARTY = Choices(mode="party", players=3)
OWN = {1: SeatChoices(charms=("omen",), deal=2), 3: SeatChoices(charms=("mirror",))}
CHARMED = replace(PARTY, seat=OWN)


@on_fake_clock
async def test_charms_stay_with_their_chair_from_game_to_game(tmp_path):
    table = Party(tmp_path, CHARMED)
    guests = await table.seat()
    for game in range(3):
        await guests[0].do(wire.Start())
        info = guests[0].client.table.info
        held = {name: info.rules.charms_of(seat) for seat, name in enumerate(info.names, 1)}
        assert held == {"Ann": ("omen",), "Bob": (), "Cat": ("mirror",)}
        assert (info.names.index("Bob") - 1) % 3 == -game % 3
        for guest in guests:
            guest.play_on()
        while len(guests[0].results) <= game:
            await moment()


@on_fake_clock
async def test_a_chair_that_is_taken_away_takes_its_rules_along(tmp_path):
    ann = await Party(tmp_path, CHARMED, bots=("easy",)).join("Ann")
    await ann.do(wire.SetGame(replace(ann.room.choices, players=2)))
    assert [chair.bot for chair in ann.room.chairs] == [None, "easy"]
    assert ann.room.choices.seat == {1: OWN[1], 2: OWN[3]}
    await ann.do(wire.SetGame(replace(ann.room.choices, players=3)))
    assert ann.room.choices.seat == {1: OWN[1], 2: OWN[3]}


@on_fake_clock
async def test_a_client_that_cannot_read_charms_is_told_to_upgrade(tmp_path):
    (goodbye,) = heard(await Party(tmp_path, CHARMED).raw(hello("Old")))
    assert (goodbye.reason, goodbye.message) == (
        "version",
        "you must upgrade exploding-tui: this table has charms",
    )


@on_fake_clock
async def test_a_table_gets_no_charms_while_such_a_client_is_at_it(tmp_path):
    table = Party(tmp_path, PARTY)
    ann, old = await table.join("Ann"), await table.raw(hello("Old"))
    await ann.do(wire.SetGame(CHARMED))
    assert ann.refusal.startswith("Old must upgrade")
    assert not any(room.rules.seat for room in heard(old, RoomState))
    await ann.do(wire.Remove("Old"))
    await ann.do(wire.SetGame(CHARMED))
    assert ann.room.rules.has_charms


@on_fake_clock
async def test_guests_can_follow_games_with_any_charms(tmp_path):
    for seed in range(12):
        rules, rng = charmed(seed), Random(seed)
        choices = Choices.of(rules).over(Choices(pile={"blank": 0, "defuse": 0}))
        guests = await Party(tmp_path / str(seed), choices, first_seed=str(seed)).begin(
            rules.players
        )
        for guest in guests:
            guest.play_on(lambda ask, rng=rng: rng.choice(ask.legal))
        while not all(guest.results for guest in guests):
            assert [guest.error for guest in guests] == [None] * rules.players
            await moment()
