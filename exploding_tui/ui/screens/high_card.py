"""High Card: the new deck, the shuffle, the deal, and the cards turned one by one."""

import secrets
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from textual import on
from textual.app import ComposeResult

from exploding_tui.common.errors import BadInput, printable
from exploding_tui.high_card import game
from exploding_tui.high_card.cards import Deck
from exploding_tui.present.notes import Headline, Note
from exploding_tui.ui.art.poker import card_name
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.notes import HeadlineBar, Notes
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.timing import SkippableWait
from exploding_tui.ui.screens.poker_table import PokerSeat, PokerTable, Spread

Stage = Literal["new", "shuffled", "dealt", "done"]

_REMEMBERED = "high card players"
_NEXT: dict[Stage, str] = {
    "new": "Shuffle",
    "shuffled": "Deal",
    "dealt": "Turn one",
    "done": "Again",
}
_ORDER = "Aces are high. Ties go to Hearts, then Diamonds, Clubs and Spades."


class HighCardScreen(Page):
    DEFAULT_CSS = """
    HighCardScreen Painted { text-align: center; }
    HighCardScreen HeadlineBar { height: 1; }
    HighCardScreen.-tall HeadlineBar { height: 3; }
    """
    HELP = (
        f"Everyone gets one card from a shuffled deck, and the highest wins. {_ORDER}\n\n"
        "The deal starts with the last-named player and goes on from the first. Type or paste "
        "2 to 52 names, with commas between them. The number after a name is their wins so far."
    )
    BINDINGS = [
        bind("select", "select"),
        bind("pass", "select"),
        bind_fixed("a", "turn_all"),
        bind_fixed("p", "players"),
        bind_fixed("v", "view_deck"),
    ]

    def __init__(
        self, context: Context, players: tuple[str, ...] | None, seed: str | None, deck: Deck | None
    ) -> None:
        super().__init__(context)
        self._players = players or self._remembered_players()
        self._seed = secrets.token_hex(8) if seed is None else seed
        self._deck = deck or game.shuffle_deck(self._seed)
        self._round = 1
        self._wins: Counter[str] = Counter()
        self.stage: Stage = "new"
        self._turned = 0
        self._viewing_deck = False
        self._progress = 1.0
        """Of the animation that shows how this stage came about."""
        self._pacer = SkippableWait()
        self._table, self._headline, self._notes = PokerTable(), HeadlineBar(), Notes()

    def body(self) -> ComposeResult:
        yield from (self._table, self._headline, self._notes)

    def heading(self) -> Title:
        seeded = self.stage == "done" and self._deck == game.shuffle_deck(self._seed, self._round)
        seed = f"seed {printable(self._seed)} · " if seeded else ""
        return Title("High Card", f"{seed}round {self._round}")

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut(_NEXT[self.stage], "select")
        if self.stage == "done":
            yield Shortcut("Hands" if self._viewing_deck else "Deck", "v")
        else:
            yield Shortcut("Turn all", "a")
        yield Shortcut("Players", "p")

    def show_body(self) -> None:
        if self.stage in ("new", "shuffled") or self._viewing_deck:
            progress = 0 if self.stage == "new" else self._progress
            self._table.show(Spread(self._deck, progress, progress < 0.3 or self._viewing_deck))
        else:
            self._table.show(self._places())
        headline, note = self._words()
        self._headline.show(headline)
        self._notes.show((Note(note), Note(self._tally(), "dim")))

    async def get_ready_for_input(self) -> None:
        await self._pacer.cut_short()

    @on(PokerTable.Clicked)
    def action_select(self) -> None:
        if not self.context.guard.allows():
            return
        if self.stage == "dealt":
            self._turn(self._turned + 1)
            return
        if self.stage == "done":
            self._next_round()
        self.stage = "shuffled" if self.stage == "new" else "dealt"
        self._show_change(0.8 if self.stage == "shuffled" else 0.5)

    def action_turn_all(self) -> None:
        if self.stage != "done":
            self._turn(len(self._players))

    def action_view_deck(self) -> None:
        self._viewing_deck = self.stage == "done" and not self._viewing_deck
        self.update()

    def action_players(self) -> None:
        question = "Who is playing? Type or paste names, with commas between."
        self.post_message(requests.AskForText(question, ", ".join(self._players), self._seat))

    def _seat(self, text: str) -> None:
        self._players = game.parse_players(text)
        self._wins = Counter({name: n for name, n in self._wins.items() if name in self._players})
        self.context.store.key_values.remember(_REMEMBERED, ",".join(self._players))
        if self._turned:
            self._next_round()
        self.stage = "new"
        self.update()

    def _remembered_players(self) -> tuple[str, ...]:
        with suppress(BadInput):
            return game.parse_players(self.context.store.key_values.recall(_REMEMBERED, str) or "")
        return game.DEFAULT_PLAYERS

    def _next_round(self) -> None:
        self._round += 1
        self._deck = game.shuffle_deck(self._seed, self._round)
        self.stage, self._turned, self._viewing_deck = "new", 0, False

    def _turn(self, count: int) -> None:
        self._turned = count
        self.stage = "done" if count == len(self._players) else "dealt"
        if self.stage == "done":
            self._wins[game.ranked(self._face_up())[0].player] += 1
            self.context.guard.arm()
        self._show_change(0.2)

    def _show_change(self, seconds: float) -> None:
        async def play() -> None:
            async for progress in self._pacer.frames(seconds):
                self._progress = progress
                self.update()
            self._progress = 1.0
            self.update()

        self._progress = 0.0 if self.context.animated else 1.0
        if self.context.animated:
            self.work(play)
        self.update()

    def _face_up(self) -> tuple[game.Holding, ...]:
        return game.deal(self._players, self._deck)[: self._turned]

    def _places(self) -> tuple[PokerSeat, ...]:
        face_up, count = self._face_up(), len(self._players)
        leader = game.ranked(face_up)[0].player if face_up else None
        cards = {holding.player: holding.card for holding in face_up}
        places = [
            PokerSeat(p, self._wins[p], cards.get(p), leads=p == leader) for p in self._players
        ]
        if not face_up:
            for order, index in enumerate(game.deal_order(count)):
                dealt = min(1.0, max(0.0, (self._progress * (count + 2) - order) / 3))
                places[index] = places[index]._replace(dealt=dealt)
        elif self._progress < 1:
            last = places[len(face_up) - 1]
            card = last.card if self._progress > 0.5 else None
            places[len(face_up) - 1] = last._replace(card=card, width=abs(1 - 2 * self._progress))
        return tuple(places)

    def _words(self) -> tuple[Headline, str]:
        face_up, players = self._face_up(), self._players
        if self.stage == "new":
            return Headline("A new deck, all 52 in order."), f"Playing: {', '.join(players)}"
        if self.stage == "shuffled":
            return Headline("Shuffled."), f"The deal starts with {players[-1]}."
        if not face_up:
            return Headline(f"One card each. {players[0]} turns first."), _ORDER
        best = game.ranked(face_up)[0]
        why = f"{game.why_ahead(face_up)}." if len(face_up) > 1 else _ORDER
        if self.stage == "done":
            return Headline(f"{best.player} wins with {card_name(best.card)}", "WINNER"), why
        lead = f"{best.player} leads with {card_name(best.card)}. Next: {players[len(face_up)]}."
        return Headline(lead), why

    def _tally(self) -> str:
        winners = [f"{name} {wins}" for name, wins in self._wins.most_common(6)]
        return f"Wins: {' · '.join(winners)}" if winners else ""
