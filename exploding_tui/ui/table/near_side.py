"""The player's side of the table: the open prompt, the cursor, and what they say on screen."""

from collections.abc import Mapping

from exploding_tui.analysis.outlook import drawer_of
from exploding_tui.bots.basics import least_useful_gift
from exploding_tui.engine import Card, View
from exploding_tui.engine.cards import JUNK, title
from exploding_tui.engine.moves import SINGLE_PLAYS
from exploding_tui.host.match import Ask
from exploding_tui.narration.narrator import Narrator, slot_name
from exploding_tui.ui.art.faces import FACES
from exploding_tui.ui.kit.notes import Headline, Note
from exploding_tui.ui.table.board import Board
from exploding_tui.ui.table.hand import Held, stacks
from exploding_tui.ui.table.pickers import Options, Slots
from exploding_tui.ui.table.prompts import NOT_NOW, Prompt


class NearSide:
    def __init__(self, view: View) -> None:
        self.view = view
        self.prompt = Prompt("wait", Headline(""))
        self.card: Card | None = None
        self.option = 0
        self.slot = 1
        self.message: Note | None = None
        """A refusal or a hint. It lasts until the cursor moves or the prompt changes."""
        self.tip: Note | None = None
        self.asked: Ask | None = None
        """The last decision that was put to the player."""
        self._typed = ""

    def see(self, view: View) -> None:
        if view.seat != self.view.seat or self.card not in view.hand:
            self.card = next(iter(stacks(view.hand)), None)
        self.view = view

    def open(self, prompt: Prompt) -> None:
        if prompt.quiet is not None or prompt.kind != self.prompt.kind:
            self.option, self.slot, self._typed = prompt.cursor, 1, ""
            if prompt.kind == "nope":
                self.card = "nope"
            elif prompt.kind == "give":
                self.card = least_useful_gift(self.view).card
        self.prompt, self.message = prompt, None
        self.asked = prompt.ask or self.asked

    def refuse(self) -> None:
        """Say why a card or a draw will not do just now."""
        if why := NOT_NOW.get(self.prompt.kind):
            self.message = Note(why, "bad")

    def step(self, by: int) -> None:
        self.message = None
        if self.prompt.kind == "slot":
            self.choose_slot((self.slot - 1 + by) % (self.view.pile_size + 1) + 1)
        elif self.prompt.options:
            self.option = (self.option + by) % len(self.prompt.options)
        elif self.card:
            self.select(
                (kinds := stacks(self.view.hand))[(kinds.index(self.card) + by) % len(kinds)]
            )

    def select(self, card: Card) -> None:
        self.card, self.message = card, None
        if self.prompt.kind == "turn":
            self.prompt = self.prompt._replace(note=None)

    def choose_slot(self, slot: int) -> None:
        self.slot, self._typed = slot, ""

    def type_digit(self, digit: str) -> None:
        """Digits add up to a slot. One that would pass the bottom starts a new number."""
        for typed in (self._typed + digit, digit):
            if 1 <= int(typed) <= self.view.pile_size + 1:
                self.slot, self._typed, self.message = int(typed), typed, None
                return
        self.message = Note(f"The slots run from 1 to {self.view.pile_size + 1}.", "bad")

    def draw_on(self, board: Board, narrator: Narrator, keys: Mapping[str, str]) -> None:
        prompt = self.prompt
        board.headline.show(prompt.headline)
        board.notes.show(self._notes(narrator, keys))
        board.hand.show(Held(self.view.hand, self.card, self._card_keys(keys)))
        if prompt.curtain:
            sign = f"{prompt.curtain}, press {keys['select']} to look"
            board.curtain.show(sign if prompt.kind == "curtain" else prompt.curtain)
            board.near_side.current = "curtain"
        elif prompt.kind == "slot":
            board.slots.show(Slots(self.view.pile_size + 1, self.slot))
            board.near_side.current = "slots"
        elif prompt.options:
            cursor = self.option if prompt.kind == "choice" else None
            board.options.show(Options(prompt.options, cursor))
            board.near_side.current = "options"
        else:
            board.near_side.current = "hand"

    def _card_keys(self, keys: Mapping[str, str]) -> dict[Card, str]:
        view = self.view
        if self.prompt.kind == "give":
            return {card: FACES[card].key for card in view.hand}
        pairs = {c: keys["pair"] for c in JUNK if view.rules.combos and view.hand.count(c) > 1}
        return pairs | {card: keys[card] for card in SINGLE_PLAYS}

    def _notes(self, narrator: Narrator, keys: Mapping[str, str]) -> tuple[Note, ...]:
        prompt, view = self.prompt, self.view
        first = self.message or prompt.note
        if prompt.kind == "slot":
            where = slot_name(self.slot, view.pile_size + 1).capitalize()
            victim = narrator.object(drawer_of(view, self.slot))
            outlook = "" if view.rules.solo else f" If everyone only draws, it goes to {victim}."
            return (first or Note(f"{where}.{outlook}"),)
        if first is None and self.card and not prompt.curtain:
            first = Note(f"{title(self.card)}: {FACES[self.card].help(view.rules)}", "dim")
        second = self.tip if prompt.kind == "turn" else None
        if prompt.kind == "nope":
            second = Note(f"{keys['rest']} passes until your turn, unless it affects you.", "dim")
        return tuple(note for note in (first, second) if note)
