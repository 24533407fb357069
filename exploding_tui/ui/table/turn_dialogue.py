"""From keys to a move, for a person whose turn it is."""

from collections.abc import Sequence

from exploding_tui.analysis.outlook import ways_out
from exploding_tui.common.errors import sentence
from exploding_tui.engine import Card, IllegalMove, Move
from exploding_tui.engine.cards import JUNK, title
from exploding_tui.engine.moves import COMBO_SIZES, DRAW, SINGLE_PLAYS, Verb, why_not_alone
from exploding_tui.engine.refusals import why_illegal
from exploding_tui.host.match import Ask
from exploding_tui.narration.narrator import Narrator, a_card
from exploding_tui.ui.art.faces import FACES
from exploding_tui.ui.kit.notes import Headline, Note
from exploding_tui.ui.table.hand import stacks
from exploding_tui.ui.table.pickers import Option
from exploding_tui.ui.table.prompts import Answer, Desk, Prompt


class _BackedOut(Exception):
    pass


class TurnDialogue:
    def __init__(self, desk: Desk, ask: Ask, narrator: Narrator, deadly: bool) -> None:
        self._desk = desk
        self._ask = ask
        self._view = ask.view
        self._narrator = narrator
        self._deadly = deadly

    async def move(self, opening: Prompt) -> Move:
        prompt = opening
        while True:
            answer = await self._desk.ask(prompt)
            prompt = opening._replace(note=None, quiet=None)
            try:
                if move := await self._complete(answer):
                    return move
            except _BackedOut:
                prompt = prompt._replace(quiet=0)
            except IllegalMove as refusal:
                prompt = prompt._replace(note=Note(sentence(refusal), "bad"))

    async def _complete(self, answer: Answer) -> Move | None:
        card = answer.card
        match answer.verb:
            case "draw":
                return await self._draw()
            case "pair" | "triple":
                return await self._combo(answer.verb, card)
            case "card" | "select" if card in SINGLE_PLAYS:
                return await self._aim(Move(SINGLE_PLAYS[card]))
            case "select" if card in JUNK and self._view.rules.combos:
                return await self._aim(Move("pair", card))
            case "select" if card:
                raise IllegalMove(why_not_alone(card))
        return None

    async def _draw(self) -> Move:
        if self._deadly and (cards := ways_out(self._view)):
            question = f"The top card is an EXPLOSIVE, and you hold {a_card(cards[0])}."
            options = [Option("n", "No, go back"), Option("y", "Yes, draw it")]
            if not await self._choose(Headline(question, "SURE?"), options):
                raise _BackedOut
        return DRAW

    async def _combo(self, verb: Verb, selected: Card | None) -> Move:
        hand = self._view.hand
        kinds = [card for card in stacks(hand) if hand.count(card) >= COMBO_SIZES[verb]]
        if not kinds or not self._view.rules.combos:
            raise IllegalMove(why_illegal(self._view, Move(verb, selected or "duck")))
        # Useful cards are never spent on one key: the cursor may have been left on them.
        obvious = selected if selected in kinds else kinds[0] if len(kinds) == 1 else None
        if obvious not in JUNK:
            obvious = await self._choose_card(f"Which cards make the {verb}?", kinds, obvious)
        return await self._aim(Move(verb, obvious))

    async def _aim(self, play: Move) -> Move:
        """Ask for whatever the play still lacks."""
        view = self._view
        moves = [move for move in view.legal if (move.verb, move.card) == (play.verb, play.card)]
        if not moves:
            rival = next((seat for seat in view.alive if seat != view.seat), None)
            raise IllegalMove(why_illegal(view, Move(play.verb, play.card, rival)))
        targets = list(dict.fromkeys(move.target for move in moves if move.target))
        if len(targets) > 1:
            target = targets[await self._choose_target(play, targets)]
            moves = [move for move in moves if move.target == target]
        if play.verb == "triple":
            wanted = await self._choose_card("Ask for which card?", stacks(view.rules.holdable))
            moves = [move for move in moves if move.wanted == wanted]
        return moves[0]

    async def _choose_target(self, play: Move, targets: list[int]) -> int:
        names, sizes = self._narrator.names, self._view.hand_sizes
        options = [
            Option(str(seat % 10), f"{names[seat - 1]} ({sizes[seat - 1]})") for seat in targets
        ]
        question = f"Play {self._narrator.play(play)} on whom?"
        return await self._choose(Headline(question, "CHOOSE"), options)

    async def _choose_card(
        self, question: str, cards: list[Card], first: Card | None = None
    ) -> Card:
        options = [Option(FACES[card].key, title(card)) for card in cards]
        cursor = cards.index(first) if first in cards else 0
        return cards[await self._choose(Headline(question, "CHOOSE"), options, cursor)]

    async def _choose(self, headline: Headline, options: Sequence[Option], cursor: int = 0) -> int:
        note = Note("Nothing is played yet, so you can still go back.", "dim")
        prompt = Prompt("choice", headline, note, tuple(options), cursor, ask=self._ask, quiet=0)
        answer = await self._desk.ask_for(prompt, {"option", "back"})
        if answer.verb == "back":
            raise _BackedOut
        return answer.number
