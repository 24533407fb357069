"""A seat's situation, and each move that it could make, as numbers for the networks.

The weights are tied to this order. Any change needs its twin in `tools/training/simulator`,
and a new training run.
"""

from collections import Counter

from exploding_tui.analysis.outlook import aimed_at, drawer_at, drawer_of, play_stands
from exploding_tui.bots.learned.memory import Memory
from exploding_tui.bots.learned.roles import ROLE_OF, ROLES, worth
from exploding_tui.engine import Move, View
from exploding_tui.engine.cards.actions import REORDER_DEPTH
from exploding_tui.engine.cards.traits import PLAIN_JUNK
from exploding_tui.engine.moves import ACTIONS, cards_laid, wilds_spent
from exploding_tui.engine.order import next_seat, seat_after_play, seats_after

Numbers = list[float]

SITUATION_SIZE = 268
MOVE_SIZE = 80
_RIVAL_SIZE = 24
_PLAY_SIZE = 27
_PHASES = ("turn", "nope", "give", "insert", "order")
_VERBS = ("draw", "pass", "pair", "triple", "give", "insert", "order")
_ROLE_GROUPS = (
    ("defuse",),
    ("nope",),
    ("attack", "snipe"),
    ("skip", "reverse", "flee", "rig"),
    ("shuffle", "dig", "swap"),
    ("future", "alter"),
    ("junk", "joker", "favor"),
)


def _scaled(count: float, unit: float) -> float:
    """Capped, so that a freak deck looks like the most extreme one met in training."""
    return min(count / unit, 2.5)


def _one_of(value: object, values: tuple[object, ...] | range) -> Numbers:
    return [value == each for each in values]


class Features:
    def __init__(self, view: View, memory: Memory) -> None:
        assert view.seat
        self._view, self._memory, self._seat = view, memory, view.seat
        self._others = seats_after(view, view.seat)
        self._held = Counter([ROLE_OF[card] for card in view.hand])
        self._unseen = self._count_unseen()
        total = max(sum(self._unseen.values()), 1.0)
        self._shares = {role: count / total for role, count in self._unseen.items()}
        self._rivals = {seat: self._rival(seat) for seat in self._others}

    def situation(self) -> Numbers:
        first, last = (self._others[0], self._others[-1]) if self._others else (None, None)
        rivals = list(self._rivals.values()) or [self._about(None)]
        return [
            *self._table(),
            *self._hand(),
            *self._pile(),
            *self._about(first),
            *self._about(last),
            *self._about(self._view.turn),
            *[sum(column) / len(rivals) for column in zip(*rivals, strict=True)],
            *self._waiting_play(),
        ]

    def move(self, move: Move) -> Numbers:
        hand = self._view.hand
        card = move.card or next(iter(cards_laid(move)), None)
        return [
            *_one_of(move.verb, _VERBS),
            *_one_of(card and ROLE_OF[card], ROLES),
            _scaled(hand.count(card), 3) if card else 0.0,
            len(wilds_spent(move, hand)) / 2,
            *self._wanted(move),
            *self._about(self._concerned(move)),
            *self._slot(move.slot),
            *self._order(move.order),
        ]

    def _count_unseen(self) -> dict[str, float]:
        """The cards of each role that are neither spent nor traced to a hand."""
        unseen = {role: -float(self._held[role]) for role in ROLES}
        for card, count in self._view.rules.counts:
            if card in ROLE_OF:
                unseen[ROLE_OF[card]] += count
        for known in (*self._view.discard, *self._memory.pile.cards):
            if known in ROLE_OF:
                unseen[ROLE_OF[known]] -= 1
        for seat, player in self._memory.players.items():
            if seat != self._seat:
                for role, traced in player.traced.items():
                    unseen[role] -= traced
        return {role: max(0.0, count) for role, count in unseen.items()}

    def _table(self) -> Numbers:
        view, rules, pile = self._view, self._view.rules, self._memory.pile
        size, blanks = max(view.pile_size, 1), rules.count("blank") - view.discard.count("blank")
        doom_lurks = rules.count("doom") > view.discard.count("doom") and not view.doom_slot
        return [
            *_one_of(view.phase, _PHASES),
            *_one_of(len(view.alive), range(1, 5)),
            len(view.alive) / 5,
            *_one_of(view.owed, range(1, 4)),
            _scaled(view.owed, 4),
            view.attacked,
            *_one_of(view.pile_size, range(1, 5)),
            _scaled(view.pile_size, 20),
            1 / size,
            view.pile_size % 2,
            pile.explosives / size,
            _scaled(pile.explosives, 3),
            _scaled(pile.explosives + rules.count("doom") - len(self._others), 3),
            blanks / size,
            doom_lurks,
            view.to_insert == "doom",
            rules.after_defuse == "insert",
            rules.skip == "bury",
            rules.combos,
        ]

    def _hand(self) -> Numbers:
        hand, me = self._view.hand, self._memory.players[self._seat]
        junk = [hand.count(card) for card in PLAIN_JUNK]
        return [
            *[_scaled(self._held[role], 2) for role in ROLES],
            *[self._held[role] > 0 for role in ROLES],
            *[_scaled(self._unseen[role], 4) for role in ROLES],
            _scaled(len(hand), 8),
            1 / (len(hand) + 1),
            _scaled(junk.count(1), 3),
            _scaled(junk.count(2), 2),
            _scaled(sum([count >= 3 for count in junk]), 2),
            self._shares["defuse"],
            me.knows_a_trap,
            me.looked / 3,
        ]

    def _pile(self) -> Numbers:
        view, memory = self._view, self._memory
        dangers, doom = memory.pile.dangers, view.doom_slot
        sure = dangers.index(1.0) + 1 if 1.0 in dangers else None
        since_plant = min(memory.draws_since_plant, 4) if memory.planter else None
        return [
            *[number for position in (0, 1, 2, len(dangers) - 1) for number in self._at(position)],
            *(dangers[3:8] + [0.0] * 5)[:5],
            *_one_of(doom, range(4, 9)),
            _scaled(sum(dangers[: view.owed]), 1),
            *self._countdown(sure),
            *self._countdown(doom),
            *_one_of(since_plant, range(5)),
            memory.planter == self._seat,
            _scaled(memory.dodges, 2),
            _scaled(memory.knowing_dodges, 2),
            memory.knowing_dodges > 0,
            *_one_of(memory.altered, range(1, 4)),
        ]

    def _at(self, position: int) -> Numbers:
        pile = self._memory.pile
        if not 0 <= position < len(pile.cards):
            return [0.0] * 6
        danger, card = pile.dangers[position], pile.cards[position]
        face_up = self._view.doom_slot == position + 1
        return [danger, danger == 0, danger == 1, face_up, card == "doom", worth(card)]

    def _countdown(self, slot: int | None) -> Numbers:
        if slot is None:
            return [0.0] * 4
        drawer = drawer_at(self._view, slot)
        return [1.0, 1 / slot, drawer == self._seat, drawer == next_seat(self._view, self._seat)]

    def _about(self, seat: int | None) -> Numbers:
        return self._rivals[seat] if seat in self._rivals else [0.0] * _RIVAL_SIZE

    def _rival(self, seat: int) -> Numbers:
        rival, play = self._memory.players[seat], self._view.play
        untraced, traps = rival.untraced, rival.quick_traps + rival.slow_traps + 1
        likely = {role: rival.traced[role] + untraced * self._shares[role] for role in ROLES}
        return [
            _scaled(rival.size, 8),
            1 / (rival.size + 1),
            _scaled(untraced, 8),
            *[_scaled(sum([likely[role] for role in group]), 1.5) for group in _ROLE_GROUPS],
            min(rival.traced["defuse"], 1),
            likely["defuse"] / max(rival.size, 1),
            rival.looked / 3,
            rival.knows_a_trap,
            rival.lacks_nope,
            rival.lacks_dodge,
            rival.lacks_defuse,
            _scaled(rival.blunders, 2),
            _scaled(rival.plays, rival.turns + 1),
            rival.quick_traps / traps,
            rival.slow_traps / traps,
            seat == self._view.turn,
            play is not None and play.target == seat,
            1 / (self._others.index(seat) + 1),
        ]

    def _waiting_play(self) -> Numbers:
        view, play = self._view, self._view.play
        if play is None:
            return [0.0] * _PLAY_SIZE
        return [
            *_one_of(play.verb, ("pair", "triple")),
            *_one_of(None if play.card else ROLE_OF[cards_laid(play)[0]], ROLES),
            play_stands(view),
            _scaled(view.nopes, 2),
            view.turn == self._seat,
            aimed_at(view, self._seat),
            play.target == self._seat,
            worth(play.wanted),
            play.wanted in view.hand,
            _scaled(len(view.waiting) - 1, 3),
        ]

    def _concerned(self, move: Move) -> int | None:
        """Whom the move is aimed at, or hands the danger to."""
        if move.target:
            return move.target
        if move.slot:
            return drawer_of(self._view, move.slot)
        if self._others and move.verb in ACTIONS and ACTIONS[move.verb].escapes:
            return seat_after_play(self._view, move)
        return None

    def _wanted(self, move: Move) -> Numbers:
        if not (move.wanted and move.target):
            return [0.0] * 5
        role, rival = ROLE_OF[move.wanted], self._memory.players[move.target]
        likely = rival.traced[role] + rival.untraced * self._shares[role]
        traced = min(rival.traced[role], 1)
        return [worth(move.wanted), role == "defuse", role == "nope", min(likely, 1), traced]

    def _slot(self, slot: int | None) -> Numbers:
        if slot is None:
            return [0.0] * 13
        view, doom = self._view, self._view.doom_slot
        if doom and slot <= doom:
            doom += 1
        return [
            slot < view.owed,
            *_one_of(slot - view.owed, range(4)),
            drawer_of(view, slot) == self._seat,
            1 / slot,
            slot / (view.pile_size + 1),
            slot > view.pile_size,
            _scaled(slot, 8),
            _scaled(sum(self._memory.pile.dangers[: slot - 1]), 1),
            doom != view.doom_slot,
            doom is not None and drawer_of(view, doom) == self._seat,
        ]

    def _order(self, order: tuple[int, ...]) -> Numbers:
        numbers: Numbers = []
        for place in order:
            numbers += self._at(place - 1)[2:]
        return numbers + [0.0] * 4 * (REORDER_DEPTH - len(order))
