"""The keys that work at each of the table's prompts."""

from collections.abc import Iterator

from exploding_tui.engine.moves import COMBO_SIZES
from exploding_tui.ui.kit.bars import KeyHint
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.table.near_side import NearSide


def prompt_keys(page: Page, near: NearSide, hints: bool) -> Iterator[KeyHint]:
    prompt = near.prompt
    choose = page.pair_hint("left", "right", "Choose", "step(1)")
    match prompt.kind:
        case "turn":
            yield page.hint("draw", "Draw")
            verbs = {move.verb for move in near.view.legal}
            if len(set(near.view.hand)) > 1:
                yield choose._replace(label="Card")
            if len(verbs) > 1:
                yield page.hint("select", "Play")
            for verb in COMBO_SIZES:
                if verb in verbs:
                    yield page.hint(verb, verb.capitalize(), f"combo({verb!r})")
        case "give":
            yield from (choose, page.hint("select", "Give"))
        case "choice":
            yield from (choose, page.hint("select", "Confirm"))
        case "slot":
            for place in ("top", "bottom", "random"):
                yield KeyHint(place[0], place.capitalize(), f"place({place!r})")
            yield choose._replace(key=f"{choose.key}/1-9", label="Slot")
            yield page.hint("select", "Hide")
        case "nope":
            yield page.hint("nope", "Nope", "card('nope')")
            yield page.hint("pass", "Pass", "hurry")
            yield page.hint("rest", "Keep passing")
        case "claim":
            yield page.hint("pass", "Nobody", "hurry")
        case "hide":
            yield page.hint("pass", "Hide my hand", "hurry")
        case "curtain":
            yield page.hint("select", "Look")
        case "wait":
            yield page.hint("pass", "Hurry", "hurry")
        case "out":
            yield from (page.hint("pass", "Hurry", "hurry"), page.hint("select", "Result"))
    if prompt.ask and hints:
        yield page.hint("hint", "Hint")
    if prompt.kind != "slot":
        yield page.hint("log", "Log")
