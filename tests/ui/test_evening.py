"""An evening on the full screen, against a real server on loopback."""

from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.modes import Choices
from exploding_tui.match.online.dealing import offer_to
from exploding_tui.protocol import wire
from exploding_tui.protocol.evening import Bet, Goal, House
from tests.ui.company import SUDDEN_DEATH, evening

THREE_AT_SUDDEN_DEATH = Choices(mode="roulette", players=3, pile={"blank": 0})


async def test_a_player_who_is_out_bets_and_the_podium_has_text_to_share(store, tmp_path):
    async with evening(tmp_path, THREE_AT_SUDDEN_DEATH) as night:
        night.lobby.goal = Goal(games=1)
        async with night.joined(store, "Ann") as you:
            bo, _ = await night.friend("Bo"), await night.friend("Cy")
            await you.press("enter")
            await you.sees("YOUR TURN")
            await you.press("d")
            await you.sees("Back one")
            await you.press("k", "2")
            await you.sees("You back Cy to win.")
            await you.press("o", "1")
            await you.sees("You call Bo")
            assert night.lobby.named("Ann").bets == [Bet("back", "Cy", 1), Bet("call", "Bo", 1)]
            await bo.draws()
            await you.sees("Cy wins the evening!", "Oracle")
            await you.press("c")
            assert "🥇 Cy 4\n🥈 Bo 2\n🥉 Ann 1\nOracle: Ann won 2 side points." in you.app.clipboard
            await you.press("enter")
            await you.sees("Lobby", "New evening")


async def test_a_reaction_shows_on_its_senders_face_and_chat_follows_to_the_table(store, tmp_path):
    async with evening(tmp_path, SUDDEN_DEATH) as night, night.joined(store, "Ann") as you:
        bo = await night.friend("Bo")
        bo.send(wire.Say("Ready when you are"))
        await you.sees("Ready when")
        await you.press("enter")
        await you.sees("YOUR TURN", "Ready when")
        bo.send(wire.React("gasp"))
        await you.sees("Oh no!")
        assert you.app.screen.scene.rivals[0].mood == "defusing"
        heard = []
        bo.client.listeners.append(heard.append)
        await you.press("right_parenthesis")
        await bo.until(lambda _: any(getattr(news, "reaction", "") == "laugh" for news in heard))


async def test_the_owner_sets_house_rules_and_drafts_a_charm(store, tmp_path):
    party = Choices(mode="party", players=2)
    async with evening(tmp_path, party) as night, night.joined(store, "Ann") as you:
        lobby = night.lobby
        await you.press("r", "up", "right")
        await you.sees("cannot be Noped")
        await you.press("up", "left")
        await you.sees("drafted")
        await you.press("up", "right")
        await you.until(lambda: lobby.house == House(quick=True, charms="drafted"))
        await you.press("p", "right")
        await you.until(lambda: lobby.rules.count("explosive") == 2)
        await you.press("escape", "escape")
        await you.sees("p picks your charm")
        wanted = offer_to(lobby, lobby.named("Ann"))[1]
        await you.press("p")
        for name in offer_to(lobby, lobby.named("Ann")):
            await you.sees(f"{CHARMS[name].title}: {CHARMS[name].text[:20]}")
        await you.press("2")
        await you.until(lambda: lobby.named("Ann").drafted == wanted)
        await you.press("enter")
        await you.sees("YOUR TURN", CHARMS[wanted].title)
        assert night.room.game.record.rules.safe_peeks
