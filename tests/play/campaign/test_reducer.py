from itertools import count, pairwise
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.engine.charms import CHARMS
from exploding_tui.play.campaign import content, offers
from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.games import wager_cards
from exploding_tui.play.campaign.reducer import (
    GO_ON,
    choose,
    finish_chest,
    give_up,
    new_run,
    options,
)
from exploding_tui.play.campaign.run import DuelResult, Run, RunChoice
from exploding_tui.present.campaign.rivals import matchup_words
from exploding_tui.present.campaign.stage import describe
from tests.play.campaign.playing import LOSS, WIN, at_random, behind, first, fought

RICH = 1000


@given(
    st.text(max_size=4),
    st.sampled_from(list(content.KITS)),
    st.integers(1, len(content.STAKES)),
    st.integers(0, 10**6),
)
def test_any_choices_reach_the_end_within_the_rules_and_can_be_stored_and_told(
    seed, kit, stake, luck
):
    states = []
    for run in at_random(new_run(seed, kit, stake), Random(luck)):
        states.append(run)
        assert len(states) < 1000
        assert run.coins >= 0
        assert run.over <= (run.won or run.lives == 0)
        assert (0 if run.over else 1) <= run.lives <= content.LIVES
        assert len(set(run.charms)) == len(run.charms) <= content.CHARM_SLOTS
        assert all(CHARMS[name].rarity != "boss" for name in run.charms)
        assert len(run.deck) >= content.SMALLEST_DECK
        assert msgspec.json.decode(msgspec.json.encode(run), type=Run) == run
        words = describe(run)
        assert tuple(option.choice for option in words.options) == options(run)
        assert len({option.label for option in words.options}) == len(words.options)
        assert len(words.teaching) <= 150
        if isinstance(run.stage, at.Meeting):
            assert all(matchup_words(each).rivals for each in run.stage.matchups)
    assert all((a.act, a.duel) <= (b.act, b.duel) for a, b in pairwise(states))
    assert list(at_random(new_run(seed, kit, stake), Random(luck))) == states


def test_winning_every_duel_wins_the_run_after_every_boss():
    *_, end = at_random(new_run("1"), Random(1), wins=1)
    assert end.won
    assert tuple(step.name for step in end.path if step.what == "boss") == end.bosses
    assert sum(s.what in ("rival", "boss") for s in end.path) == content.ACTS * content.DUELS_AN_ACT


def test_a_duel_deals_a_defuse_and_some_of_the_deck():
    run = new_run("1")
    hand = list(choose(run, first(run, "face")).stage.hand)
    hand.remove("defuse")
    assert len(hand) == content.CARDS_DEALT
    assert all(hand.count(card) <= run.deck.count(card) for card in hand)


def test_a_win_pays_for_spare_cards_and_long_draws_and_gives_one_reward():
    start = new_run("1")
    plain = fought(start, WIN)
    assert fought(start, DuelResult(won=True, spare_cards=1)).coins > plain.coins > start.coins
    assert fought(start, DuelResult(won=True, long_draws=1)).coins > plain.coins
    reward = first(plain, "charm")
    after = choose(plain, reward)
    assert (after.charms, type(after.stage)) == ((*start.charms, reward.charm), at.Doors)


def test_after_losing_to_a_rival_you_go_on_without_a_reward():
    start = new_run("1")
    run = choose(fought(start, LOSS), GO_ON)
    assert (run.lives, run.coins, run.duel) == (start.lives - 1, start.coins, 2)
    assert isinstance(run.stage, at.Doors)


def test_a_boss_is_fought_again_with_a_new_deal():
    meeting = choose(behind("rest", duel=content.DUELS_AN_ACT, lives=2), GO_ON)
    again = choose(fought(meeting, LOSS), GO_ON)
    assert again.stage == meeting.stage
    assert len({choose(run, first(run, "face")).stage.seed for run in (meeting, again)}) == 2


def test_the_last_life_ends_the_run_and_so_does_giving_up():
    for run in (fought(replace(new_run("1"), lives=1), LOSS), give_up(new_run("1"))):
        assert (run.over, run.won, options(run)) == (True, False, ())


def test_a_shop_sells_each_thing_once_at_its_price():
    shop = behind("shop", coins=RICH)
    card = first(shop, "card")
    after = choose(shop, card)
    assert (after.coins, sorted(after.deck)) == (RICH - card.price, sorted((*shop.deck, card.card)))
    with pytest.raises(BadInput, match="not on offer"):
        choose(after, card)


def test_a_shop_gives_no_credit_and_takes_no_price_but_its_own():
    shop = behind("shop", coins=0)
    with pytest.raises(BadInput, match="you have 0"):
        choose(shop, first(shop, "charm"))
    with pytest.raises(BadInput, match="not on offer"):
        choose(shop, replace(first(shop, "charm"), price=0))


def test_a_charm_sells_for_less_than_it_cost():
    shop = behind("shop", coins=RICH, charms=())
    bought = choose(shop, first(shop, "charm"))
    sold = choose(bought, first(bought, "sell"))
    assert sold.charms == ()
    assert bought.coins < sold.coins < RICH


def test_a_removal_is_paid_for_only_if_a_card_goes():
    shop = behind("shop", coins=RICH)
    removing = choose(shop, first(shop, "removal"))
    assert choose(removing, GO_ON) == shop
    after = choose(removing, first(removing, "remove"))
    assert (after.deck, after.coins) == (shop.deck[1:], RICH - first(shop, "removal").price)
    smallest = replace(shop, deck=shop.deck[: content.SMALLEST_DECK])
    with pytest.raises(BadInput, match="at least"):
        choose(smallest, first(shop, "removal"))


def test_with_every_slot_full_a_charm_is_sold_to_make_room():
    held = tuple(name for name in CHARMS if CHARMS[name].rarity != "boss")[: content.CHARM_SLOTS]
    shop = behind("shop", coins=RICH, charms=held)
    wanted = first(shop, "charm")
    full = choose(shop, wanted)
    assert choose(full, GO_ON) == shop
    sale = first(full, "sell")
    after = choose(full, sale)
    assert after.charms == (*held[1:], wanted.charm)
    assert after.coins == RICH + sale.number - wanted.price


def test_a_vault_pays_what_is_banked_and_its_explosive_takes_only_the_haul():
    draw = RunChoice("draw")
    drawn = (choose(behind("vault", str(seed)), draw) for seed in count())
    run = safe = next(run for run in drawn if not run.stage.exploded)
    assert choose(safe, first(safe, "bank")).coins == safe.coins + safe.stage.hauls[1]
    vaults = (behind("vault", str(seed)) for seed in count())
    while not run.stage.exploded:
        run = choose(run, draw) if draw in options(run) else next(vaults)
    after = choose(run, GO_ON)
    assert (after.coins, after.lives) == (safe.coins, safe.lives)


def test_a_wager_is_won_by_the_highest_card_and_folding_is_free():
    results = set()
    for seed in range(20):
        run = behind("wager", str(seed), coins=RICH)
        yours, *house = (holding.card for holding in wager_cards(run.stage))
        results.add(won := yours > max(house))
        change = run.stage.prize if won else -run.stage.stake
        assert choose(run, first(run, "raise")).coins == RICH + change
        assert choose(run, GO_ON).coins == RICH
    assert results == {True, False}


def test_a_chest_has_one_try_and_no_way_out_once_it_is_open():
    opened = choose(behind("chest"), RunChoice("open"))
    assert options(opened) == ()
    assert first(finish_chest(opened, True), "charm")
    failed = finish_chest(opened, False)
    assert (options(failed), failed.lives) == ((GO_ON,), opened.lives)


def test_a_rest_gives_a_life_back():
    assert behind("rest", lives=1).lives == 2


def test_an_elite_is_an_extra_duel_for_a_rare_charm():
    meeting = behind("elite")
    won = fought(meeting, WIN)
    assert {CHARMS[offer.charm].rarity for offer in won.stage.offers} == {"rare"}
    for run in (choose(won, GO_ON), choose(fought(meeting, LOSS), GO_ON)):
        assert (run.duel, run.stage.matchups[0].rank) == (meeting.duel, "rival")


def test_no_charm_is_offered_to_a_deck_that_could_not_use_it():
    runs = [new_run(str(seed), "runner") for seed in range(200)]
    offered = {item.charm for run in runs for item in offers.shop(run).stock}
    assert ("boomerang" not in offered, "parachute" in offered) == (True, True)
    assert not offered & {"glove", "dice", "top"}


def test_new_stock_is_paid_for_and_differs():
    run = replace(new_run("1"), coins=5)
    run = replace(run, stage=offers.shop(run), rolls=run.rolls + 1)
    after = choose(run, run.stage.stock[-1])
    assert (after.coins, after.stage != run.stage) == (0, True)


def test_no_door_pays_coins_that_could_never_be_spent():
    runs = [replace(new_run(str(seed)), act=3, duel=3) for seed in range(30)]
    assert {door for run in runs for door in offers.doors(run)} == {"shop", "chest", "elite"}
