import pytest
from hypothesis import given

from exploding_tui.coach.hints import hint
from exploding_tui.coach.reviews import review_game
from exploding_tui.coach.verdicts import describe_review
from exploding_tui.engine import events as ev
from exploding_tui.engine import make_rules, new_game, redact, view
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.recap import recap
from exploding_tui.narration.standings import standings
from exploding_tui.narration.story import story
from tests.judges import imagine_few_games
from tests.strategies import any_rules, seeds
from tools.harness.games import ending, finished, position, random_play, seen_by

NAMES = ("Ann", "Bo", "Cy")


def log(record, seat):
    return list(filter(None, map(Narrator(NAMES, seat).tell, seen_by(record, seat)[1])))


def test_a_theft_is_never_silent_and_never_says_too_much():
    record = position("explosive explosive", "duck duck", "defuse", "", moves="pair duck 2")
    assert [log(record, seat)[-1] for seat in (1, 2, 3)] == [
        "You stole a Defuse from Bo.",
        "Ann stole a Defuse from you.",
        "Ann stole a card from Bo.",
    ]


def test_the_post_mortem_tells_the_secret_story():
    moves = "pair duck 3, draw, insert 2, draw, draw, draw, draw"
    hands = ("duck duck", "", "defuse")
    record = position("explosive skip sock explosive", *hands, moves=moves)
    lines = [passage.told() for passage in story(record, Narrator(NAMES, 3))]
    assert lines[1].startswith("You exploded on turn 3, at a risk of ~")
    assert "Ann had planted it second from the top. Ann had taken your Defuse." in lines[1]
    assert "Bo's Skip would have dodged it." in lines[2]


def test_a_player_named_you_is_the_only_you():
    assert Narrator(("You", "Mira"), 2).tell(ev.Took(2, 1, "duck", "pair")) == (
        "Mira stole a Duck from you."
    )


def test_a_long_recap_keeps_a_theft_and_counts_what_it_leaves_out():
    missed = [ev.Took(1, 2, "defuse", "pair"), *[ev.Drew(3, None)] * 9]
    text = recap(missed, Narrator(NAMES, 2))
    assert text.startswith("Ann stole a Defuse from you. Cy drew a card.")
    assert text.endswith(f"({9 - text.count('Cy drew')} more in the log)")


def test_the_standings_say_how_each_turn_ended():
    moves = "skip, draw, insert 1, draw, draw, draw"
    record = position("explosive duck explosive", "skip", "defuse", "", moves=moves, seats="A,B,C")
    assert standings(record) == (
        ("A", {1: "dodged", 4: "drew"}),
        ("B", {2: "defused", 5: "exploded"}),
        ("C", {3: "exploded"}),
    )


def test_a_game_of_pure_luck_is_not_praised():
    summary = describe_review(review_game(ending(False, make_rules("roulette"))))[0]
    assert summary.endswith("You had no choices to make, and luck took 5.9 percentage points.")


@given(any_rules(), seeds)
def test_every_game_has_a_story(rules, seed):
    record = finished(rules, seed)
    lines = [passage.told() for passage in story(record, Narrator(record.names))]
    explosions = sum("exploded on turn" in line or "Doom on turn" in line for line in lines)
    assert explosions == len(seen_by(record, None)[0].out)


@pytest.mark.slow
@pytest.mark.parametrize("seed", "123456789abc")
def test_every_hint_is_legal_and_has_a_reason(seed, monkeypatch):
    imagine_few_games(monkeypatch, 16)
    events = []
    for state, _, _, happened in random_play(new_game(make_rules("party", players=3), seed), seed):
        seen = view(state, state.to_act)
        advice = hint(seen, [redact(event, seen.seat) for event in events], NAMES)
        assert advice.move in seen.legal
        assert advice.reason.endswith(".")
        events += happened


def test_a_solo_hint_gives_the_chance_of_each_move():
    advice = hint(*seen_by(position("explosive blank", "future skip"), 1), NAMES)
    assert advice.advice == "Play See the Future"
    assert advice.reason == "Chance to win: Future 100.0%, Draw 50.0%, Skip 50.0%."
