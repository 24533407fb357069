"""Reading rivals: what their peeks, dodges and insertions suggest about the pile."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.bots.weights import Tuned, Weights, tuned_weights
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import JUNK
from exploding_tui.engine.cards.traits import (
    DODGES,
)
from exploding_tui.engine.moves import ACTIONS

_LOW_RISK = 0.2
_CARELESS = 0.39


class Suspicions(Knowledge):
    """Knowledge with suspicion added. What is certain stays certain; the rest is a bet."""

    MOST_LAYOUTS = 8_000  # bets multiply layouts, and a bot must stay quick

    def __init__(self, view: View, events: Sequence[AnyEvent], tuned: Tuned | None = None) -> None:
        self._tuned = tuned or tuned_weights()
        self._rivals = set(range(1, view.rules.players + 1)) - {view.seat}
        self._planter: int | None = None
        self._waste: Counter[int] = Counter()
        self._told = False
        self._play: ev.Played | None = None
        self.sighted: dict[int, int] = {}
        """For each seat, how many of the top cards it has seen."""
        super().__init__(view, events)

    @property
    def weights(self) -> Weights:
        if sum(map(self.care, self._rivals)) < _CARELESS * len(self._rivals):
            return self._tuned.rabble
        return self._tuned.crowd if len(self._rivals) > 1 else self._tuned.duel

    def care(self, seat: int) -> float:
        """1 for a rival who plays with a purpose, falling as they throw cards away."""
        return 0.4 ** self._waste[seat]

    def _learn(self, event: AnyEvent) -> None:
        match event:
            case ev.Played():
                self._read_play(event)
            case ev.Noped():
                assert self._play
                self._waste[event.seat] += _meddles(event.seat, self._play)
            case ev.Peeked():
                assert self._play
                depth = ACTIONS[self._play.move.verb].peek_depth
                self._waste[event.seat] += self.sighted.get(event.seat, 0) >= depth
                self.sighted[event.seat] = depth
            case ev.Drew():
                if event.place == "top":
                    self._lose_top_card()
            case ev.Skipped():
                if event.buried:
                    self._lose_top_card()
            case ev.Shuffled() | ev.Rigged() | ev.Swapped():
                self.sighted, self._planter, self._told = {}, None, False
            case ev.Inserted() | ev.Reordered():
                self.sighted, self._planter = {}, event.seat
            case ev.Exploded():
                self._rivals.discard(event.seat)
                self._planter = None
            case ev.Defused() | ev.Cancelled() | ev.Attacked() | ev.Took() | ev.Missed():
                pass
            case ev.TurnedRound() | ev.Shown() | ev.Won() | ev.Spied() | ev.DoomSeen():
                pass
            case _:
                assert_never(event)
        super()._learn(event)

    def _lose_top_card(self) -> None:
        self.sighted = {seat: seen - 1 for seat, seen in self.sighted.items() if seen > 1}
        self._told = False

    def _read_play(self, play: ev.Played) -> None:
        self._play = play
        if play.move.verb in DODGES and play.seat != self.view.seat:
            self._read_dodge(play.seat)
        elif play.move.card:
            self._waste[play.seat] += _waste_in_combo(play.move)

    def _read_dodge(self, seat: int) -> None:
        if seat in self.sighted or seat == self._planter:
            if not self._told:
                self.pile.suspect_top(1 + self.weights.tell * self.care(seat) ** 2, self.unseen)
            self._told = True
        elif self._planter is None and not self.sighted:
            self._waste[seat] += self.pile.chance("explosive", self._in_play) < _LOW_RISK

    def _secret_insertion(self, seat: int) -> None:
        top, near = (w * self.care(seat) for w in (self.weights.fear_top, self.weights.fear_near))
        odds = {1: top, 2: near, 3: near}
        total = 1 + sum(odds.values())
        self.pile.insert_secretly({slot: share / total for slot, share in odds.items()})


def _waste_in_combo(move: Move) -> int:
    """Signs of carelessness: good cards laid down, above all Defuses, and junk asked for."""
    return (move.card not in JUNK) + (move.card == "defuse") + (move.wanted in JUNK)


def _meddles(seat: int, play: ev.Played) -> bool:
    """Whether this seat's Nope is spent on a peek or a theft that is no business of theirs."""
    action = ACTIONS[play.move.verb]
    private = action.peek_depth > 0 or action.pick is not None
    return private and seat not in (play.seat, play.move.target)
