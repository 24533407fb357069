"""Names, faces, moods and table talk."""

from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from exploding_tui.bots.roster import LEVELS
from exploding_tui.common.portraits import PORTRAITS
from exploding_tui.engine import events as ev
from exploding_tui.engine import make_rules, redact, view
from exploding_tui.engine.record import Seat
from exploding_tui.engine.replay import replay
from exploding_tui.match.lineup import take_seats
from exploding_tui.narration.cast import CAST, Cue
from exploding_tui.narration.characters import habit_at
from exploding_tui.narration.faces import MOODS, faces_at, mood_of, seats_of
from exploding_tui.narration.table_talk import TableTalk
from exploding_tui.protocol.table import SeatInfo
from tools.harness.games import finished, position, seen_by

TEN = st.lists(st.sampled_from([*LEVELS, "person"]), min_size=10, max_size=10)


def check_table(kinds):
    namesakes = iter(CAST)  # people who take the characters' own names
    wanted = [Seat(next(namesakes)) if kind == "person" else Seat("", kind) for kind in kinds]
    seats = take_seats(wanted, "You")
    assert {seat.name for seat in seats} <= set(CAST)
    assert len(set(faces_at([SeatInfo(seat.name, seat.bot) for seat in seats]))) == 10
    assert all(habit_at(seat) for seat in seats if seat.bot in ("easy", "normal"))


@given(TEN)
def test_any_ten_have_their_own_names_faces_and_habits(kinds):
    check_table(kinds)


@pytest.mark.parametrize("kind", [*LEVELS, "person"])
def test_so_do_ten_of_a_kind(kind):
    check_table([kind] * 10)


def test_everyone_has_a_line_for_every_cue_and_shares_none():
    lines = [line for c in CAST.values() for line in (*c.lines.values(), *c.hints.values())]
    lines += [line for character in CAST.values() for line in astuple(character.duel)]
    assert len(set(lines)) == len(lines)
    for character in CAST.values():
        assert set(character.lines) == set(get_args(Cue))
        assert bool(character.habit) == bool(character.hints) == bool(character.advice)


def test_the_manual_names_every_character_and_portrait():
    manual = (Path(__file__).parents[2] / "docs/rivals.md").read_text(encoding="utf-8")
    assert [name for name in (*CAST, *PORTRAITS) if name not in manual] == []


def test_seats_that_are_no_character_or_want_one_face_still_differ():
    seats = [
        SeatInfo("Ann", portrait="chef"),
        SeatInfo("Bo", portrait="chef"),
        SeatInfo("Cy", portrait="[b]Mira"),
        SeatInfo("Mira", "hard"),
        SeatInfo("Mira 2", "hard"),  # in a stored game
        SeatInfo("Otto", "mine:Otto"),
    ]
    faces = faces_at(seats)
    assert (faces[0], faces[3], faces[4]) == ("chef", "Mira", "robot")
    assert len(set(faces)) == 6
    assert set(faces) <= {"Mira", *PORTRAITS}
    assert faces_at(seats[::-1]) == faces[::-1]


def test_the_owner_wears_their_portrait():
    record = position("duck explosive", "", "", seats="Bo,easy")
    assert faces_at(seats_of(record, "diva")) == ("diva", "Pip")


@pytest.mark.parametrize(
    ("moves", "moods"),
    [
        ("", "playing waiting waiting"),
        ("favor 3, give duck", "playing waiting robbed"),
        ("attack", "smug playing waiting"),
        ("draw", "defusing waiting waiting"),
        ("draw, insert 1", "defusing playing waiting"),
        ("draw, insert 1, draw", "defusing exploding playing"),
        ("draw, insert 1, draw, draw", "playing out waiting"),
        ("draw, insert 1, draw, draw, draw", "exploding out winning"),
    ],
)
def test_a_face_follows_the_game(moves, moods):
    record = position("explosive sock explosive", "favor attack defuse", "", "duck", moves=moves)
    assert [mood_of(seat, *seen_by(record, None)) for seat in (1, 2, 3)] == moods.split()


def test_every_seat_sees_the_same_moods():
    log, met = [], set()
    for state, events in replay(finished(make_rules("party"), "3")):
        log += events
        seen = [(view(state, s), [redact(event, s) for event in log]) for s in (None, 1, 2)]
        for seat in (1, 2, 3, 4):
            (mood,) = {mood_of(seat, *each) for each in seen}
            met.add(mood)
    assert met == set(MOODS)


def said(seats, events, seed="s"):
    talk = TableTalk(seats, seed)
    talk.hear(events)
    return talk.since(0)


def test_table_talk_does_not_depend_on_a_secret():
    record = finished(make_rules("mayhem", players=4), seats="easy,normal,hard,random")
    events = [event for _, happened in replay(record) for event in happened]
    remarks = said(record.seats, events)
    assert remarks == said(record.seats, [redact(event, None) for event in events])
    assert 4 < len(remarks) == len({remark.text for remark in remarks})


@pytest.mark.parametrize(("level", "hints"), [("normal", True), ("hard", False)])
def test_a_line_hints_at_a_habit_only_where_it_applies(level, hints):
    lines = {remark.text for remark in said([Seat("Hugo", level)], [ev.Inserted(1, None)] * 30)}
    assert (CAST["Hugo"].hints["hid"] in lines) == hints


def test_a_victim_speaks_up():
    remarks = said([Seat("Ann"), Seat("Kato", "hard")], [ev.Took(1, 2, None, "pair")] * 30)
    assert [(each.seat, each.text) for each in remarks] == [(2, CAST["Kato"].lines["robbed"])]
