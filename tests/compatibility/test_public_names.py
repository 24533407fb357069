"""A program written against the first release's public names. It imports no others."""

from typing import get_args

import pytest

from exploding_tui import __version__
from exploding_tui.analysis import explosion_risk
from exploding_tui.bots import Bot
from exploding_tui.cli import main
from exploding_tui.engine import (
    Card,
    Event,
    IllegalMove,
    InvalidRules,
    MalformedMove,
    Move,
    Rules,
    State,
    View,
    events,
    legal_moves,
    make_rules,
    new_game,
    parse_move,
    redact,
    reduce,
    view,
)

SKIP = Move("skip")
EVENTS = {
    events.Event: {},
    events.Shown: {"hand": ("skip",), "top": ("duck",)},
    events.Drew: {"card": "duck"},
    events.Defused: {},
    events.Inserted: {"slot": 2},
    events.Exploded: {"turn_number": 7},
    events.Played: {"move": SKIP},
    events.Noped: {"count": 2},
    events.Cancelled: {"move": SKIP},
    events.Peeked: {"cards": ("duck",)},
    events.Skipped: {"buried": True},
    events.Shuffled: {"after_defuse": True},
    events.Attacked: {"target": 2, "owed": 4},
    events.Took: {"target": 2, "card": "duck", "by": "favor"},
    events.Missed: {"target": 2, "wanted": "duck"},
    events.Won: {},
}
RULES = {
    "mode": "mine",
    "players": 2,
    "deal": 0,
    "after_defuse": "insert",
    "skip": "pass",
    "combos": True,
    "hand": (("skip", 1),),
    "pile": (("duck", 1), ("explosive", 1)),
}
PUBLIC = {
    "rules": Rules(**RULES),
    "discard": (),
    "alive": (1, 2),
    "out": (),
    "phase": "turn",
    "to_act": 1,
    "turn": 1,
    "turn_number": 1,
    "owed": 1,
    "attacked": False,
    "play": None,
    "nopes": 0,
    "waiting": (),
    "winner": None,
}
STATE = PUBLIC | {"seed": "1", "rolls": 2, "pile": ("explosive", "duck"), "hands": (("skip",),) * 2}
VIEW = PUBLIC | {
    "seat": 1,
    "hand": ("skip",),
    "hand_sizes": (1, 1),
    "pile_size": 2,
    "legal": (Move("draw"), SKIP),
}


class Wary(Bot):
    def choose(self, view, events, rng):
        return SKIP if SKIP in view.legal and explosion_risk(view, events) else view.legal[0]


def assert_holds(value, fields):
    assert {name: getattr(value, name) for name in fields} == fields


@pytest.mark.parametrize("kind", EVENTS, ids=lambda kind: kind.__name__)
def test_events_keep_their_fields_in_order(kind):
    fields = {"seat": 1} | EVENTS[kind]
    event = kind(*fields.values())
    assert_holds(event, fields)
    assert event == kind(**fields) == redact(event, 1)
    assert kind.__match_args__[: len(fields)] == tuple(fields)
    assert isinstance(event, Event)


def test_a_move_keeps_its_fields_in_order():
    fields = {"verb": "triple", "card": "duck", "target": 2, "wanted": "nope", "slot": None}
    assert_holds(Move(*fields.values()), fields)
    assert Move(**fields) == parse_move(text="triple duck 2 nope")
    assert str(Move("insert", None, None, None, 3)) == "insert 3"


def test_rules_states_and_views_keep_their_fields():
    rules, state, seen = Rules(**RULES), State(**STATE), View(**VIEW)
    assert_holds(rules, RULES | {"holdable": ("duck", "skip"), "has_nopes": False, "solo": False})
    assert rules.counts == (("duck", 1), ("explosive", 1), ("skip", 2))
    assert_holds(state, STATE | {"over": False})
    assert_holds(seen, VIEW | {"over": False})
    assert view(state=state, seat=1) == seen
    assert legal_moves(state=state) == seen.legal
    assert reduce(state=state, move=SKIP)[1] == (events.Played(1, SKIP), events.Skipped(1, False))
    assert redact(event=events.Drew(1, "duck"), seat=None) == events.Drew(1, None)
    assert explosion_risk(view=seen, events=[]) == 0.5


def test_every_card_is_still_a_card():
    names = "explosive blank defuse future skip attack shuffle favor nope"
    assert {*names.split(), "sock", "duck", "spoon", "cactus", "banana"} <= set(get_args(Card))


def test_a_whole_game():
    rules = make_rules(
        mode="party",
        players=3,
        deal=5,
        after_defuse="insert",
        skip="bury",
        combos=False,
        hand={"skip": 1},
        pile={"nope": 2},
    )
    state, history = new_game(rules=rules, seed="1"), []
    while not state.over:
        seen = [redact(event, state.to_act) for event in history]
        state, happened = reduce(state, Wary().choose(view(state, state.to_act), seen, None))
        history += happened
    assert (history[-1], len(history)) == (events.Won(seat=1), 47)


def test_errors_are_value_errors():
    with pytest.raises(InvalidRules):
        make_rules("party", players=1)
    with pytest.raises(MalformedMove):
        parse_move("dance")
    with pytest.raises(IllegalMove):
        reduce(State(**STATE), Move("nope"))
    assert all(issubclass(kind, ValueError) for kind in (InvalidRules, MalformedMove, IllegalMove))


def test_main_seats_a_custom_bot_and_knows_its_version(capsys):
    for arguments in (["--version"], ["simulate", "--seats", f"{__name__}:Wary", "--games", "2"]):
        with pytest.raises(SystemExit) as ended:
            main(arguments)
        assert ended.value.code == 0
    printed = capsys.readouterr().out
    assert __version__ in printed
    assert "Wary" in printed
