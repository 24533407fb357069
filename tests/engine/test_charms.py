"""One small game for each charm's sentence, and for the chains that charms make."""

from typing import NamedTuple

import pytest

from exploding_tui.engine import events as ev
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.replay import replay
from tests.duels import charmed

PILE = "sock blank blank blank blank blank explosive banana"
LIVE = "explosive sock blank banana"
DEFUSED = "draw, insert 4"


class Case(NamedTuple):
    """Each seat is written as its charms and its hand: "omen: future skip"."""

    first: str
    second: str
    moves: str
    expected: dict
    pile: str = PILE


def case(first, second, moves, pile=PILE, **expected):
    return Case(first, second, moves, expected, pile)


CASES = [
    case("spyglass: future", ":", "future", saw=[(1, 5)]),
    case("blindfold spyglass prism: future", ":", "future", saw=[(1, 1)], phase="turn"),
    case("prism: future", ":", "future, order 2 1 3", LIVE, saw=[(1, 3)], top="sock"),
    case(": defuse", "lantern:", DEFUSED, LIVE, saw=[(2, 1)]),
    case("omen: future future future", ":", "future, future, future", LIVE, mine="skip skip"),
    case("omen: future", ":", "future", mine=""),
    case(":", "candle:", ", ".join(["draw"] * 6), saw=[(2, 1)] * 3),
    case(": attack", "periscope:", "attack", saw=[(2, 3)]),
    case("compass: future", ":", "future, future, future", mine="", saw=[(1, 3)] * 3),
    case("compass: future", ":", "future", LIVE, mine=""),
    case("trapdoor: future", ":", "future", LIVE, top="sock", bottom="explosive", turn=1),
    case("trapdoor prism: future", ":", "future, order 1 2 3", LIVE, top="explosive", fired=""),
    case("shovel: skip", ":", "skip", top="blank", bottom="sock", turn=2),
    case(": attack", "parachute: skip", "attack, skip", turn=1, owed=1),
    case("slingshot: skip", ":", "skip", turn=2, owed=2),
    case(": attack", "slingshot: skip", "attack, skip", turn=1, owed=4),
    case("cloak: skip", ": nope", "skip", turn=2, phase="turn"),
    case("boomerang: skip", ":", "skip", mine="skip"),
    case("boomerang: skip", ":", "skip, draw, skip", mine=""),
    case("boomerang: skip skip", ": duck", "pair skip 2", mine="duck"),
    case("sneakers: skip", ":", "skip", saw=[(1, 2)]),
    case(": attack", "umbrella:", "attack", turn=2, owed=1),
    case("fossil: swap skip", ":", "swap, skip", fired=""),
    case("sledge: attack", ":", "attack", owed=3),
    case("sledge: snipe", ":", "snipe 2", owed=3),
    case("anchor sledge torch: attack", "mirror:", "attack", turn=2, owed=1, fired=""),
    case("horn: attack", ": nope", "attack", turn=2, phase="turn"),
    case("drum: attack", ":", "attack", mine="attack"),
    case(": attack", "mirror:", "attack", theirs="attack"),
    case("torch: attack", ":", "attack", saw=[(1, 3)]),
    case("crowbar: attack", ": duck", "attack", mine="duck", theirs=""),
    case(": duck duck", "strongbox: defuse defuse skip", "pair duck 2", mine="skip"),
    case(": favor", "strongbox: defuse", "favor 2", theirs="defuse", phase="turn"),
    case("glove: favor", ": defuse", "favor 2", mine="defuse", phase="turn"),
    case("net: duck duck", ": defuse skip", "pair duck 2", mine="defuse skip"),
    case("mask: duck duck", ": skip", "pair duck 2", mine="skip", turn=2, top="sock"),
    case("loupe: favor", ": duck", "favor 2, give duck", saw=[(1, 3)]),
    case("magpie: favor", ": duck", "favor 2, give duck", mine="duck skip"),
    case("nest:", ":", ", ".join(["draw"] * 5), mine="duck duck sock"),
    case("receipt: duck duck", ": skip", "pair duck 2", mine="duck duck skip"),
    case(": favor", "mousetrap: duck", "favor 2, give duck", theirs="attack"),
    case(": attack", "gavel: nope", "attack, nope, pass", theirs="attack", turn=1),
    case(": attack nope", "gavel: nope", "attack, nope, nope, pass", theirs="", turn=2),
    case(": skip", "whistle: nope", "skip, nope, pass", turn=1, owed=2),
    case(": skip", "stamp:", "skip, pass", theirs="nope"),
    case(": attack", "stamp:", "attack, pass", theirs=""),
    case(": skip", "parrot: nope", "skip, nope, pass", theirs="nope"),
    case("cushion: skip", ": nope", "skip, nope, pass", mine="skip"),
    case(": skip duck", "toll: nope", "skip, nope, pass", theirs="duck"),
    case("pliers: defuse", ":", DEFUSED, LIVE, mine="defuse"),
    case("spring: defuse", ":", DEFUSED, LIVE, turn=2, owed=2),
    case(": attack", "spring: defuse", f"attack, {DEFUSED}", LIVE, turn=2, owed=1, fired=""),
    case("matchbox: defuse", ":", DEFUSED, LIVE, mine="nope"),
    case(": defuse", "bandage:", DEFUSED, LIVE, theirs="skip"),
    case(": defuse duck", "tripwire:", DEFUSED, LIVE, theirs="duck"),
    case("dice: shuffle", ":", "shuffle", turn=2, shuffles=1),
    case("horseshoe: shuffle", ":", "shuffle", saw=[(1, 3)]),
    case("top: shuffle", ":", "shuffle, shuffle, shuffle", mine="", shuffles=3),
    case(": defuse", "fan:", DEFUSED, LIVE, shuffles=1),
    case("clover:", "clover:", "draw, draw", mine="sock", theirs="skip"),
    case(":", "straw: duck duck", "draw", theirs="attack duck duck"),
    case(":", "straw: duck duck duck", "draw", fired=""),
    case(":", "hourglass:", "draw, draw, draw", bottom="doom", doom_slot=6),
    case(":", "seesaw:", "draw, draw", top="banana", bottom="blank", fired="seesaw"),
    case(":", "veto:", ", ".join(["draw"] * 6), theirs="nope nope nope"),
    case("butterfingers: defuse", ":", "draw", LIVE, shuffles=1, turn=2),
    case(":", "factory:", "draw", explosives=2, shuffles=1),
    case(":", "whirlpool:", "draw", shuffles=1),
    case(":", "pickpocket:", "draw", mine="", theirs="sock"),
    case(": attack", "echo:", "attack", theirs="attack"),
    case("treadmill:", ":", "draw, draw", turn=1, owed=2),
    case(":", "jack:", "draw, draw", top="explosive", turn=1),
    case(":", "lighthouse:", "draw, draw", shown=[2, 2]),
    # Chains
    case("spyglass omen: future", ":", "future", "sock blank blank blank explosive", mine="skip"),
    case("shovel fossil: skip", ":", "skip", mine="skip", bottom="sock"),
    case(
        "dice top horseshoe: shuffle", ":", "shuffle", fired="top horseshoe", mine="shuffle", turn=2
    ),
    case("trapdoor fossil: future", ":", "future", LIVE, fired="trapdoor fossil", mine="skip"),
    case(": attack", "gavel parrot: nope", "attack, nope, pass", theirs="attack nope"),
    case(": defuse", "lantern omen:", "draw, insert 1", LIVE, fired="lantern omen"),
    case(":", "lighthouse omen:", "draw", "sock blank explosive", theirs="skip"),
    case("spring torch: defuse", "mirror:", DEFUSED, LIVE, fired="spring torch mirror"),
    case("net magpie: duck duck", ": sock sock", "pair duck 2", mine="skip skip sock sock"),
    # An older Skip lies in the discards, and is not that play's.
    case(
        "cushion: skip skip", "gavel: nope", "skip, pass, draw, skip, nope, pass", fired="cushion"
    ),
]


def outcome(record):
    steps = list(replay(record))
    state, events = steps[-1][0], [event for _, happened in steps for event in happened]
    return {
        "mine": " ".join(state.hands[0]),
        "theirs": " ".join(state.hands[1]),
        "top": state.pile[0],
        "bottom": state.pile[-1],
        "explosives": state.pile.count("explosive"),
        "fired": " ".join(e.charm for e in events if isinstance(e, ev.Triggered)),
        "saw": [(e.seat, len(e.cards)) for e in events if isinstance(e, ev.Peeked)],
        "shown": [len(e.top) for e in events if isinstance(e, ev.Shown)],
        "shuffles": sum(isinstance(e, ev.Shuffled) for e in events),
        **{name: getattr(state, name) for name in ("turn", "owed", "phase", "doom_slot")},
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.first} v {case.second}")
def test_a_charm_does_what_it_says(case):
    (first, mine), (second, theirs) = case.first.split(":"), case.second.split(":")
    got = outcome(charmed(case.pile, mine, theirs, first=first, second=second, moves=case.moves))
    assert {key: got[key] for key in case.expected} == case.expected


def test_every_charm_has_a_case():
    seats = (seat for case in CASES for seat in (case.first, case.second))
    assert {name for seat in seats for name in seat.split(":")[0].split()} == set(CHARMS)
