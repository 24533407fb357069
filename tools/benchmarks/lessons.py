"""Whether each habit can be learned, and what knowing it is worth.

python -m tools.benchmarks.lessons
"""

from random import Random
from statistics import mean
from typing import NamedTuple

import click

from exploding_tui.bots.arena import play_out
from exploding_tui.bots.normal import NormalBot
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import make_rules, new_game, parse_move
from exploding_tui.engine.setup import from_position
from exploding_tui.narration.cast import CAST
from tools.benchmarks.characters import playing
from tools.harness.games import position


class Lesson(NamedTuple):
    """A late position, chosen to show the habit.

    You have seat 1, the character seat 2, and a plain bot any third.
    """

    pile: str
    """The cards after a `|` are shuffled."""
    hands: str
    usual: str
    informed: str
    """Each is the moves that you begin with. After them, `normal` plays for you."""


def junk(count):
    return " ".join(("sock", "spoon", "cactus", "banana")[at % 4] for at in range(count))


ONE_BOMB, TWO_BOMBS = f"| explosive {junk(7)}", f"| explosive explosive {junk(4)}"
NOT_YET = f"banana | explosive explosive {junk(2)}"
WHOM_TO_ROB = Lesson(
    TWO_BOMBS,
    "duck duck duck / defuse nope / defuse nope",
    "triple duck 3 defuse",
    "triple duck 2 defuse",
)
LESSONS = {
    "Pip": Lesson(ONE_BOMB, "attack / attack", "attack", "draw, attack"),
    "Tilly": Lesson(TWO_BOMBS, "favor / attack duck / attack duck", "favor 3", "favor 2"),
    "Bram": WHOM_TO_ROB,
    "Otto": Lesson(f"explosive | {junk(3)}", "defuse / skip", "draw, insert 2", "draw, insert 1"),
    "Juno": Lesson(
        ONE_BOMB, "shuffle duck duck duck / defuse nope",
        "triple duck 2 defuse", "shuffle, triple duck 2 defuse",
    ),
    "Wren": Lesson(
        f"duck explosive | {junk(3)}", "skip / defuse", "draw, skip", "draw, draw, draw, skip"
    ),
    "Hugo": Lesson(f"duck explosive | {junk(7)}", "skip / defuse", "draw, draw", "draw, skip"),
    "Nell": Lesson(
        f"explosive | {junk(7)}", "defuse / future skip", "draw, insert 5", "draw, insert 1"
    ),
    "Arlo": Lesson(ONE_BOMB, "attack attack / attack", "draw", "attack, attack"),
    "Suki": WHOM_TO_ROB,
    "Ravi": Lesson(
        NOT_YET, "defuse future future / duck duck / sock spoon cactus",
        "draw", "future, future, draw",
    ),
    "Edda": Lesson(
        NOT_YET, "favor defuse skip / duck duck sock defuse / attack skip defuse",
        "favor 2, draw", "favor 3, draw",
    ),
}  # fmt: skip


class Pupil(NormalBot):
    def __init__(self, plan):
        super().__init__()
        self.plan = [parse_move(move) for move in plan.split(",")]

    def choose(self, view, events, rng):
        if self.plan and self.plan[0] in view.legal:
            return self.plan.pop(0)
        return super().choose(view, events, rng)


def wins(name, plan, in_character, games):
    lesson, level = LESSONS[name], CAST[name].level
    top, rest = lesson.pile.split("|")
    hands, cards = lesson.hands.split("/"), rest.split()

    def won(seed):
        record = position(" ".join([top, *Random(seed).sample(cards, len(cards))]), *hands)
        rival = playing(name, level) if in_character else make_bot(level)
        bots = [Pupil(plan), rival, make_bot(level)][: len(hands)]
        return play_out(from_position(record.rules, seed, record.position), bots, seed) == 1

    return mean(won(f"lesson/{game}") for game in range(games))


def worth(name, in_character, games):
    """The shares won with the usual moves and with the informed ones."""
    lesson = LESSONS[name]
    return [wins(name, plan, in_character, games) for plan in (lesson.usual, lesson.informed)]


class Watched:
    """A character, and a count of the moves that their plain level would not have made."""

    def __init__(self, name):
        level = CAST[name].level
        self.character, self.plain, self.departures = playing(name, level), make_bot(level), 0

    def choose(self, view, events, rng):
        seed = rng.random()
        move = self.character.choose(view, events, Random(seed))
        self.departures += move != self.plain.choose(view, events, Random(seed))
        return move


def sightings(games):
    """For each character, how many times their habit shows in a Party game of four."""
    names, counts = list(LESSONS), {name: [] for name in LESSONS}
    for game in range(games * len(names) // 4):
        table = {name: Watched(name) for name in Random(game).sample(names, 4)}
        play_out(new_game(make_rules("party"), str(game)), list(table.values()), str(game))
        for name, watched in table.items():
            counts[name].append(watched.departures)
    return {name: mean(found) for name, found in counts.items()}


@click.command(help=__doc__)
@click.option("--games", default=400, help="For each share won. Sightings get a quarter as many.")
def main(games):
    seen = sightings(games // 4)
    print("| | shows, a game | usual, informed | the same against the plain level |")
    for name in LESSONS:
        cells = (", ".join(f"{s:.0%}" for s in worth(name, it, games)) for it in (True, False))
        print(f"| {name} | {seen[name]:.1f} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
