"""The campaign on the full screen, by keys and clicks."""

from contextlib import asynccontextmanager
from itertools import combinations

import pytest
from msgspec.structs import replace

from exploding_tui.engine.cards import as_counts
from exploding_tui.engine.charms import CHARMS
from exploding_tui.play.campaign import offers
from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.content import BOSSES, CARD_PRICES, KITS, RIVALS
from exploding_tui.play.campaign.games import vault_state, wins_the_wager
from exploding_tui.play.campaign.reducer import options
from exploding_tui.play.campaign.run import RunChoice
from exploding_tui.play.campaign.saving import Campaign
from exploding_tui.present.campaign.stage import wager_chance
from exploding_tui.ui.guest.report import describe
from exploding_tui.ui.kit import requests
from tests.ui import runs
from tests.ui.driving import LARGE, NARROW, SMALL, Clock, playing, three_sizes
from tests.ui.runs import early, keep, kept, later

ONLY_THE_EXPLOSIVE = as_counts({"explosive": 1})
SEEDS = [str(number) for number in range(200)]


@asynccontextmanager
async def in_a_run(store, run, **options):
    keep(store, run)
    async with playing(store, opening=runs.opening(run), **options) as you:
        yield you


def vault_that_explodes_at(draw):
    vaults = (at.Vault(seed, runs.HAULS) for seed in SEEDS)

    def fatal_draw(vault):
        return next((n for n in range(1, 8) if vault_state(vault, n).over), None)

    return next(vault for vault in vaults if fatal_draw(vault) == draw)


async def draw_until_the_game_ends(you):
    for _ in range(200):
        await you.until(
            lambda: you.screen != "Table" or you.app.screen.prompt.kind not in ("wait", "out")
        )
        if you.screen != "Table":
            return
        key = {"turn": "d", "nope": "space"}.get(you.app.screen.prompt.kind, "enter")
        await you.press("y" if "SURE?" in you.text else key)
    pytest.fail(you.text)


async def test_a_newcomer_is_at_the_table_after_three_presses_and_has_been_told_the_rules(store):
    async with playing(store) as you:
        await you.press("enter")
        assert "Before you draw, you may play cards" in you.prose
        await you.press("enter")
        assert "Choose a rival" in you.text
        await you.press("enter")
        assert you.screen == "Table"
        await you.press("escape")
        assert "Play on" in you.text
        await you.press("escape")
        assert "Campaign act 1, duel 1" in you.prose


@three_sizes
async def test_the_other_rival_can_be_read_and_faced(store, size):
    async with in_a_run(store, later(at.Meeting((runs.JUNO, runs.WREN))), size=size) as you:
        await you.press("right")
        await you.click("Lantern")
        assert "When a rival has defused" in you.prose
        await you.press("escape", "enter")
        assert [seat.name for seat in you.table.seats] == ["You", "Wren"]


async def test_an_act_begins_by_announcing_its_boss(store):
    async with in_a_run(store, later(at.Doors(("shop", "rest")), duel=1, path=runs.ACT_ONE)) as you:
        assert "Act 2 begins" in you.text
        await you.press("enter")
        assert "Choose a door" in you.text


@three_sizes
async def test_your_charms_your_cards_and_the_boss_can_be_read_by_keys(store, size):
    async with in_a_run(store, later(at.Rest()), size=size) as you:
        read = set()
        for key in ("up", "down", "down", *["right"] * 11, "down", *["right"] * 8):
            await you.press(key)
            if f" {you.app.screen.pointed.title} " in you.text:
                read.add(you.app.screen.pointed.title)
        assert read >= {"Omen", "Spyglass", "Shovel", "Nope", "Flee", BOSSES["anchor"].title}
        await you.press("enter")
        assert kept(store).stage == at.Rest()


async def test_the_first_click_reads_a_reward_and_the_second_takes_it(store):
    async with in_a_run(store, early(runs.REWARDS)) as you:
        assert "win +4, spare cards +2, long draws +4" in you.text
        for name in ("Gavel", "Sledge"):
            await you.click(name)
            assert CHARMS[name.lower()].text[:30] in you.prose
        assert kept(store).charms == ("omen",)
        await you.click("▶ Take")
        assert kept(store).charms == ("omen", "sledge")


async def test_a_key_or_a_click_that_was_meant_for_the_last_question_chooses_nothing(store):
    clock = Clock()
    async with in_a_run(store, early(runs.REWARDS), clock=clock) as you:
        clock.now, clock.step = clock.now + 10, 0.01
        await you.press("enter", "enter", "enter")
        await you.click_at(*[you.place_of("▶ Go in")] * 3)
        assert isinstance(kept(store).stage, at.Doors)


async def point_at(you, title):
    await you.press("up")
    for _ in range(8):
        if you.app.screen.pointed.title == title:
            return
        await you.press("right")
    pytest.fail(f"no {title} in:\n{you.text}")


async def test_buying_selling_and_removing_in_a_shop(store):
    async with in_a_run(store, early(runs.SHOP)) as you:
        await you.press("right", "right", "enter")
        assert "That costs 18 coins, and you have 14." in you.text
        await you.press("left", "left", "enter")
        assert (kept(store).charms, kept(store).coins) == (("omen", "boomerang"), 5)
        assert you.app.screen.pointed.title == "Leave the shop"
        await point_at(you, "Remove a card")
        await you.press("enter", "escape")
        await point_at(you, "Remove a card")
        await you.press("enter", "left", "enter")
        assert ("nope" in kept(store).deck, kept(store).coins) == (False, 0)
        await you.press("down")
        while you.app.screen.pointed.title != "Omen":
            await you.press("right")
        await you.press("enter", "enter")
        assert "omen" in kept(store).charms
        await you.press("enter", "y")
        assert kept(store).charms == ("boomerang",)
        await you.click("Leave the shop")
        assert "Choose a rival" in you.text


async def test_a_sixth_charm_takes_the_place_of_one_that_is_sold(store):
    async with in_a_run(store, later(runs.SHOP, charms=runs.FIVE)) as you:
        await you.press("enter")
        assert "Sell one for Boomerang: Once a game" in you.text
        await you.press("right", "enter")
        assert kept(store).charms == ("omen", "shovel", "lantern", "gavel", "boomerang")


@pytest.mark.parametrize(("keys", "coins"), [("right enter", 19), ("enter enter", 14)])
async def test_the_vault_pays_whoever_stops_in_time(store, keys, coins):
    async with in_a_run(store, early(vault_that_explodes_at(3))) as you:
        await you.press("enter", "enter")
        assert "Your haul is 5 coins" in you.text
        await you.press(*keys.split())
        assert (kept(store).coins, "Choose a rival" in you.text) == (coins, True)


async def test_a_key_that_hurries_a_card_over_does_not_draw_the_next(store, monkeypatch):
    monkeypatch.setattr("exploding_tui.ui.campaign.screen._SECONDS_TO_TURN", 1000)
    clock, run = Clock(), early(vault_that_explodes_at(2))
    async with in_a_run(store, run, clock=clock, animation=True) as you:
        await you.press("enter")
        assert "Your haul" not in you.text
        clock.now, clock.step = clock.now + 10, 0
        await you.press("enter")
        assert "Your haul is 2 coins" in you.text
        assert kept(store).stage.draws == 1


@pytest.mark.parametrize(
    ("wins", "keys", "coins"), [(True, "Raise", 26), (False, "Raise", 9), (True, "Fold", 14)]
)
async def test_a_wager_is_raised_or_folded(store, wins, keys, coins):
    wagers = (at.Wager(seed, 5, 12) for seed in SEEDS)
    async with in_a_run(store, early(next(w for w in wagers if wins_the_wager(w) == wins))) as you:
        await you.click(keys)
        assert f"● {coins} coins" in you.text


async def test_the_pointer_starts_on_fold_when_the_odds_are_bad(store):
    wagers = sorted((at.Wager(seed, 5, 12) for seed in map(str, range(20))), key=wager_chance)
    async with in_a_run(store, early(wagers[0])) as you:
        assert you.app.screen.pointed.title == "Fold"


async def test_a_rest_and_an_elite_lie_behind_their_doors(store):
    async with in_a_run(store, later(at.Doors(("rest", "elite")))) as you:
        await you.press("enter")
        assert "♥♥♥" in you.text
    async with in_a_run(store, later(at.Doors(("rest", "elite")))) as you:
        await you.press("right", "enter")
        assert "The elite" in you.text
        await you.press("enter")
        assert you.screen == "Table"


async def test_a_chest_is_played_at_the_table_and_a_failure_leads_to_its_solution(store):
    async with in_a_run(store, early(at.Chest(2))) as you:
        await you.press("enter")
        assert "Win to open the chest" in you.prose
        await draw_until_the_game_ends(you)
        assert "The chest stays shut" in you.text
        await you.press("s")
        assert you.screen == "Solution"


@pytest.mark.parametrize(
    ("pile", "news"),
    [(ONLY_THE_EXPLOSIVE, "You beat Pip"), (as_counts({"explosive": 3}), "You lost to Pip")],
)
async def test_a_duel_ends_in_the_run_with_its_story_and_review_a_key_away(store, pile, news):
    hand = ("duck",) if "beat" in news else ("defuse",) * 3
    async with in_a_run(
        store, early(at.Meeting((runs.matchup("Pip", hand=hand, pile=pile),)))
    ) as you:
        await you.press("enter")
        await draw_until_the_game_ends(you)
        assert news in you.text
        for key, screen in (("s", "Result"), ("r", "Review")):
            await you.press(key)
            assert you.screen == screen
            await you.press("escape")
        assert news in you.text


async def test_giving_up_asks_first_and_leads_to_the_kits(store):
    async with in_a_run(store, later(at.Rest())) as you:
        await you.press("n", "enter")
        assert not kept(store).over
        await you.press("n", "y", "c")
        assert "gave up in act 2" in you.app.clipboard
        await you.press("enter", "left", "enter")
        assert [*KITS.values()][-1].how_to_open in you.prose
        assert kept(store).over
        await you.press("right", "up")
        assert "Win at stake 1." in you.prose
        await you.press("down")
        await you.click([*KITS.values()][1].title)
        await you.click("enter Start")
        assert (kept(store).kit, "Act 1 begins" in you.text) == ([*KITS][1], True)


@pytest.mark.parametrize(("key", "seed"), [("enter", "5eed"), ("y", "new")])
async def test_a_new_run_from_the_command_line_asks_before_it_ends_the_last(store, key, seed):
    keep(store, later(at.Rest()))
    async with playing(store, opening=requests.StartRun("seer", 2, "new")) as you:
        await you.press(key)
        assert (kept(store).seed, you.screen) == (seed, "Run")


async def test_a_choice_made_in_another_window_is_caught_up_with(store):
    async with in_a_run(store, early(runs.REWARDS)) as you:
        Campaign(store).choose(runs.OFFERS[1])
        await you.press("enter")
        assert "another window" in you.notices[0]
        assert (kept(store).charms, "Choose a door" in you.text) == (("omen", "sledge"), True)


async def test_the_collection_names_only_what_has_been_met(store):
    async with in_a_run(store, early(at.Rest())) as you:
        await you.press("v")
        assert f"5 of {len(CHARMS)} charms" in you.text
        assert ("Gavel" in you.text, "Sledge" in you.text) == (True, False)
        await you.click("Bosses")
        assert ("Blindfold" in you.text, "Anchor" in you.text) == (True, False)
        await you.press("escape")
        assert "A rest" in you.text


async def test_a_guests_page_is_told_the_words_and_the_buttons(store):
    async with in_a_run(store, early(runs.REWARDS)) as you:
        told = describe(you.app.screen)
        assert CHARMS["gavel"].text in told["prompt"]
        assert {"Take", "Give up"} <= {button["label"] for button in told["buttons"]}


def crowded_runs():
    """The most that each stage can have to show."""
    longest = sorted(CHARMS, key=lambda name: -len(CHARMS[name].text))
    wordiest = max(BOSSES, key=lambda name: len(BOSSES[name].text))
    full = {"charms": tuple(longest[3:8]), "deck": (*CARD_PRICES, "sock"), "coins": 120}
    run = later(at.Rest(), act=3, path=runs.WHOLE[:-4], bosses=(wordiest,) * 3, **full)
    charms = tuple(RunChoice("charm", name, price=9) for name in longest[:3])
    shop = at.Shop((*charms, *runs.SHOP.stock[3:]))
    stages = [
        shop,
        at.Removing(shop, 5),
        at.MakingRoom(charms[0], shop),
        replace(runs.REWARDS, offers=charms),
        at.Vault("1", runs.HAULS),
        at.Wager("1", 5, 12),
        at.Chest(2),
        at.Defeat(runs.TWINS),
    ]
    yield from (replace(run, stage=stage) for stage in stages)
    for name, loadout in RIVALS.items():
        rival = runs.matchup(name, "planner", ("defuse", *loadout.cards), loadout.charms, runs.FOG)
        yield replace(run, stage=at.Meeting((rival, rival)))
    for name in BOSSES:
        facing = replace(run, bosses=(name,) * 3, duel=3)
        yield replace(facing, stage=at.Meeting((offers.boss_matchup(facing),)))


@pytest.mark.slow
@pytest.mark.parametrize("size", [NARROW, (76, 22), SMALL, (110, 38), LARGE], ids=str)
async def test_nothing_is_left_out_or_covered_however_much_there_is(store, size):
    async with playing(store, size=size) as you:
        for run in crowded_runs():
            keep(store, run)
            you.app.post_message(requests.Open("campaign"))
            await you.settle()
            board, stage = you.app.screen.board, run.stage
            shown = [each for each in board.placed if each.region in board.size.region]
            wanted = set()
            if isinstance(stage, at.Meeting):
                [*_, rival], yours = stage.matchups[0].rivals, stage.matchups[0].yours
                wanted = {CHARMS[name].title for name in (*rival.charms, *yours)} | {"Explosive"}
            if not isinstance(stage, at.Removing):
                wanted |= {"Sock", "Dig"}
            assert wanted <= {each.spot.title for each in shown}, you.text
            assert set(options(run)) <= {each.spot.choice for each in shown}, you.text
            choices = [each for each in shown if each.spot.choice]
            assert not any(a.region.overlaps(b.region) for a, b in combinations(choices, 2)), (
                you.text
            )
            assert "…" not in "".join(you.lines[4:]), you.text


@pytest.mark.slow
@three_sizes
async def test_a_whole_run_from_the_menu_to_its_last_screen(store, size, monkeypatch):
    monkeypatch.setattr("exploding_tui.play.campaign.saving.secrets.token_hex", lambda _: "5eed")
    async with playing(store, size=size) as you:
        await you.open("Campaign")
        for _ in range(200):
            if "Exploding campaign:" in you.prose:
                break
            await (draw_until_the_game_ends(you) if you.screen == "Table" else you.press("enter"))
        assert (kept(store).over, you.notices) == (True, [])
        await you.press("enter")
        assert "Choose a kit" in you.text
