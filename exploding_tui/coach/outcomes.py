"""What a move leads to, found by playing it on in games that fit all that the seat has seen."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Literal, NamedTuple, get_args

from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.outlook import ways_out
from exploding_tui.bots.imagination import Imagination
from exploding_tui.bots.playout import Sights, quick_move
from exploding_tui.engine import AnyEvent, Move, State, reduce, view
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import JUNK
from exploding_tui.engine.cards.traits import LETHAL, PEEKS
from exploding_tui.engine.moves import DRAW

_LONGEST = 150
"""Moves. Whatever has not happened by then is too far off to be a move's doing."""
_STANDARD_ERRORS = 2.4
_SMALLEST_CHANCE, _SMALLEST_COUNT = 0.06, 0.25

Happening = Literal[
    "explosive now", "meets it", "takes a defuse", "takes a good card", "loses a defuse",
    "loses a good card", "ever takes a good card", "ever takes a defuse",
]  # fmt: skip
Holding = Literal["a defuse", "a way out", "a nope", "rival's defuse", "rival's way out"]
"""Whether the card is in hand when it is next needed."""
Count = Literal["ways out", "rival's ways out", "looks", "lead"]
"""How many are in hand when an explosive is next on top. The lead is over the rivals' mean."""
Fact = Happening | Holding | Count
"""Each is about the seat itself, unless it names the rival. `coach/reasons.py` spells them out."""
_UNWANTED: set[Fact] = {
    "explosive now", "meets it", "loses a defuse", "loses a good card",
    "rival's defuse", "rival's way out", "rival's ways out",
}  # fmt: skip


class Gap(NamedTuple):
    """A mean over the games, after the better move and after the other."""

    better: float
    other: float


class Comparison:
    """Both moves are made in the same games, so that luck does not come between them."""

    def __init__(self, better: Move, other: Move, meter: Meter, events: Sequence[AnyEvent]) -> None:
        self._imagination, self._rng = Imagination(meter, events), Random(len(events))
        self._moves, self._meter = (better, other), meter
        self._pairs: list[tuple[_Sequel, ...]] = []

    def play(self, games: int) -> None:
        for _ in range(games):
            (state, sights), luck = self._imagination.game(self._rng), self._rng.getrandbits(32)
            sequels = (_Sequel(state, sights.copy(), move, Random(luck)) for move in self._moves)
            self._pairs.append(tuple(sequels))

    def gap(self, fact: Fact) -> Gap | None:
        """None unless it is clearly in favour of the better move."""
        unless_it_came = 0 if fact in get_args(Happening) else None
        both = ([game.facts.get(fact, unless_it_came) for game in pair] for pair in self._pairs)
        pairs = [(a, b) for a, b in both if a is not None and b is not None]
        if len(pairs) < len(self._pairs) / 3:
            return None
        smallest = _SMALLEST_COUNT if fact in get_args(Count) else _SMALLEST_CHANCE
        gap = _clear_gap(pairs, fact not in _UNWANTED, smallest)
        if (
            gap
            and fact == "explosive now"
            and self._moves[1] == DRAW
            and self._meter.view.owed == 1
        ):
            return gap._replace(other=self._meter.risk().chance)  # which needs no sampling
        return gap

    def victim(self, rivals: Sequence[int]) -> tuple[int, Gap] | None:
        """The rival to whom the better move most clearly sends the next explosive."""
        gaps = {
            seat: _clear_gap([(a.met_by == seat, b.met_by == seat) for a, b in self._pairs], True)
            for seat in rivals
        }
        clear = ((seat, gap) for seat, gap in gaps.items() if gap)
        return max(clear, key=lambda found: found[1].better - found[1].other, default=None)


def _clear_gap(
    pairs: Sequence[tuple[int, int]], is_wanted: bool, smallest: float = _SMALLEST_CHANCE
) -> Gap | None:
    gap = Gap(*(sum(side) / len(pairs) for side in zip(*pairs, strict=True)))
    lead = gap.better - gap.other if is_wanted else gap.other - gap.better
    noise = _STANDARD_ERRORS * sqrt(sum((a - b) ** 2 for a, b in pairs)) / len(pairs)
    return gap if lead >= max(smallest, noise) else None


class _Sequel:
    """One game, played on from a move. Each fact is settled the first time that it comes up."""

    def __init__(self, state: State, sights: Sights, move: Move, rng: Random) -> None:
        self.facts: dict[Fact, int] = {}
        self.met_by: int | None = None
        self._seat, self._first_turn = state.to_act, state.turn_number
        self._is_this_turn = self._is_this_play = True
        player = state.turn
        for _ in range(_LONGEST):
            after, events = reduce(state, move)
            for event in events:
                self._note(event, state)
            if after.over or self._seat not in after.alive or self._is_settled:
                return
            sights.follow(events, len(state.pile))
            # Alone, play never moves on, so the turn is taken to last until the next draw.
            has_drawn = state.rules.solo and any(isinstance(event, ev.Drew) for event in events)
            self._is_this_turn = self._is_this_turn and after.turn == player and not has_drawn
            self._is_this_play = self._is_this_play and after.phase != "turn"
            state, move = after, quick_move(after, sights, rng)
            self._note_danger(state)

    @property
    def _is_settled(self) -> bool:
        return {"a defuse", "a way out", "rival's defuse"} <= self.facts.keys()

    def _note(self, event: AnyEvent, before: State) -> None:
        seat, settle = self._seat, self.facts.setdefault
        if isinstance(event, ev.Drew) and event.card in (
            LETHAL if before.doom_up else ["explosive"]
        ):
            self.met_by = self.met_by or event.seat
            settle("meets it", event.seat == seat)
            if event.card == "explosive":
                whose: Fact = "a defuse" if event.seat == seat else "rival's defuse"
                settle(whose, "defuse" in before.hands[event.seat - 1])
            if event.seat == seat and self._is_this_turn:
                settle("explosive now", True)
        elif isinstance(event, ev.Took) and seat in (event.seat, event.target):
            if event.seat == seat:
                self._note_card(event, "ever takes a defuse", "ever takes a good card")
            if self._is_this_play and event.seat == seat:
                self._note_card(event, "takes a defuse", "takes a good card")
            elif self._is_this_play:
                self._note_card(event, "loses a defuse", "loses a good card")
        elif isinstance(event, ev.Played) and event.seat != seat and not self._is_this_turn:
            action = before.rules.action(event.seat, event.move.verb)
            if event.move.target == seat or (action.escapes and before.pile[0] == "explosive"):
                settle("a nope", "nope" in before.hands[seat - 1])

    def _note_card(self, event: ev.Took, defuse: Fact, good: Fact) -> None:
        if event.card == "defuse":
            self.facts[defuse] = True
        if event.card not in JUNK:
            self.facts[good] = True

    def _note_danger(self, state: State) -> None:
        if state.phase != "turn" or state.pile[0] != "explosive":
            return
        is_own = state.turn == self._seat
        whose: Fact = "a way out" if is_own else "rival's way out"
        if whose not in self.facts and state.turn_number > self._first_turn:
            hand, ways = state.hands[state.turn - 1], ways_out(view(state, state.turn))
            self.facts[whose] = bool(ways)
            self.facts["ways out" if is_own else "rival's ways out"] = sum(map(hand.count, ways))
            if is_own:
                self.facts["looks"] = sum(card in PEEKS for card in hand)
                others = [len(state.hands[seat - 1]) for seat in state.alive if seat != self._seat]
                self.facts["lead"] = round(len(hand) - sum(others) / max(1, len(others)))
