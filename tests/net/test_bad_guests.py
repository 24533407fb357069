"""Whatever a guest sends, it gets a clear refusal at worst, and the table plays on."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from exploding_tui.engine.modes import Choices
from exploding_tui.engine.moves import DRAW, NOPE, Move
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import Clocks
from tests.net.clock import on_fake_clock
from tests.net.mutants import mutants, noise
from tests.net.party import Party, encode, heard, hello, moment, play_out, small_game

GAME = small_game(pile={"duck": 3}, nope=1, favor=1)
FIRST_ASK = 1_000_001
COMMANDS = [
    wire.Answer(FIRST_ASK, DRAW),
    wire.Answer(FIRST_ASK, Move("favor", target=2)),
    wire.Answer(FIRST_ASK, Move("triple", "nope", 2, "favor")),
    wire.Answer(FIRST_ASK + 11, NOPE),
    wire.Say("hello"),
    wire.Sit(),
    wire.Reclaim(),
    wire.Claim("Bob"),
    wire.Hurry(True),
    wire.Noted(1),
    wire.Start(),
    wire.SetGame(
        Choices(mode="party", players=3, deal=1, hand={"nope": 1}, pile={"duck": 2}), "Ours"
    ),
    wire.SetChair(3, "easy"),
    wire.SetOptions(Clocks(), True, False, False),
    wire.Remove("Nobody"),
    wire.HandToBot("Bob"),
    wire.Settle("Bob", True),
]
commands = st.sampled_from([encode(command) for command in COMMANDS])


@on_fake_clock
async def try_commands(messages, playing):
    """They come from the owner, who may do the most, and has the first move."""
    with TemporaryDirectory() as folder:
        party = Party(Path(folder), GAME, first_seed="1")
        line = await party.raw(hello("Ann"))
        bob = await party.join("Bob")
        for message in (*([encode(wire.Start())] if playing else []), *messages):
            await line.client.send(message)
        await line.client.send(encode(wire.Start()))
        await line.client.send(encode(wire.Leave()))
        await moment()
        party.check_connections()
        assert [goodbye.reason for goodbye in heard(line, wire.Goodbye)] == ["left"]
        assert all(is_clear(refusal.message) for refusal in heard(line, wire.Refused))
        assert (bob.error, bob.client.offline, bob.room.playing) == (None, None, True)
        await play_out(bob)


@on_fake_clock
async def try_hello(message):
    with TemporaryDirectory() as folder:
        party = Party(Path(folder), GAME, first_seed="1")
        guests = await party.begin(2)
        line = await party.raw(message)
        party.check_connections()
        first = heard(line)[0]
        assert is_clear(first.message) if line.client.closed else first.you not in ("Ann", "Bob")
        assert [guest.client.offline for guest in guests] == [None, None]
        await play_out(*guests)


def is_clear(message):
    return message.isprintable() and 10 < len(message) < 300


@given(st.lists(noise | commands | commands.flatmap(mutants), max_size=8), st.booleans())
def test_bad_and_untimely_commands(messages, playing):
    try_commands(messages, playing)


@given(noise | commands | mutants(encode(hello("Eve", watch=True, game=1))))
def test_a_bad_hello(message):
    try_hello(message)


@on_fake_clock
async def test_nobody_answers_for_another_seat(tmp_path):
    party = Party(tmp_path, GAME, first_seed="1")
    ann, bob, _ = await party.begin()
    assert ann.ask.id == FIRST_ASK
    eve = await party.join("Eve", watch=True)
    for other in (bob, eve):
        await other.do(wire.Answer(FIRST_ASK, DRAW))
        assert heard(other.wire)[-1].ask == FIRST_ASK
    await ann.do(wire.Answer(FIRST_ASK, Move("attack")))
    assert heard(ann.wire)[-1] == wire.Refused("this game has no Attack", FIRST_ASK)
    assert party.saved_game().moves == ()
