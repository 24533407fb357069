"""The table's widgets, each put where the layout says. Live games and replays both use it."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Region, Size
from textual.widget import Widget

from exploding_tui.present.charms import HeldCharm, Rack
from exploding_tui.present.scene import Scene
from exploding_tui.ui.art.cards import LARGE, MEDIUM
from exploding_tui.ui.kit.sizes import is_narrow
from exploding_tui.ui.table.chatter import Chatter, Talk
from exploding_tui.ui.table.game_log import GameLog
from exploding_tui.ui.table.layout import Company, lay_out
from exploding_tui.ui.table.meters import DoomClock, Fuse, RiskMeter
from exploding_tui.ui.table.piles import (
    DiscardPile,
    DrawPile,
    Known,
    KnownCards,
    KnownChips,
    Pile,
    cards_across,
)
from exploding_tui.ui.table.prompt_area import Foot
from exploding_tui.ui.table.racks import OwnRack, RackTouched, Spot
from exploding_tui.ui.table.rivals import ARROWS, OwnSeat, Rivals, Seats
from exploding_tui.ui.table.spotlight import Spotlight, Subject
from exploding_tui.ui.table.tally import CardTally

_LARGEST_SPOTLIGHT = Size(64, 9)


class Board(Vertical):
    DEFAULT_CSS = """
    Board {
        & > * { position: absolute; }
        DoomClock { display: none; }
    }
    """

    def __init__(self, company: Company, foot: Foot) -> None:
        super().__init__()
        self._company = company
        self.foot = foot
        self.rivals, self._fuse, self._meter = Rivals(), Fuse(), RiskMeter()
        self.draw_pile, self.discard_pile = DrawPile(), DiscardPile()
        self._known_cards, self._known_chips = KnownCards(), KnownChips()
        self._room_for_known_cards = 0
        self._game_log, self._doom = GameLog(), DoomClock()
        self._news = Vertical(self._game_log, self._doom, self._known_chips)
        self._tally, self._chatter, self._own_seat = CardTally(), Chatter(), OwnSeat()
        self._own_rack, self._spotlight = OwnRack(), Spotlight()
        self._scene: Scene | None = None

    def compose(self) -> ComposeResult:
        self._fit(self.screen.size - Size(0, 2))
        yield self._fuse if self._company.rules.solo else self.rivals
        yield from (self.draw_pile, self.discard_pile, self._known_cards, self._news)
        yield from (self._meter, self.foot, self._tally, self._chatter, self._own_seat)
        if self._company.rules.seat:
            yield from (self._own_rack, self._spotlight)

    def show(self, scene: Scene) -> None:
        view = scene.view
        if self._scene and self._scene.view != view:
            self.spotlight(None)
        self._show_seats(scene)
        self._own_seat.show(scene.own_seat)
        self._doom.show(scene.doom)
        self._doom.display = scene.doom is not None
        self._fuse.show(scene.progress)
        self.draw_pile.show(Pile(view.pile_size, next(iter(scene.known_pile), None)))
        self.discard_pile.show(Pile(len(view.discard), view.discard[-1] if view.discard else None))
        self._game_log.show(scene.log)
        known = Known(scene.known_pile, scene.peek_depth)
        self._known_cards.show(known)
        # Charms fill the log, and show cards all down the pile: the unknown get no chips.
        self._known_chips.show(known._replace(peek_depth=1) if view.rules.has_charms else known)
        self._offer_chips()
        self._meter.show(scene.danger)
        self._tally.show(scene.tally)
        faces = {seat.name: seat.face for seat in (*scene.rivals, scene.own_seat)}
        self._chatter.show(Talk(scene.chat, faces))

    def spotlight(self, subject: Subject | None) -> None:
        self._spotlight.show(subject)
        self._spotlight.display = subject is not None

    def light(self, seat: int, name: str, spends_a_use: bool) -> Spot | None:
        """Until the next scene. Gives where on the screen the charm lies, if it is in view."""

        def lit(charm: HeldCharm) -> HeldCharm:
            left = charm.uses_left and charm.uses_left - spends_a_use
            return HeldCharm(name, left, is_lit=True) if charm.name == name else charm

        def relit(rack: Rack) -> Rack:
            return rack._replace(charms=tuple(map(lit, rack.charms))) if rack.seat == seat else rack

        assert self._scene
        self._show_seats(self._scene._replace(racks=tuple(map(relit, self._scene.racks))))
        is_a_rival = self.rivals.shows(seat)
        spots = self.rivals.spots(seat) if is_a_rival else self._own_rack.spots()
        origin = (self.rivals if is_a_rival else self._own_rack).region.offset
        found = (spot for spot in spots if spot.charm.name == name)
        return next((spot._replace(place=spot.place + origin) for spot in found), None)

    @on(RackTouched)
    def _read_a_charm_or_habit(self, touched: RackTouched) -> None:
        assert self._scene
        rack = self._scene.racks[touched.seat - 1]
        charms = (Subject.of_charm(charm) for charm in rack.charms if charm.name == touched.charm)
        subject = next(charms, Subject.of_habit(rack))
        self.spotlight(None if subject == self._spotlight.model else subject)

    @on(Spotlight.Touched)
    def _stop_reading(self) -> None:
        self.spotlight(None)

    def _show_seats(self, scene: Scene) -> None:
        self._scene, up = scene, scene.next_up
        self.rivals.show(Seats(scene.rivals, ARROWS[up.direction] if up else "", scene.racks))
        if scene.racks:
            self._own_rack.show(scene.racks[scene.own_seat.seat - 1]._replace(habit=""))

    def on_resize(self) -> None:
        self._fit(self.size)

    def _fit(self, size: Size) -> None:
        narrow = is_narrow(self)
        layout = lay_out(size, self._company, narrow)
        self.rivals.seating = layout.seating
        self._game_log.has_speech = not layout.chat
        self._game_log.is_framed = layout.log.height > MEDIUM.height + 2 and not narrow
        for widget, place in (
            (self.rivals, layout.top),
            (self._fuse, layout.top),
            (self.draw_pile, layout.draw_pile),
            (self.discard_pile, layout.discards),
            (self._known_cards, layout.known_cards),
            (self._news, layout.log),
            (self._meter, layout.meter),
            (self.foot, layout.foot),
            (self._tally, layout.tally),
            (self._chatter, layout.chat),
            (self._own_seat, layout.own_seat),
            (self._own_rack, layout.own_rack),
            (self._spotlight, _in_the_midst_of(layout.log)),
        ):
            _put(widget, place)
        self.spotlight(self._spotlight.model)
        self._room_for_known_cards = cards_across(layout.known_cards.width)
        is_open, has_charms = self._company.occasion == "open_hands", self._company.rules.has_charms
        self._known_chips.styles.max_height = 4 if is_open else 1 + narrow + has_charms
        self._doom.styles.height = 3 if layout.log.height > LARGE.height else 1
        self._offer_chips()
        foot, rows = self.foot, layout.foot_rows
        parts: tuple[Widget, ...] = foot.headline, foot.middle, foot.notes
        for part, height in zip(parts, rows, strict=True):
            part.styles.height = height
        for line in (foot.headline, foot.notes):
            line.styles.text_align = "center" if layout.foot.width >= 100 else "left"
        # These two can change while their size does not.
        self.rivals.repaint()
        self._game_log.repaint()

    def _offer_chips(self) -> None:
        """The log gives up a row only to a known card that has no other place."""
        chips = self._known_chips
        known = sum(map(bool, chips.model.pile)) if chips.model else 0
        chips.display = known > self._room_for_known_cards


def _in_the_midst_of(log: Region) -> Region:
    """A small log is covered whole, since a rim of it would only be clutter."""
    across, down = (max(0, spare) // 2 for spare in log.size - _LARGEST_SPOTLIGHT)
    return log.shrink((down, across, down, across)) if down > 1 else log


def _put(widget: Widget, place: Region) -> None:
    widget.display = bool(place)
    widget.styles.offset = place.offset
    widget.styles.width, widget.styles.height = place.size
