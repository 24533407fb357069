"""What the player has solved, their rating, and which puzzle they are given next."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.chance import shuffled
from exploding_tui.puzzles.catalogue import Puzzle, bank, lessons
from exploding_tui.storage.key_values import KeyValues

SOLVED = "solved"
"""The group of marks, in `KeyValues`, that holds the titles of solved puzzles."""
_TRIED, _RATING, _IDEA = "puzzle-tried", "puzzle-rating", "puzzle-idea"

FIRST_RATING = 800
_LOWEST_RATING = 400
_FIRST_STAKE, _LAST_STAKE, _STAKE_STEP = 200, 60, 10
"""The most that one puzzle can move a rating. It shrinks as more is known of the player."""
_NEAREST, _ABOUT_AS_NEAR = 8, 100
"""The stream picks among so many of the puzzles that are closest to the player's rating, leaving
out any that are so much further off than the closest."""


class Tries(Struct, frozen=True):
    """The finished games of one puzzle, and what the first did to the player's rating."""

    count: int
    before: int
    after: int

    @property
    def rating_line(self) -> str:
        if self.count > 1 or self.after == self.before:
            return "Only the first try at a puzzle moves your rating."
        return f"Your rating: {self.after} ({self.after - self.before:+})."


class Progress:
    """As it stood when this was made."""

    def __init__(self, memory: KeyValues) -> None:
        self._memory = memory
        self._solved = memory.marked(SOLVED)
        self._rated = memory.marked(_TRIED)
        self.rating = memory.recall(_RATING, int) or FIRST_RATING
        idea = memory.recall(_IDEA, str)
        self.idea = idea if idea in ideas_in_the_bank() else ""
        """The one that the player has chosen to practise, if any."""

    @property
    def stake(self) -> int:
        return max(_LAST_STAKE, _FIRST_STAKE - _STAKE_STEP * len(self._rated))

    def has_solved(self, puzzle: Puzzle) -> bool:
        return puzzle.title in self._solved

    def has_tried(self, puzzle: Puzzle) -> bool:
        """To the end of a game. The first release marked only the solved ones."""
        return puzzle.title in self._rated or self.has_solved(puzzle)

    def tries(self, puzzle: Puzzle) -> Tries | None:
        return self._memory.recall(f"{_TRIED}:{puzzle.title}", Tries)

    def next_lesson(self) -> Puzzle | None:
        return next((lesson for lesson in lessons() if not self.has_solved(lesson)), None)

    def at_your_level(self, idea: str = "", last: Puzzle | None = None) -> Puzzle:
        """A new one while there are any, and then one that was failed."""
        others = [puzzle for puzzle in with_idea(idea) if puzzle != last]
        fresh = [puzzle for puzzle in others if not self.has_tried(puzzle)]
        unsolved = [puzzle for puzzle in others if not self.has_solved(puzzle)]
        pool = sorted(fresh or unsolved, key=lambda puzzle: abs(puzzle.rating - self.rating))
        # While new ones last, the pick depends only on what is stored, so every screen agrees.
        turn = len(self._rated) if fresh else last.id if last else 0
        gaps = [abs(puzzle.rating - self.rating) for puzzle in pool[:_NEAREST]]
        near = pool[: sum(gap <= gaps[0] + _ABOUT_AS_NEAR for gap in gaps)]
        return shuffled(near or others, str(self.rating), turn)[0]

    def after(self, puzzle: Puzzle) -> Puzzle:
        """The lessons lead on to each other, and then into the stream."""
        later = lessons()[puzzle.id :]
        return later[0] if later else self.at_your_level(self.idea, puzzle)


def with_idea(idea: str) -> list[Puzzle]:
    return [puzzle for puzzle in bank() if idea in ("", puzzle.idea)]


def ideas_in_the_bank() -> list[str]:
    """The commonest first."""
    return [idea for idea, _ in Counter(puzzle.idea for puzzle in bank()).most_common()]


def choose_idea(memory: KeyValues, idea: str) -> None:
    memory.remember(_IDEA, idea)


def note_try(memory: KeyValues, puzzle: Puzzle, solved: bool) -> None:
    """Call it once for each finished game."""
    progress = Progress(memory)
    tries = progress.tries(puzzle) or Tries(0, progress.rating, progress.rating)
    if not progress.has_tried(puzzle):
        tries = replace(tries, after=_moved(progress, puzzle, solved))
        memory.remember(_RATING, tries.after)
    memory.remember(f"{_TRIED}:{puzzle.title}", replace(tries, count=tries.count + 1))
    if solved:
        memory.mark(SOLVED, puzzle.title)


def _moved(progress: Progress, puzzle: Puzzle, solved: bool) -> int:
    """By Elo's rule, and by a point at least."""
    gap = max(-2000, min(2000, puzzle.rating - progress.rating))
    expected = 1 / (1 + 10 ** (gap / 400))
    change = max(1, round(progress.stake * abs(solved - expected)))
    return max(_LOWEST_RATING, progress.rating + (change if solved else -change))
