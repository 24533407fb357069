"""The table over a network, against a real server on loopback."""

from contextlib import asynccontextmanager

from msgspec.structs import replace

from exploding_tui.engine import Move
from exploding_tui.engine.moves import NOPE
from exploding_tui.match.online.commands import obey
from exploding_tui.protocol import wire
from tests.ui.company import NOPES, evening
from tests.ui.driving import Clock

ATTACK = Move("attack")


@asynccontextmanager
async def as_owner(store, folder, **options):
    """Ann is at the screen, and it is her turn."""
    async with evening(folder) as night, night.joined(store, "Ann", **options) as you:
        bo, cy = await night.friend("Bo"), await night.friend("Cy")
        await you.press("enter")
        await you.sees("YOUR TURN")
        yield night, you, bo, cy


@asynccontextmanager
async def as_guest(store, folder, choices=NOPES, nope=0, **options):
    """Cy is at the screen, and it is Ann's turn."""
    async with evening(folder, choices, nope) as night:
        ann, bo = await night.friend("Ann"), await night.friend("Bo")
        async with night.joined(store, "Cy", **options) as you:
            ann.send(wire.Start())
            await you.sees("It is Ann's turn")
            yield night, you, ann, bo


def moves(night):
    return [str(move) for move in night.room.game.record.moves]


async def test_no_typed_letter_is_a_move(store, tmp_path):
    async with as_owner(store, tmp_path, keys={"attack": "f5"}) as (night, you, bo, _):
        await you.burst("m", *"dad", "f5")
        bo.send(wire.Say("hurry up"))
        await you.sees("Bo: “hurry up”")
        await you.burst(*"qd", "enter")
        await you.sees("Ann: “dadqd”")
        assert moves(night) == []


async def test_a_message_survives_the_start_of_the_game(store, tmp_path):
    async with evening(tmp_path) as night:
        ann = await night.friend("Ann")
        async with night.joined(store, "Bo") as you:
            await you.burst("m", *"goo")
            ann.send(wire.Start())
            await you.sees("It is Ann's turn")
            await you.burst("d", "enter")
            await you.sees("Bo: “good”")


async def test_chat_gives_way_to_a_remapped_key(store, tmp_path):
    async with as_owner(store, tmp_path, keys={"attack": "m"}) as (night, you, *_):
        assert "f2 Chat" in you.text
        await you.press("m")
        await you.until(lambda: moves(night) == ["attack"])


async def test_someone_with_no_nope_is_asked_too_and_sees_the_clock(store, tmp_path):
    choices = replace(NOPES, hand={"attack": 1}, pile={"blank": 9, "nope": 1})
    async with as_guest(store, tmp_path, choices, nope=600) as (_, you, ann, bo):
        await ann.play(ATTACK)
        await you.sees("NOPE?", "You hold no Nope", " s ━")
        assert "n Nope" not in you.text
        await you.press("space")
        await you.sees("Will anyone Nope it?")
        await bo.passes()
        await you.sees("It is Bo's turn")


async def test_a_key_meant_for_the_last_round_does_not_land_on_the_next(store, tmp_path):
    clock = Clock(step=0)
    async with as_guest(store, tmp_path, clock=clock) as (_, you, ann, bo):
        await ann.play(ATTACK)
        await you.sees("NOPE?")
        clock.now += 2
        await bo.play(NOPE)
        await you.sees("NOPE?", "Noped once")
        clock.now += 0.5
        await you.press("n")
        assert you.app.screen.prompt.kind == "nope"
        clock.now += 1
        await you.press("n")
        await you.sees("Noped twice")


async def test_the_absent_are_marked_and_the_owner_stands_a_bot_in(store, tmp_path):
    async with as_owner(store, tmp_path) as (_, you, _, cy):
        await cy.vanish()
        await you.sees("AWAY", "Cy is away")
        await you.press("g", "down", "enter")
        await you.sees("BOT PLAYS", "A bot is playing for Cy")


async def test_the_owner_answers_a_claim_at_the_table(store, tmp_path):
    async with as_owner(store, tmp_path) as (night, you, *_):
        phone = await night.friend("Phone", watch=True)
        phone.send(wire.Claim("Bo"))
        await you.sees("Phone asks for Bo's seat")
        await you.press("g", "down", "enter")
        await phone.until(lambda client: client.room.you == "Bo")


async def test_a_spectator_claims_a_seat_and_gets_its_hand(store, tmp_path):
    async with evening(tmp_path) as night:
        ann, _ = await night.friend("Ann"), await night.friend("Bo")
        ann.send(wire.Start())
        await ann.until(lambda client: client.table)
        async with night.joined(store, "Phone", watch=True) as you:
            await you.sees("You are watching")
            assert "Hurry" not in you.text
            assert "Result" not in you.text
            await you.press("g", "end", "up", "enter")
            await you.sees("The owner is being asked to give you Bo's seat.")
            await ann.until(lambda client: client.room.claims)
            ann.send(wire.Settle("Phone", True))
            await you.sees("ATTACK")
            assert (you.screen, you.notices) == ("OnlineTable", [])


async def test_taking_the_seat_back(store, tmp_path):
    async with as_guest(store, tmp_path) as (night, you, ann, _):
        ann.send(wire.HandToBot("Cy"))
        await you.sees("b takes your seat back")
        await you.press("b")
        await you.until(lambda: "takes your seat" not in you.text)
        assert not night.lobby.named("Cy").stood_in


async def test_a_lost_connection_shows_until_it_is_back(store, tmp_path):
    async with as_guest(store, tmp_path) as (night, you, _ann, _):
        await night.server.stop()
        await you.sees("OFFLINE")
        await night.open()
        await you.sees("Connected again")
        assert "OFFLINE" not in you.text


async def test_starting_the_client_again_brings_a_recap(store, tmp_path):
    async with evening(tmp_path) as night:
        ann, bo = await night.friend("Ann"), await night.friend("Bo")
        ann.send(wire.Start())
        await bo.vanish()
        await ann.play(ATTACK)
        async with night.joined(store, "Bo") as you:
            await you.sees("So far: Ann")


async def test_a_move_that_was_missed_is_recapped(store, tmp_path):
    async with as_guest(store, tmp_path) as (night, you, ann, _):
        ask = await ann.asked_for(ATTACK)
        night.room.dismiss(night.lobby.named("Cy"), "closing", "the line is bad")
        obey(night.room, night.lobby.named("Ann"), wire.Answer(ask.id, ATTACK))
        await you.sees("While you were away: Ann played Attack")


async def test_someone_who_is_out_can_leave_at_once(store, tmp_path):
    choices = replace(NOPES, hand={"nope": 1}, pile={"blank": 0})
    async with evening(tmp_path, choices) as night, night.joined(store, "Ann") as you:
        await night.friend("Bo")
        await you.press("enter")
        await you.sees("YOUR TURN")
        await you.press("d")
        await you.sees("You are out")
        assert "Result" not in you.text
        await you.press("enter", "escape", "y")
        assert (you.screen, night.lobby.playing) == ("Menu", True)


async def test_the_palette_asks_before_it_leaves_the_table(store, tmp_path):
    async with as_guest(store, tmp_path) as (_, you, *_):
        await you.press("ctrl+p", *"Puzzles", "enter")
        await you.sees("Leave the table?")
        await you.press("y")
        await you.until(lambda: you.screen == "Puzzles")


async def test_help_does_not_hide_your_move_and_the_title_calls(store, tmp_path, monkeypatch):
    monkeypatch.setattr("exploding_tui.ui.online.clocks.IDLE_SECONDS", 0)
    async with as_guest(store, tmp_path) as (_, you, ann, _):
        await you.press("question_mark")
        assert you.app.sub_title == ""
        await ann.play(ATTACK)
        await you.sees("NOPE? esc goes back")
        await you.until(lambda: you.app.sub_title == "Your move!")
        await you.press("escape", "space")
        await you.until(lambda: you.app.sub_title == "")


async def test_leaving_asks_first_and_hands_the_seat_to_a_bot(store, tmp_path):
    async with as_guest(store, tmp_path) as (_, you, ann, _):
        await you.press("q", "enter", "escape", "escape")
        assert you.screen == "OnlineTable"
        await you.press("escape", "y")
        await ann.until(lambda client: client.room.person("Cy").stood_in)
        assert you.screen == "Menu"


async def test_quitting_hands_the_seat_to_a_bot(store, tmp_path):
    async with evening(tmp_path) as night:
        ann = await night.friend("Ann")
        async with night.joined(store, "Bo") as you:
            ann.send(wire.Start())
            await you.sees("It is Ann's turn")
        await ann.until(lambda client: client.room.person("Bo").stood_in)


async def test_whoever_asks_a_favor_is_told_who_they_wait_for(store, tmp_path):
    favors = replace(NOPES, players=2, hand={"favor": 1, "skip": 1})
    async with evening(tmp_path, favors) as night, night.joined(store, "Ann") as you:
        await night.friend("Bo")
        await you.press("enter")
        await you.sees("YOUR TURN")
        await you.press("v")
        await you.sees("Bo chooses a card to give to you")
        await you.press("d")
        assert "Your last move is not settled yet." in you.text
