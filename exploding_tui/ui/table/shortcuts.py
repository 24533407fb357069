"""The keys that work at each of the table's prompts.

A tap can come after the prompt that it was aimed at has gone. So the first place is Draw's, the
second Nope's and the third Pass's, and a turn fills those two with keys that play nothing unaided.
"""

from collections.abc import Iterator

from exploding_tui.engine import View
from exploding_tui.engine.moves import COMBO_SIZES
from exploding_tui.present.prompts import Prompt
from exploding_tui.ui.kit.bars import Shortcut

DRAW, NOPE = Shortcut("Draw", "draw"), Shortcut("Nope", "nope")
BEFORE_PASS = (DRAW.blank(), NOPE.blank())


def verb_for_a_slot(view: View) -> str:
    return "Place" if view.to_insert == "doom" else "Hide"


def _has_room_for_one_more(prompt: Prompt) -> bool:
    if prompt.kind == "turn" and prompt.ask:
        return all(move.verb != "triple" for move in prompt.ask.legal)
    return prompt.kind == "out"


def prompt_shortcuts(prompt: Prompt, view: View, hints: bool) -> Iterator[Shortcut]:
    match prompt.kind:
        case "turn":
            yield DRAW
            verbs = {move.verb for move in prompt.ask.legal} if prompt.ask else set()
            if view.hand:
                yield Shortcut("Card", "left", "right")
            if len(verbs) > 1:
                yield Shortcut("Play", "select")
            yield from (Shortcut(verb.capitalize(), verb) for verb in COMBO_SIZES if verb in verbs)
        case "give":
            yield from (Shortcut("Choose", "left", "right"), Shortcut("Give", "select"))
        case "choice":
            yield from (Shortcut("Choose", "left", "right"), Shortcut("Confirm", "select"))
        case "slot":
            verb = verb_for_a_slot(view)
            yield from (Shortcut("1-9 Slot", "left", "right"), Shortcut(verb, "select"))
            yield from (Shortcut("Top", "t"), Shortcut("Bottom", "b"), Shortcut("Random", "r"))
        case "order":
            yield from (Shortcut(c.capitalize(), str(n)) for n, c in enumerate(prompt.cards, 1))
            yield from (Shortcut("Order", "left", "right"), Shortcut("Done", "select"))
        case "nope" | "glance":
            yield from (DRAW.blank(), NOPE if "nope" in view.hand else NOPE.blank())
            yield Shortcut("Pass", "pass")
            if prompt.kind == "nope":
                yield Shortcut("Keep passing", "rest")
        case "claim":
            yield from (*BEFORE_PASS, Shortcut("Nobody", "pass"))
        case "hide":
            yield from (DRAW.blank(), Shortcut("Hide my hand", "pass"))
            if view.hand:
                yield Shortcut("Card", "left", "right")
        case "curtain":
            yield from (DRAW.blank(), Shortcut("Look", "select"))
        case "wait":
            yield from (*BEFORE_PASS, Shortcut("Hurry", "pass"))
        case "out":
            yield from (Shortcut("Hurry", "pass"), Shortcut("Result", "select"))
    if view.rules.has_charms and _has_room_for_one_more(prompt):
        yield Shortcut("Charms", "charms")
    if prompt.ask and hints:
        yield Shortcut("Hint", "hint")
    if prompt.kind not in ("slot", "order"):
        yield Shortcut("Log", "log")
