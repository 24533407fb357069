import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.engine.moves import DRAW
from exploding_tui.play import kinds
from exploding_tui.play.campaign import content, offers
from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.collection import Collection
from exploding_tui.play.campaign.content import KITS
from exploding_tui.play.campaign.reducer import new_run, options
from exploding_tui.play.campaign.saving import Campaign
from exploding_tui.play.campaign.standing import standing
from exploding_tui.play.progress import Progress
from exploding_tui.present.campaign.ending import ending
from exploding_tui.present.campaign.stage import describe
from exploding_tui.storage import sealed_files
from exploding_tui.storage.games import MovedOn
from tests.play.campaign.playing import (
    at_an_open_chest,
    first,
    in_a_duel,
    moves_to_the_end,
    note_result,
    play_the_game,
    play_until,
    save_moves,
)

SAMPLE = Path(__file__).parents[2] / "data" / "campaign-1"
LOCKED = next(name for name, kit in KITS.items() if kit.deed)


@pytest.fixture
def campaign(store):
    return Campaign(store)


def is_over(run):
    return run.over


def test_only_looking_leaves_no_trace(campaign, store, home):
    assert (campaign.run, campaign.collection, standing(store)) == (None, Collection(), "")
    assert not (home / "campaign").exists()


def test_each_choice_and_each_move_is_there_for_the_next_sitting(campaign, open_store):
    played = save_moves(in_a_duel(campaign), [DRAW])
    later = Campaign(store := open_store())
    assert later.run == campaign.run
    assert (later.game().record.seed, later.game().record.moves) == (played.seed, (DRAW,))
    assert standing(store) == "act 1, duel 1"


def test_a_choice_that_cannot_be_saved_is_not_made(campaign, store, monkeypatch):
    run = campaign.start()

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(sealed_files, "write_bytes", full_disk)
    with pytest.raises(BadInput, match=r"run\.json: no space left"):
        campaign.choose(first(run, "face"))
    assert campaign.run == Campaign(store).run == run


def test_a_second_window_cannot_choose_again_or_give_up_what_it_has_not_seen(campaign, open_store):
    run = campaign.start()
    windows = [Campaign(open_store()) for _ in range(3)]
    campaign.choose(options(run)[0])
    for attempt in (
        lambda: windows[0].choose(options(run)[1]),
        windows[1].give_up,
        windows[2].start,
    ):
        with pytest.raises(MovedOn):
            attempt()
    assert {window.run for window in windows} == {campaign.run}


def test_two_windows_are_at_one_duel(campaign, open_store):
    ours, theirs = in_a_duel(campaign), Campaign(open_store()).game()
    save_moves(ours, moves_to_the_end(ours.record, won=False))
    with pytest.raises(MovedOn):
        save_moves(theirs, moves_to_the_end(theirs.record, won=True))


@pytest.mark.parametrize("times", [0, 1, 3])
def test_a_result_counts_once_however_often_the_run_hears_of_it(campaign, store, times):
    game = in_a_duel(campaign)
    record = save_moves(game, moves_to_the_end(game.record, won=False))
    for _ in range(times):
        note_result(store, record)
    later = Campaign(store)
    assert (later.run.lives, len(later.run.path)) == (campaign.run.lives - 1, 1)
    assert later.last_game().moves == record.moves


def test_deleting_a_duel_in_play_loses_it(campaign, store):
    record = save_moves(in_a_duel(campaign), [DRAW])
    store.games.delete(store.games.all()[0])
    note_result(store, record)
    assert isinstance(Campaign(store).run.stage, at.Defeat)


def test_the_duel_of_a_run_that_was_given_up_is_practice_and_no_part_of_the_next(campaign, store):
    old = in_a_duel(campaign, seed="same")
    save_moves(old, [DRAW])
    assert in_a_duel(campaign, seed="same").record.moves == ()
    assert [game.origin for game in store.games.all()] == ["practice"]
    left = store.games.find(old.token)
    note_result(
        store, replace(save_moves(left, moves_to_the_end(left.record, True)), origin="campaign")
    )
    assert Campaign(store).run == campaign.run


def test_a_duel_that_is_damaged_in_the_database_begins_again(campaign, store):
    record = save_moves(in_a_duel(campaign), [DRAW])
    store.database.write("damage", lambda file: file.execute("UPDATE games SET moves = 'x'"))
    assert (campaign.game().record.seed, campaign.game().record.moves) == (record.seed, ())
    play_the_game(campaign, won=True)
    assert isinstance(campaign.run.stage, at.Rewards)


def test_a_player_may_have_their_rivals_name(campaign, store):
    name = in_a_duel(campaign).record.names[1]
    store.settings.change("name", name)
    save_moves(campaign.game(), [DRAW])
    assert store.games.open(1).record.names == ("You", name)


def test_a_chest_is_nameless_unrated_and_without_hints(campaign, store):
    at_an_open_chest(campaign)
    before = Progress(store.key_values).rating
    record = campaign.game().record
    kind = kinds.kind_of(record)
    assert (record.label, bool(kind.why_no_hints)) == (
        f"Campaign: act {campaign.run.act}, chest",
        True,
    )
    note_result(store, play_the_game(campaign, won=False))
    assert campaign.run.stage.state == "failed"
    assert Progress(store.key_values).rating == before


def test_two_kits_and_one_stake_are_open_at_first(campaign):
    assert sum(map(campaign.collection.is_open, KITS)) == 2
    run = campaign.start()
    with pytest.raises(BadInput, match=KITS[LOCKED].how_to_open):
        campaign.start(LOCKED)
    with pytest.raises(BadInput, match="A win opens the next stake"):
        campaign.start(stake=2)
    assert campaign.run == run


def test_a_deed_opens_its_kit():
    for name, kit in KITS.items():
        run = replace(new_run("1"), deeds=(kit.deed,) if kit.deed else ())
        assert Collection().after(run, "id").is_open(name)


def test_a_win_opens_the_next_stake_and_fills_the_collection(campaign, open_store):
    campaign.start()
    play_until(campaign, is_over)
    later = Campaign(open_store())
    collection, run = later.collection, later.run
    assert (collection.best_stakes, collection.runs) == ({run.kit: 1}, 1)
    assert collection.beaten == collection.bosses == run.bosses
    assert set(run.charms) < set(collection.charms)
    assert ending(later).opened[-1].startswith("Stake 2 is now open")
    assert later.start(stake=2).stake == 2
    assert (later.opened, later.is_first_run) == (((), None), False)
    with pytest.raises(BadInput, match="locked"):
        later.start(stake=3)


def test_a_chosen_seed_may_use_anything_and_unlocks_nothing(campaign):
    campaign.start(LOCKED, len(content.STAKES), "chosen")
    play_until(campaign, is_over)
    assert campaign.run.won
    assert campaign.collection == Collection(runs=1, last_run=campaign.collection.last_run)


DAMAGE = {
    "empty": lambda data: b"",
    "cut": lambda data: data[: len(data) // 2],
    "zeros": lambda data: bytes(len(data)),
    "other": lambda data: b"[1]",
    "a digit": lambda data: data.replace(b's": 1', b's": 9').replace(b'"act": 1', b'"act": 9'),
    "the format": lambda data: data.replace(b'"format": 1', b'"format": 3'),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_run_is_named_and_set_aside_and_the_collection_survives(
    campaign, store, home, damage
):
    file = home / "campaign" / "run.json"
    for number in (1, 2):
        campaign.start()
        file.write_bytes(damaged := damage(file.read_bytes()))
        standing(store)
        collection, campaign = campaign.collection, Campaign(store)
        assert (campaign.run, campaign.collection) == (None, collection)
        aside = file.with_name(f"run.json.damaged-{number}")
        assert store.take_notices() == [f"Your run was damaged, and is set aside as {aside}"]
        assert aside.read_bytes() == damaged


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_collection_is_set_aside_and_the_run_survives(campaign, store, home, damage):
    run, file = campaign.start(), home / "campaign" / "collection.json"
    file.write_bytes(damaged := damage(file.read_bytes()))
    later = Campaign(store)
    assert (later.run, later.collection) == (run, campaign.collection)
    assert "Your collection was damaged" in store.take_notices()[0]
    assert file.with_name("collection.json.damaged-1").read_bytes() == damaged


def test_a_file_from_a_newer_version_is_left_alone(campaign, store, home, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(sealed_files, "FORMAT", 2)
        campaign.start()
    before = {file: file.read_bytes() for file in home.glob("campaign/*.json")}
    with pytest.raises(BadInput, match="newer version"):
        Campaign(store)
    assert {file: file.read_bytes() for file in home.glob("campaign/*.json*")} == before


def test_an_editor_may_lay_the_file_out_again(campaign, store, home):
    run, file = campaign.start(), home / "campaign" / "run.json"
    text = json.dumps(json.loads(file.read_bytes()), indent=2, sort_keys=True)
    file.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert (Campaign(store).run, standing(store)) == (run, "act 1, duel 1")


def test_a_run_can_be_finished_after_its_bosses_prices_and_rivals_have_changed(
    campaign, store, monkeypatch
):
    campaign.start(seed="1")
    play_until(
        campaign, lambda run: isinstance(run.stage, at.Meeting) and run.duel == content.DUELS_AN_ACT
    )
    before = campaign.run
    for boss in before.bosses:
        monkeypatch.delitem(content.BOSSES, boss)
    monkeypatch.setattr(
        offers, "RIVALS", dict.fromkeys(content.RIVALS, content.Loadout(("skip",), ()))
    )
    for rarity in content.CHARM_PRICES:
        monkeypatch.setitem(content.CHARM_PRICES, rarity, 99)
    later = Campaign(store)
    assert later.run.stage == before.stage
    play_until(later, lambda run: describe(run) and run.over)
    assert ending(later).title == "You won the run"


def test_the_stored_sample_of_format_1_opens_whole_and_can_be_finished(home, open_store):
    shutil.copytree(SAMPLE, home, dirs_exist_ok=True)
    campaign = Campaign(store := open_store())
    stored = json.loads((SAMPLE / "campaign" / "run.json").read_bytes())["content"]["run"]
    run = campaign.run
    assert (run.act, run.coins, list(run.charms)) == (2, stored["coins"], stored["charms"])
    assert (campaign.collection.best_stakes, campaign.collection.runs) == ({"seer": 1}, 2)
    assert campaign.game().record.moves == (DRAW,)
    play_until(campaign, is_over)
    assert (campaign.collection.best_stakes, store.notices) == ({"seer": 1, "runner": 2}, [])
