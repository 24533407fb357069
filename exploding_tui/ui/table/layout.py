"""Where each part of the table goes, for the room there is. No widget is here."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from textual.geometry import Region, Size

from exploding_tui.engine import Rules
from exploding_tui.present.charms import shown_habit
from exploding_tui.present.forecast import can_know_the_pile
from exploding_tui.protocol.table import SeatInfo
from exploding_tui.ui.art.cards import LARGE, MEDIUM, SMALL, CardSize
from exploding_tui.ui.table.piles import PILE_MARGIN
from exploding_tui.ui.table.racks import PICTURED, USUAL_NAME_WIDTH
from exploding_tui.ui.table.seating import FRAME, NO_SEATS, Occasion, Seating, best_seating
from exploding_tui.ui.table.tally import WIDTH_FOR_TWO_COLUMNS

NOWHERE = Region()
_NARROWEST_LOG = 38
_NARROWEST_WITH_DISCARDS = 60
_SMALLEST_WITH_A_SIDE = Size(100, 24)
_SHORTEST_MIDDLE = SMALL.height + 1
_SHORTEST_CHAT = 7
_HAND_AS_TILES = 3
_OWN_SEATS = ((Size(44, 14), 12), (Size(28, 16), 18), (Size(24, 8), 0))
"""The viewer's panel, largest first, each with the rows that it must leave for the rest."""


class Company(NamedTuple):
    """What a layout has to hold."""

    rules: Rules
    seats_shown: int
    has_chat: bool
    occasion: Occasion = "game"
    own_charms: int = 0
    """The most that the rack above the hand will hold."""
    rivals_rack_rows: int = 0
    """What a rival's rack would like: a row for charms, and one for a habit."""

    def with_racks(self, seats: Sequence[SeatInfo], viewers: Sequence[int]) -> Self:
        """`viewers` are the seats whose hands may come to be shown. Several are rivals too."""
        rules, numbers = self.rules, range(1, len(seats) + 1)
        viewers = numbers if rules.solo else viewers
        own = max((len(rules.charms_of(seat)) for seat in viewers), default=0)
        rows = (
            bool(rules.charms_of(seat)) + bool(shown_habit(rules, seats[seat - 1]))
            for seat in numbers
            if [seat] != list(viewers)
        )
        return self._replace(own_charms=own, rivals_rack_rows=max(rows, default=0))

    @property
    def needs_rows_for_hands(self) -> bool:
        """Such a table gives up its notes, and then the pictures of its own hand."""
        return self.occasion == "replay" and not self.rules.solo


class FootRows(NamedTuple):
    headline: int
    hand: int
    notes: int


class Layout(NamedTuple):
    """A part that there is no room for is NOWHERE."""

    top: Region
    """The rivals, or the fuse of a solo game."""
    seating: Seating
    draw_pile: Region
    discards: Region
    known_cards: Region
    log: Region
    meter: Region
    foot: Region
    foot_rows: FootRows
    tally: Region
    chat: Region
    own_seat: Region
    own_rack: Region


class _Shares(NamedTuple):
    """One way to share out the rows."""

    foot: FootRows
    own_rack: int = 0
    rivals_racks: int = 0


def lay_out(size: Size, company: Company, narrow: bool) -> Layout:
    """Racks are as rich as they can be while the piles keep their room, and then the faces."""
    foot = _foot_rows(size, company, narrow)
    if not (company.own_charms or company.rivals_rack_rows):
        return _lay_out(size, company, narrow, _Shares(foot))
    layouts = [_lay_out(size, company, narrow, each) for each in _shares(size, company, foot)]

    def merit(layout: Layout) -> tuple[int, bool, bool]:
        has_faces = bool(layout.seating.face) or company.rules.solo
        return (
            min(layout.log.height, _SHORTEST_MIDDLE),
            layout.foot_rows.hand >= foot.hand,
            has_faces,
        )

    return max(layouts, key=merit)


def _shares(size: Size, company: Company, foot: FootRows) -> Iterator[_Shares]:
    """The most generous first."""
    width, count = size.width - _side_width(size) - 2, company.own_charms
    pictured = -(-count // ((width + 1) // (PICTURED.width + 1))) * PICTURED.height
    named, least = -(-count * USUAL_NAME_WIDTH // width), min(1, count)
    rivals, rivals_least = company.rivals_rack_rows, min(1, company.rivals_rack_rows)
    short = foot._replace(notes=max(foot.notes - 1, min(1, foot.notes)))
    yield from (_Shares(foot, own, rivals) for own in (pictured, named))
    tiled = short._replace(hand=min(foot.hand, _HAND_AS_TILES + foot.notes - short.notes))
    for rows in (short, tiled):
        yield _Shares(rows, named, rivals)
        yield _Shares(rows, named, rivals_least)
        yield _Shares(rows, least, rivals_least)


def _lay_out(size: Size, company: Company, narrow: bool, shares: _Shares) -> Layout:
    side_width = _side_width(size)
    width, rows = size.width - side_width, shares.foot
    seating, top = _top(size, width, company, narrow, shares)
    if company.needs_rows_for_hands and not (seating.face or seating.style.is_listed):
        rows = rows._replace(hand=min(rows.hand, _HAND_AS_TILES))
        seating, top = _top(size, width, company, narrow, shares._replace(foot=rows))
    foot = Region(0, size.height - sum(rows), width, sum(rows))
    rack = Region(1, foot.y - shares.own_rack, width - 2, shares.own_rack)
    meter = Region(0, rack.y - 1, width, 1)
    middle = Region(0, top.bottom, width, meter.y - top.bottom)
    if middle.height > LARGE.height + 2:
        middle = middle.shrink((0, 0, 1, 0))
    if seating.face and not seating.style.is_framed and middle.height > _SHORTEST_MIDDLE:
        middle = middle.shrink((1, 0, 0, 0))  # or the faces would touch the cards
    side_top = top.bottom if top.width > width else top.y
    side = Region(width, side_top, max(0, side_width - 1), size.height - side_top)
    return Layout(
        top, seating, *_middle(middle, company), meter, foot, rows, *_side(side, company), rack
    )


def _side_width(size: Size) -> int:
    least = _SMALLEST_WITH_A_SIDE
    if size.width < least.width or size.height < least.height:
        return 0
    return min(48, max(27, size.width // 4 + 2))


def _foot_rows(size: Size, company: Company, narrow: bool) -> FootRows:
    card = MEDIUM if size.height >= 34 and not narrow else SMALL
    hand = card.height + 1 if company.rules.holdable else 0
    notes = 4 if narrow else 2 if size.height >= 22 else 1
    headline = 2 if narrow else 3 if size.height >= 38 else 1
    return FootRows(headline, hand, 0 if company.needs_rows_for_hands else notes)


def _top(
    size: Size, width: int, company: Company, narrow: bool, shares: _Shares
) -> tuple[Seating, Region]:
    """The rivals spread over the side as well, if that gives them larger faces or saves rows."""
    is_fair = size.height >= 30 and not narrow
    middle = 12 if size.height >= 38 else 10 if is_fair else _SHORTEST_MIDDLE
    if shares.own_rack >= PICTURED.height:  # the piles make way for the pictures, not the faces
        middle = max(_SHORTEST_MIDDLE, middle - 3)
    count = max(1, company.seats_shown)
    height = size.height - sum(shares.foot) - 1 - shares.own_rack - middle
    beside, across = (
        best_seating(count, Size(each, height), narrow, company.occasion, shares.rivals_racks)
        for each in (width, size.width)
    )
    margin = 1 if size.height >= 46 else 0
    if company.rules.solo:
        fuse = Region(0, margin, width, 2 if narrow else 3 if size.height >= 30 else 1)
        return NO_SEATS, fuse
    if across.face.area > beside.face.area or beside.height - across.height > FRAME:
        return across, Region(0, margin, size.width, across.height)
    return beside, Region(0, margin, width, beside.height)


def _middle(room: Region, company: Company) -> tuple[Region, Region, Region, Region]:
    """The two piles, the known cards beneath them, and the log."""
    rules = company.rules
    piles = 2 if room.width >= _NARROWEST_WITH_DISCARDS else 1
    beneath = SMALL.height + 1 if can_know_the_pile(rules) or company.occasion != "game" else 0

    def fits(card: CardSize, below: int) -> bool:
        wide_enough = piles * (card.width + PILE_MARGIN) + _NARROWEST_LOG <= room.width
        return wide_enough and card.height + 1 + below <= room.height

    # Beside rivals, the largest cards would dwarf the faces.
    card = LARGE if rules.solo and fits(LARGE, beneath) else MEDIUM if fits(MEDIUM, 0) else SMALL
    beneath = beneath if card != SMALL and fits(card, beneath) else 0
    width, height = card.width + PILE_MARGIN, min(room.height, card.height + 1)
    gap = 1 if beneath and height + beneath < room.height else 0
    y = room.y + (room.height - height - gap - beneath) // 2
    draw_pile = Region(0, y, width, height)
    discards = Region(width, y, width, height) if piles == 2 else NOWHERE
    known = Region(2, y + height + gap, piles * width - 2, beneath) if beneath else NOWHERE
    left = piles * width + 1
    return draw_pile, discards, known, Region(left, room.y, room.width - left - 1, room.height)


def _side(room: Region, company: Company) -> tuple[Region, Region, Region]:
    """The tally, the chat and the viewer's own seat. The tally is served first."""
    if not room.width:
        return NOWHERE, NOWHERE, NOWHERE
    kinds, least_chat = len(company.rules.kinds), _SHORTEST_CHAT if company.has_chat else 0
    tally = kinds + FRAME
    if tally + least_chat > room.height and room.width >= WIDTH_FOR_TWO_COLUMNS:
        tally = -(-kinds // 2) + FRAME
    spare = room.height - tally
    fitting = (
        panel.height
        for panel, left in _OWN_SEATS
        if panel.width <= room.width and panel.height + max(left, least_chat) <= spare
    )
    own = next(fitting, 0)
    chat = spare - own if company.has_chat and spare >= least_chat else 0
    tally = room.height - own - chat
    x, y, width, _ = room
    return (
        Region(x, y, width, tally),
        Region(x, y + tally, width, chat) if chat else NOWHERE,
        Region(x, room.bottom - own, width, own) if own else NOWHERE,
    )
