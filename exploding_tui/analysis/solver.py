"""The exact chance of winning a solo game with perfect play."""

from collections import Counter
from functools import lru_cache
from itertools import permutations
from typing import Protocol

from msgspec.structs import replace

from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.analysis.layouts import reordered
from exploding_tui.engine.cards import Card, Cards, spread
from exploding_tui.engine.cards.actions import (
    REORDER_DEPTH,
    Draw,
    EndTurn,
    Peek,
    Primitive,
    Reorder,
    Shuffle,
    SwapEnds,
)
from exploding_tui.engine.cards.catalogue import PEEK_DEPTH
from exploding_tui.engine.cards.traits import CARD_ACTIONS, PEEKS
from exploding_tui.engine.moves import DRAW, Move, cards_laid
from exploding_tui.engine.rules import FIRST_RULES, Rules

KNOWN_RULES = FIRST_RULES
MAX_POSITIONS = 800_000
MAX_SEARCHED_CARDS = 100
MAX_COUNTED_POSITIONS = 3_000_000

# A position is three short strings, which are quick to slice and to hash: the pile with "?"
# for each unknown card, the cards behind those, and the hand. The last two are sorted.
_SOLVED_EFFECTS: dict[tuple[Primitive, ...], str] = {
    (Peek(PEEK_DEPTH),): "f",
    (EndTurn(),): "s",
    (Shuffle(),): "r",
    (Peek(REORDER_DEPTH), Reorder()): "a",
    (Draw("bottom"),): "g",
    (SwapEnds(),): "w",
}
_LETTERS: dict[Card | None, str] = {
    None: "?",
    "explosive": "x",
    "blank": "b",
    "defuse": "d",
    **{
        card: _SOLVED_EFFECTS[action.effect]
        for card, action in CARD_ACTIONS.items()
        if action.effect in _SOLVED_EFFECTS
    },
}


class TooLarge(Exception):
    """Solving this game would take too long."""


class Solver(Protocol):
    start: float
    """The chance of winning before the first move."""

    def move_chances(self, knowledge: Knowledge) -> dict[Move, float]:
        """The chance of winning after each legal move. May raise TooLarge."""


@lru_cache(maxsize=2)
def solver_for(rules: Rules) -> Solver | None:
    """None for rivals, a deal, insertion, a rule or effect that it does not know, or its size."""
    if not (rules.solo and rules.is_within(KNOWN_RULES)) or rules.deal or rules.inserts:
        return None
    if not all(card in _LETTERS for card in rules.holdable):
        return None
    try:
        return _Counting(rules) if set(rules.holdable) <= {"defuse"} else _Search(rules)
    except TooLarge:
        return None


def exact_chances(knowledge: Knowledge) -> dict[Move, float] | None:
    # Once the cards are dealt, the deal makes no difference.
    solver = solver_for(replace(knowledge.view.rules, deal=0))
    try:
        return solver.move_chances(knowledge) if solver else None
    except TooLarge:
        return None


class _Counting:
    """With only blanks and defuses there are no choices, so counting them is enough."""

    def __init__(self, rules: Rules) -> None:
        pile, held = dict(rules.pile), dict(rules.hand).get("defuse", 0)
        explosives, blanks, defuses = pile["explosive"], pile.get("blank", 0), pile.get("defuse", 0)
        if (blanks + 1) * (defuses + 1) * (held + 1 + defuses / 2) > MAX_COUNTED_POSITIONS:
            raise TooLarge
        self._rules = rules
        self._rows: dict[tuple[int, int], list[float]] = {(0, 0): [1.0] * (held + defuses + 1)}
        for b in range(blanks + 1):
            for d in range(0 if b else 1, defuses + 1):
                hands = held + defuses - d + 1
                after_blank = self._rows[b - 1, d] if b else [0.0] * hands
                after_defuse = self._rows[b, d - 1][1:] if d else [0.0] * hands
                row, chance = [], 0.0
                for blank, defuse in zip(after_blank, after_defuse, strict=True):
                    # `chance` still holds the value with one defuse fewer in hand.
                    chance = (b * blank + d * defuse + explosives * chance) / (b + d + explosives)
                    row.append(chance)
                self._rows[b, d] = row
        self.start = self._rows[blanks, defuses][held]

    def move_chances(self, knowledge: Knowledge) -> dict[Move, float]:
        if any(knowledge.known_pile):
            return _Search(self._rules).move_chances(knowledge)
        unseen = knowledge.unseen
        return {DRAW: self._rows[unseen["blank"], unseen["defuse"]][len(knowledge.view.hand)]}


class _Search:
    """Expectimax over what the player knows, remembering each position."""

    def __init__(self, rules: Rules) -> None:
        cards = sum(count for _, count in rules.counts)
        if cards > MAX_SEARCHED_CARDS or _fewest_positions(rules) > MAX_POSITIONS:
            raise TooLarge
        self._buries = rules.action(1, "skip").buries
        self._explosives = dict(rules.pile)["explosive"]
        self._values: dict[tuple[str, str, str], float] = {}
        kinds = _letters(rules.holdable)
        self._swaps, self._rearranges = "w" in kinds, bool({*"agw"} & {*kinds})
        unseen = _letters(spread(rules.pile))
        self.start = self._value("?" * len(unseen), unseen, _letters(spread(rules.hand)))

    def move_chances(self, knowledge: Knowledge) -> dict[Move, float]:
        layout = knowledge.known_pile
        unseen = knowledge.unseen - Counter(card for card in layout if card)
        pile = "".join(_LETTERS[card] for card in layout)
        position = pile, _letters(tuple(unseen.elements())), _letters(knowledge.view.hand)
        if knowledge.view.phase == "order":
            return {
                move: self._value(reordered(pile, move.order), *position[1:])
                for move in knowledge.view.legal
            }
        plays = {"f": self._future, "s": self._skip, "r": self._shuffle}
        plays |= {"a": self._alter, "g": self._dig, "w": self._swap}
        return {
            move: (self._draw if move == DRAW else plays[_letters(cards_laid(move))])(*position)
            for move in knowledge.view.legal
        }

    def _value(self, pile: str, unseen: str, hand: str) -> float:
        # Drawing a card known to be safe is never wrong: the player could go on as if it
        # were still in the pile, and be no worse off. Only a Swap has a use for it there.
        if not (self._swaps and "w" in pile + unseen + hand):
            while pile[0] not in "?x":
                pile, hand = pile[1:], _taking(hand, pile[0])
        if len(pile) == self._explosives:
            return 1.0
        key = pile, unseen, hand
        if (best := self._values.get(key)) is None:
            if len(self._values) >= MAX_POSITIONS:
                raise TooLarge
            best = self._draw(*key)
            if "f" in hand and "?" in pile[:PEEK_DEPTH]:
                best = max(best, self._future(*key))
            if "s" in hand and self._buries:
                best = max(best, self._skip(*key))
            if "r" in hand and len(unseen) < len(pile):
                best = max(best, self._shuffle(*key))
            if self._rearranges:
                best = max(best, self._best_rearrangement(*key))
            self._values[key] = best
        return best

    def _best_rearrangement(self, pile: str, unseen: str, hand: str) -> float:
        best = self._alter(pile, unseen, hand) if "a" in hand else 0.0
        if "g" in hand:
            best = max(best, self._dig(pile, unseen, hand))
        if "w" in hand and pile[0] != pile[-1]:
            best = max(best, self._swap(pile, unseen, hand))
        return best

    def _draw(self, pile: str, unseen: str, hand: str) -> float:
        rest = pile[1:]
        total = 0.0
        for card, chance, left in _turn_up(unseen) if pile[0] == "?" else [(pile[0], 1.0, unseen)]:
            if card != "x":
                total += chance * self._value(rest, left, _taking(hand, card))
            elif "d" in hand:
                total += chance * self._reshuffled(pile, unseen, hand.replace("d", "", 1))
        return total

    def _future(self, pile: str, unseen: str, hand: str) -> float:
        hand, rest = hand.replace("f", "", 1), pile[PEEK_DEPTH:]
        total = 0.0
        for top, chance, left in _peeks(pile[:PEEK_DEPTH], unseen):
            total += chance * self._value(top + rest, left, hand)
        return total

    def _alter(self, pile: str, unseen: str, hand: str) -> float:
        hand, rest = hand.replace("a", "", 1), pile[REORDER_DEPTH:]
        return sum(
            chance * max(self._value(order + rest, left, hand) for order in _orders(top))
            for top, chance, left in _peeks(pile[:REORDER_DEPTH], unseen)
        )

    def _dig(self, pile: str, unseen: str, hand: str) -> float:
        return self._draw(pile[-1] + pile[:-1], unseen, hand.replace("g", "", 1))

    def _swap(self, pile: str, unseen: str, hand: str) -> float:
        return self._value(pile[-1] + pile[1:-1] + pile[0], unseen, hand.replace("w", "", 1))

    def _skip(self, pile: str, unseen: str, hand: str) -> float:
        pile = pile[1:] + pile[0] if self._buries else pile
        return self._value(pile, unseen, hand.replace("s", "", 1))

    def _shuffle(self, pile: str, unseen: str, hand: str) -> float:
        return self._reshuffled(pile, unseen, hand.replace("r", "", 1))

    def _reshuffled(self, pile: str, unseen: str, hand: str) -> float:
        unseen = "".join(sorted(unseen + pile.replace("?", "")))
        return self._value("?" * len(pile), unseen, hand)


def _fewest_positions(rules: Rules) -> int:
    """A low guess, to save searching a deck that is far too large."""
    pile, hand = dict(rules.pile), dict(rules.hand)
    positions = (pile.get("blank", 0) + 1) * (4 if set(PEEKS) & set(rules.holdable) else 1)
    for card in rules.holdable:
        in_pile, held = pile.get(card, 0), hand.get(card, 0)
        positions *= (in_pile + 1) * (2 * held + in_pile + 2) // 2
    return positions


def _letters(cards: Cards) -> str:
    return "".join(sorted(_LETTERS[card] for card in cards))


@lru_cache(maxsize=1 << 12)
def _taking(hand: str, card: str) -> str:
    return hand if card == "b" else "".join(sorted(hand + card))


@lru_cache(maxsize=1 << 10)
def _orders(top: str) -> set[str]:
    return {"".join(order) for order in permutations(top)}


@lru_cache(maxsize=1 << 14)
def _turn_up(unseen: str) -> list[tuple[str, float, str]]:
    """Each card that an unknown one may be, its chance, and what would remain unseen."""
    return [
        (card, unseen.count(card) / len(unseen), unseen.replace(card, "", 1))
        for card in dict.fromkeys(unseen)
    ]


@lru_cache(maxsize=1 << 12)
def _peeks(top: str, unseen: str) -> list[tuple[str, float, str]]:
    if "?" not in top:
        return [(top, 1.0, unseen)]
    return [
        (seen, first * others, left)
        for card, first, remaining in _turn_up(unseen)
        for seen, others, left in _peeks(top.replace("?", card, 1), remaining)
    ]
