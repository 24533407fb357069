from collections import Counter
from datetime import timedelta
from itertools import chain
from random import Random

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from exploding_tui.bots.normal import NormalBot
from exploding_tui.engine import legal_moves
from exploding_tui.engine.cards import CARDS
from exploding_tui.engine.moves import DRAW
from exploding_tui.engine.replay import last_state
from exploding_tui.puzzles.bank import PuzzleCards, dump_bank, read_bank
from exploding_tui.puzzles.catalogue import BANDS, bank, from_entry, lessons, puzzles
from exploding_tui.puzzles.daily_pool import line_for, read_pool
from exploding_tui.puzzles.study import Study
from tests.puzzles import plain_proof
from tests.puzzles.attempts import played_by, solved
from tools.puzzles.__main__ import generate
from tools.puzzles.measure import first_try
from tools.puzzles.standard import canonical, play_of

SAMPLE = Random(1).sample(bank(), 8)


def check(puzzle):
    study = Study(puzzle.record)
    [key] = study.prover.winning_moves(study.opening.worlds)
    assert key != DRAW
    assert study.rating() == puzzle.rating
    assert last_state(played_by(NormalBot(), puzzle.record)).winner != 1
    return study


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.title)
def test_one_first_move_wins_and_it_is_not_the_obvious_one(puzzle):
    check(puzzle)
    assert last_state(solved(puzzle.record)).winner == 1


@pytest.mark.slow
def test_the_whole_bank_is_proved_again_and_no_two_play_alike():
    assert len({play_of(check(puzzle)) for puzzle in bank()}) == len(bank())


@pytest.mark.slow
def test_a_plainer_proof_finds_the_same_first_moves():
    for puzzle in bank():
        study, worlds = Study(puzzle.record), plain_proof.worlds(puzzle.record)
        legal = legal_moves(study.opening.state)
        winning = [move for move in legal if plain_proof.forces_win(worlds, move)]
        assert study.prover.winning_moves(study.opening.worlds) == winning
        plain_proof.can_win.cache_clear()
        plain_proof.outcomes.cache_clear()


@pytest.mark.slow
def test_the_top_level_is_far_harder_than_any_lesson():
    def chance(puzzle):
        study = Study(puzzle.record)
        return first_try(study, study.opening, foresight=2)

    top = sorted(map(chance, [puzzle for puzzle in bank() if puzzle.difficulty == "fiendish"][:15]))
    assert top[len(top) // 2] < min(map(chance, lessons())) / 2


def test_the_bank_is_large_and_varied():
    assert len({puzzle.title for puzzle in puzzles()}) == len(puzzles())
    assert len(bank()) >= 400
    tables = Counter(puzzle.record.rules.players for puzzle in bank())
    levels = Counter(puzzle.difficulty for puzzle in bank())
    assert min(*(tables[players] for players in (1, 2, 3)), *map(levels.get, BANDS)) >= 30
    used = {card for e in read_bank() for card in chain(e.layout.pile, *e.layout.hands)}
    assert set(CARDS) - used <= {"spy", "banana", "cactus", "spoon"}


def test_none_is_a_relabelling_of_another():
    positions = [puzzle.record.position for puzzle in puzzles()]
    assert len({canonical(PuzzleCards(p.pile, p.hands)) for p in positions}) == len(positions)


def test_a_relabelling_is_known_for_one():
    layout = PuzzleCards(("duck", "explosive"), (("sock", "sock", "skip"), ("duck",)))
    renamed = PuzzleCards(("sock", "explosive"), (("reverse", "spoon", "spoon"), ("sock",)))
    regrouped = PuzzleCards(("duck", "explosive"), (("sock", "sock", "skip"), ("sock",)))
    assert canonical(layout) == canonical(renamed) != canonical(regrouped)


def test_a_days_puzzles_stay_as_they_were_when_the_pool_grows():
    pool = read_pool()
    later = pool[-1].day + timedelta(500)
    grown = [*pool, *(replace(pool[0], day=later + timedelta(n)) for n in range(30))]
    for day in (pool[0].day + timedelta(n) for n in range(-3, (later - pool[0].day).days)):
        assert line_for(day, grown) == line_for(day, pool)
    assert line_for(later, grown).day == later


@pytest.mark.slow
def test_the_dailys_pool_is_proved_again():
    for line in read_pool():
        easy, medium, hard = (from_entry(0, entry) for entry in (line.easy, line.medium, line.hard))
        assert easy.rating < 1000 <= medium.rating < 1300 <= hard.rating
        for puzzle in (easy, medium, hard):
            study = Study(puzzle.record)
            assert len(study.prover.winning_moves(study.opening.worlds)) == 1


@pytest.mark.slow
def test_the_generator_makes_the_start_of_the_bank_and_goes_on_where_it_stopped(tmp_path):
    out, work = tmp_path / "bank.jsonl", tmp_path / "work"

    def run(climbs):
        options = ["--climbs", str(climbs), "--work", str(work), "--out", str(out)]
        assert CliRunner().invoke(generate, options).exit_code == 0
        return {path: path.stat().st_mtime_ns for path in work.iterdir()}

    earlier = run(2)
    assert run(4).items() > earlier.items()
    assert out.read_bytes() == dump_bank(read_bank()[:4])
