"""The people at this keyboard, as one of the session's players."""

from collections.abc import Callable, Sequence

from exploding_tui.analysis.outlook import aimed_at, next_seat, play_stands
from exploding_tui.engine import Move, View
from exploding_tui.engine.moves import DRAW, NOPE, PASS
from exploding_tui.host.match import Ask
from exploding_tui.storage.settings import Settings
from exploding_tui.ui.kit.guard import MOMENT
from exploding_tui.ui.kit.notes import Headline, Note
from exploding_tui.ui.table.pickers import Option
from exploding_tui.ui.table.prompts import NOT_NOW, Desk, Prompt
from exploding_tui.ui.table.turn_dialogue import TurnDialogue
from exploding_tui.ui.table.viewpoint import Viewpoint


class Keyboard:
    def __init__(self, desk: Desk, viewpoint: Viewpoint, settings: Callable[[], Settings]) -> None:
        self._desk = desk
        self._viewpoint = viewpoint
        self._settings = settings
        self._resting = False
        self.surprised = False
        """Something has happened since the last move that the player must have time to see."""

    async def decide(self, asks: Sequence[Ask]) -> Sequence[Move]:
        ask = asks[0]
        if ask.view.phase == "nope":
            return await (self._claim(asks) if self._viewpoint.shared else self._nope(ask))
        recap = await self._viewpoint.turn_to(ask.seat)
        quiet = 0 if recap else MOMENT if self.surprised else None
        opening = Prompt("turn", Headline(""), recap, ask=ask, quiet=quiet)
        dialogue = {"give": self._give, "insert": self._insert}.get(ask.view.phase, self._turn)
        move = await dialogue(ask, opening)
        self._viewpoint.moved(saw_a_card=move == DRAW)
        self.surprised = False
        return [move]

    async def _turn(self, ask: Ask, opening: Prompt) -> Move:
        self._resting = False
        view, viewpoint = ask.view, self._viewpoint
        what = "Draw a card." if len(view.legal) == 1 else "Play cards, then draw to end your turn."
        if view.attacked:
            owed = f"{view.owed} turns to take" if view.owed > 1 else "the last turn you owe"
            what = f"Under attack: {owed}."
        name = viewpoint.narrator.names[ask.seat - 1]
        tag = f"{name}'s turn" if viewpoint.several and name != "You" else "YOUR TURN"
        dialogue = TurnDialogue(self._desk, ask, viewpoint.narrator, viewpoint.scene.deadly)
        return await dialogue.move(opening._replace(headline=Headline(what, tag)))

    async def _give(self, ask: Ask, opening: Prompt) -> Move:
        asker = self._viewpoint.narrator.subject(ask.view.turn)
        headline = Headline(f"Choose a card to give to {asker}.", "FAVOR")
        answer = await self._desk.ask_for(
            opening._replace(kind="give", headline=headline), {"select"}
        )
        return Move("give", answer.card)

    async def _insert(self, _: Ask, opening: Prompt) -> Move:
        headline = Headline("Hide the EXPLOSIVE in the pile. Nobody sees where.", "DEFUSED")
        answer = await self._desk.ask_for(
            opening._replace(kind="slot", headline=headline), {"option"}
        )
        return Move("insert", slot=answer.number)

    async def _nope(self, ask: Ask) -> list[Move]:
        """Against bots: only if the player holds a Nope, and has not chosen to let this go."""
        view, when = ask.view, self._settings().nope
        if NOPE not in view.legal or when == "never":
            return [PASS]
        if (self._resting or when == "affected") and not self._affects(view):
            return [PASS]
        await self._viewpoint.turn_to(ask.seat)
        narrator = self._viewpoint.narrator
        headline = Headline(narrator.waiting_play(view), "NOPE?")
        prompt = Prompt("nope", headline, Note(narrator.nope_effect(view)), ask=ask)
        while True:
            answer = await self._desk.ask_for(prompt, {"card", "select", "pass", "rest"})
            self._resting |= answer.verb == "rest"
            if answer.verb in ("pass", "rest") or answer.card == "nope":
                self.surprised = True
                return [PASS if answer.verb in ("pass", "rest") else NOPE]
            prompt = prompt._replace(note=Note(NOT_NOW["nope"], "bad"), quiet=None)

    def _affects(self, view: View) -> bool:
        assert view.play
        if view.turn == view.seat:
            return not play_stands(view)
        if view.play.verb == "shuffle":
            spoils = (
                any(self._viewpoint.scene.known_pile) or next_seat(view, view.turn) == view.seat
            )
            return spoils and play_stands(view)
        return aimed_at(view, view.seat) and play_stands(view)

    async def _claim(self, asks: Sequence[Ask]) -> list[Move]:
        """One prompt for everyone, hands hidden, and the same whoever holds a Nope."""
        await self._viewpoint.hide()
        narrator, view = self._viewpoint.narrator, asks[0].view
        people = [Option(str(ask.seat % 10), narrator.names[ask.seat - 1]) for ask in asks]
        headline = Headline(narrator.waiting_play(view), "NOPE?")
        options = (*people, Option("space", "nobody"))
        prompt = Prompt("claim", headline, Note(narrator.nope_effect(view)), options)
        while True:
            answer = await self._desk.ask_for(prompt, {"option", "pass"})
            claimant = answer.number if answer.verb == "option" else len(asks)
            if claimant == len(asks) or NOPE in asks[claimant].view.legal:
                return [NOPE if index == claimant else PASS for index in range(len(asks))]
            refusal = f"Refused: {people[claimant].label} cannot play a Nope."
            prompt = prompt._replace(note=Note(refusal, "bad"), quiet=None)
