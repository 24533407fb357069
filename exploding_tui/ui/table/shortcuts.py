"""The keys that work at each of the table's prompts."""

from collections.abc import Iterator

from exploding_tui.engine import View
from exploding_tui.engine.moves import COMBO_SIZES
from exploding_tui.ui.kit.bars import Shortcut
from exploding_tui.ui.table.prompts import Prompt


def prompt_shortcuts(prompt: Prompt, view: View, hints: bool) -> Iterator[Shortcut]:
    match prompt.kind:
        case "turn":
            yield Shortcut("Draw", "draw")
            verbs = {move.verb for move in prompt.ask.legal} if prompt.ask else set()
            if len(set(view.hand)) > 1:
                yield Shortcut("Card", "left", "right")
            if len(verbs) > 1:
                yield Shortcut("Play", "select")
            yield from (Shortcut(verb.capitalize(), verb) for verb in COMBO_SIZES if verb in verbs)
        case "give":
            yield from (Shortcut("Choose", "left", "right"), Shortcut("Give", "select"))
        case "choice":
            yield from (Shortcut("Choose", "left", "right"), Shortcut("Confirm", "select"))
        case "slot":
            verb = "Place" if view.to_insert == "doom" else "Hide"
            yield from (Shortcut("Top", "t"), Shortcut("Bottom", "b"), Shortcut("Random", "r"))
            yield from (Shortcut("1-9 Slot", "left", "right"), Shortcut(verb, "select"))
        case "order":
            yield from (Shortcut(c.capitalize(), str(n)) for n, c in enumerate(prompt.cards, 1))
            yield from (Shortcut("Order", "left", "right"), Shortcut("Done", "select"))
        case "nope" | "glance":
            if "nope" in view.hand:
                yield Shortcut("Nope", "nope")
            yield Shortcut("Pass", "pass")
            if prompt.kind == "nope":
                yield Shortcut("Keep passing", "rest")
        case "claim":
            yield Shortcut("Nobody", "pass")
        case "hide":
            yield Shortcut("Hide my hand", "pass")
            if len(set(view.hand)) > 1:
                yield Shortcut("Card", "left", "right")
        case "curtain":
            yield Shortcut("Look", "select")
        case "wait":
            yield Shortcut("Hurry", "pass")
        case "out":
            yield from (Shortcut("Hurry", "pass"), Shortcut("Result", "select"))
    if prompt.ask and hints:
        yield Shortcut("Hint", "hint")
    if prompt.kind not in ("slot", "order"):
        yield Shortcut("Log", "log")
