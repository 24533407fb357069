"""Moves, and their text notation."""

import re
from typing import Literal, get_args

from msgspec import Struct

from exploding_tui.common.errors import BadInput, quoted, unknown
from exploding_tui.common.text import folded
from exploding_tui.engine.cards.actions import REORDER_DEPTH, Action, Pick, Take
from exploding_tui.engine.cards.catalogue import CARDS, ActionCard, Card, Cards
from exploding_tui.engine.cards.names import SPELLINGS, find_card
from exploding_tui.engine.cards.traits import CARD_ACTIONS, PLAIN_JUNK, WILD

Verb = Literal["draw", ActionCard, "pair", "triple", "nope", "pass", "give", "insert", "order"]

COMBO_SIZES: dict[Verb, int] = {"pair": 2, "triple": 3}

_VERBS: dict[str, Verb] = {verb: verb for verb in get_args(Verb)}

ACTIONS: dict[Verb, Action] = {
    **{_VERBS[card]: action for card, action in CARD_ACTIONS.items()},
    "pair": Action((Take("random"),), target="holder"),
    "triple": Action((Take("named"),), target="holder"),
}
"""Each play as it is defined. What it does for a seat is `Rules.action`, which all others ask."""

_ANSWERS: dict[Verb, list[str]] = {"give": ["CARD"], "insert": ["SLOT"]}
_PHRASES = sorted((name for name in SPELLINGS if " " in name), key=len, reverse=True)


class MalformedMove(BadInput):
    """The text is not a move."""


class IllegalMove(BadInput):
    """The move cannot be made in this position."""


class Move(Struct, frozen=True, gc=False):
    """One move. `str(move)` is its notation, which `parse_move` reads back."""

    verb: Verb
    card: Card | None = None
    target: int | None = None
    wanted: Card | None = None
    slot: int | None = None
    order: tuple[int, ...] = ()
    """The old places of the top cards, in their new order."""

    @property
    def is_play(self) -> bool:
        """Whether it is announced, and has an action."""
        return self.verb in ACTIONS

    def __str__(self) -> str:
        parts = (self.verb, self.card, self.target, self.wanted, self.slot, *self.order)
        return " ".join(str(part) for part in parts if part is not None)


Moves = tuple[Move, ...]

DRAW = Move("draw")
NOPE = Move("nope")
PASS = Move("pass")

SINGLE_PLAYS: dict[Card, Verb] = {card: _VERBS[card] for card in CARDS if card in _VERBS}
"""The kinds that are played alone, each by the verb of the same name."""

_LAID: dict[Verb, Cards] = {verb: (card,) for card, verb in SINGLE_PLAYS.items()}


def cards_laid(move: Move, wilds: Cards = ()) -> Cards:
    """The cards that a move puts on the discard pile, with these standing in for the last."""
    if move.card is None:
        return _LAID.get(move.verb, ())
    return (move.card,) * (COMBO_SIZES.get(move.verb, 0) - len(wilds)) + wilds


def matching(card: Card, hand: Cards) -> Cards:
    """All in a hand that could go into a combo of this kind, in the order that they are spent."""
    real = (card,) * hand.count(card)
    if real and card in PLAIN_JUNK:
        return real + tuple([held for held in hand if held in WILD])
    return real


def wilds_spent(move: Move, hand: Cards) -> Cards:
    """The wild cards that this hand needs to make the move."""
    if move.card is None or move.verb not in COMBO_SIZES:
        return ()
    return matching(move.card, hand)[hand.count(move.card) : COMBO_SIZES[move.verb]]


def pick_of(move: Move) -> Pick | None:
    """How a move steals, if it does."""
    return ACTIONS[move.verb].pick if move.verb in ACTIONS else None


def parse_move(text: str) -> Move:
    """Read a move, forgiving letter case, spacing and other names for a card."""
    words = _words(text)
    if not words:
        raise MalformedMove("a move cannot be empty")
    verb = _parse_verb(words[0])
    if verb == "order":
        return Move(verb, order=_parse_order(words[1:]))
    expected = _arguments(verb)
    if len(words) != 1 + len(expected):
        raise MalformedMove(f"cannot read {quoted(text)}: write '{' '.join((verb, *expected))}'")
    given = dict(zip(expected, words[1:], strict=True))
    return Move(
        verb,
        card=_parse_card(given.get("CARD")),
        target=_parse_number(given.get("SEAT"), "seat"),
        wanted=_parse_card(given.get("WANTED")),
        slot=_parse_number(given.get("SLOT"), "slot"),
    )


def why_not_alone(card: Card) -> str:
    if card == "defuse":
        return "a defuse cannot be played on its own: it is spent when you draw an explosive"
    return f"{card} does nothing on its own"


def _words(text: str) -> list[str]:
    """A card's name is one word, however it was spelled, and a number keeps its sign."""
    text = folded(re.sub(r"(?<!\w)-(?=\d)", "−", text))
    for phrase in _PHRASES:
        text = text.replace(phrase, SPELLINGS[phrase])
    return text.split()


def _arguments(verb: Verb) -> list[str]:
    if verb not in ACTIONS:
        return _ANSWERS.get(verb, [])
    action = ACTIONS[verb]
    takes = {
        "CARD": verb in COMBO_SIZES,
        "SEAT": action.target != "nobody",
        "WANTED": action.pick == "named",
    }
    return [argument for argument, taken in takes.items() if taken]


def _parse_verb(word: str) -> Verb:
    card = find_card(word)
    if verb := _VERBS.get(card or word):
        return verb
    raise MalformedMove(why_not_alone(card) if card else unknown("move", word, _VERBS))


def _parse_order(words: list[str]) -> tuple[int, ...]:
    """The places are single digits, so they may be run together."""
    places = "".join(words).replace(",", "")
    if not re.fullmatch(rf"[0-9]{{1,{REORDER_DEPTH}}}", places):
        raise MalformedMove("write the cards' old places in their new order, as in 'order 3 1 2'")
    return tuple(map(int, places))


def _parse_card(word: str | None) -> Card | None:
    if word is None:
        return None
    if (card := find_card(word)) is None:
        raise MalformedMove(unknown("card", word, CARDS))
    return card


def _parse_number(word: str | None, what: str) -> int | None:
    if word is None:
        return None
    if not re.fullmatch(r"\d{1,9}", word):
        raise MalformedMove(f"a {what} is a whole number counted from 1, not {quoted(word)}")
    return int(word)
