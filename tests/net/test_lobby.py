from asyncio import sleep

import pytest

from exploding_tui.engine.modes import Choices
from exploding_tui.match.online.lobby import MOST_WATCHERS
from exploding_tui.narration.room import room_news
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import Chair, Clocks
from tests.net.clock import on_fake_clock
from tests.net.party import CODE, Party, play_out, small_game


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (["Ann", " ANN ", "ann"], ("Ann", "ANN 2", "ann 3")),
        (["You", "you", "Ｙou"], ("Player", "Player 2", "Player 3")),
        (["Alexandra B", "Alexandra B"], ("Alexandra B", "Alexandra 2")),
        (["猫" * 12, "猫" * 12], ("猫" * 12, "猫" * 10 + " 2")),
    ],
)
@on_fake_clock
async def test_names_are_unique_and_nobody_is_you(tmp_path, typed, names):
    party = Party(tmp_path)
    guests = [await party.join(name, token=str(at)) for at, name in enumerate(typed)]
    assert {(guest.room.seated, guest.client.offline) for guest in guests} == {(names, None)}


@on_fake_clock
async def test_a_spectator_cannot_pass_for_a_bot_in_the_game(tmp_path):
    party = Party(tmp_path, bots=["hard"])
    ann, _ = await party.begin(2)
    bot = ann.client.table.info.names[2]
    assert (await party.join(bot, watch=True)).room.you == f"{bot[:10]} 2"


@on_fake_clock
async def test_each_refusal_at_the_door_says_why(tmp_path):
    party = Party(tmp_path)
    ann, bob, cat = await party.seat()
    assert "--watch" in str((await party.join("Dan")).error)
    assert (await party.join("Dan", code="ant-ant-ant-ant")).error.reason == "unknown"
    assert (await party.join("Dan", code=f"../0/{CODE}/..x")).error.reason == "unknown"
    assert "control character" in str((await party.join("\x1b[2J", watch=True)).error)
    await ann.do(wire.Remove("cat"))
    assert cat.error.reason == (await party.join("Cat")).error.reason == "removed"
    await ann.do(wire.SetOptions(locked=True))
    assert (await party.join("Dan", watch=True)).error.reason == "locked"
    bob.kill()
    assert (await party.join("Bob", code=CODE.upper())).room.seated == ("Ann", "Bob")


@on_fake_clock
async def test_a_series_outlives_its_server_and_ends_only_when_its_owner_says_so(tmp_path):
    party = Party(tmp_path, small_game())
    guests = ann, bob, _ = await party.begin()
    await ann.do(wire.End())
    assert "only after a game" in ann.refusal
    await play_out(*guests)
    party.quit()
    party.restart()
    await sleep(5)
    await bob.do(wire.End())
    assert (len(bob.room.winners), "only the table's owner" in bob.refusal) == (1, True)
    await ann.do(wire.End())
    guests.append(await party.join("Dan"))
    party.quit()
    party.restart()
    guests.append(await party.join("Eve"))
    assert {guest.error.reason for guest in guests} == {"ended"}


@on_fake_clock
async def test_watchers_never_keep_a_player_from_an_open_seat_or_their_own(tmp_path):
    party = Party(tmp_path)
    ann, _ = await party.seat(2)
    watchers = [await party.join(f"W{n}", watch=True) for n in range(MOST_WATCHERS + 1)]
    assert [each.error and each.error.reason for each in watchers[-2:]] == [None, "full"]
    await party.join("Cat")
    await party.join("Bob", token="phone")
    assert (ann.room.seated, len(ann.room.claims)) == (("Ann", "Bob", "Cat"), 1)


@on_fake_clock
async def test_a_watcher_who_reconnects_is_not_seated(tmp_path):
    party = Party(tmp_path)
    ann, _, cat = await party.seat()
    eve = await party.join("Eve", or_watch=True)
    await eve.do(wire.Wait(False))
    await eve.drop()
    await cat.leave()
    await party.join("Fay", watch=True)
    await eve.come_back()
    assert ann.room.watchers == ("Fay", "Eve")


@pytest.mark.parametrize("goes", ["removed", "left"])
@on_fake_clock
async def test_a_bot_that_wins_for_someone_who_has_gone_scores_for_nobody(tmp_path, goes):
    ann, bob = await Party(tmp_path, small_game(2, pile={"duck": 0}), first_seed="1").begin(2)
    await (ann.do(wire.Remove("Bob")) if goes == "removed" else bob.leave())
    await play_out(ann)
    assert ann.room.winners == ("A bot",)


@on_fake_clock
async def test_a_removal_can_be_undone_and_the_seat_comes_back(tmp_path):
    party = Party(tmp_path)
    ann, bob, cat = await party.begin()
    await ann.do(wire.Remove("Bob"))
    assert (ann.room.removed, cat.room.removed) == (("Bob",), ())
    await ann.do(wire.Readmit(" bob"))
    again = await party.join("Bob")
    assert (again.view.hand, ann.room.removed) == (bob.view.hand, ())
    assert ann.room.seated == ("Ann", "Bob", "Cat")
    assert not ann.room.person("Bob").stood_in


@on_fake_clock
async def test_a_new_name_keeps_the_seat_the_score_and_the_table(tmp_path):
    party = Party(tmp_path, small_game(2, pile={"duck": 0}), first_seed="1")
    ann, bob = await party.begin(2)
    await bob.do(wire.Rename("Rob"))
    assert "once this game is over" in bob.refusal
    await play_out(ann, bob)
    await bob.do(wire.Rename("ANN"))
    assert "taken" in bob.refusal
    before = ann.room
    await bob.do(wire.Rename(" Rob "))
    assert list(room_news(before, ann.room)) == ["Bob is now called Rob."]
    await ann.do(wire.Rename("Annie"))
    room = (await party.join("Bob")).room
    assert (room.you, room.owner, room.seated) == ("Rob", "Annie", ("Annie", "Rob"))
    assert room.winners == ("Rob",)


@on_fake_clock
async def test_too_many_players_are_not_told_to_change_the_deck(tmp_path):
    (ann,) = await Party(tmp_path).seat(1)
    await ann.do(wire.SetGame(Choices(mode="party", players=6)))
    assert ann.refusal == "party seats 2 to 5: choose another game for that many"


@on_fake_clock
async def test_a_locked_table_that_everyone_has_left_is_open_again(tmp_path):
    party = Party(tmp_path, only=False)
    (ann,) = await party.seat(1)
    await ann.do(wire.SetOptions(locked=True))
    await ann.leave()
    assert (await party.join("Ann")).room.mine


@on_fake_clock
async def test_a_bot_plays_on_for_a_player_who_is_removed(tmp_path):
    ann, bob, cat = await Party(tmp_path, clocks=Clocks(away=3600)).begin()
    await ann.do(wire.Remove("Bob"))
    await play_out(ann, cat)
    assert not bob.results


@on_fake_clock
async def test_a_spectator_watches_chats_and_may_sit_for_the_next_game(tmp_path):
    party = Party(tmp_path, small_game(defuse=1))
    ann, bob = await party.begin(2)
    eve = await party.join("Eve", watch=True)
    await eve.do(wire.Say(" good \n luck\x1b[2J"))
    assert bob.client.chat[-1].text == "good luck\\x1b[2J"
    await eve.do(wire.Sit())
    assert (eve.view.hand, eve.client.table.info.mine) == ((), ())
    await play_out(ann, bob, eve)
    assert eve.results[0].seat is None
    await ann.do(wire.Start())
    assert eve.view.hand == ("defuse",)


@on_fake_clock
async def test_chat_that_was_missed_comes_once(tmp_path, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1000.0)
    ann, bob = await Party(tmp_path).seat(2)
    await ann.do(wire.Say("hi"))
    await bob.drop()
    await ann.do(wire.Say("hi"))
    await bob.come_back()
    assert [said.text for said in bob.told(wire.Said)] == ["hi", "hi"]


@on_fake_clock
async def test_the_owner_changes_the_game_and_its_chairs(tmp_path):
    ann, bob, _ = await Party(tmp_path).seat()
    await ann.do(wire.SetGame(Choices(mode="party", players=5)))
    await ann.do(wire.SetChair(5, "hard"))
    await ann.do(wire.SetGame(small_game(4), "Ducks"))
    assert (bob.room.label, bob.room.chairs[3:]) == ("Ducks", (Chair(bot="hard"),))
    before = bob.room
    for command, why in [
        (wire.SetGame(small_game(2)), "3 players sit here"),
        (wire.SetGame(Choices(mode="tactics")), "at least 2"),
        (wire.SetGame(small_game(5), "\x1b"), "control character"),
        (wire.SetChair(2, "easy"), "Bob sits there"),
        (wire.SetChair(4, "os:system"), "unknown bot"),
        (wire.SetChair(0, None), "from 1 to 4"),
        (wire.Remove("Ann"), "yourself"),
    ]:
        await ann.do(command)
        assert why in ann.refusal
    assert bob.room == before
    await ann.do(wire.Start())
    await ann.do(wire.SetGame(small_game(3)))
    assert "being played" in ann.refusal


@on_fake_clock
async def test_a_rematch_begins_with_the_next_chair_and_adds_to_the_score(tmp_path):
    ann, bob = await Party(tmp_path, small_game(2)).seat(2)
    for _ in range(3):
        await ann.do(wire.Start())
        await play_out(ann, bob)
    assert [result.seat for result in ann.results] == [1, 2, 1]
    assert [result.record.origin for result in ann.results] == ["chosen", "random", "random"]
    wins = bob.room.winners
    assert len(wins) == 3
    assert {each.name: each.wins for each in bob.room.evening.standings}["Ann"] == wins.count("Ann")


@on_fake_clock
async def test_hints_go_off_for_everyone_in_mid_game(tmp_path):
    ann, bob, _ = await Party(tmp_path).begin()
    table = bob.client.table
    await ann.do(wire.SetOptions(hints=False))
    await bob.drop()
    await bob.come_back()
    assert (bob.client.table is table, table.info.hints) == (True, False)


@pytest.mark.parametrize(
    "command",
    [
        wire.Start(),
        wire.SetGame(small_game()),
        wire.SetChair(3, "easy"),
        wire.SetOptions(locked=True),
        wire.Remove("Ann"),
        wire.Readmit("Ann"),
        wire.HandToBot("Ann"),
        wire.Settle("Bob", True),
    ],
)
@on_fake_clock
async def test_only_the_owner_runs_the_table(tmp_path, command):
    ann, bob = await Party(tmp_path).seat(2)
    before = ann.room
    await bob.do(command)
    assert (bob.refusal, ann.room) == ("only the table's owner can do that", before)


@pytest.mark.parametrize("playing", [False, True])
@pytest.mark.parametrize("name", ["Ann", "Bob", "BOB", "Bob\u200b"])
@pytest.mark.parametrize("kind", [{}, {"watch": True}, {"bot": "hard"}])
@on_fake_clock
async def test_a_stranger_can_neither_take_nor_free_a_seat(tmp_path, playing, name, kind):
    party = Party(tmp_path)
    ann, bob, cat = await (party.begin() if playing else party.seat())
    await ann.drop()
    await bob.drop()
    before = cat.room
    stranger = await party.join(name, token="stranger", **kind)
    if stranger.room:
        for command in (wire.Sit(), wire.Reclaim(), wire.Claim(name), wire.Settle(name, True)):
            await stranger.do(command)
        assert stranger.update is None or stranger.view.seat is None
        await stranger.leave()
    await sleep(1)
    assert cat.room == before
    await bob.come_back()
    assert bob.room.you == "Bob"


@on_fake_clock
async def test_a_club_keeps_no_table_in_memory_for_one_who_only_looked(tmp_path):
    party = Party(tmp_path, only=False)
    await sleep(1)
    party.club.find(CODE)
    await sleep(1)
    assert not party.club.rooms


@on_fake_clock
async def test_a_table_that_is_closing_deals_no_rematch(tmp_path):
    party = Party(tmp_path, small_game(2))
    ann, bob = await party.begin(2)
    await play_out(ann, bob)
    party.club.find(CODE).is_closing = True
    await ann.do(wire.Start())
    assert ("one game" in ann.refusal, ann.room.games) == (True, 1)
