"""The table's keys and clicks, turned into answers to the open prompt."""

import random

from exploding_tui.engine import Card
from exploding_tui.engine.moves import SINGLE_PLAYS
from exploding_tui.ui.art.faces import FACES
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.notes import Note
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.table.director import Director
from exploding_tui.ui.table.near_side import NearSide
from exploding_tui.ui.table.prompts import Answer, Desk, Kind, Prompt


class TableControls(Page):
    BINDINGS = [
        *(bind(card, f"card({card!r})") for card in SINGLE_PLAYS),
        *(bind(verb, f"combo({verb!r})") for verb in ("pair", "triple")),
        *(bind(action, action) for action in ("draw", "select", "rest")),
        bind("pass", "hurry"),
        *(bind(arrow, "step(-1)") for arrow in ("left", "up")),
        *(bind(arrow, "step(1)") for arrow in ("right", "down")),
    ]

    _desk: Desk
    _director: Director
    _near: NearSide

    @property
    def prompt(self) -> Prompt:
        return self._near.prompt

    async def action_draw(self) -> None:
        await self._commit(Answer("draw"), "turn")

    async def action_card(self, card: Card) -> None:
        await self._commit(Answer("card", card), "turn", "nope")

    async def action_combo(self, verb: str) -> None:
        await self._commit(Answer("pair" if verb == "pair" else "triple", self._near.card), "turn")

    async def action_rest(self) -> None:
        await self._commit(Answer("rest"), "nope")

    async def action_hurry(self) -> None:
        if self.prompt.kind in ("wait", "out"):
            await self._director.hurry()
        elif self.prompt.kind == "turn":
            self._say(Note(f"It is your move: {self.app.keys['draw']} draws a card.", "accent"))
        else:
            await self._commit(Answer("pass"), "nope", "claim", "hide")

    async def action_select(self) -> None:
        near = self._near
        match self.prompt.kind:
            case "out":
                await self._director.jump_to_result()
            case "choice":
                await self._commit(Answer("option", number=near.option), "choice")
            case "slot":
                await self._commit(Answer("option", number=near.slot), "slot")
            case _:
                await self._commit(Answer("select", near.card), "turn", "give", "nope", "curtain")

    async def action_option(self, key: str) -> None:
        keys = [option.key for option in self.prompt.options]
        if key in keys:
            await self._commit(Answer("option", number=keys.index(key)), "choice", "claim")

    async def action_place(self, where: str) -> None:
        slots = self._near.view.pile_size + 1
        slot = {"top": 1, "bottom": slots}.get(where) or random.randint(1, slots)
        await self._commit(Answer("option", number=slot), "slot")

    async def action_touch(self, card: Card) -> None:
        """The first click selects a card, and the next plays it."""
        if card == self._near.card:
            await self.action_select()
        else:
            self._near.select(card)
            self.update()

    def action_slot(self, slot: int) -> None:
        self._near.choose_slot(slot)
        self.update()

    def action_step(self, by: int) -> None:
        self._near.step(by)
        self.update()

    async def take_key(self, key: str) -> bool:
        """A prompt's own keys come before the bindings."""
        near, places = self._near, {"t": "top", "b": "bottom", "r": "random"}
        gifts = {FACES[card].key: card for card in near.view.hand}
        if any(option.key == key for option in self.prompt.options):
            await self.action_option(key)
        elif self.prompt.kind == "slot" and key in places:
            await self.action_place(places[key])
        elif self.prompt.kind == "slot" and key.isascii() and key.isdigit():
            near.type_digit(key)
        elif self.prompt.kind == "give" and key in gifts:
            near.select(gifts[key])
        else:
            return False
        self.update()
        return True

    async def _commit(self, answer: Answer, *kinds: Kind) -> None:
        if self.prompt.kind not in kinds:
            if "turn" in kinds and answer.verb != "select":
                self._near.refuse()
                self.update()
        elif self.app.guard.allows():
            await self._desk.answer(answer)

    def _say(self, note: Note) -> None:
        self._near.message = note
        self.update()
