"""From a chosen card to a move, with any questions on the way, and the choices that are forced."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from exploding_tui.analysis.outlook import ways_out
from exploding_tui.common.errors import counted
from exploding_tui.engine import Card, IllegalMove, Move, View
from exploding_tui.engine.cards import JUNK, title
from exploding_tui.engine.cards.actions import Place
from exploding_tui.engine.cards.traits import WILD
from exploding_tui.engine.moves import (
    COMBO_SIZES,
    DRAW,
    SINGLE_PLAYS,
    Verb,
    matching,
    why_not_alone,
    wilds_spent,
)
from exploding_tui.engine.refusals import why_illegal
from exploding_tui.narration.narrator import Narrator, a_card, a_drawn_card
from exploding_tui.present.notes import Headline
from exploding_tui.present.prompts import Option, Question
from exploding_tui.present.scene import stacks

Next = Move | Question

_MOST_WITH_COUNTS = 4
"""More targets than this go by name alone. Their panels count their cards."""


class Turn(NamedTuple):
    """Each method raises IllegalMove, saying why, if there is no such move."""

    view: View
    narrator: Narrator
    deadly: Mapping[Place, Card]

    def draw(self) -> Next:
        if "top" not in self.deadly or not (way_out := self._way_out()):
            return DRAW
        top = a_drawn_card(self.deadly["top"])
        return _sure(f"The top card is {top}, and you hold {way_out}.", DRAW)

    def play(self, card: Card) -> Next:
        """A card by itself, or junk as a pair."""
        if card in SINGLE_PLAYS:
            step = self._aim(Move(SINGLE_PLAYS[card]))
            if self.view.action(SINGLE_PLAYS[card]).digs and "bottom" in self.deadly:
                return _sure(f"The bottom card is {a_drawn_card(self.deadly['bottom'])}.", step)
            return step
        if card in WILD and any(kind in JUNK for kind in self._kinds_for("pair")):
            return self.combo("pair", card)
        if card in JUNK and self.view.rules.combos:
            return self._aim(Move("pair", card))
        raise IllegalMove(why_not_alone(card))

    def combo(self, verb: Verb, selected: Card | None) -> Next:
        kinds = self._kinds_for(verb)
        if not kinds:
            raise IllegalMove(why_illegal(self.view, Move(verb, selected or JUNK[0])))
        if selected in WILD and (junk := [kind for kind in kinds if kind in JUNK]):
            kinds, selected = junk, None  # a joker does not say what it is to stand for
        obvious = selected if selected in kinds else kinds[0] if len(kinds) == 1 else None
        # Useful cards are never spent in one step: the cursor may have been left on them.
        if obvious in JUNK:
            return self._aim(Move(verb, obvious))
        choice = self._card_choice(
            f"Which cards make the {verb}?",
            kinds,
            lambda card: self._aim(Move(verb, card)),
            lambda card: "+".join(
                map(title, (card, *wilds_spent(Move(verb, card), self.view.hand)))
            ),
        )
        return choice._replace(cursor=kinds.index(obvious)) if obvious else choice

    def _way_out(self) -> str | None:
        view = self.view
        if cards := ways_out(view):
            return a_card(cards[0])
        can_pair = any(move.verb == "pair" for move in view.legal)
        return "a pair" if can_pair and view.action("pair").escapes and view.owed == 1 else None

    def _kinds_for(self, verb: Verb) -> list[Card]:
        hand = self.view.hand if self.view.rules.combos else ()
        return [card for card in stacks(hand) if len(matching(card, hand)) >= COMBO_SIZES[verb]]

    def _aim(self, play: Move) -> Next:
        moves = [
            move for move in self.view.legal if (move.verb, move.card) == (play.verb, play.card)
        ]
        if not moves:
            rival = next((seat for seat in self.view.alive if seat != self.view.seat), None)
            raise IllegalMove(why_illegal(self.view, Move(play.verb, play.card, rival)))
        targets = list(dict.fromkeys(move.target for move in moves if move.target))
        if len(targets) < 2:
            return self._name_wanted(moves)
        labels = [self.narrator.names[seat - 1] for seat in targets]
        if len(targets) <= _MOST_WITH_COUNTS:
            sizes = (counted(self.view.hand_sizes[seat - 1], "card") for seat in targets)
            labels = [f"{name} ({size})" for name, size in zip(labels, sizes, strict=True)]
        return Question(
            Headline(f"Play {self.narrator.play(play)} on whom?", "CHOOSE"),
            tuple(map(Option, labels, targets)),
            tuple(
                self._name_wanted([move for move in moves if move.target == seat])
                for seat in targets
            ),
        )

    def _name_wanted(self, moves: Sequence[Move]) -> Next:
        wanting = {move.wanted: move for move in moves if move.wanted}
        if len(wanting) < 2:
            return moves[0]
        return self._card_choice("Ask for which card?", stacks(tuple(wanting)), wanting.__getitem__)

    def _card_choice(
        self,
        question: str,
        cards: Sequence[Card],
        outcome: Callable[[Card], Next],
        label: Callable[[Card], str] = title,
    ) -> Question:
        options = tuple(Option(label(card), card=card) for card in cards)
        return Question(Headline(question, "CHOOSE"), options, tuple(map(outcome, cards)))


def _sure(warning: str, step: Next) -> Question:
    options = (Option("No, go back", reply="no"), Option("Yes, draw it", reply="yes"))
    return Question(Headline(warning, "SURE?"), options, (None, step))


class Forced(NamedTuple):
    """A choice that everyone knows to have one answer. No hand comes into it, only its size."""

    move: Move
    why: str
    """For the player whose choice it was."""


def forced_answer(view: View) -> Forced | None:
    """A hand of two equal cards has one gift as well, but giving it at once would say so."""
    match view.phase:
        case "give" if len(view.hand) == 1:
            why = "The Favor took your only card, so there was nothing to choose."
        case "give" if len(view.rules.holdable) == 1:
            why = "This game has one kind of card, so there was nothing to choose."
        case "insert" if view.pile_size == 0:
            why = "The pile was empty, so it went back in the only slot."
        case "order" if view.pile_size == 1:
            why = "The pile has only one card, so it went back as it was."
        case _:
            return None
    return Forced(view.legal[0], why)


def why_that_target(play: Move, view: View, narrator: Narrator) -> str:
    """Nothing, if the play has no target or there was a choice."""
    targets = {move.target for move in view.legal if move.verb == play.verb}
    if play.target is None or len(targets) > 1:
        return ""
    return f"{narrator.subject(play.target)} was the only possible target."


def might_hold_a_nope(view: View, seat: int) -> bool:
    unspent = view.count("nope") > view.discard.count("nope")
    return unspent and view.hand_sizes[seat - 1] > 0
