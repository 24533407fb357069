"""What a seat is told about charms."""

import pytest
from msgspec.structs import replace

from exploding_tui.engine import new_game, redact, view
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.rules import SeatRules
from exploding_tui.narration.faces import seats_of
from exploding_tui.present.card_notes import card_note
from exploding_tui.present.choices import Turn
from exploding_tui.present.forecast import slot_note
from exploding_tui.present.prompts import Question
from exploding_tui.present.scene import Count, SceneBuilder
from exploding_tui.storage.settings import Settings
from tests.charmed import charmed
from tools.harness.games import dealt, position, random_play, seen_by

PILE = "explosive duck sock skip favor spoon future cactus"


def duel(mine, theirs, hand, other_hand="defuse sock", **options):
    seat = (SeatRules(1, tuple(mine.split())), SeatRules(2, tuple(theirs.split())))
    return position(PILE, hand, other_hand, seats="You,normal", seat=seat, **options)


def builder_for(game, seat):
    return SceneBuilder(game.rules, seats_of(game, Settings().portrait), seat, "")


def scene_of(game, seat=1):
    builder, (seen, events) = builder_for(game, seat), seen_by(game, seat)
    builder.tell(events, ())
    return builder.scene(seen, events)


def entries(scene):
    return [entry.forms[0] for entry in scene.log.entries[1:]]


@pytest.mark.parametrize(
    ("charms", "card", "words"),
    [
        ("omen", "skip", "Skip: End one turn without drawing."),
        ("cloak", "skip", "Skip, with Cloak: End one turn without drawing. It cannot be Noped."),
        (
            "slingshot anchor",
            "skip",
            "with Slingshot and Anchor: End all your turns without drawing.",
        ),
        ("parachute slingshot", "skip", "Skip, with Slingshot: End all"),
        ("spyglass prism", "future", "See the top five cards. Put the top three in any order."),
        ("net mask", "duck", "As a pair: Steal two random cards. End one turn without drawing."),
        ("glove", "favor", "Favor, with Glove: Steal a random card."),
        ("strongbox", "defuse", "It cannot be taken from you."),
        (
            "butterfingers",
            "defuse",
            "Defuse, with Butterfingers: Stops an explosive that you draw, which",
        ),
    ],
)
def test_a_cards_help_says_what_charms_make_of_it(charms, card, words):
    assert words in card_note(seen_by(duel(charms, "", card), 1)[0], card).text


def test_each_link_is_an_entry_of_the_log_and_stays_lit_until_your_next_move():
    chain = ("spyglass omen trapdoor", "", "future")
    scene = scene_of(duel(*chain, moves="future"))
    assert entries(scene) == [
        "You played See the Future with Spyglass.",
        "You saw: Explosive, Duck, Sock, Skip, Favor.",
        "★ Your Omen: You gained a new Skip.",
        "★ Your Trapdoor: The top card went to the bottom, unseen.",
    ]
    assert [(c.is_lit, c.pips) for c in scene.racks[0].charms] == [(True, ""), *[(True, "●○")] * 2]
    assert Count("skip", gone=0, left=2) in scene.tally
    later = scene_of(duel(*chain, moves="future, draw"))
    assert not any(charm.is_lit for charm in later.racks[0].charms)


def test_what_a_rivals_charm_does_is_not_told_as_your_deed():
    scene = scene_of(duel("shovel", "fan pickpocket", "skip", moves="skip, draw, draw, draw"))
    assert entries(scene)[2:4] == [
        "You drew a Sock.",
        "★ Otto's Pickpocket: Otto stole a Sock from you.",
    ]


def test_a_waiting_play_names_its_charm():
    game = duel("shovel", "", "skip", "nope", moves="skip")
    narrator = builder_for(game, 2).narrator
    assert narrator.waiting_play(seen_by(game, 2)[0]) == "You play Skip (Shovel)."


def test_a_nope_is_forecast_with_the_charms_that_it_can_set_off():
    game = duel("cushion", "gavel lantern", "skip", "nope", moves="skip")
    effect = builder_for(game, 2).narrator.nope_effect(seen_by(game, 2)[0])
    assert effect.endswith("That can set off your Cushion.")  # which leaves the Gavel nothing
    game = duel("cushion", "gavel whistle", "skip", "nope", moves="skip")
    effect = builder_for(game, 2).narrator.nope_effect(seen_by(game, 2)[0])
    assert effect.endswith("That can set off Otto's Whistle and your Cushion.")


def test_a_rivals_charm_says_what_it_did_even_if_that_was_secret():
    game = duel("", "periscope umbrella", "attack", moves="attack")
    assert entries(scene_of(game))[-2:] == [
        "★ Otto's Periscope: a look at the top three cards.",
        "★ Otto's Umbrella: one turn ended.",
    ]


@pytest.mark.parametrize(("charm", "asks"), [("mask", True), ("net", False)])
def test_a_pair_that_ends_a_turn_is_a_way_out_of_a_known_explosive(charm, asks):
    game = duel(charm, "", "future duck duck", moves="future")
    scene = scene_of(game)
    step = Turn(scene.view, builder_for(game, 1).narrator, scene.deadly).draw()
    assert isinstance(step, Question) == asks


def test_doom_from_a_charm_is_counted():
    scene = scene_of(duel("shovel", "hourglass", "skip", moves="skip"))
    assert (scene.doom.slot, scene.danger.caption(brief=True)) == (9, "1 explosive + Doom")
    assert Count("doom", gone=0, left=1) in scene.tally


def test_habits_are_shown_only_where_seats_have_rules_of_their_own():
    game = duel("omen", "", "skip")
    assert [rack.habit for rack in scene_of(game).racks] == ["", "dodges only when sure"]
    assert scene_of(replace(game, rules=replace(game.rules, seat=()))).racks == ()


SWEPT = range(30)


def test_the_sweep_has_every_charm():
    held = {name for seed in SWEPT for own in charmed(seed).seat for name in own.charms}
    assert held == set(CHARMS)


@pytest.mark.parametrize("seed", SWEPT)
def test_every_moment_of_a_game_with_charms_can_be_shown(seed):
    rules, viewer, log = charmed(seed), (1, 2, None)[seed % 3], []
    builder = builder_for(dealt(rules), viewer)
    for _, _, state, events in random_play(new_game(rules, str(seed)), seed):
        log += [redact(event, viewer) for event in events]
        builder.tell(log, ())
        scene = builder.scene(seen := view(state, viewer), log)
        cards = [*state.pile, *(card for hand in state.hands for card in hand)]
        cards += [state.to_insert] * (state.phase == "insert")
        assert all(count.left == cards.count(count.card) for count in scene.tally)
        assert all(card in (None, state.pile[at]) for at, card in enumerate(scene.known_pile))
        assert all(card_note(seen, card).text for card in seen.hand)
        if seen.phase == "nope":
            assert builder.narrator.waiting_play(seen)
        elif seen.phase == "insert" and seen.legal:
            assert slot_note(seen, builder.narrator, 1).text
        elif seen.phase == "turn" and seen.legal:
            assert Turn(seen, builder.narrator, scene.deadly).draw()
