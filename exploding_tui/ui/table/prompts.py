"""What the table asks of the keyboard, and what it hears back."""

import asyncio
from collections.abc import Callable, Collection
from typing import Literal, NamedTuple

from exploding_tui.engine import Card
from exploding_tui.host.match import Ask
from exploding_tui.ui.kit.guard import MOMENT
from exploding_tui.ui.kit.notes import Headline, Note
from exploding_tui.ui.table.pickers import Option

Kind = Literal["wait", "out", "turn", "give", "nope", "claim", "choice", "slot", "hide", "curtain"]

NOT_NOW = {
    "wait": "It is not your turn yet.",
    "give": "The Favor comes first: choose a card to give.",
    "nope": "This play is waiting for your answer: Nope it, or pass.",
    "slot": "The explosive must go back first.",
}
"""Why a card or a draw will not do at each kind of prompt."""


class Prompt(NamedTuple):
    kind: Kind
    headline: Headline
    note: Note | None = None
    options: tuple[Option, ...] = ()
    cursor: int = 0
    curtain: str = ""
    """If set, the curtain hangs where the hand would be, bearing these words."""
    ask: Ask | None = None
    """The decision that a hint would be about."""
    quiet: float | None = MOMENT
    """How long committing keys are ignored once it opens. None leaves even a held key alone."""


class Answer(NamedTuple):
    verb: Literal["draw", "card", "pair", "triple", "pass", "rest", "select", "option", "back"]
    card: Card | None = None
    number: int = 0
    """An option's index, or a slot."""


class Desk:
    """Where a coroutine that needs an answer meets the key handler that has one."""

    def __init__(self, display: Callable[[Prompt], None]) -> None:
        self.display = display
        self._answer: asyncio.Future[Answer] | None = None

    async def ask(self, prompt: Prompt) -> Answer:
        self._answer = asyncio.get_running_loop().create_future()
        self.display(prompt)
        return await self._answer

    async def ask_for(self, prompt: Prompt, verbs: Collection[str]) -> Answer:
        """Ask until the answer is one that this prompt can use."""
        while (answer := await self.ask(prompt)).verb not in verbs:
            prompt = prompt._replace(quiet=None)
        return answer

    async def answer(self, answer: Answer) -> None:
        """Returns once the game has run on to its next wait, so that quick taps all count."""
        if self._answer and not self._answer.done():
            self._answer.set_result(answer)
            await asyncio.sleep(0)
