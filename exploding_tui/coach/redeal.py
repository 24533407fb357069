"""A game that one seat cannot tell from the real one, with all that it has not seen dealt afresh.

The whole history is rewritten, and not only its last position, since each rival goes by what it
has seen. Every card's way through the game stays as it was. Wherever cards moved unseen, they
change ways at random, as far as all that the seat saw later allows.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from random import Random

from msgspec.structs import replace

from exploding_tui.analysis.planting import planting_of, setting
from exploding_tui.coach.traces import DEAL, KNOWN_RULES, SecretChoice, Trace, Tracing
from exploding_tui.common.errors import BadInput
from exploding_tui.engine import Card, Move, State
from exploding_tui.engine.cards import Cards
from exploding_tui.engine.record import Record
from exploding_tui.engine.setup import Position
from exploding_tui.narration.characters import planting_styles

_SWAPS_A_CARD = 10


def can_redeal(record: Record) -> bool:
    return record.rules.is_within(KNOWN_RULES)


def redeal(record: Record, seat: int, seed: str) -> Record:
    """The seed decides the new deal, and every shuffle from here on."""
    if not can_redeal(record):
        raise BadInput("a game in which seats have rules of their own cannot be dealt afresh")
    tracing = Tracing(record, seat)
    deal = _Deal([*tracing.first_pile, *chain(*tracing.first_hands)], Random(seed))
    start = replace(
        record.position or Position((), (), dealt=True),
        pile=deal.cards(tracing.first_pile),
        hands=tuple(map(deal.cards, tracing.first_hands)),
    )
    moves, rolls = list(record.moves), []
    for secret in tracing.secrets:
        if secret.kind == "insert":
            chances = _slot_chances(
                secret.before, planting_styles(record.seats)[secret.before.turn - 1]
            )
            moves[secret.move] = deal.insert(secret, moves[secret.move], chances)
        elif secret.kind == "order":
            moves[secret.move] = deal.reorder(secret, moves[secret.move])
        else:
            deal.mix(secret.traces, secret.time)
            if secret.kind == "favor":
                moves[secret.move] = Move("give", deal.cards(secret.traces)[0])
            else:
                rolls.append(deal.cards(secret.traces))
    position = replace(start, rolls=tuple(rolls))
    return replace(record.up_to(len(moves)), seed=seed, position=position, moves=tuple(moves))


def _slot_chances(state: State, level: str | None) -> dict[int, float]:
    """Where this planter tends to hide an explosive, as the meter has it."""
    slots = len(state.pile) + 1
    planting = planting_of(level, setting(state.rules, len(state.alive), state.owed, slots))
    favored = planting.favored(state.owed, slots)
    anywhere = (1 - sum(favored.values())) / slots
    return {slot: anywhere + favored.get(slot, 0) for slot in range(1, slots + 1)}


class _Deal:
    """Which card goes each way, as the new history stands."""

    def __init__(self, traces: Sequence[Trace], rng: Random) -> None:
        self._rng = rng
        self._cards = {trace: trace.card for trace in traces}
        self.mix(traces, DEAL)

    def cards(self, traces: Iterable[Trace]) -> Cards:
        return tuple(self._cards[trace] for trace in traces)

    def mix(self, traces: Sequence[Trace], time: int) -> None:
        """By swaps, since a shuffle would seldom suit every card at once."""
        cards, free = self._cards, [trace for trace in traces if trace.last_seen < time]
        for one in free * _SWAPS_A_CARD:
            other = self._rng.choice(free)
            if one.could_be(cards[other], time) and other.could_be(cards[one], time):
                cards[one], cards[other] = cards[other], cards[one]

    def reorder(self, secret: SecretChoice, move: Move) -> Move:
        places = list(zip(self.cards(secret.traces), move.order, strict=True))
        self.mix(secret.traces, secret.time)
        order: list[int] = []
        for card in self.cards(secret.traces):
            order.append(next(old for held, old in places if held == card and old not in order))
        return replace(move, order=tuple(order))

    def insert(self, secret: SecretChoice, move: Move, chances: Mapping[int, float]) -> Move:
        assert move.slot
        rest = list(self.cards(secret.traces))
        hidden = rest.pop(move.slot - 1)

        def with_it_in(slot: int) -> Iterable[tuple[Trace, Card]]:
            return zip(secret.traces, (*rest[: slot - 1], hidden, *rest[slot - 1 :]), strict=True)

        def suits(slot: int) -> bool:
            return all(trace.could_be(card, secret.time) for trace, card in with_it_in(slot))

        # In a race of exponential waits, each slot's chance of being first is its rate.
        raced = sorted(chances, key=lambda slot: self._rng.expovariate(chances[slot]))
        slot = next(filter(suits, raced))
        self._cards.update(with_it_in(slot))
        return replace(move, slot=slot)
