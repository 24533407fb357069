"""What a seat believes about the order of the draw pile.

A layout gives each position a known card or None, and every way to fill its Nones from the
unseen cards is equally likely. One layout is enough until a rival puts an explosive back in
secret among known cards: then there is one for each slot, and what is seen later weighs them.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from exploding_tui.engine.cards import NEVER_HELD, Card, Cards
from exploding_tui.engine.cards.primitives import Place

Layout = tuple[Card | None, ...]
Unseen = Mapping[Card, int]
"""The cards that are in the pile, or are not known to be anywhere else."""


class PileBelief:
    def __init__(self, size: int, max_cells: int) -> None:
        """Rather than outgrow `max_cells` positions over all layouts, it forgets the order."""
        self._max_cells = max_cells
        self.layouts: dict[Layout, float] = {(None,) * size: 1.0}
        self.guessed = False
        """Whether a rival has chosen a secret slot since the last shuffle."""

    def __len__(self) -> int:
        return len(next(iter(self.layouts)))

    def chance(self, card: Card, unseen: Unseen, position: int = 0) -> float:
        """The chance that this card lies at this position, 0 being the top."""
        return sum(
            weight * _chance(layout, position, card, unseen)
            for layout, weight in self.layouts.items()
        )

    def known(self) -> Layout:
        """The cards on which every layout agrees."""
        columns = zip(*self.layouts, strict=True)
        return tuple(cells[0] if cells.count(cells[0]) == len(cells) else None for cells in columns)

    def shuffle(self, size: int) -> None:
        self.layouts = {(None,) * size: 1.0}
        self.guessed = False

    def see(self, cards: Cards, unseen: Unseen) -> None:
        for position, card in enumerate(cards):
            self._keep(
                (_placed(layout, position, card), weight * _chance(layout, position, card, unseen))
                for layout, weight in self.layouts.items()
            )

    def draw(self, card: Card | None, unseen: Unseen, place: Place) -> Card | None:
        """Take a card, and name it if it is known. None is any card that joins a hand."""
        at = 0 if place == "top" else len(self) - 1
        if len(self.layouts) > 1:
            self._keep(
                (layout, weight * _chance(layout, at, card, unseen))
                for layout, weight in self.layouts.items()
            )
        candidates = {layout[at] for layout in self.layouts}
        self._rearrange(lambda layout: layout[:at] + layout[at + 1 :])
        return card or (candidates.pop() if len(candidates) == 1 else None)

    def bury(self) -> None:
        self._rearrange(lambda layout: layout[1:] + layout[:1])

    def insert(self, slot: int) -> None:
        self._rearrange(lambda layout: _inserted(layout, slot - 1))

    def insert_secretly(self, favored: Mapping[int, float] | None = None) -> None:
        """All slots are equally likely, after any chances set aside for the favored ones."""
        slots = len(self) + 1
        favored = {slot: share for slot, share in (favored or {}).items() if slot <= slots}
        anywhere = 1 - sum(favored.values())
        if len(self.layouts) * slots * slots > self._max_cells:
            self.shuffle(slots - 1)
        outcomes: list[tuple[Layout, float]] = []
        for layout, weight in self.layouts.items():
            if any(layout):
                each = weight * anywhere / slots
                outcomes += [(_inserted(layout, index), each) for index in range(slots)]
            else:
                outcomes.append(((*layout, None), weight * anywhere))
            outcomes += [(_inserted(layout, s - 1), weight * share) for s, share in favored.items()]
        self._keep(outcomes)
        self.guessed = True

    def suspect_top(self, factor: float, unseen: Unseen) -> None:
        """Multiply the odds of an explosive on top by a factor of 1 or more."""
        likelier = [
            (_placed(layout, 0, "explosive"), weight * _chance(layout, 0, "explosive", unseen))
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
        self.layouts = {layout: weight / total for layout, weight in merged.items()}


def _chance(layout: Layout, position: int, card: Card | None, unseen: Unseen) -> float:
    if (known := layout[position]) is not None:
        return float(known == card if card else known not in NEVER_HELD)
    gaps = layout.count(None)
    if card in NEVER_HELD:
        return (unseen[card] - layout.count(card)) / gaps
    # Explosives and blanks can only be in the pile. Any other card may be in a hand instead.
    holdable_gaps = gaps - sum(unseen[kind] - layout.count(kind) for kind in NEVER_HELD)
    if card is None or not holdable_gaps:
        return holdable_gaps / gaps
    candidates = sum(unseen.values()) - len(layout) + holdable_gaps
    return holdable_gaps / gaps * (unseen[card] - layout.count(card)) / candidates


def _placed(layout: Layout, position: int, card: Card) -> Layout:
    return (*layout[:position], card, *layout[position + 1 :])


def _inserted(layout: Layout, index: int) -> Layout:
    return (*layout[:index], "explosive", *layout[index:])
