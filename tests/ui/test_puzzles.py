import pytest

from exploding_tui.play.progress import Progress, note_try
from exploding_tui.puzzles.catalogue import bank, lessons
from exploding_tui.ui.table.piles import KnownChips
from exploding_tui.ui.table.rivals import Rivals
from tests.ui.driving import NARROW, SMALL, playing


def words_in(you, widget):
    x, y, width, height = widget.region
    return " ".join(line[x : x + width] for line in you.lines[y : y + height]).lower().split()


@pytest.mark.parametrize(
    ("keys", "solved", "next_up"), [("sd", 1, "Crystal ball"), ("dy", 0, "Not today")]
)
async def test_puzzle_progress_is_remembered(store, keys, solved, next_up):
    async with playing(store) as you:
        await you.open("Puzzles")
        await you.press("down", "down", "enter")
        assert "Alone, a Skip is different" in you.prose
        await you.press(*keys, "enter")
        assert next_up in you.lines[0]
        await you.press("escape")
        assert f"{solved} of 22 solved" in you.text


async def test_a_puzzle_has_its_own_hint_and_a_look_at_it_is_not_stored(store):
    async with playing(store) as you:
        await you.open("Puzzles")
        await you.burst(*["down"] * 11)
        await you.press("enter", "h")
        assert "puzzle 12 of 22" in you.lines[0]
        assert "Hint: Arm yourself first." in you.text
        assert "Banana Nope" in you.lines[3]
        await you.press("escape")
        assert store.games.all() == []


@pytest.mark.slow
async def test_the_top_row_is_a_puzzle_at_your_level(store):
    async with playing(store) as you:
        await you.open("Puzzles")
        assert "your rating 800" in you.lines[0]
        await you.press("home", "enter")
        [puzzle] = [each for each in bank() if f" {each.title}  " in you.lines[0]]
        assert abs(puzzle.rating - 800) < 100


async def test_someone_past_the_lessons_starts_on_the_top_row(store):
    note_try(store.key_values, bank()[0], solved=False)
    async with playing(store) as you:
        await you.open("Puzzles")
        assert "▶ Next at your level" in you.prose


async def test_the_levels_turn_by_key_and_by_click(store):
    async with playing(store) as you:
        await you.open("Puzzles")
        await you.press("left")
        assert "· fiendish, " in you.text
        await you.click("Medium")
        assert "· medium, " in you.text


@pytest.mark.slow
async def test_a_failure_costs_rating_names_the_slip_and_opens_the_solution(store):
    async with playing(store) as you:
        await you.open("Puzzles")
        await you.press("s")
        assert you.screen == "Puzzles"
        await you.press("down", "down", "enter", "d", "y")
        await you.sees("Your move 1 gave up the sure win: Draw.", "Your rating: 644 (-156).")
        assert "Skip" not in you.text
        await you.press("s")
        await you.sees("To keep it: Play Skip.", "1! Play Skip")
        await you.press("w", "end")
        await you.sees("the end")
        await you.press("escape", "escape", "escape")
        assert "Not today failed" in you.prose
        await you.press("down", "down", "s")
        await you.sees("1! Play Skip")
    assert not Progress(store.key_values).has_solved(lessons()[2])


async def test_a_first_try_that_was_left_goes_on_where_it_stood(store):
    async with playing(store, lessons()[2].record) as you:
        await you.press("s", "escape", "down", "down", "enter", "d")
        await you.sees("Your rating: 844 (+44).")
        assert len(store.games.all()) == 1


async def test_closing_the_terminal_during_the_explosion_takes_back_no_failure(store):
    async with playing(store, lessons()[2].record, animation=True) as you:
        await you.burst("d", "y")
    assert store.games.all()[0].result == "lost"
    assert Progress(store.key_values).rating == 644


@pytest.mark.parametrize("size", [NARROW, (76, 22), SMALL, (120, 35)], ids=str)
@pytest.mark.parametrize("players", [1, 3])
async def test_the_longest_pile_and_every_hand_are_in_sight(store, size, players):
    def letters(puzzle):
        return len(" ".join(puzzle.record.position.pile))

    record = max((p for p in bank() if p.record.rules.players == players), key=letters).record
    async with playing(store, record, size) as you:
        table = you.app.screen
        pile = words_in(you, table.query_one(KnownChips))
        assert pile == ["top:", *record.position.pile]
        for hand in record.position.hands[1:]:
            assert all(card in " ".join(words_in(you, table.query_one(Rivals))) for card in hand)


async def test_the_list_keeps_to_a_chosen_idea(store):
    async with playing(store) as you:
        await you.open("Puzzles")
        await you.press("b", "down", "enter")
        assert ("Swapping" in you.lines[1], "0 of 83 solved" in you.lines[0]) == (True, True)
        await you.press("b", "home", "enter")
        assert "Lessons" in you.lines[1]


async def test_a_slip_is_told_at_once_and_enter_tries_again(store):
    async with playing(store, lessons()[1].record) as you:
        await you.press("a")
        await you.sees("The sure win has gone", "Your move 1 gave up the sure win: Play Attack.")
        await you.press("enter")
        assert (you.screen, "turn 1" in you.lines[0]) == ("Table", True)
