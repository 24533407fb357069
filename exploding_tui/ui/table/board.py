"""The table's widgets, laid out for the room there is. Live games and replays both use it."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from exploding_tui.engine import Rules
from exploding_tui.ui.art.cards import LARGE, MEDIUM, SMALL, largest_within
from exploding_tui.ui.kit.room import is_narrow
from exploding_tui.ui.table.doom_clock import DoomClock
from exploding_tui.ui.table.forecast import arrow, can_know_the_pile
from exploding_tui.ui.table.game_log import GameLog
from exploding_tui.ui.table.meters import Fuse, RiskMeter
from exploding_tui.ui.table.piles import PILE_MARGIN, DiscardPile, DrawPile, KnownCards, Pile
from exploding_tui.ui.table.prompt_area import Foot
from exploding_tui.ui.table.rivals import Rivals, Seats, rows_of_rivals
from exploding_tui.ui.table.scene import Scene

_NARROWEST_LOG = 38
_NARROWEST_WITH_DISCARDS = 60


class Board(Vertical):
    DEFAULT_CSS = """
    Board {
        #middle { height: 1fr; }
        #middle Vertical { margin: 0 1; }
        RiskMeter { height: 1; }
        DoomClock { display: none; }
    }
    """

    def __init__(
        self, rules: Rules, seats_shown: int, foot: Foot, shows_hands: bool = False
    ) -> None:
        super().__init__()
        self._rules = rules
        self._seats_shown = seats_shown
        self._shows_hands = shows_hands
        self.foot = foot
        self.rivals, self._fuse, self._meter = Rivals(), Fuse(), RiskMeter()
        self.draw_pile, self.discard_pile = DrawPile(), DiscardPile()
        self._game_log, self._known_cards, self._doom = GameLog(), KnownCards(), DoomClock()
        self._middle = Horizontal(
            self.draw_pile,
            self.discard_pile,
            Vertical(self._game_log, self._doom, self._known_cards),
            id="middle",
        )

    def compose(self) -> ComposeResult:
        self._fit(self.screen.size - Size(0, 2))
        yield self._fuse if self._rules.solo else self.rivals
        yield from (self._middle, self._meter, self.foot)

    def show(self, scene: Scene, meter: bool) -> None:
        view = scene.view
        self.rivals.show(Seats(scene.rivals, arrow(view)))
        self._doom.show(scene.doom)
        self._doom.display = scene.doom is not None
        self._fuse.show(scene.progress)
        self.draw_pile.show(Pile(view.pile_size, next(iter(scene.known_pile), None)))
        self.discard_pile.show(Pile(len(view.discard), view.discard[-1] if view.discard else None))
        self._game_log.show(scene.log)
        self._known_cards.show(scene.known_pile)
        self._meter.show(scene.danger if meter else scene.danger._replace(risk=None))

    def on_resize(self) -> None:
        self._fit(self.size)

    def _fit(self, size: Size) -> None:
        rules, narrow = self._rules, is_narrow(self)
        top, headline, notes = self._narrow_rows(size) if narrow else self._rows(size)
        card = MEDIUM if size.height >= 30 and not narrow else SMALL
        hand = card.height + 1 if rules.holdable else 0
        middle = size.height - top - 1 - headline - hand - notes
        piles = 2 if size.width >= _NARROWEST_WITH_DISCARDS else 1
        card = largest_within((size.width - _NARROWEST_LOG) // piles - PILE_MARGIN, middle - 1)
        self.discard_pile.display = piles == 2
        margin = 1 if middle > card.height + (5 if narrow else 2) else 0
        as_cards = middle >= LARGE.height and (can_know_the_pile(rules) or self._shows_hands)
        self.rivals.styles.height = self._fuse.styles.height = top
        self.draw_pile.styles.width = self.discard_pile.styles.width = card.width + PILE_MARGIN
        self._middle.styles.padding = (margin, 0)
        self._known_cards.styles.height = SMALL.height + 1 if as_cards else 2 if narrow else 1
        self._doom.styles.height = 3 if middle > LARGE.height else 1
        self.foot.headline.styles.height = headline
        self.foot.middle.styles.height = hand
        self.foot.notes.styles.height = notes
        self.foot.styles.height = headline + hand + notes
        self.rivals.styles.padding = (1 if size.height >= 36 else 0, 0, 0, 0)
        for line in (self.foot.headline, self.foot.notes):
            line.styles.text_align = "center" if size.width >= 110 else "left"

    def _rows(self, size: Size) -> tuple[int, int, int]:
        """For the rivals or the fuse, for the headline, and for the notes."""
        tall, roomy = size.height >= 30, size.height >= 38
        headline, notes = 3 if roomy else 1, 2 if size.height >= 22 else 1
        if self._rules.solo:
            top = 3 if tall else 1
        elif rows_of_rivals(self._seats_shown, narrow=False) > 1:
            top = 9 if roomy else 7 if tall else 6 if size.height >= 26 else 4
        elif self._shows_hands:  # a replay with rivals has no notes
            top, notes = 4 + notes if size.height >= 20 else 4, 0
        else:
            top = 5 if roomy else 4 if size.height >= 23 else 3
        return top, headline, notes

    def _narrow_rows(self, size: Size) -> tuple[int, int, int]:
        if self._rules.solo:
            return 2, 2, 4
        rows = rows_of_rivals(self._seats_shown, narrow=True)
        notes = 0 if self._shows_hands else 4
        # What the headline, the hand, the meter and the pile leave.
        spare = size.height - notes - 2 - 2 * (SMALL.height + 1) - 1
        return rows * max(2, min(5 if self._shows_hands else 4, spare // rows)), 2, notes
