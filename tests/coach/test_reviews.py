"""Reviews of games with rivals, and the hints that share their judge."""

import pytest
from msgspec.structs import replace

from exploding_tui.analysis.review import Appraisal, Review, ReviewedMove
from exploding_tui.coach.hints import hint
from exploding_tui.coach.redeal import redeal
from exploding_tui.coach.reviews import judge_game, review_game, usual_seat
from exploding_tui.coach.verdicts import describe_accuracy, describe_review
from exploding_tui.engine import Move, legal_moves, make_rules, new_game, redact, reduce, view
from exploding_tui.engine.moves import DRAW
from exploding_tui.engine.record import Seat
from exploding_tui.engine.replay import Playback, last_state
from tests.judges import imagine_few_games, use_rule_of_thumb
from tools.harness.games import dealt, finished, position, random_play, seen_by

SKIP = Move("skip")
TABLES = [
    pytest.param(make_rules("party", players=2), "You,hard", id="duel"),
    pytest.param(make_rules("party"), "You,hard,Bo,easy", id="party"),
    pytest.param(make_rules("mayhem", players=3), "You,normal,hard", id="mayhem"),
]


def hint_for(record, seat):
    return hint(*seen_by(record, seat), record.names, [each.bot for each in record.seats])


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_twin_games_get_the_same_review_and_the_same_hints(rules, seats, monkeypatch):
    imagine_few_games(monkeypatch, 16)
    for seed in "123":
        game = finished(rules, seed, seats)
        twin = redeal(game, 1, "twin")
        assert Playback(game).all_cards(0) != Playback(twin).all_cards(0)
        review = review_game(game, 1)
        assert review == review_game(twin, 1)
        for move in review.decisions[:5]:
            so_far = replace(game, moves=game.moves[: move.number - 1])
            assert hint_for(so_far, 1) == hint_for(redeal(so_far, 1, "twin"), 1)


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_a_move_is_judged_without_what_came_after_it(rules, seats, monkeypatch):
    imagine_few_games(monkeypatch, 16)
    game = finished(rules, "1", seats)
    moves = review_game(game, 1).moves
    last = moves[len(moves) // 2].number
    start = redeal(replace(game, moves=game.moves[:last]), 1, "twin")
    ending = tuple(move for _, move, _, _ in random_play(last_state(start), "other"))
    other = review_game(replace(start, moves=start.moves + ending), 1).moves
    assert [m for m in other if m.number <= last] == [m for m in moves if m.number <= last]


@pytest.mark.parametrize(("rules", "seats"), [*TABLES, (make_rules("tactics"), "You")])
def test_following_the_hints_is_never_a_mistake(rules, seats, monkeypatch):
    imagine_few_games(monkeypatch)
    game = dealt(rules, "4", seats)
    state, seen, moves = new_game(rules, game.seed), [], []
    levels = [each.bot for each in game.seats]
    while not state.over:
        move = next(random_play(state, len(moves)))[1]
        if state.to_act == 1 and len(legal_moves(state)) > 1:
            move = hint(view(state, 1), seen, game.names, levels).move
        state, events = reduce(state, move)
        seen += [redact(event, 1) for event in events]
        moves.append(move)
    review = review_game(replace(game, moves=tuple(moves)), 1)
    assert review.decisions
    assert (review.mistakes, review.accuracy) == ((), 100)


def test_drawing_an_explosive_that_you_saw_is_a_mistake():
    layout = ("explosive duck sock spoon", "future attack", "duck")
    review = review_game(position(*layout, moves="future, draw", seats="You,hard"), 1)
    slip = review.dearest_first[0]
    assert (slip.number, str(slip.best), review.won) == (2, "attack", False)
    assert slip.in_words.startswith("Turn 1: drawing cost about")
    assert "Better: play Attack. That raises the chance that" in slip.advice
    assert slip.cost == slip.chance


@pytest.mark.parametrize(
    ("pile", "hand", "moves", "is_a_mistake"),
    [
        ("doom sock", "defuse reverse", "draw, insert 1, draw", True),
        ("doom sock", "skip dig", "draw, insert 3, dig", True),
        ("doom sock", "favor", "draw, insert 1, draw", True),
        ("doom sock", "defuse future", "draw, insert 1, draw", False),
        ("sock explosive", "future spy", "draw, future, draw", False),
    ],
)
def test_a_certain_death_costs_all_of_the_chance_if_there_was_one(pile, hand, moves, is_a_mistake):
    game = position(f"{pile} duck", "defuse skip", hand, moves=moves, seats="hard,You")
    last = review_game(game, 2).moves[-1]
    assert last.chance - last.cost == 0
    assert bool(last.cost) == is_a_mistake


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_a_seat_that_is_given_no_chance_does_lose(rules, seats):
    games = [finished(rules, str(seed), seats) for seed in range(15)]
    reviews = [judge_game(game, seat, Playback(game)) for game in games for seat in (1, 2)]
    doomed = [review for review in reviews if any(move.chance == 0 for move in review.moves)]
    assert doomed
    assert not any(review.won for review in doomed)


def test_only_the_seats_own_real_decisions_are_listed(monkeypatch):
    use_rule_of_thumb(monkeypatch)
    moves = "skip, pass, draw, draw, draw"
    game = position("duck sock explosive", "skip", "nope", moves=moves)
    mine, theirs = review_game(game, 1), review_game(game, 2)
    assert ([m.number for m in mine.moves], [m.number for m in mine.decisions]) == ([1, 4], [1])
    assert ([m.number for m in theirs.decisions], mine.won, theirs.won) == ([2], True, False)


def test_only_the_three_dearest_mistakes_are_spelled_out(monkeypatch):
    use_rule_of_thumb(monkeypatch)
    review = review_game(finished(make_rules("party", players=2), "1"), 1)
    costs = sorted((slip.cost for slip in review.mistakes), reverse=True)
    assert len(costs) > 3
    told = [s.cost for line in describe_review(review) for s in review.moves if s.in_words == line]
    assert told == costs[:3]
    assert "an estimate" in describe_accuracy(review)


def test_the_review_of_another_seat_has_only_one_you(monkeypatch):
    use_rule_of_thumb(monkeypatch)
    game = position("duck explosive", "", "future shuffle attack", moves="draw, future, draw")
    assert "that Seat 1 meets" in review_game(game, 2).dearest_first[0].advice


def test_a_seat_that_never_moved_has_a_review():
    review = review_game(position("explosive duck", "", "skip", moves="draw"), 2)
    assert (review.curve, review.accuracy) == ((1.0,), 100)
    assert describe_review(review) == ["The game was over before this seat had a move."]


@pytest.mark.parametrize(("worse", "best", "cost"), [(0.47, DRAW, 0), (0.45, SKIP, 0.05)])
def test_nothing_within_the_noise_is_marked(worse, best, cost):
    move = Appraisal({DRAW: worse, SKIP: 0.5}, margin=0.02).review(1, 1, DRAW, forced=False)
    assert (move.best, move.cost) == (best, pytest.approx(cost))


def accuracy(*costs):
    moves = [ReviewedMove(1, 1, DRAW, SKIP, 0.5, cost) for cost in costs]
    return Review(moves, won=False, exact=True).accuracy


def test_accuracy_is_a_mean_so_a_longer_game_of_the_same_quality_scores_alike():
    assert (accuracy(*[0.1, 0, 0] * 3), accuracy(*[0.1, 0, 0] * 30)) == (74, 73)
    assert (accuracy(0, 0), accuracy(0.0001, 0)) == (100, 99)
    assert accuracy(0.1, 0, 0) > accuracy(0.2, 0, 0) > accuracy(0.2, 0.2, 0)


class LikesThefts:
    def __init__(self, levels):
        pass

    def appraise(self, view, events):
        chances = {move: 0.5 if move.verb == "pair" else 0.4 for move in view.legal}
        return Appraisal(chances, margin=0.01)


@pytest.mark.parametrize(
    ("moves", "times"),
    [
        ("draw, draw, " * 7, [7]),
        ("draw, draw, " * 2 + "pair duck 2, " + "draw, draw, " * 5, [2, 5]),
    ],
)
def test_a_pair_that_is_not_played_for_seven_turns_is_one_mistake(monkeypatch, moves, times):
    monkeypatch.setattr("exploding_tui.bots.learned.judge.Judge", LikesThefts)
    pile, moves = "blank " * 14 + "explosive", moves + "draw"
    game = position(pile, "duck duck sock sock", "spoon cactus", moves=moves.rstrip(", "))
    review = review_game(replace(game, moves=game.moves[:-1]), 1)
    assert [slip.times for slip in review.mistakes] == times
    assert review.cost == pytest.approx(0.1 * len(times))


@pytest.mark.parametrize(
    ("seats", "usual"),
    [
        ((Seat("A", "hard"), Seat("B"), Seat("C", you=True)), 3),
        ((Seat("A", remote=True), Seat("B", "easy"), Seat("C")), 3),
        ((Seat("A", "hard"), Seat("B", remote=True), Seat("C", remote=True)), 2),
        ((Seat("A", "hard"), Seat("B", "easy"), Seat("C", "easy")), 1),
    ],
)
def test_the_usual_seat_is_the_persons(seats, usual):
    assert usual_seat(replace(dealt(make_rules("party", players=3)), seats=seats)) == usual
