"""A choice that everyone knows has one answer is made for you, and told."""

from exploding_tui.engine import Move
from exploding_tui.engine.modes import Choices
from exploding_tui.protocol import wire
from tests.ui.company import evening
from tests.ui.driving import playing
from tools.harness.games import position


def asked_a_favor(hand):
    return position("sock sock explosive", "favor", hand, seats="easy,You", moves="favor 2")


async def test_a_favor_takes_your_only_card(store):
    async with playing(store, asked_a_favor("duck")) as you:
        await you.sees("YOUR TURN", "You gave Pip a Duck.", "The Favor took your only card")
        assert you.moves()[:2] == ["favor 2", "give duck"]


async def test_over_a_network(store, tmp_path):
    choices = Choices(mode="roulette", players=2, hand={"favor": 1}, pile={"blank": 9, "duck": 1})
    async with evening(tmp_path, choices) as night:
        ann = await night.friend("Ann")
        async with night.joined(store, "Bo") as you:
            ann.send(wire.Start())
            await ann.play(Move("favor", target=2))
            await you.sees("The Favor took your only card")
            await ann.asked_for(Move("draw"))
            assert list(map(str, night.room.game.record.moves)) == ["favor 2", "give favor"]
