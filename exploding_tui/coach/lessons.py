"""The short list of things that a mistake can teach, and which of them fit a pair of moves."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from exploding_tui.engine import Move, View
from exploding_tui.engine.cards import JUNK
from exploding_tui.engine.moves import DRAW, NOPE, PASS

if TYPE_CHECKING:
    from exploding_tui.analysis.knowledge import Risk
    from exploding_tui.coach.outcomes import Fact


class Lesson(NamedTuple):
    text: str
    idea: str
    """The puzzles that practise it."""
    causes: "tuple[Fact | Literal['victim'], ...]"
    """It is named only if playing on shows one of these. A victim is who meets the explosive."""


_THEFT_GAINS: "tuple[Fact, ...]" = (
    "takes a defuse", "ever takes a defuse", "takes a good card", "a defuse", "ways out",
    "rival's defuse", "rival's ways out", "lead",
)  # fmt: skip
LESSONS = {
    "trap": Lesson(
        "Do not draw into an explosive that a rival has just hidden",
        "blind",
        ("victim", "explosive now", "a defuse"),
    ),
    "dodge": Lesson(
        "Do not gamble on a draw that you can leave to a rival",
        "stack",
        ("victim", "explosive now", "a defuse", "rival's defuse"),
    ),
    "move it": Lesson(
        "When the top card is dangerous, change it", "swap", ("explosive now", "a defuse")
    ),
    "look": Lesson(
        "Look first, and dodge only if you must",
        "order",
        ("explosive now", "a way out", "ways out", "meets it"),
    ),
    "save": Lesson(
        "Do not spend a way out on a card that is likely to be safe",
        "count",
        ("a way out", "ways out"),
    ),
    "save a look": Lesson(
        "Keep See the Future for when it could change your move", "blind", ("looks",)
    ),
    "take it": Lesson(
        "With a Defuse, meeting the explosive lets you set the trap",
        "sacrifice",
        ("rival's defuse", "rival's way out", "a way out", "ways out"),
    ),
    "which way": Lesson(
        "Choose the way out that leaves your rival in the most trouble",
        "stack",
        ("victim", "explosive now", "a way out", "ways out", "rival's ways out"),
    ),
    "steal": Lesson("Steal before the pile runs low", "pair", _THEFT_GAINS),
    "steal early": Lesson(
        "Steal before you end your turn: each theft arms you and disarms a rival",
        "pair",
        _THEFT_GAINS,
    ),
    "aim": Lesson(
        "Choose the theft that is likeliest to bring a good card",
        "favor",
        ("takes a defuse", "takes a good card", "rival's defuse"),
    ),
    "keep": Lesson(
        "Do not break up good cards to steal",
        "triple",
        ("a defuse", "a way out", "ways out", "a nope", "looks"),
    ),
    "wait": Lesson(
        "Keep a theft until it can take something good",
        "favor",
        ("ever takes a defuse", "ever takes a good card"),
    ),
    "nope": Lesson(
        "Nope the play that hurts you",
        "nope",
        ("loses a defuse", "victim", "meets it", "takes a defuse", "loses a good card"),
    ),
    "save a nope": Lesson("Keep your Nope for a play that hurts you", "patience", ("a nope",)),
    "plant": Lesson(
        "Count the draws, and put the explosive where a rival meets it",
        "sacrifice",
        (
            "victim",
            "meets it",
            "rival's defuse",
            "a defuse",
            "rival's way out",
            "a way out",
            "ways out",
        ),
    ),
    "bury": Lesson("Alone, put an explosive where you need never draw it", "order", ("meets it",)),
    "give": Lesson(
        "Give away the card that you can best do without",
        "give",
        ("a defuse", "a way out", "ways out", "a nope", "looks", "rival's ways out"),
    ),
}

_HIGH_RISK = 0.4
_LOW_PILE = 5
"""Cards for each player."""


def lessons_for(better: Move, other: Move, view: View, risk: "Risk") -> Iterator[str]:
    if view.phase != "turn" and view.rules.solo:
        yield "bury"
        return
    if view.phase != "turn":
        answers = {NOPE: "nope", PASS: "save a nope"}
        yield answers.get(better, "give" if view.phase == "give" else "plant")
        return
    kind, instead = _kind(better, view), _kind(other, view)
    if instead == "theft" and other.card not in (None, better.card, *JUNK):
        yield "keep"
    if kind == "theft":
        steal = "steal" if view.pile_size <= _LOW_PILE * len(view.alive) else "steal early"
        yield "aim" if instead == "theft" else steal
    elif kind == "look":
        yield "look"
    elif kind in ("escape", "change") and instead in ("escape", "change"):
        yield "which way"
    elif kind == "change":
        yield "move it"
    elif kind == "escape":
        yield "trap" if risk.hider and risk.guessed else "dodge"
    elif better == DRAW and risk.chance >= _HIGH_RISK and "defuse" in view.hand:
        yield "take it"
    if instead == "theft":
        yield "wait"
    elif instead in ("escape", "change") and risk.chance < _HIGH_RISK:
        yield "save"
    elif instead == "look" and (risk.chance < _HIGH_RISK or better == DRAW):
        yield "save a look"


def _kind(move: Move, view: View) -> Literal["theft", "escape", "change", "look", "other"]:
    if not move.is_play:
        return "other"
    action = view.action(move.verb)
    if action.escapes and not (action.buries and view.rules.solo):
        return "escape"
    if action.buries or action.shuffles or action.swaps or action.digs or action.reorders:
        return "change"
    return "theft" if action.pick else "look" if action.peek_depth else "other"
