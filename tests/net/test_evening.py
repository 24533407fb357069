"""An evening: points, its end, bets, reactions, house rules, and taking turns to sit."""

from collections import Counter

import msgspec
import pytest

from exploding_tui.engine.modes import Choices, resolve
from exploding_tui.match.online.house import quickened
from exploding_tui.match.online.scoring import Part, evening_of, is_reached
from exploding_tui.narration.evening import text_to_share
from exploding_tui.protocol import wire
from exploding_tui.protocol.evening import Award, Goal, House
from tests.net.clock import on_fake_clock
from tests.net.party import CODE, Party, hello, moment, play_out, small_game

SUDDEN_DEATH = small_game(pile={"duck": 0})
"""Each player in turn draws an explosive, until one is left."""


def points(guest):
    return {each.name: each.points for each in guest.room.evening.standings}


async def one_more_game(owner, *others):
    await owner.do(wire.Start())
    await play_out(owner, *others)


@on_fake_clock
async def test_every_place_earns_points_and_the_last_game_ends_the_evening(tmp_path):
    party = Party(tmp_path, SUDDEN_DEATH, first_seed=None, goal=Goal(games=2))
    ann, bob, cat = await party.seat()
    await one_more_game(ann, bob, cat)
    assert (points(bob), bob.room.evening.is_over) == ({"Cat": 4, "Bob": 2, "Ann": 1}, False)

    await ann.do(wire.SetGame(small_game(pile={"duck": 0}, skip=1)))
    await cat.do(wire.Rename("Cy"))
    party.kill()
    party.restart()
    for guest in (ann, bob, cat):
        await moment()
        await guest.come_back()
    await one_more_game(ann, bob, cat)
    assert (points(cat), cat.room.evening.is_over) == ({"Cy": 6, "Ann": 5, "Bob": 3}, True)
    assert text_to_share(ann.room.evening).splitlines()[1:] == ["🥇 Cy 6", "🥈 Ann 5", "🥉 Bob 3"]

    await one_more_game(ann, bob, cat)
    assert (ann.room.evening.played, sum(points(ann).values()), len(ann.room.winners)) == (1, 7, 3)


def test_first_to_a_score_needs_a_clear_leader_and_bets_only_break_a_tie():
    first = Part("Ann", 3, won=True), Part("Bob", 1, deeds={"foresaw": 9, "noped": 1})
    second = Part("Ann", 1, deeds={"noped": 1}), Part("Bob", 3, won=True)
    assert [each.name for each in evening_of(Goal(), [first], False).standings] == ["Ann", "Bob"]
    level = evening_of(Goal(), [first, second], is_over=True)
    assert [each.name for each in level.standings] == ["Bob", "Ann"]
    assert level.awards == (Award("foresaw", "Bob", 9),)
    assert not is_reached(Goal(points=4), [first, second])
    assert is_reached(Goal(points=4), [first, second, first])


@on_fake_clock
async def test_changing_the_goal_neither_reopens_an_evening_nor_wipes_one(tmp_path):
    party = Party(tmp_path, SUDDEN_DEATH, first_seed=None, goal=Goal(games=1))
    ann, *others = await party.seat()
    for games, played in ((1, 1), (3, 1), (1, 2)):
        await ann.do(wire.SetOptions(goal=Goal(games=games)))
        await one_more_game(ann, *others)
        assert (ann.room.evening.played, ann.room.evening.is_over) == (played, games == 1)


@on_fake_clock
async def test_a_renamed_guest_who_waits_out_of_reach_keeps_one_score(tmp_path):
    party = Party(tmp_path, small_game(players=2, pile={"duck": 0}), first_seed=None)
    cat, ann, bob = [await party.join(name, or_watch=True) for name in ("Cat", "Ann", "Bob")]
    await cat.do(wire.Start())
    await play_out(cat, ann, bob)
    await cat.do(wire.Rename("Cy"))
    await cat.do(wire.Start())
    await cat.drop()
    await party.join("Zed", watch=True)
    await play_out(ann, bob)
    await cat.come_back()
    assert (cat.room.you, points(cat)["Cy"], "Cat" in points(cat)) == ("Cy", 1 + 2, False)


@on_fake_clock
async def test_leaving_once_out_keeps_the_points_and_any_letter_case_finds_them(tmp_path):
    party = Party(tmp_path, SUDDEN_DEATH, first_seed=None)
    ann, bob, cat = await party.begin()
    await ann.play("draw")
    await ann.leave()
    await play_out(bob, cat)
    back = await party.join("ANN", token="another device")
    assert (back.room.you, points(back)["Ann"]) == ("Ann", 1)


@on_fake_clock
async def test_five_people_share_three_seats_evenly_and_a_missed_game_counts_as_average(tmp_path):
    party = Party(tmp_path, SUDDEN_DEATH, first_seed=None)
    people = [await party.join(name, or_watch=True) for name in ("Ann", "Bob", "Cat", "Dan", "Eve")]
    watcher, played = await party.join("Zed", watch=True), Counter()
    assert watcher.room.waiting == ("Dan", "Eve")
    for _ in range(5):
        played.update(watcher.room.seated)
        await one_more_game(*people)
    assert played == dict.fromkeys(("Ann", "Bob", "Cat", "Dan", "Eve"), 3)
    standings = watcher.room.evening.standings
    assert {each.missed for each in standings} == {2}
    assert sum(each.points for each in standings) == 5 * (1 + 2 + 4) + 10 * 2


@on_fake_clock
async def test_a_late_arrival_takes_a_bots_seat_and_one_who_left_earns_no_more(tmp_path):
    party = Party(tmp_path, SUDDEN_DEATH, bots=("easy",), first_seed=None)
    ann, bob = await party.seat(2)
    await one_more_game(ann, bob)
    await ann.do(wire.Start())
    dan = await party.join("Dan", or_watch=True)
    await play_out(ann, bob, dan)
    assert dan.room.seated == ("Ann", "Bob", "Dan")
    assert points(dan)["Dan"] == 4
    before = points(ann)["Bob"]
    await bob.leave()
    await one_more_game(ann, dan)
    assert points(ann)["Bob"] == before


@on_fake_clock
async def test_bets_are_paid_at_the_end_and_nobody_else_is_sent_a_byte(tmp_path):
    party = Party(tmp_path, SUDDEN_DEATH, first_seed=None)
    ann, bob, cat = await party.begin()
    eve = await party.join("Eve", watch=True)
    await bob.do(wire.Back("Bob"))
    assert "out, or watching" in bob.refusal
    sent = [len(guest.wire.client.received) for guest in (ann, bob, cat)]
    for bet in (wire.Back("bob"), wire.Back("CAT"), wire.Call("Bob"), wire.Call("Ann")):
        await eve.do(bet)
    assert [len(guest.wire.client.received) for guest in (ann, bob, cat)] == sent
    await ann.play("draw")
    await eve.do(wire.Back("Cat"))  # saying it again does not make it worth less
    await eve.do(wire.Call("Cat"))
    await ann.do(wire.Back("Cat"))
    await ann.do(wire.Call("Ann"))
    assert "still in the game" in ann.refusal
    await play_out(bob, cat)
    standings = [(each.name, each.points, each.side) for each in bob.room.evening.standings]
    assert standings == [("Cat", 4, 0), ("Bob", 2, 0), ("Ann", 1, 1), ("Eve", 0, 3)]


@on_fake_clock
async def test_reactions_reach_everyone_are_limited_and_are_not_kept(tmp_path):
    party = Party(tmp_path, SUDDEN_DEATH, first_seed=None)
    ann, bob = await party.seat(2)
    for _ in range(5):
        await ann.do(wire.React("laugh"))
    assert [(said.name, said.reaction) for said in bob.told(wire.Said)] == [("Ann", "laugh")] * 3
    assert "wait a moment" in ann.refusal
    assert (await party.join("Cat")).told(wire.Said) == []


@on_fake_clock
async def test_a_drafted_charm_follows_its_player_and_the_rest_are_dealt_one(tmp_path):
    party = Party(tmp_path, bots=("easy",))
    ann, bob = await party.seat(2)
    await ann.do(wire.SetOptions(house=House(quick=True, charms="drafted")))
    for _ in range(2):
        wanted, usual = bob.room.offer[2], ann.room.offer[0]
        await bob.do(wire.DraftCharm(wanted))
        assert [person.drafting for person in ann.room.people] == [True, False]
        await ann.do(wire.Start())
        info = bob.client.table.info
        held = {name: info.rules.charms_of(seat) for seat, name in enumerate(info.names, 1)}
        assert (held["Bob"], held["Ann"], set(map(len, held.values()))) == (
            (wanted,),
            (usual,),
            {1},
        )
        assert (info.label, bob.view.pile_size <= 8) == ("Quick party", True)
        await play_out(ann, bob)


@pytest.mark.parametrize(("mode", "players"), [("party", 2), ("party", 5), ("mayhem", 8)])
def test_a_quick_game_keeps_its_dangers_and_leaves_two_safe_cards_each(mode, players):
    usual = resolve(choices := Choices(mode=mode, players=players))
    quick = resolve(quickened(choices))
    dangers = usual.count("explosive") + usual.count("doom")
    assert quick.count("explosive") + quick.count("doom") == dangers
    assert sum(dict(quick.pile).values()) - quick.deal * players == dangers + 2 * players


@pytest.mark.parametrize(
    "command",
    [
        wire.SetOptions(house=House(charms="dealt")),
        wire.SetGame(Choices(mode="party", players=3, safe_peeks=True)),
    ],
)
@on_fake_clock
async def test_a_client_from_before_keeps_rules_that_it_cannot_follow_off_the_table(
    tmp_path, command
):
    party = Party(tmp_path)
    ann = await party.join("Ann")
    await party.raw(hello("Old"))
    await ann.do(command)
    assert "Old must upgrade" in ann.refusal


@on_fake_clock
async def test_a_table_from_before_evenings_gets_points_for_the_games_that_it_has_had(tmp_path):
    party = Party(tmp_path, SUDDEN_DEATH, first_seed=None)
    guests = await party.seat()
    await one_more_game(*guests)
    party.kill()
    file = party.folder / CODE / "table.json"
    saved = msgspec.json.decode(file.read_bytes())
    for key in ("results", "games_scored", "goal"):
        del saved[key]
    file.write_bytes(msgspec.json.encode(saved))
    party.restart()
    await moment()
    await guests[0].come_back()
    assert points(guests[0]) == {"Cat": 4, "Bob": 2, "Ann": 1}
