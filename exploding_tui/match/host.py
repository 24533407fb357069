"""The host of a match: it asks each seat for its move, records it, and tells everyone."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from exploding_tui.common.waiting import Waiter
from exploding_tui.engine import IllegalMove, Move, View
from exploding_tui.engine.moves import PASS
from exploding_tui.engine.refusals import why_illegal
from exploding_tui.engine.rules import MAX_PLAYERS
from exploding_tui.match.bot_players import BotPlayer
from exploding_tui.match.match import Decision, Match
from exploding_tui.match.pace import Pacer
from exploding_tui.narration.table_talk import TableTalk
from exploding_tui.protocol.table import Ask, Finished, Stale, Update, Viewer

Deliver = Callable[[Update | Finished], None]
Question = tuple[Ask, View]
"""An open ask, and the view that it is to be answered from."""
Shown = Sequence[tuple[Ask | None, View]]


@dataclass(eq=False)
class Follower:
    viewers: tuple[Viewer, ...]
    version: int
    deliver: Deliver
    shown: Shown = ()


class Audience:
    def __init__(self, match: Match, as_sent: Callable[[Ask], Ask]) -> None:
        """`as_sent` gives an ask the time that it has left."""
        self._match = match
        self._as_sent = as_sent
        self._talk = TableTalk(match.seats, match.bot_seed)
        self.followers: list[Follower] = []

    def tell(self, questions: Mapping[Viewer, Question]) -> None:
        """A follower for whom nothing has changed is sent nothing, and so learns nothing."""
        match, version = self._match, self._match.version
        if self._talk.heard < version:
            self._talk.hear(match.events(None, since=self._talk.heard))
        for follower in tuple(self.followers):
            now = [questions.get(v) or (None, match.view(v)) for v in follower.viewers]
            if version != follower.version or now != follower.shown:
                self._update(follower, now, version)

    def finish(self) -> None:
        finished = Finished(self._match.record)
        for follower in tuple(self.followers):
            follower.deliver(finished)

    def _update(self, follower: Follower, now: Shown, version: int) -> None:
        since = follower.version
        follower.shown, follower.version = now, version
        remarks = self._talk.since(since)
        for ask, view in now:
            events = self._match.events(view.seat, since)
            follower.deliver(Update(version, view, events, ask and self._as_sent(ask), remarks))


class Host:
    def __init__(
        self, match: Match, bots: Mapping[int, BotPlayer], pacer: Pacer, first_ask_id: int = 0
    ) -> None:
        self.audience = Audience(match, self._as_sent)
        self._first_ask_id = first_ask_id
        self._match = match
        self._bots = bots
        self._pacer = pacer
        self._waiter = Waiter()
        self._questions: dict[Viewer, Question] = {}
        self._answers: dict[int, Move] = {}
        self._version_before_last_move = match.version
        self._untold = True

    async def run(self) -> None:
        """Play to the end. Raises BotError, or MovedOn if another copy has advanced the game."""
        match = self._match
        while not (match.over or await self._is_decided()):
            decisions = list(match.decisions())
            moves = await self._decide(decisions)
            answered, self._questions, self._answers = self._answers, {}, {}
            if self._untold:
                self.publish()
            self._version_before_last_move = match.version
            await self._make(moves, [each for each in decisions if each.seat not in answered])
            self._untold = True
        self.publish()
        self.audience.finish()

    def answer(self, seats: Collection[int], ask_id: int, move: Move) -> None:
        """For a client that plays these seats. Raises Stale or IllegalMove."""
        for ask, view in self._questions.values():
            if ask.id == ask_id and ask.seat in seats:
                if move not in ask.legal:
                    raise IllegalMove(why_illegal(view, move))
                del self._questions[ask.seat]
                self._answers[ask.seat] = move
                self._waiter.wake()
                return
        raise Stale("that question is no longer open")

    def publish(self) -> None:
        self._untold = False
        self.audience.tell(self._questions)

    async def _is_decided(self) -> bool:
        """Whether to stop before the rules say that the game is over."""
        return False

    async def _decide(self, decisions: Sequence[Decision]) -> list[Move]:
        """The moves in turn order, up to the first that is not a pass."""
        moves = []
        for index, decision in enumerate(decisions):
            if bot := self._bots.get(decision.seat):
                moves.append(await self._bots_move(bot, decision))
            else:
                self._ask([later for later in decisions[index:] if later.seat not in self._bots])
                moves.append(await self._persons_move(decision.seat))
            if moves[-1] != PASS:
                break
        return moves

    async def _make(self, moves: Sequence[Move], unanswered: Sequence[Decision]) -> None:
        self._match.apply(*moves)

    def _ask(self, decisions: Sequence[Decision]) -> None:
        for seat, view, _ in decisions:
            if seat not in self._answers:
                # Made from the move's place in the game, so that it holds across a restart.
                ask_id = self._first_ask_id + self._match.moves_made * MAX_PLAYERS + seat
                self._questions[seat] = Ask(ask_id, seat, view.legal), view

    async def _persons_move(self, seat: int) -> Move:
        if seat not in self._answers:
            self.publish()
            await self._waiter.until(lambda: seat in self._answers)
        return self._answers[seat]

    async def _bots_move(self, bot: BotPlayer, decision: Decision) -> Move:
        if bot.may_be_slow:
            self.publish()
        move = await bot.decide(decision)
        # Only a move that everyone sees is paused for, so the pace tells nothing of hidden Nopes.
        if move != PASS:
            self._questions = {}
            await self._pause_for_bot(decision)
        return move

    async def _pause_for_bot(self, decision: Decision) -> None:
        self.publish()
        last_move = self._match.events(None, since=self._version_before_last_move)
        await self._pacer.wait(last_move, self._anyone_plays(decision.view.alive))

    def _anyone_plays(self, alive: Collection[int]) -> bool:
        return any(seat not in self._bots for seat in alive)

    def _as_sent(self, ask: Ask) -> Ask:
        return ask
