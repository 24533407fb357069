"""The foot of the board: the headline, the hand or what takes its place, and the notes."""

from collections.abc import Mapping

from rich.cells import cell_len, set_cell_size
from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Region
from textual.message import Message
from textual.widget import Widget

from exploding_tui.engine import Card, View
from exploding_tui.engine.cards import JUNK
from exploding_tui.engine.moves import SINGLE_PLAYS, matching
from exploding_tui.narration.charms import charms_on_card
from exploding_tui.narration.narrator import Narrator
from exploding_tui.present.card_notes import card_note
from exploding_tui.present.forecast import order_note, slot_note
from exploding_tui.present.notes import Headline, Note
from exploding_tui.present.prompts import Prompt
from exploding_tui.ui.art.canvas import Canvas, wrap
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.notes import HeadlineBar, Notes
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.sizes import is_touched
from exploding_tui.ui.table.hand import Hand, Held, PlayersHand
from exploding_tui.ui.table.option_picker import OptionPicker, Options, with_keys
from exploding_tui.ui.table.order_picker import OrderPicker
from exploding_tui.ui.table.shortcuts import verb_for_a_slot
from exploding_tui.ui.table.slot_picker import SlotPicker, Slots


class Curtain(Painted[str], can_focus=True):
    BINDINGS = [bind("select", "pull")]
    _FOLDS = ("#5c1624", "#7d1c2c", "#a02436", "#b92f40", "#a02436", "#7d1c2c")

    class Pulled(Message):
        pass

    def action_pull(self) -> None:
        self.post_message(self.Pulled())

    def paint(self, canvas: Canvas, model: str) -> None:
        folds = [self._FOLDS[x % len(self._FOLDS)] for x in range(canvas.width - 4)]
        for x, fold in enumerate(folds, 2):
            canvas.fill(Region(x, 0, 1, canvas.height), fold)
            canvas.write(x, canvas.height - 1, "▄", "#e0a92e")
        lines = wrap(model, canvas.width - 10)
        width = max(map(cell_len, lines)) + 6
        top = (canvas.height - len(lines)) // 2
        for y, line in enumerate(("", *lines, ""), top - 1):
            padded = set_cell_size(" " * ((width - cell_len(line)) // 2) + line, width)
            canvas.centre(y, padded, "#ffffff", on="#2a1420", bold=True)
        canvas.link(self.size.region, self.Pulled)


class Foot(Vertical):
    """As a replay has it: a hand to look at. The board sets the heights."""

    def __init__(self, hand: Hand | None = None) -> None:
        super().__init__()
        self.headline, self.notes = HeadlineBar(), Notes()
        self.hand = hand or Hand()
        self.middle = Vertical(self.hand)

    def compose(self) -> ComposeResult:
        yield from (self.headline, self.middle, self.notes)


class PromptArea(Foot):
    hand: PlayersHand

    def __init__(self) -> None:
        super().__init__(PlayersHand())
        self._curtain, self._options, self._slots = Curtain(), OptionPicker(), SlotPicker()
        self._order = OrderPicker()
        self._pickers: tuple[Widget, ...] = (
            self.hand,
            self._curtain,
            self._options,
            self._slots,
            self._order,
        )
        self.middle = Vertical(*self._pickers)
        self._prompt = Prompt("wait", Headline(""))
        self._seen: tuple[View, Narrator, Mapping[str, str]] | None = None
        self._message: Note | None = None
        self._shows_prompts_note = True
        self.tip: Note | None = None

    @property
    def picker(self) -> Widget:
        """The widget that takes the keys for the open prompt."""
        if self._prompt.curtain:
            return self._curtain
        if self._prompt.kind == "slot":
            return self._slots
        if self._prompt.kind == "order":
            return self._order
        return self._options if self._prompt.options else self.hand

    def show(self, prompt: Prompt, view: View, narrator: Narrator, context: Context) -> None:
        is_new, keys = prompt is not self._prompt, context.keys
        other_seat = self._seen is not None and self._seen[0].seat != view.seat
        # A card that stayed selected from one ask to the next would be played by a single tap.
        selected = None if other_seat or prompt.ask != self._prompt.ask else self.hand.selected
        self._prompt, self._seen = prompt, (view, narrator, keys)
        if is_new:
            self._message, self._shows_prompts_note = None, True
            options = with_keys(prompt.options, context.settings.keys)
            self._options.show(Options(options, prompt.cursor) if options else None)
            self._slots.open(Slots(view.pile_size + 1, 1, view.to_insert, view.doom_slot))
            self._order.open(prompt.cards, prompt.places)
            selected = prompt.suggested or selected
        giving = prompt.kind == "give"
        charmed = tuple(card for card in view.hand if charms_on_card(view.rules, view.seat, card))
        self.hand.hold(Held(view.hand, selected, _card_keys(view, keys, giving), charmed), giving)
        lift = "tap here" if is_touched(self) else f"press {keys['select']}"
        self._curtain.show(f"{prompt.curtain}, {lift} to look" if prompt.behind else prompt.curtain)
        self.headline.show(prompt.headline)
        for picker in self._pickers:
            picker.display = picker is self.picker
        self._show_notes()

    def say(self, message: Note | None) -> None:
        """A refusal or a hint. It lasts until the cursor moves or the prompt changes."""
        self._message = message
        self._show_notes()

    @on(PlayersHand.Moved)
    def _card_changed(self) -> None:
        self._shows_prompts_note = self._prompt.kind not in ("turn", "hide")
        self.say(None)

    @on(PlayersHand.NothingSelected)
    def _ask_for_a_card(self) -> None:
        if self._prompt.kind == "turn" and self.hand.model.cards:
            self.say(Note("Choose a card first.", "accent"))

    @on(OrderPicker.Moved)
    def _order_changed(self) -> None:
        self._shows_prompts_note = False
        self.say(None)

    @on(SlotPicker.Moved)
    def _slot_changed(self, moved: SlotPicker.Moved) -> None:
        self.say(Note(moved.problem, "bad") if moved.problem else None)

    def _show_notes(self) -> None:
        if self._seen is None:
            return
        prompt, (view, narrator, keys) = self._prompt, self._seen
        first = self._message or (prompt.note if self._shows_prompts_note else None)
        second = self.tip if prompt.kind == "turn" else None
        if prompt.kind == "slot":
            first = first or slot_note(view, narrator, self._slots.slot)
            done = verb_for_a_slot(view) if is_touched(self) else keys["select"]
            second = Note(f"{done} puts it there.", "dim")
        elif prompt.kind == "order":
            first = first or order_note(view, narrator, self._order.model.arranged)
            done = "Done" if is_touched(self) else keys["select"]
            second = Note(f"{done} puts them back in that order.", "dim")
        elif first is None and (card := self.hand.selected) and not prompt.curtain:
            first = card_note(view, card)
        if prompt.kind == "nope":
            rest = "Keep passing lasts" if is_touched(self) else f"{keys['rest']} passes"
            second = Note(f"{rest} until your turn, unless it affects you.", "dim")
        self.notes.show(tuple(note for note in (first, second) if note))


def _card_keys(view: View, keys: Mapping[str, str], giving: bool) -> dict[Card, str]:
    if giving:
        return {card: keys[card] for card in view.hand if card in keys}
    matches = (matching(card, view.hand) for card in JUNK if view.rules.combos)
    pairs = {card: keys["pair"] for match in matches if len(match) > 1 for card in match}
    return pairs | {card: keys[card] for card in SINGLE_PLAYS if card in keys}
