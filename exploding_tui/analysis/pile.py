"""What a seat believes about the order of the draw pile.

One layout is enough until a rival makes a secret choice among known cards: then there is one for
each slot or order, and what is seen later weighs them. That is exact, but the layouts multiply,
so a belief has an allowance of work. Past it, a few layouts are kept, sharpest near the top.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import permutations

from exploding_tui.analysis.layouts import (
    CARD_OF,
    GAP,
    MARKS,
    SAFE,
    Layout,
    Unseen,
    agreed,
    blurred,
    inserted,
    inserted_by_runs,
    placed,
    reordered,
)
from exploding_tui.analysis.worlds import Evidence, Held, World, chance_in, holding
from exploding_tui.engine.cards import Card, Cards
from exploding_tui.engine.cards.actions import REORDER_DEPTH, Place

KnownPile = tuple[Card | None, ...]

LARGEST_EXACT_PILE = 64
ALLOWANCE = 200_000
"""How many layouts a belief may weigh in one game before it makes do with a few."""
FEW = 6
_RUNS = 6
_GUESS = "?"
_FAINT = 1e-200


class PileBelief:
    def __init__(self, size: int, most_layouts: int) -> None:
        """No secret choice is followed exactly if that could make more than `most_layouts`."""
        self._most_layouts = most_layouts
        self._allowance = ALLOWANCE if size <= LARGEST_EXACT_PILE else 0
        self.worlds: dict[World, float] = {(GAP * size, ()): 1.0}
        self._guesses: Layout = GAP * size
        self.tangled = False
        """Whether the worlds may differ on more than where the explosives lie. Until they do,
        a hand says nothing about the pile."""
        self.work = 0
        """How many layouts have been weighed."""

    def __len__(self) -> int:
        return len(self._guesses)

    def chance(self, card: Card, unseen: Unseen, position: int = 0) -> float:
        """The chance that this card lies at this position, 0 being the top."""
        return sum(w * chance_in(world, position, card, unseen) for world, w in self.worlds.items())

    def guessed(self, position: int) -> bool:
        """Whether a rival's secret slot or order had a say in what lies here."""
        return self._guesses[position] == _GUESS

    def known(self) -> dict[int, Card]:
        """The cards that are certain, by position."""
        return agreed([layout for layout, _ in self.worlds])

    def likeliest(self) -> dict[int, Card]:
        """The cards of the likeliest layout, by position."""
        return agreed([max(self.worlds, key=self.worlds.__getitem__)[0]])

    def shuffle(self, size: int, explosives_on_top: int = 0) -> None:
        layout = (MARKS["explosive"] * explosives_on_top).ljust(size, GAP)
        self._guesses = GAP * size
        if self.tangled:
            self._keep(((layout, held), weight) for (_, held), weight in self.worlds.items())
        else:
            self.worlds = {(layout, ()): 1.0}

    def see(self, cards: Cards, unseen: Unseen) -> None:
        for position, card in enumerate(cards):
            self.see_at(position, card, unseen)

    def see_at(self, position: int, card: Card, unseen: Unseen) -> None:
        self._keep(self._with(position, card, unseen))

    def glimpse(self, depth: int, any_explosive: bool, unseen: Unseen) -> None:
        """Learn only whether there is an explosive among so many from the top."""
        outcomes: list[tuple[World, float]] = []
        for (layout, held), weight in self.worlds.items():
            for at in range(depth):
                risk = chance_in((layout, held), at, "explosive", unseen)
                if any_explosive:  # a world for each place where the first one could be
                    outcomes.append(((placed(layout, at, "explosive"), held), weight * risk))
                weight *= 1 - risk
                if not weight:
                    break
                if layout[at] == GAP:
                    layout = layout[:at] + SAFE + layout[at + 1 :]
            if not any_explosive:
                outcomes.append(((layout, held), weight))
        self._keep(outcomes)

    def draw(self, seat: int, card: Card | None, unseen: Unseen, place: Place) -> Card | None:
        """Take a card, and name it if it is known. None is any card that joins a hand."""
        at = 0 if place == "top" else len(self) - 1
        if len(self.worlds) > 1:
            self.tangled |= place != "top"
            self._keep(
                (world, weight * chance_in(world, at, card, unseen))
                for world, weight in self.worlds.items()
            )
        candidates = {layout[at] for layout, _ in self.worlds}
        if card is None and len(candidates) > 1:
            self.tangled = True
            self.weigh(lambda world: [(_drawn(world, at, seat), 1.0)])
        self._rearrange(lambda layout: layout[:at] + layout[at + 1 :])
        return card or (CARD_OF.get(candidates.pop()) if len(candidates) == 1 else None)

    def insert(self, slot: int, card: Card = "explosive") -> None:
        self._rearrange(lambda layout: inserted(layout, slot - 1, card))

    def bury(self) -> None:
        self._mix(lambda layout: layout[1:] + layout[:1])

    def swap_ends(self) -> None:
        if len(self) > 1:
            self._mix(lambda layout: layout[-1] + layout[1:-1] + layout[0])

    def reorder(self, order: Sequence[int]) -> None:
        self._mix(lambda layout: reordered(layout, order))

    def reorder_secretly(self) -> None:
        """Every order is taken as equally likely."""
        depth = min(REORDER_DEPTH, len(self))
        self._guesses = _GUESS * depth + self._guesses[depth:]
        if all(len(set(layout[:depth])) == 1 for layout, _ in self.worlds):
            return
        orders = list(permutations(range(1, depth + 1)))
        self._make_room(len(orders))
        self.tangled = True
        self._keep(
            ((reordered(layout, order), held), weight)
            for (layout, held), weight in self.worlds.items()
            for order in orders
        )

    def insert_secretly(self, favored: Mapping[int, float] | None = None) -> None:
        """All slots are equally likely, after any chances set aside for the favored ones."""
        slots = len(self) + 1
        favored = {slot: share for slot, share in (favored or {}).items() if slot <= slots}
        anywhere = 1 - sum(favored.values())
        exact = self._make_room(slots)
        outcomes: list[tuple[World, float]] = []
        for (layout, held), weight in self.worlds.items():
            each = weight * anywhere / slots
            if layout == GAP * len(layout):
                longer = [(layout + GAP, weight * anywhere)]
            elif exact:
                longer = [(inserted(layout, index), each) for index in range(slots)]
            else:
                longer = [(run, each * n) for run, n in inserted_by_runs(layout, _RUNS)]
            longer += [(inserted(layout, s - 1), weight * share) for s, share in favored.items()]
            outcomes += [((after, held), share) for after, share in longer]
        self._guesses = _GUESS * slots
        self._keep(outcomes)

    def suspect_top(self, factor: float, unseen: Unseen) -> None:
        """Multiply the odds of an explosive on top by a factor of 1 or more."""
        likelier = [(world, w * (factor - 1)) for world, w in self._with(0, "explosive", unseen)]
        self._keep([*self.worlds.items(), *likelier])

    def weigh(self, evidence: Evidence) -> None:
        self._keep(
            ((world[0], held), weight * likelihood)
            for world, weight in self.worlds.items()
            for held, likelihood in evidence(world)
        )

    def settle(self) -> Held:
        """Hand over the cards that are held in every world."""
        common = Counter(next(iter(self.worlds))[1])
        for _, held in self.worlds:
            if not common:
                break
            common &= Counter(held)
        if common:
            self.weigh(lambda world: [(tuple((Counter(world[1]) - common).elements()), 1.0)])
        self.tangled &= len(self.worlds) > 1
        return tuple(common.elements())

    def _with(self, position: int, card: Card, unseen: Unseen) -> Iterator[tuple[World, float]]:
        for world, weight in self.worlds.items():
            if chance := chance_in(world, position, card, unseen):
                yield (placed(world[0], position, card), world[1]), weight * chance

    def _make_room(self, factor: int) -> bool:
        """Whether the worlds may multiply by this much. If not, only a few are left."""
        fits = len(self.worlds) * factor <= min(self._most_layouts, self._allowance - self.work)
        if not fits and len(self.worlds) > FEW:
            self._blur()
        return fits

    def _mix(self, change: Callable[[Layout], Layout]) -> None:
        self.tangled |= len(self.worlds) > 1
        self._rearrange(change)

    def _rearrange(self, change: Callable[[Layout], Layout]) -> None:
        self._guesses = change(self._guesses)
        self._keep(((change(layout), held), w) for (layout, held), w in self.worlds.items())

    def _keep(self, outcomes: Iterable[tuple[World, float]]) -> None:
        merged: defaultdict[World, float] = defaultdict(float)
        for world, weight in outcomes:
            if weight > 0:
                merged[world] += weight
        total = sum(merged.values())
        # However long the odds against an order, it may be the true one: it must not round to 0.
        self.worlds = {world: max(weight / total, _FAINT) for world, weight in merged.items()}
        self.work += len(merged)
        if self.work > self._allowance and len(merged) > FEW:
            self._blur()

    def _blur(self) -> None:
        layouts: defaultdict[Layout, float] = defaultdict(float)
        for (layout, _), weight in self.worlds.items():
            layouts[layout] += weight
        self.worlds = {(layout, ()): weight for layout, weight in blurred(layouts, FEW).items()}


def _drawn(world: World, position: int, seat: int) -> Held:
    layout, held = world
    card = CARD_OF.get(layout[position])
    return holding(held, seat, card) if card else held


def spread_out(cards: Mapping[int, Card], size: int) -> KnownPile:
    pile: list[Card | None] = [None] * size
    for position, card in cards.items():
        pile[position] = card
    return tuple(pile)
