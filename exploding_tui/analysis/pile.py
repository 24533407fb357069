"""What a seat believes about the order of the draw pile.

One layout is enough until a rival puts an explosive back in secret among known cards: then there
is one for each slot, and what is seen later weighs them. That is exact, but the layouts multiply,
so a belief has an allowance of work. Past it, a few layouts are kept, sharpest near the top.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import permutations

from exploding_tui.analysis.layouts import (
    CARD_OF,
    GAP,
    MARKS,
    Layout,
    Unseen,
    agreed,
    blurred,
    chance_at,
    inserted,
    inserted_by_runs,
    placed,
)
from exploding_tui.engine.cards import Card, Cards
from exploding_tui.engine.cards.primitives import REORDER_DEPTH, Place

KnownPile = tuple[Card | None, ...]

LARGEST_EXACT_PILE = 64
ALLOWANCE = 200_000
"""How many layouts a belief may weigh in one game before it makes do with a few."""
FEW = 6
_RUNS = 6
_FAINT = 1e-200


class PileBelief:
    def __init__(self, size: int, most_layouts: int) -> None:
        """No secret slot is followed exactly if that could make more than `most_layouts`."""
        self._most_layouts = most_layouts
        self._allowance = ALLOWANCE if size <= LARGEST_EXACT_PILE else 0
        self.layouts: dict[Layout, float] = {GAP * size: 1.0}
        self.guessed = False
        """Whether a rival has chosen a secret slot since the last shuffle."""
        self.work = 0
        """How many layouts have been weighed."""

    def __len__(self) -> int:
        return len(next(iter(self.layouts)))

    def chance(self, card: Card, unseen: Unseen, position: int = 0) -> float:
        """The chance that this card lies at this position, 0 being the top."""
        return sum(
            weight * chance_at(layout, position, card, unseen)
            for layout, weight in self.layouts.items()
        )

    def known(self) -> dict[int, Card]:
        """The cards that are certain, by position."""
        return agreed(self.layouts)

    def likeliest(self) -> dict[int, Card]:
        """The cards of the likeliest layout, by position."""
        return agreed([max(self.layouts, key=self.layouts.__getitem__)])

    def shuffle(self, size: int) -> None:
        self.layouts = {GAP * size: 1.0}
        self.guessed = False

    def see(self, cards: Cards, unseen: Unseen) -> None:
        for position, card in enumerate(cards):
            self.see_at(position, card, unseen)

    def see_at(self, position: int, card: Card, unseen: Unseen) -> None:
        self._keep(
            (placed(layout, position, card), weight * chance_at(layout, position, card, unseen))
            for layout, weight in self.layouts.items()
        )

    def draw(self, card: Card | None, unseen: Unseen, place: Place) -> Card | None:
        """Take a card, and name it if it is known. None is any card that joins a hand."""
        at = 0 if place == "top" else len(self) - 1
        if len(self.layouts) > 1:
            self._keep(
                (layout, weight * chance_at(layout, at, card, unseen))
                for layout, weight in self.layouts.items()
            )
        candidates = {layout[at] for layout in self.layouts}
        self._rearrange(lambda layout: layout[:at] + layout[at + 1 :])
        return card or (CARD_OF.get(candidates.pop()) if len(candidates) == 1 else None)

    def bury(self) -> None:
        self._rearrange(lambda layout: layout[1:] + layout[:1])

    def insert(self, slot: int, card: Card = "explosive") -> None:
        self._rearrange(lambda layout: inserted(layout, slot - 1, card))

    def swap_ends(self) -> None:
        if len(self) > 1:
            self._rearrange(lambda layout: layout[-1] + layout[1:-1] + layout[0])

    def rig(self, explosives: int) -> None:
        self.layouts = {(MARKS["explosive"] * explosives).ljust(len(self), GAP): 1.0}
        self.guessed = False

    def reorder(self, order: Sequence[int]) -> None:
        self._rearrange(lambda layout: _reordered(layout, order))

    def reorder_secretly(self) -> None:
        """Every order is taken as equally likely."""
        orders = list(permutations(range(1, min(REORDER_DEPTH, len(self)) + 1)))
        self._keep(
            (_reordered(layout, order), weight)
            for layout, weight in self.layouts.items()
            for order in orders
        )
        self.guessed = True

    def insert_secretly(self, favored: Mapping[int, float] | None = None) -> None:
        """All slots are equally likely, after any chances set aside for the favored ones."""
        slots = len(self) + 1
        favored = {slot: share for slot, share in (favored or {}).items() if slot <= slots}
        anywhere = 1 - sum(favored.values())
        exact = len(self.layouts) * slots <= min(self._most_layouts, self._allowance - self.work)
        if not exact and len(self.layouts) > FEW:
            self.layouts = blurred(self.layouts, FEW)
        outcomes: list[tuple[Layout, float]] = []
        for layout, weight in self.layouts.items():
            each = weight * anywhere / slots
            if layout == GAP * len(layout):
                outcomes.append((layout + GAP, weight * anywhere))
            elif exact:
                outcomes += [(inserted(layout, index), each) for index in range(slots)]
            else:
                outcomes += [(run, each * n) for run, n in inserted_by_runs(layout, _RUNS)]
            outcomes += [(inserted(layout, s - 1), weight * share) for s, share in favored.items()]
        self._keep(outcomes)
        self.guessed = True

    def suspect_top(self, factor: float, unseen: Unseen) -> None:
        """Multiply the odds of an explosive on top by a factor of 1 or more."""
        likelier = [
            (placed(layout, 0, "explosive"), weight * chance_at(layout, 0, "explosive", unseen))
            for layout, weight in self.layouts.items()
        ]
        self._keep([*self.layouts.items(), *((lay, w * (factor - 1)) for lay, w in likelier)])

    def _rearrange(self, change: Callable[[Layout], Layout]) -> None:
        self._keep((change(layout), weight) for layout, weight in self.layouts.items())

    def _keep(self, outcomes: Iterable[tuple[Layout, float]]) -> None:
        merged: defaultdict[Layout, float] = defaultdict(float)
        for layout, weight in outcomes:
            if weight > 0:
                merged[layout] += weight
        total = sum(merged.values())
        # However long the odds against an order, it may be the true one: it must not round to 0.
        self.layouts = {layout: max(weight / total, _FAINT) for layout, weight in merged.items()}
        self.work += len(merged)
        if self.work > self._allowance and len(merged) > FEW:
            self.layouts = blurred(self.layouts, FEW)


def _reordered(layout: Layout, order: Sequence[int]) -> Layout:
    return "".join(layout[place - 1] for place in order) + layout[len(order) :]


def spread_out(cards: Mapping[int, Card], size: int) -> KnownPile:
    pile: list[Card | None] = [None] * size
    for position, card in cards.items():
        pile[position] = card
    return tuple(pile)
