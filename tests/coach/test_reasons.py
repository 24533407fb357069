"""A reason says what the better move leads to, so each is checked where the truth is known."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.review import ReviewedMove
from exploding_tui.coach.hints import hint
from exploding_tui.coach.lessons import LESSONS
from exploding_tui.coach.reasons import Reason, advice, reason_for
from exploding_tui.coach.reviews import review_game
from exploding_tui.engine import make_rules, parse_move
from exploding_tui.narration.narrator import Narrator
from exploding_tui.play.progress import ideas_in_the_bank
from tests.judges import use_rule_of_thumb
from tests.strategies import any_rules, mayhem_rules, seeds
from tools.harness.games import finished, position, seen_by

SAFE = "duck sock spoon cactus"


def reason(record, seat, better, other):
    view, events = seen_by(record, seat)
    meter = Meter(view, events, [each.bot for each in record.seats])
    moves = parse_move(better), parse_move(other)
    return reason_for(*moves, meter, events, Narrator(record.names, seat))


@pytest.mark.parametrize(
    ("layout", "moves", "better", "other", "lesson", "cause"),
    [
        (
            (f"explosive {SAFE}", "future skip", ""), "future", "skip", "draw", "dodge",
            "raises the chance that Bo meets the next explosive from 0% to 100%",
        ),
        (
            (f"explosive {SAFE}", "future swap", ""), "future", "swap", "draw", "move it",
            "cuts the chance that you draw an explosive before play moves on from 100% to 0%",
        ),
        (
            ("blank " * 13 + "explosive", "attack attack attack", ""), "", "draw", "attack", "save",
            "ways out",
        ),
        (
            (f"explosive {SAFE}", "duck duck", "defuse"), "", "pair duck 2", "draw", "steal",
            "raises the chance that you get a Defuse at once from 0% to",
        ),
        (
            (f"explosive {SAFE}", "defuse", ""), "draw", "insert 1", "insert 2", "plant",
            "raises the chance that Bo meets the next explosive from 0% to 100%",
        ),
    ],
)  # fmt: skip
def test_the_cause_is_what_happens_and_names_its_lesson(
    layout, moves, better, other, lesson, cause
):
    found = reason(position(*layout, moves=moves, seats="Ann,Bo"), 1, better, other)
    assert found.lesson == lesson
    assert cause in found.causes[0]


def test_a_nope_is_explained_by_what_it_saves():
    moves = "triple duck 2 defuse"
    game = position(f"explosive {SAFE}", "duck duck duck", "defuse nope", moves=moves)
    assert reason(game, 2, "nope", "pass").causes[0] == (
        "cuts the chance that the play costs you a Defuse from 100% to 0%"
    )


def test_a_blind_dodge_is_worth_about_what_the_meter_shows():
    game = position(f"explosive {SAFE}", "skip", "", seats="Ann,Bo")
    [figure] = re.findall(
        r"moves on from about (\d+)% to 0%", " ".join(reason(game, 1, "skip", "draw").causes)
    )
    assert int(figure) == pytest.approx(20, abs=10)


@pytest.mark.parametrize(
    ("hand", "moves", "better", "other"),
    [
        ("future skip", "future", "draw", "skip"),
        ("duck duck sock sock", "", "pair duck 2", "pair sock 2"),
    ],
    ids=["the worse move", "two that are alike"],
)
def test_no_cause_is_invented(hand, moves, better, other):
    game = position(f"explosive {SAFE}", hand, "banana", moves=moves)
    assert reason(game, 1, better, other) == Reason()


def test_a_hint_to_steal_warns_of_a_fatal_card(monkeypatch):
    use_rule_of_thumb(monkeypatch)
    game = position(f"explosive {SAFE}", "future favor", "skip", moves="future")
    advice = hint(*seen_by(game, 1), game.names)
    assert (str(advice.move), advice.reason[:27]) == ("favor 2", "The top card would kill you")


@pytest.mark.parametrize(("hand", "could"), [("skip skip", False), ("skip skip skip", True)])
def test_a_move_could_follow_a_theft_only_if_its_card_is_left(hand, could):
    view, _ = seen_by(position(f"explosive {SAFE}", hand, "defuse"), 1)
    slip = ReviewedMove(1, 1, parse_move("skip"), parse_move("pair skip 2"), 0.5, 0.1)
    words = advice(slip, Reason(("helps",), "steal"), view, Narrator(("You", "Bo"), 1), False)
    assert ("could have followed" in words) == could


def test_every_lesson_leads_to_puzzles():
    assert {lesson.idea for lesson in LESSONS.values()} <= {*ideas_in_the_bank()}


@pytest.mark.slow
@settings(max_examples=15)
@given(st.one_of(any_rules(), mayhem_rules, st.just(make_rules("party"))), seeds)
def test_every_mistake_gets_a_lesson_or_says_that_it_has_none(rules, seed):
    review = review_game(finished(rules, seed), 1)
    for slip in review.mistakes if review else ():
        assert slip.in_words.startswith(f"Turn {slip.turn}: ")
        assert slip.advice.endswith(
            f"{LESSONS[slip.lesson].text}." if slip.lesson else "stands out."
        )


def test_alone_a_peek_is_explained_by_the_next_draw_and_not_by_the_whole_game():
    game = position("blank " * 8 + "explosive explosive", "future skip")
    found = reason(game, 1, "future", "draw")
    assert found.lesson == "look"
    assert "cuts the chance that your next draw is an explosive from about 20%" in found.causes[0]
