"""The words of each prompt."""

from collections.abc import Sequence

from exploding_tui.engine import events as ev
from exploding_tui.narration.recap import since_last_turn
from exploding_tui.present.choices import seat_key
from exploding_tui.present.notes import Headline, Note
from exploding_tui.present.prompts import Caution, Option, Prompt, Question
from exploding_tui.present.viewpoint import Viewpoint
from exploding_tui.protocol.table import Ask

_HIDE_IT = Note("Hide your hand before you pass the keyboard on.", "dim")


def waiting(viewpoint: Viewpoint) -> Prompt:
    view, narrator = viewpoint.scene.view, viewpoint.narrator
    text = f"It is {narrator.possessive(view.turn)} turn."
    if view.phase == "nope":
        text = narrator.waiting_play(view)
    elif view.phase == "give" and view.to_act:
        asker = narrator.object(view.turn)
        text = f"{narrator.does(view.to_act, 'choose')} a card to give to {asker}…"
    elif view.phase == "order":
        text = f"{narrator.does(view.turn, 'put')} the top cards in order…"
    elif view.phase == "insert" and view.to_insert == "doom":
        text = f"{narrator.does(view.turn, 'put')} Doom back, face up…"
    elif view.phase == "insert":
        text = f"{narrator.does(view.turn, 'hide')} the explosive…"
    if viewpoint.living and viewpoint.info.networked and view.phase == "nope":
        return Prompt("wait", Headline(text), Note("Will anyone Nope it?", "accent"))
    if viewpoint.living:
        if viewpoint.viewer is None and viewpoint.needs_curtain:
            return Prompt("wait", Headline(text), curtain="Hands are hidden")
        return Prompt("wait", Headline(text), _news(viewpoint.made_for_viewer))
    if viewpoint.info.networked:
        sign = "You are out" if viewpoint.info.mine else "You are watching"
        return Prompt("out", Headline(text), Note("You can still chat.", "dim"), curtain=sign)
    note = Note("Watch to the end, or jump to the result.", "dim")
    sign = "You are out" if viewpoint.info.mine else "The bots are playing"
    return Prompt("out", Headline(text), note, curtain=sign)


def to_move(viewpoint: Viewpoint, ask: Ask) -> Prompt:
    view, narrator = viewpoint.moment.views[ask.seat], viewpoint.narrator
    match view.phase:
        case "give":
            text = f"Choose a card to give to {narrator.subject(view.turn)}."
            return Prompt("give", Headline(text, "FAVOR"), ask=ask)
        case "order":
            log = reversed(viewpoint.moment.logs[ask.seat])
            cards = next(e.cards for e in log if isinstance(e, ev.Peeked) and e.cards)
            text = "Pick the cards in their new order, top first."
            return Prompt("order", Headline(text, "ORDER"), ask=ask, cards=cards)
        case "insert" if view.to_insert == "doom":
            text = "Safe this once. Put Doom back face up: all see where."
            return Prompt("slot", Headline(text, "DOOM"), ask=ask)
        case "insert":
            text = "Hide the EXPLOSIVE in the pile. Nobody sees where."
            return Prompt("slot", Headline(text, "DEFUSED"), ask=ask)
        case "nope":
            headline = Headline(narrator.waiting_play(view), "NOPE?")
            bluff = "You hold no Nope, but nobody knows. Pass, or let them sweat."
            note = narrator.nope_effect(view) if "nope" in view.hand else bluff
            return Prompt("nope", headline, Note(note), ask=ask)
    text = "Draw a card." if len(ask.legal) == 1 else "Play cards, then draw to end your turn."
    if view.attacked:
        owed = f"{view.owed} turns to take" if view.owed > 1 else "the last turn you owe"
        text = f"Under attack: {owed}."
    name = narrator.names[ask.seat - 1]
    tag = f"{name}'s turn" if viewpoint.several and name != "You" else "YOUR TURN"
    missed = since_last_turn(viewpoint.moment.logs[ask.seat], ask.seat, narrator)
    return Prompt("turn", Headline(text, tag), _news(missed, viewpoint.made_for_viewer), ask=ask)


def to_choose(choice: Question, ask: Ask) -> Prompt:
    note = Note("Nothing is played yet, so you can still go back.", "dim")
    headline, options, _, cursor = choice
    return Prompt("choice", headline, note, options, cursor, ask=ask, caution=Caution.HELD_KEYS)


def to_claim_a_nope(viewpoint: Viewpoint, asks: Sequence[Ask], pass_key: str) -> Prompt:
    """One prompt for everyone, hands hidden, and the same whoever holds a Nope."""
    narrator, view = viewpoint.narrator, viewpoint.moment.public
    people = [Option(seat_key(ask.seat), narrator.names[ask.seat - 1]) for ask in asks]
    note = Note(f"Choose your name to see your hand in private. {narrator.nope_effect(view)}")
    options = (*people, Option(pass_key, "nobody"))
    headline = Headline(narrator.waiting_play(view), "NOPE?")
    return Prompt("claim", headline, note, options, caution=Caution.ALL_KEYS)


def to_glance(viewpoint: Viewpoint, ask: Ask) -> Prompt:
    return to_move(viewpoint, ask)._replace(kind="glance", caution=Caution.HELD_KEYS)


def to_read_the_deal() -> Prompt:
    headline = Headline("This is your hand.", "DEALT")
    return Prompt("hide", headline, _HIDE_IT, caution=Caution.HELD_KEYS)


def to_hide(viewpoint: Viewpoint) -> Prompt:
    note = _news(viewpoint.made_for_viewer) or _HIDE_IT
    headline = Headline(viewpoint.last_draw(), "TURN OVER")
    return Prompt("hide", headline, note, caution=Caution.HELD_KEYS)


def to_lift_the_curtain(viewpoint: Viewpoint, seat: int) -> Prompt:
    name = viewpoint.info.names[seat - 1]
    headline = Headline(f"Over to {name}.", "NEXT")
    if seat in viewpoint.yet_to_look:
        headline = Headline(f"Everyone sees their hand first. Over to {name}.", "DEALT")
    elif viewpoint.moment.public.phase == "give":
        headline = Headline(f"A Favor is asked of {name}.", "NEXT")
    note = Note("Everyone else, look away.", "dim")
    return Prompt("curtain", headline, note, curtain=name, caution=Caution.HELD_KEYS, behind=seat)


def after_the_curtain(viewpoint: Viewpoint, ask: Ask) -> Prompt:
    note = _news(viewpoint.recap_for(ask.seat), viewpoint.made_for_viewer)
    return to_move(viewpoint, ask)._replace(note=note, caution=Caution.HELD_KEYS)


def _news(*sentences: str) -> Note | None:
    text = " ".join(filter(None, sentences))
    return Note(text, "accent") if text else None
