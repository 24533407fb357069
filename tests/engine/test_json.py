"""Whatever the engine hands out can be sent as JSON and read back."""

from typing import get_args

import msgspec
from hypothesis import given

from exploding_tui.engine import Event, Move, Rules, View, new_game, redact, view
from exploding_tui.engine.events import AnyEvent, Drew, Events
from exploding_tui.engine.record import Record
from exploding_tui.engine.setup import Position, opening_events
from tests.strategies import any_rules, charmed_rules, seeds
from tools.harness.games import finished, position, random_play


def assert_survives(value, kind):
    assert msgspec.json.decode(msgspec.json.encode(value), type=kind) == value


def test_any_event_names_every_kind_of_event():
    assert set(get_args(AnyEvent)) == set(Event.__subclasses__())


def test_an_event_is_tagged_with_its_name():
    assert msgspec.to_builtins(Drew(2, None)) == {"type": "drew", "seat": 2, "card": None}


@given(any_rules() | charmed_rules(), seeds)
def test_a_whole_game_survives(rules, seed):
    assert_survives(rules, Rules)
    assert_survives(finished(rules, seed), Record)
    for before, move, _, events in random_play(new_game(rules, seed), seed):
        assert_survives(move, Move)
        assert_survives(view(before, before.to_act), View)
        assert_survives(events + tuple(redact(event, None) for event in events), Events)


def test_a_fixed_layout_survives():
    assert_survives(position("explosive duck", "skip", "", moves="skip"), Record)
    shown = Position(("explosive", "duck"), (("skip",), ()), show_top=1, show_hands=True)
    assert_survives(opening_events(shown), Events)
