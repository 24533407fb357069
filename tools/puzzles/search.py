"""One climb: find any puzzle, change a card at a time to make it harder, and trim it."""

from collections.abc import Container, Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from exploding_tui.engine import Move
from exploding_tui.engine.cards import NEVER_HELD, Card, Cards
from exploding_tui.engine.cards.traits import LETHAL, PLAIN_JUNK
from exploding_tui.engine.rules import InvalidRules
from exploding_tui.puzzles.bank import PuzzleCards
from exploding_tui.puzzles.proof import Prover, TooLargeToProve
from exploding_tui.puzzles.study import Study
from tools.puzzles.standard import key_move

_LONGEST_PILE = 7
_LONGEST_PILE_WITH: dict[Card, int] = {"rig": 5, "shuffle": 4}
"""Any longer, and neither a person nor the prover can go through every order."""
_LARGEST_HAND = 5
_LARGEST_SEARCH = 5_000
"""In positions. It keeps the rivals quick to answer, and the bank quick to prove."""
_EFFORTS = {0: 15, 3_000: 20, 8_000: 25, 20_000: 18, 50_000: 15, 120_000: 7}
"""How often a climb goes on for so many positions. Seconds would not give the same finds twice."""
_STEP_DOWN = 80
"""Points of rating that a climb may give up, to get off a low peak."""
_PATIENCE = 250
"""Changes in a row that gain nothing, after which a climb starts again from another layout."""
_OPENS_WITH_A_PAIR = 0.1
"""The share of climbs that may. Left to themselves, two in five would."""
_NEGLIGIBLE = 30
"""Points of rating. A card that adds no more than this does not matter."""

_ALONE: Cards = ("skip", "dig", "swap", "alter", "defuse")
_STAPLES: Cards = ("skip", "attack", "defuse")
_THEMES: tuple[Cards, ...] = (
    *(("dig",), ("swap",), ("alter",), ("flee",), ("favor",), ("nope", "nope"), ("doom",)),
    *(("dig",), ("swap",), ("favor",), ("nope",), ("rig",), ("future", "defuse"), ("doom",)),
    *(("sock", "sock"), ("sock", "sock", "sock"), ("sock", "joker"), ("shuffle",)),
)
_THEMES_FOR_THREE: tuple[Cards, ...] = (("reverse", "reverse"), ("snipe",), ("reverse", "snipe"))


class Find(NamedTuple):
    layout: PuzzleCards
    key: Move
    rating: int


class Climb:
    """Its layouts share one prover, since most of their endings are the same."""

    def __init__(self, seed: str) -> None:
        self._rng = rng = Random(seed)
        self._prover = Prover()
        self._tried: dict[PuzzleCards, Find | None] = {}
        self._players = rng.choice((1, 2, 2, 2, 2, 3, 3))
        self._barred = () if rng.random() < _OPENS_WITH_A_PAIR else ("pair",)
        themes = rng.sample(_THEMES, 3)
        if self._players == 3:
            themes[0] = rng.choice(_THEMES_FOR_THREE)
        self._kinds = _ALONE if self._players == 1 else tuple(chain(_STAPLES, *themes))

    def run(self, effort: int | None = None) -> Find | None:
        if effort is None:
            [effort] = self._rng.choices(list(_EFFORTS), list(_EFFORTS.values()))
        peaks: list[Find] = []
        while self._spent < (effort if peaks else max(effort, _LARGEST_SEARCH)):
            if start := self._judge(self._any_layout()):
                peaks.append(self._peak_from(start, effort))
        return self._trimmed(max(peaks, key=_rating)) if peaks else None

    def _peak_from(self, start: Find, effort: int) -> Find:
        current = best = start
        in_vain = 0
        while self._spent < effort and in_vain < _PATIENCE:
            found = self._judge(self._changed(current.layout))
            in_vain = 0 if found and found.rating > best.rating else in_vain + 1
            if found and found.rating >= best.rating - _STEP_DOWN:
                current, best = found, max(found, best, key=_rating)
        return best

    @property
    def _spent(self) -> int:
        return self._prover.searched

    def _judge(self, layout: PuzzleCards) -> Find | None:
        self._prover.searched += 5  # what setting one up costs, so that no climb goes on for ever
        if layout not in self._tried:
            self._tried[layout] = judge(layout, self._prover, self._barred)
        return self._tried[layout]

    def _any_layout(self) -> PuzzleCards:
        rng, held = self._rng, [kind for kind in self._kinds if kind not in NEVER_HELD]
        pile: list[Card] = ["explosive"] * max(self._players - 1, rng.randint(1, 2))
        pile += [self._for_the_pile() for _ in range(rng.randint(1, 3))]
        rng.shuffle(pile)
        sizes = [rng.randint(2, 3), *(rng.randint(1, 4 - self._players + 1) for _ in range(2))]
        hands = [rng.choices(held, k=size) for size in sizes[: self._players]]
        return _layout([pile, *hands])

    def _for_the_pile(self) -> Card:
        filler: Card = "blank" if self._players == 1 else "duck"
        return self._rng.choice((*self._kinds, filler, "explosive"))

    def _changed(self, layout: PuzzleCards) -> PuzzleCards:
        rng, places = self._rng, _places(layout)
        for _ in range(rng.choice((1, 1, 2))):
            source, target = rng.choice(places), rng.choice([places[0], *places])
            change = rng.choice(("add", "add", "replace", "replace", "move", "drop"))
            card = self._for_the_pile()
            if change == "replace" and target:
                target[rng.randrange(len(target))] = card
                continue
            if change in ("move", "drop") and source:
                card = source.pop(rng.randrange(len(source)))
            if change != "drop":
                target.insert(rng.randint(0, len(target)), card)
        return _layout(places)

    def _trimmed(self, best: Find) -> Find:
        while True:
            judged = (judge(layout, self._prover) for layout in simplifications(best.layout))
            finds = filter(None, judged)
            simpler = next((found for found in finds if is_as_good(found, best)), None)
            if simpler is None:
                return best
            best = simpler


def judge(layout: PuzzleCards, prover: Prover, barred: Container[str] = ()) -> Find | None:
    cards = chain(layout.pile, *layout.hands)
    longest = min((_LONGEST_PILE_WITH.get(card, _LONGEST_PILE) for card in cards), default=0)
    if len(layout.pile) > longest or max(map(len, layout.hands)) > _LARGEST_HAND:
        return None
    prover.limit = prover.searched + _LARGEST_SEARCH
    record = layout.record()
    try:
        study = Study(record, prover)
        key = key_move(record, study)
        return Find(layout, key, study.rating()) if key and key.verb not in barred else None
    except (InvalidRules, TooLargeToProve):
        return None


def is_as_good(simpler: Find, other: Find) -> bool:
    return simpler.key == other.key and simpler.rating >= other.rating - _NEGLIGIBLE


def simplifications(layout: PuzzleCards) -> Iterator[PuzzleCards]:
    """With any one card taken out, or with one that does something made into mere filler."""
    cards = set(chain(layout.pile, *layout.hands))
    unused = (junk for junk in PLAIN_JUNK if junk not in cards)
    filler: Card | None = "blank" if len(layout.hands) == 1 else next(unused, None)
    for place, held in enumerate(_places(layout)):
        for index, card in enumerate(held):
            places = _places(layout)
            del places[place][index]
            yield _layout(places)
            if filler and card not in (*LETHAL, *PLAIN_JUNK, "blank"):
                places[place].insert(index, filler)
                yield _layout(places)


def _rating(find: Find) -> int:
    return find.rating


def _places(layout: PuzzleCards) -> list[list[Card]]:
    return [list(cards) for cards in (layout.pile, *layout.hands)]


def _layout(places: list[list[Card]]) -> PuzzleCards:
    return PuzzleCards(tuple(places[0]), tuple(tuple(sorted(hand)) for hand in places[1:]))
