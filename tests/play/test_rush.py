from exploding_tui.play.progress import Progress
from exploding_tui.play.rush import Rush, best_rush
from tests.puzzles.attempts import solved
from tests.ui.driving import Clock, playing


def test_it_gets_harder_and_keeps_the_best_score(store):
    rush = Rush(store.key_values)
    for _ in range(4):
        rush.note(solved(rush.puzzle.record))
    ratings = [puzzle.rating for puzzle, _ in rush.results]
    assert (ratings, best_rush(store.key_values)) == (sorted(ratings), 4)
    worse = Rush(store.key_values)
    worse.note(solved(worse.puzzle.record))
    assert (best_rush(store.key_values), Progress(store.key_values).rating) == (4, 800)


def test_a_solution_after_the_time_is_up_does_not_count(store):
    rush = Rush(store.key_values, clock := Clock(step=0))
    attempt = solved(rush.puzzle.record)
    clock.now += 180
    rush.note(attempt)
    assert (rush.is_over, rush.outcome()) == (
        True,
        "Time is up. You solved 0 puzzles. Your best is 0.",
    )


def test_three_misses_end_it_by_lines(run, store):
    out = run("puzzle", "--rush", typed="d\n" * 3).out
    assert (out.count("Missed."), "Three misses." in out, store.games.all()) == (3, True, [])


async def test_three_misses_end_it_on_the_screen(store):
    async with playing(store) as you:
        await you.open("Puzzles")
        await you.press("r", "enter")
        for missed in range(3):
            await you.sees(f"0 solved · {missed} of 3 missed")
            await you.press("d")
            if you.screen == "Rush" and you.app.screen.prompt.kind == "choice":
                await you.press("y")
        await you.sees("Three misses.")
        await you.press("escape")
        assert you.screen == "Puzzles"
