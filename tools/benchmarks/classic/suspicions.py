"""Reading rivals: what their peeks, dodges and insertions suggest about the pile."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.engine import AnyEvent, Move, Rules, View
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import JUNK
from exploding_tui.engine.cards.actions import REORDER_DEPTH
from exploding_tui.engine.cards.traits import (
    DODGES,
    LETHAL,
)
from exploding_tui.engine.modes import MODES
from exploding_tui.engine.moves import ACTIONS
from tools.benchmarks.classic.weights import Tuned, Weights, tuned_weights

_LOW_RISK = 0.2
_CARELESS = 0.39
_LAYOUTS_BEYOND_PARTY = 60
_PARTY_CARDS = {"blank", *dict(MODES["party"].pile)}


def has_only_party_cards(rules: Rules) -> bool:
    return all(card in _PARTY_CARDS for card, count in rules.counts if count)


class Suspicions(Knowledge):
    """Knowledge with suspicion added. What is certain stays certain; the rest is a bet."""

    MOST_LAYOUTS = 8_000  # bets multiply layouts, and a bot must stay quick

    def __init__(self, view: View, events: Sequence[AnyEvent], tuned: Tuned | None = None) -> None:
        self._tuned = tuned or tuned_weights()
        self._rivals = set(range(1, view.rules.players + 1)) - {view.seat}
        self._planter: int | None = None
        self._arranger: int | None = None
        self._waste: Counter[int] = Counter()
        self._told = False
        self._play: ev.Played | None = None
        self.sighted: dict[int, int] = {}
        """For each seat, how many of the top cards it has seen."""
        if not has_only_party_cards(view.rules):  # Doom and secret orders multiply them faster
            self.MOST_LAYOUTS = _LAYOUTS_BEYOND_PARTY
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
                action = ACTIONS[self._play.move.verb]
                nothing_new = self.sighted.get(event.seat, 0) >= action.peek_depth
                self._waste[event.seat] += nothing_new and not action.reorders
                self.sighted[event.seat] = action.peek_depth
            case ev.Drew():
                if event.place == "top":
                    self._lose_top_card()
            case ev.Skipped():
                if event.buried:
                    self._lose_top_card()
            case ev.Shuffled() | ev.Swapped():
                self.sighted, self._planter, self._told = {}, None, False
                self._arranger = None
            case ev.Rigged():
                self.sighted, self._planter, self._told = {}, event.seat, True
                self._arranger = None
            case ev.Inserted():
                self.sighted, self._planter, self._arranger = {}, event.seat, None
            case ev.Reordered():
                self.sighted, self._told = {event.seat: REORDER_DEPTH}, False
                self._arranger = event.seat if event.order is None else None
            case ev.Exploded():
                self._rivals.discard(event.seat)
                self._planter = None
            case ev.Defused() | ev.Cancelled() | ev.Attacked() | ev.Took() | ev.Missed():
                pass
            case ev.TurnedRound() | ev.Shown() | ev.Won() | ev.Spied() | ev.DoomSeen():
                pass
            case ev.Triggered() | ev.Gained() | ev.Added() | ev.Buried() | ev.Glimpsed():
                pass  # It is measured only in games without charms.
            case _:
                assert_never(event)
        super()._learn(event)
        if isinstance(event, ev.Drew) and event.place == "top" and self._arranger:
            self._read_arrangement(event)

    def _read_arrangement(self, draw: ev.Drew) -> None:
        """Whoever ordered the top cards and drew a safe one has left the worst for the next."""
        as_planned = draw.seat == self._arranger and draw.card not in LETHAL
        self._arranger = None
        if as_planned and self._in_play["explosive"]:
            self.pile.suspect_top(1 + (REORDER_DEPTH - 1) * self.care(draw.seat), self.unseen)

    def _lose_top_card(self) -> None:
        self.sighted = {seat: seen - 1 for seat, seen in self.sighted.items() if seen > 1}
        self._told = False

    def _read_play(self, play: ev.Played) -> None:
        self._play = play
        if play.move.verb in DODGES and play.seat != self.view.seat:
            if not self._has_other_motive(play.move):
                self._read_dodge(play.seat)
        elif play.move.card:
            self._waste[play.seat] += _waste_in_combo(play.move)

    def _has_other_motive(self, dodge: Move) -> bool:
        """A trap, a look, or Doom in sight explains it with no explosive on top."""
        action = ACTIONS[dodge.verb]
        if action.rigs or action.reorders:
            return True
        return self._in_play["doom"] > 0 and self.pile.known().get(0) == "doom"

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
