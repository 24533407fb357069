"""What a seat is asked, in words. An interface adds how to answer: by a key, a tap or a line."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple

from exploding_tui.bots.heuristics import least_useful_gift
from exploding_tui.engine import Card, Move
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import Cards
from exploding_tui.narration.recap import since_last_turn
from exploding_tui.present.forecast import place_captions
from exploding_tui.present.notes import Headline, Note
from exploding_tui.present.viewpoint import Viewpoint
from exploding_tui.protocol.table import Ask

Kind = Literal[
    "wait",
    "out",
    "turn",
    "give",
    "nope",
    "claim",
    "glance",
    "choice",
    "slot",
    "order",
    "hide",
    "curtain",
]
"""At a shared keyboard, a claim is the Nope prompt for all, and a glance is one person's."""

NOT_NOW: dict[Kind, str] = {
    "wait": "It is not your turn yet.",
    "give": "The Favor comes first: choose a card to give.",
    "nope": "This play is waiting for your answer: Nope it, or pass.",
    "glance": "This play is waiting for your answer: Nope it, or pass.",
    "claim": "To Nope, choose your name first. You answer in private.",
    "slot": "The explosive must go back first.",
    "order": "The top cards must go back first.",
}
"""Why a card or a draw will not do at each kind of prompt."""


class Caution(Enum):
    """Which answers are ignored as a prompt opens, since they were meant for the one before."""

    NONE = auto()
    REPEATS = auto()
    ALL = auto()


class Option(NamedTuple):
    label: str
    seat: int | None = None
    card: Card | None = None
    reply: Literal["yes", "no", "nobody"] | None = None
    """An option stands for one of these three."""


class Question(NamedTuple):
    """A question on the way to a move. An option leads to the move, another question, or back."""

    headline: Headline
    options: tuple[Option, ...]
    outcomes: "tuple[Move | Question | None, ...]"
    cursor: int = 0


class Prompt(NamedTuple):
    kind: Kind
    headline: Headline
    note: Note | None = None
    options: tuple[Option, ...] = ()
    cursor: int | None = None
    curtain: str = ""
    """If set, the curtain hangs where the hand would be, bearing these words."""
    ask: Ask | None = None
    """The viewer's own open ask, which a hint would be about."""
    caution: Caution = Caution.NONE
    cards: Cards = ()
    """Those that are to be put in order."""
    places: tuple[str, ...] = ()
    """A caption for each place that they can go in."""
    suggested: Card | None = None
    """The card of the hand to start on."""
    behind: int | None = None
    """The seat whose hand lifting the curtain would show."""


_BLUFF = Note("You hold no Nope, but nobody knows. Pass, or let them sweat.")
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
        return Prompt(
            "out",
            Headline(text),
            Note("Back someone to win, or call the next to explode.", "dim"),
            curtain=sign,
        )
    note = Note("Watch to the end, or jump to the result.", "dim")
    sign = "You are out" if viewpoint.info.mine else "The bots are playing"
    return Prompt("out", Headline(text), note, curtain=sign)


def to_move(viewpoint: Viewpoint, ask: Ask) -> Prompt:
    view, narrator = viewpoint.moment.views[ask.seat], viewpoint.narrator
    match view.phase:
        case "give":
            text = f"Choose a card to give to {narrator.subject(view.turn)}."
            gift = least_useful_gift(view).card
            return Prompt("give", Headline(text, "FAVOR"), ask=ask, suggested=gift)
        case "order":
            log = reversed(viewpoint.moment.logs[ask.seat])
            seen = next(e.cards for e in log if isinstance(e, ev.Peeked) and e.cards)
            cards = seen[: len(ask.legal[0].order)]  # a charm may show more than can be moved
            text = "Pick the cards in their new order, top first."
            places = place_captions(view, narrator, len(cards))
            return Prompt("order", Headline(text, "ORDER"), ask=ask, cards=cards, places=places)
        case "insert" if view.to_insert == "doom":
            text = "Safe this once. Put Doom back face up: all see where."
            return Prompt("slot", Headline(text, "DOOM"), ask=ask)
        case "insert":
            text = "Hide the EXPLOSIVE in the pile. Nobody sees where."
            return Prompt("slot", Headline(text, "DEFUSED"), ask=ask)
        case "nope":
            headline = Headline(narrator.waiting_play(view), "NOPE?")
            if "nope" not in view.hand:
                return Prompt("nope", headline, _BLUFF, ask=ask)
            note = Note(narrator.nope_effect(view))
            return Prompt("nope", headline, note, ask=ask, suggested="nope")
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
    return Prompt("choice", headline, note, options, cursor, ask=ask, caution=Caution.REPEATS)


def to_claim_a_nope(viewpoint: Viewpoint, asks: Sequence[Ask]) -> Prompt:
    """One prompt for everyone, hands hidden, and the same whoever holds a Nope."""
    narrator, view = viewpoint.narrator, viewpoint.moment.public
    people = [Option(narrator.names[ask.seat - 1], seat=ask.seat) for ask in asks]
    note = Note(f"Choose your name to see your hand in private. {narrator.nope_effect(view)}")
    options = (*people, Option("nobody", reply="nobody"))
    headline = Headline(narrator.waiting_play(view), "NOPE?")
    return Prompt("claim", headline, note, options, caution=Caution.ALL)


def to_glance(viewpoint: Viewpoint, ask: Ask) -> Prompt:
    return to_move(viewpoint, ask)._replace(kind="glance", caution=Caution.REPEATS)


def to_read_the_deal() -> Prompt:
    headline = Headline("This is your hand.", "DEALT")
    return Prompt("hide", headline, _HIDE_IT, caution=Caution.REPEATS)


def to_hide(viewpoint: Viewpoint) -> Prompt:
    note = _news(viewpoint.made_for_viewer) or _HIDE_IT
    headline = Headline(viewpoint.last_draw(), "TURN OVER")
    return Prompt("hide", headline, note, caution=Caution.REPEATS)


def to_lift_the_curtain(viewpoint: Viewpoint, seat: int) -> Prompt:
    name = viewpoint.info.names[seat - 1]
    headline = Headline(f"Over to {name}.", "NEXT")
    if seat in viewpoint.yet_to_look:
        headline = Headline(f"Everyone sees their hand first. Over to {name}.", "DEALT")
    elif viewpoint.moment.public.phase == "give":
        headline = Headline(f"A Favor is asked of {name}.", "NEXT")
    note = Note("Everyone else, look away.", "dim")
    return Prompt("curtain", headline, note, curtain=name, caution=Caution.REPEATS, behind=seat)


def after_the_curtain(viewpoint: Viewpoint, ask: Ask) -> Prompt:
    note = _news(viewpoint.recap_for(ask.seat), viewpoint.made_for_viewer)
    return to_move(viewpoint, ask)._replace(note=note, caution=Caution.REPEATS)


def _news(*sentences: str) -> Note | None:
    text = " ".join(filter(None, sentences))
    return Note(text, "accent") if text else None
