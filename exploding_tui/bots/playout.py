"""Playing an imagined game to its end, quickly, with each seat acting only on what it knows.

It goes by what the engine says that a play does, so it needs to know no card or charm by name.
"""

from collections.abc import Sequence
from random import Random

from exploding_tui.engine import AnyEvent, Move, State, legal_moves, reduce
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import DEFINITIONS
from exploding_tui.engine.cards.actions import Action
from exploding_tui.engine.moves import DRAW, NOPE, PASS, cards_laid

# The risk at which a card is worth spending, without and with a Defuse in hand.
_PEEK_AT = (0.08, 0.16)
_DODGE_AT = (0.24, 0.45)
_RISK_OF_A_TRAP = 0.55
_JUNK = 12
"""A card that is worth less than this is spent freely."""


class Sights:
    """For each seat, the places in the pile whose cards it knows, as bits from the top."""

    def __init__(self, known: list[int], trap: int = 0) -> None:
        self.known = known
        self.trap = trap
        """The seat that has just hidden an explosive, which the others expect on top."""

    def copy(self) -> "Sights":
        return Sights(self.known.copy(), self.trap)

    def follow(self, events: Sequence[AnyEvent], size: int) -> int:
        """Given the pile's size before the events, and gives its size after them."""
        known = self.known
        for event in events:
            match event:
                case ev.Played() | ev.Noped() | ev.Triggered():
                    pass
                case ev.Drew():
                    size -= 1
                    self.trap = 0
                    top = event.place == "top"
                    known[:] = [bits >> 1 if top else bits & ~(1 << size) for bits in known]
                case ev.Peeked():
                    known[event.seat] |= (1 << len(event.cards or ())) - 1
                case ev.Inserted():
                    size += 1
                    self._insert(event)
                case ev.Shuffled() | ev.Rigged():
                    size += isinstance(event, ev.Shuffled) and event.after_defuse
                    self.trap = 0
                    known[:] = [int(isinstance(event, ev.Rigged))] * len(known)
                case ev.Skipped(buried=True) | ev.Buried():
                    self.trap = 0
                    known[:] = [bits >> 1 | (bits & 1) << size - 1 for bits in known]
                case ev.Swapped():
                    self.trap = 0
                    ends = 1 | 1 << size - 1
                    known[:] = [b ^ ends if (b & ends).bit_count() == 1 else b for b in known]
                case ev.Reordered():
                    self.trap = event.seat if known[event.seat] else 0
                    known[:] = [b if s == event.seat else b & ~7 for s, b in enumerate(known)]
                case ev.Shown():
                    known[:] = [bits | (1 << len(event.top)) - 1 for bits in known]
                case ev.Added():
                    size += 1
                    known[:] = [bits | 1 << size - 1 for bits in known]
                case ev.Glimpsed() if event.depth == 1 or not event.explosive:
                    known[:] = [bits | (1 << event.depth) - 1 for bits in known]
        return size

    def _insert(self, event: ev.Inserted) -> None:
        at = (event.slot or 1) - 1
        for seat, bits in enumerate(self.known):
            if seat == event.seat or event.card == "doom":
                self.known[seat] = bits & (1 << at) - 1 | 1 << at | bits >> at << at + 1
            else:
                self.known[seat] = 0
        self.trap = event.seat if event.card == "explosive" else 0


def play_on(state: State, sights: Sights, move: Move, rng: Random) -> tuple[int | None, int]:
    """The winner after this move, and how many moves it took to find out. It uses up `sights`."""
    moves = 0
    while True:
        size = len(state.pile)
        state, events = reduce(state, move)
        moves += 1
        if state.phase == "over":
            return state.winner, moves
        if events:
            sights.follow(events, size)
        move = quick_move(state, sights, rng)


def quick_move(state: State, sights: Sights, rng: Random) -> Move:
    legal = legal_moves(state)
    if len(legal) == 1:
        return legal[0]
    match state.phase:
        case "turn":
            return _take_turn(state, legal, sights)
        case "nope":
            return NOPE if _objects(state, sights) else PASS
        case "insert":
            # Just past its own draws, and now and then a little further, to stay unreadable.
            return legal[min(state.owed - 1 + (rng.random() < 0.3) * 2, len(legal) - 1)]
        case "give":
            return min(legal, key=lambda move: DEFINITIONS[move.card or "blank"].worth)
    return max(legal, key=lambda move: _merit_of_order(state, move))


def _risk(state: State, sights: Sights, seat: int, at: int = 0) -> float:
    pile, bits = state.pile, sights.known[seat]
    if state.doom_up and pile[at] == "doom":
        return 1.0
    if bits >> at & 1:
        return float(pile[at] == "explosive")
    if bits:
        unknown = [card for place, card in enumerate(pile) if not bits >> place & 1]
        risk = unknown.count("explosive") / len(unknown)
    else:
        risk = pile.count("explosive") / len(pile)
    return max(risk, _RISK_OF_A_TRAP) if risk and not at and sights.trap not in (0, seat) else risk


def _take_turn(state: State, legal: Sequence[Move], sights: Sights) -> Move:
    seat, rules = state.turn, state.rules
    risk = _risk(state, sights, seat)
    is_safe = "defuse" in state.hands[seat - 1] and state.doom_slot != 1
    peek = dodge = last_resort = None
    best = -1.0
    for move in legal[1:]:
        action = rules.action(seat, move.verb)
        worth = DEFINITIONS[cards_laid(move)[0]].worth
        if action.pick and not action.escapes:
            if move.wanted in (None, "defuse") and move.card != "defuse":
                if worth < _JUNK:
                    return move
                last_resort = move
        elif action.peek_depth and not action.reorders:
            peek = move
        elif risk and move.card != "defuse":
            relief = _relief(state, sights, action, risk)
            if relief > 0 and relief - worth / 400 > best:
                dodge, best = move, relief - worth / 400
    if peek and risk < 1 and risk >= _PEEK_AT[is_safe] and (dodge or rules.charms_of(seat)):
        return peek
    if dodge and risk >= _DODGE_AT[is_safe]:
        return dodge
    return last_resort if last_resort and risk == 1 and not is_safe else DRAW


def _relief(state: State, sights: Sights, action: Action, risk: float) -> float:
    """Roughly, how much of the danger this play takes away."""
    if action.ends_all_turns:
        return 0 if state.rules.solo else risk * (1 + state.owed / 4)
    if action.buries:
        return risk
    if action.rigs:
        return risk if state.owed == 1 else 0
    if action.ends_one_turn and not action.shuffles:
        return 0 if state.rules.solo else risk / state.owed**2
    if action.shuffles:
        after = state.pile.count("explosive") / len(state.pile)
        return risk if action.ends_one_turn and state.owed == 1 else risk - after - 0.05
    if action.digs or action.swaps:
        return risk - _risk(state, sights, state.turn, len(state.pile) - 1) - 0.05
    return risk * 0.9 if action.reorders and _has_hope(state, sights) else 0


def _has_hope(state: State, sights: Sights) -> bool:
    return any(_risk(state, sights, state.turn, at) < 1 for at in range(min(3, len(state.pile))))


def _objects(state: State, sights: Sights) -> bool:
    assert state.play
    seat, stands = state.to_act, state.nopes % 2 == 0
    action = state.rules.action(state.turn, state.play.verb)
    risk = _risk(state, sights, seat)
    if seat == state.turn:
        return not stands and risk >= _DODGE_AT[0] and not action.spies
    if not stands:
        return False
    if action.pick and state.play.target == seat:
        hand = state.hands[seat - 1]
        return "defuse" in hand and (action.pick != "given" or len(hand) <= 2)
    if action.escapes:
        return risk >= _DODGE_AT[0] or sights.known[state.turn] & 1 == 1
    return risk == 1 and (action.shuffles or action.digs or action.swaps or action.reorders)


def _merit_of_order(state: State, move: Move) -> tuple[list[bool], list[bool]]:
    """Safe for its own draws first, and then deadly for the next."""
    deadly = [
        card == "explosive" or (card == "doom" and state.doom_up)
        for card in (state.pile[place - 1] for place in move.order)
    ]
    return [not each for each in deadly[: state.owed]], deadly[state.owed :]
