"""The lobby and the table over a network. After looking at a change: -m "" --snapshot-update"""

import asyncio
from contextlib import AsyncExitStack

import pytest

from exploding_tui.engine import Move
from exploding_tui.engine.modes import Choices
from exploding_tui.protocol import wire
from exploding_tui.protocol.evening import Goal
from tests.ui.company import SUDDEN_DEATH, evening
from tests.ui.driving import Player, make_app, three_sizes

PARTY = Choices(mode="party", players=4)


async def owner(night, you):
    await sit_down(night, you, "Ann")
    bo = await night.friend("Bo")
    await night.friend("Gran", watch=True)
    await you.press("down", "down", "down", "down", "right")
    bo.send(wire.Say("Who brought the snacks?"))
    await you.sees("snacks", "4 Bot")


async def guest(night, you):
    await night.friend("Ann")
    await sit_down(night, you, "Bo")
    await (await night.friend("Cy")).vanish()
    await you.sees("AWAY")


async def rules(night, you):
    await sit_down(night, you, "Ann")
    await you.press("r")


async def after_a_game(night, you):
    ann = await night.friend("Ann")
    await sit_down(night, you, "Bo")
    ann.send(wire.Start())
    await ann.draws()
    await you.sees("You win game 1")


async def back_in_the_lobby(night, you):
    await after_a_game(night, you)
    await you.press("escape")


async def podium(night, you):
    night.lobby.goal = Goal(games=1)
    await after_a_game(night, you)
    await you.sees("the evening")


async def card_counts(night, you):
    await rules(night, you)
    await you.press("p")


async def nope(night, you):
    ann, _ = await night.friend("Ann"), await night.friend("Bo")
    await sit_down(night, you, "Cy")
    ann.send(wire.Start())
    await you.sees("It is Ann's turn")
    await ann.play(Move("attack"))
    await you.sees("NOPE?")


async def chat_and_away(night, you):
    await sit_down(night, you, "Ann")
    bo, cy = await night.friend("Bo"), await night.friend("Cy")
    await you.press("enter")
    await you.sees("YOUR TURN")
    await cy.vanish()
    await you.sees("AWAY")
    bo.send(wire.Say("Cy has gone to find the cat"))
    await you.sees("cat”")
    await you.burst("m", *"Oh")


async def people(night, you):
    await chat_and_away(night, you)
    await you.press("escape")
    (await night.friend("Phone", watch=True)).send(wire.Claim("Cy"))
    await you.sees("asks for")
    await you.press("g")


async def sit_down(night, you, name):
    you.app.post_message(night.sit(name))
    await you.sees("(you)")


ENDINGS = (after_a_game, back_in_the_lobby, podium)


@three_sizes
@pytest.mark.parametrize(
    "scene", [owner, guest, rules, card_counts, *ENDINGS, nope, chat_and_away, people]
)
def test_screen(snap_compare, store, tmp_path, monkeypatch, scene, size):
    monkeypatch.setattr("exploding_tui.net.client.timed.Deadline.seconds_left", 400.0)
    choices = SUDDEN_DEATH if scene in ENDINGS else PARTY

    async def close_with_the_app(stack):
        async with stack:
            await asyncio.Event().wait()

    async def arrive(pilot):
        stack, you = AsyncExitStack(), Player(pilot)
        night = await stack.enter_async_context(evening(tmp_path, choices, nope=600))
        pilot.app.run_worker(close_with_the_app(stack))
        await you.settle()
        await scene(night, you)

    assert snap_compare(make_app(store), terminal_size=size, run_before=arrive)
