"""A game played through the prompter, as any interface plays it, with no screen."""

import asyncio
from contextlib import asynccontextmanager

from exploding_tui.common.waiting import Waiter
from exploding_tui.match.local import LocalTable
from exploding_tui.present.prompter import Prompter
from exploding_tui.present.viewpoint import Viewpoint
from exploding_tui.protocol.moments import follow
from exploding_tui.protocol.table import Finished
from exploding_tui.storage.settings import Settings
from tests.executors import InlineExecutor

PATIENCE = 20


class Client:
    def __init__(self, record, settings):
        self.record, self.moves = record, list(map(str, record.moves))
        self.table = LocalTable(self, InlineExecutor())
        self.viewpoint = Viewpoint(self.table.info, "The opening.")
        self.prompter = Prompter(self.viewpoint, lambda: settings, self.send)
        self.answers = []
        """Each ask with its move, whether the player chose it or the prompter did."""
        self.prompts = []
        """One for each moment, also those that passed while the bots played."""
        self.over = False
        self._outbox, self._waiter = asyncio.Queue(), Waiter()

    def save(self, moves, state):
        self.moves = list(map(str, moves))

    def send(self, ask, move):
        self.answers.append((ask, move))
        self._outbox.put_nowait((ask, move))

    @property
    def prompt(self):
        return self.prompter.prompt

    @property
    def scene(self):
        return self.viewpoint.scene

    @property
    def words(self):
        return words_of(self.prompt)

    @property
    def labels(self):
        return [option.label for option in self.prompt.options]

    async def do(self, action, *arguments):
        """One of the prompter's actions, and whatever follows until a person is wanted again."""
        getattr(self.prompter, action)(*arguments)
        await self.settle()

    async def choose(self, label):
        await self.do("choose_option", self.labels.index(label))

    async def look_at_the_deal(self):
        await self.do("lift_curtain")
        await self.do("let_pass")

    async def settle(self):
        self.table.pause(self.prompter.holds_the_bots)
        assert await self._waiter.until(self._is_wanted, PATIENCE), self.prompt

    def _is_wanted(self):
        if self.over or not self.prompts:
            return self.over
        if any(ask in self.viewpoint.moment.asks for ask, _ in self.answers):
            return False
        return self.prompter.open_asks or self.prompter.holds_the_bots

    async def follow(self):
        self.table.pause(self.prompter.holds_the_bots)
        async for moment in follow(self.table):
            if isinstance(moment, Finished):
                self.over = True
            else:
                self.prompter.see(moment)
                self.prompts.append(self.prompt)
                self.table.pause(self.prompter.holds_the_bots)
            self._waiter.wake()

    async def send_answers(self):
        while True:
            ask, move = await self._outbox.get()
            await self.table.answer(ask.id, move)


def words_of(prompt):
    note = prompt.note.text if prompt.note else ""
    return " ".join(filter(None, (prompt.headline.tag, prompt.headline.text, note)))


@asynccontextmanager
async def seated(record, **settings):
    client = Client(record, Settings(**settings))
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(client.follow()), group.create_task(client.send_answers())]
        await client.settle()
        yield client
        for task in tasks:
            task.cancel()
