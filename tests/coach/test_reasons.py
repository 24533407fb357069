"""The judge may pick any legal move, so every move's reason must be true."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.review import ReviewedMove
from exploding_tui.coach.reasons import advice_for, reason_for
from exploding_tui.engine import make_rules, parse_move
from exploding_tui.engine.replay import Playback
from exploding_tui.narration.narrator import Narrator
from tests.strategies import any_rules, mayhem_rules, seeds
from tools.harness.games import finished, position, seen_by

SAFE = "duck sock spoon cactus"
DOOM_ON_TOP = "draw, insert 1"


def reason(record, seat, move, instead_of=None):
    view, events = seen_by(record, seat)
    assert parse_move(move) in view.legal
    meter = Meter(view, events, [each.bot for each in record.seats])
    played = instead_of and parse_move(instead_of)
    return reason_for(parse_move(move), meter, events, Narrator(record.names, seat), played)


@pytest.mark.parametrize(
    ("pile", "hand", "moves", "move", "words"),
    [
        ("doom", "shuffle", DOOM_ON_TOP, "shuffle", "Doom is on top: a shuffle makes the risk 20%"),
        ("doom", "defuse future", DOOM_ON_TOP, "draw", "nothing that you hold gets you past it"),
        ("doom", "skip", DOOM_ON_TOP, "draw", "Doom is on top: drawing keeps your cards"),
        ("doom", "dig", DOOM_ON_TOP, "dig", "draw the bottom card, whose risk is 0%"),
        ("doom", "swap", DOOM_ON_TOP, "swap", "bring up the bottom card, whose risk is 0%"),
        ("doom", "reverse", DOOM_ON_TOP, "reverse", "turn play round, and leave the draw to Ann"),
        ("doom", "flee", DOOM_ON_TOP, "flee", "leave the draw to Ann"),
        ("doom", "snipe", DOOM_ON_TOP, "snipe 1", "make Ann draw instead"),
        ("doom", "rig", DOOM_ON_TOP, "rig", "shuffle the pile"),
        ("doom explosive", "rig", DOOM_ON_TOP, "rig", "put an explosive on top for Ann"),
        ("doom", "alter", DOOM_ON_TOP, "alter", "choose their order"),
        ("doom", "alter", f"{DOOM_ON_TOP}, alter", "order 2 1 3", "card 2, and if everyone only"),
        ("doom", "alter", f"{DOOM_ON_TOP}, alter", "order 1 2 3", "it goes to you"),
        ("doom", "alter", f"{DOOM_ON_TOP}, alter", "order 3 1 2", "That puts a Sock on top."),
        ("sock doom", "alter", "draw, alter", "order 2 1 3", "No card here can hurt you now"),
        ("sock doom", "", "draw, draw", "insert 1", "No Defuse stops it now"),
        ("sock explosive", "defuse", "draw, draw", "insert 1", "reaches Ann at once"),
        ("sock explosive", "defuse", "draw, draw", "insert 2", "reaches you after 1 other card"),
        ("sock explosive", "defuse future skip", "draw, future", "draw", "you choose where it"),
        ("sock sock explosive", "future skip", "draw, future", "skip", "The top card is safe: "),
        ("sock explosive", "skip", "draw", "draw", "The risk is 20%, and you hold no Defuse"),
    ],
)
def test_a_reason_says_what_the_move_does(pile, hand, moves, move, words):
    record = position(f"{pile} {SAFE}", "", hand, moves=moves, seats="Ann,Bo")
    assert words in reason(record, 2, move)


@pytest.mark.parametrize(
    ("hand", "start"),
    [
        ("shuffle", "The top card would kill you, so dodge it after this. Ann holds"),
        ("", "The top card would kill you, so look for a way out. Ann holds"),
        ("defuse", "Ann holds"),
    ],
)
def test_a_theft_before_a_fatal_card_comes_with_a_warning(hand, start):
    game = position(
        f"explosive {SAFE}", f"future favor spy {hand}", "duck", moves="future", seats="Bo,Ann"
    )
    assert reason(game, 1, "favor 2").startswith(start)
    assert reason(game, 1, "spy 2").startswith(start.replace("Ann holds", "It shows you"))


def test_a_defuse_does_not_silence_the_warning_of_doom():
    game = position(f"doom {SAFE}", "duck", "spy skip defuse", moves=DOOM_ON_TOP, seats="Ann,Bo")
    assert reason(game, 2, "spy 1").startswith("The top card would kill you, so dodge it after")


def test_a_skip_under_attack_does_not_promise_to_pass_the_draw_on():
    record = position(f"explosive {SAFE}", "attack", "skip", moves="attack", seats="Ann,Bo")
    assert reason(record, 2, "skip").endswith("end one turn without drawing.")


def test_a_reason_names_who_hid_the_explosive():
    record = position(f"explosive {SAFE}", "defuse", "skip", moves=DOOM_ON_TOP, seats="Ann,Bo")
    assert "since Ann hid an explosive" in reason(record, 2, "skip")


@pytest.mark.parametrize(
    ("move", "instead_of", "words"),
    [
        ("triple duck 2 defuse", None, "Bo holds a Defuse."),
        ("triple duck 2 sock", None, "Bo does not hold a Sock."),
        ("pair duck 2", None, "Bo holds a Defuse among 2 cards, and you take one at random."),
        ("favor 2", None, "Bo holds a Defuse among 2 cards, and must give you one."),
        ("draw", "favor 2", "drawing keeps your Favor for later."),
    ],
)
def test_a_theft_goes_by_what_is_known_of_the_hand(move, instead_of, words):
    hands = ("spy favor duck duck duck", "defuse skip")
    record = position(f"explosive {SAFE}", *hands, moves="spy 2", seats="Ann,Bo")
    assert reason(record, 1, move, instead_of).endswith(words)


def test_a_better_play_names_the_card_that_it_spares():
    record = position(f"explosive {SAFE}", "skip attack", "", seats="Ann,Bo")
    view, events = seen_by(record, 1)
    slip = ReviewedMove(1, parse_move("attack"), parse_move("skip"), 0.5, 0.1)
    advice = advice_for(slip, Meter(view, events, [None, None]), events, Narrator(record.names, 1))
    assert advice.startswith("Better: play Skip.")
    assert advice.endswith("leave the draw to Bo. That keeps your Attack.")


@settings(max_examples=15)
@given(st.one_of(any_rules(), mayhem_rules, st.just(make_rules("party"))), seeds)
def test_every_legal_move_has_a_reason(rules, seed):
    record = finished(rules, seed)
    playback, narrator = Playback(record), Narrator(record.names, 1)
    meter = Meter(playback.view(0, 1), (), [each.bot for each in record.seats])
    for moment, played in enumerate(record.moves):
        meter.advance(playback.view(moment, 1), playback.news(moment, 1))
        for move in meter.view.legal:
            words = reason_for(move, meter, playback.events(moment, 1), narrator, played)
            assert words.endswith(".")
            assert "None" not in words
