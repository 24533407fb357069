"""A client trusts its host no more than the host trusts it. Each check raises BadMessage."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from exploding_tui.analysis.meter import Meter, insight_of, onlooker
from exploding_tui.common.errors import BadInput, printable
from exploding_tui.common.text import check_distinct, parse_name
from exploding_tui.engine import Rules, View, parse_move, redact
from exploding_tui.engine.cards.traits import LETHAL
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.choices import CHOICES
from exploding_tui.engine.events import Events, Triggered
from exploding_tui.engine.modes import resolve
from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.replay import last_state
from exploding_tui.engine.rules import REVISION, check_rules
from exploding_tui.narration.meter import meter_for
from exploding_tui.narration.narrator import Narrator
from exploding_tui.net.links import parse_address
from exploding_tui.protocol.room import RoomState
from exploding_tui.protocol.table import TableInfo, Update
from exploding_tui.protocol.wire import Ended

_LONGEST_TEXT = 300


class BadMessage(BadInput):
    """The host sent what no table could."""


def as_text(text: str) -> str:
    return printable(text[:_LONGEST_TEXT])


def vet_room(room: RoomState) -> None:
    with _vetting("the lobby"):
        names = [person.name for person in room.people]
        claims = [name for claim in room.claims for name in (claim.asker, claim.wanted)]
        bots = filter(
            None,
            [
                *(p.bot for p in room.people),
                *(c.bot for c in room.chairs),
                *(c.rival for c in room.chairs),
            ],
        )
        _check_names([*names, *claims, *bots, *room.winners, room.owner or room.you])
        _check_names([room.asking_for or room.you, room.host or room.you, *room.removed])
        evening = room.evening
        scorers = [*(each.name for each in evening.standings), *(a.name for a in evening.awards)]
        _check_names([*scorers, *room.waiting, *(bet.player for bet in room.bets)])
        _require(
            all(charm in CHARMS for charm in room.offer) and room.drafted in (None, *room.offer)
        )
        _require(not evening.is_over or any(each.rank == 1 for each in evening.standings))
        _require(re.fullmatch(r"[a-z0-9][a-z0-9-]{0,40}", room.doors.ssh_alias or "none"))
        _check_rules(room.rules, room.label, len(room.chairs))
        _require(resolve(room.choices) == room.rules and room.owner in (None, *names))
        _require(all(chair.person in (None, *names) for chair in room.chairs))
        _require(room.you in names and room.doors.addresses)
        _require(all(parse_address(address, "") == address for address in room.doors.addresses))
        _require(all(as_text(link) == link for link in room.links))


def vet_info(info: TableInfo) -> None:
    with _vetting("the start of a game"):
        _check_seats(info.names, [seat.bot for seat in info.seats])
        _check_rules(info.rules, info.label, len(info.seats))
        _require(info.networked and info.origin in ("random", "chosen") and len(info.mine) <= 1)
        _require(all(1 <= seat <= len(info.seats) for seat in info.mine))


def vet_ending(ended: Ended, followed: TableInfo | None) -> Record:
    """The record as this player's history keeps it, from their own seat."""
    record = ended.record
    with _vetting("the end of a game"):
        _check_seats(record.names, [seat.bot for seat in record.seats])
        _check_rules(record.rules, record.label, len(record.seats))
        _require(record.origin in ("random", "chosen") and record.position is None)
        _require(ended.seat in (None, *range(1, len(record.seats) + 1)))
        _require(1 <= record.engine <= REVISION and ended.game > 0 and last_state(record).over)
        _require(all(1 <= number <= len(record.moves) for number in record.stood_in))
        _require(0 <= (ended.started or 0) < 2**33)
        if followed:
            game = followed.rules, followed.names, followed.you
            _require((record.rules, record.names, ended.seat) == game)
    seats = [
        Seat(seat.name, seat.bot, you=not seat.bot)
        if number == ended.seat
        else Seat(seat.name, seat.bot, remote=seat.remote or not seat.bot)
        for number, seat in enumerate(record.seats, 1)
    ]
    return replace(record, seats=tuple(seats))


class UpdateVetter:
    """It reads each update as a screen would, so that no screen meets one that it cannot read."""

    def __init__(self, info: TableInfo) -> None:
        self._info = info
        self._narrator = Narrator(info.names, info.you, info.rules)
        self._meter: Meter | None = None

    def vet(self, update: Update, all_events: Events) -> None:
        info, view, ask = self._info, update.view, update.ask
        seats = range(1, len(info.seats) + 1)
        with _vetting("a move"):
            _require((view.rules, view.seat) == (info.rules, info.you))
            _check_view(view, seats)
            _require(
                ask is None or (ask.seat == info.you and ask.legal and ask.legal == view.legal)
            )
            _require(ask is None or (ask.seat in view.alive and not view.over))
            _require(ask is None or ask.seconds is None or 0 <= ask.seconds < 10**5)
            for remark in update.remarks:
                _require(remark.seat in seats and as_text(remark.text) == remark.text)
            for event in update.events:
                _require(event.seat in seats)
                if isinstance(event, Triggered):
                    _require(event.charm in info.rules.charms_of(event.seat))
                self._narrator.tell(event)
            self._infer(view, all_events)

    def _infer(self, view: View, events: Events) -> None:
        shown = onlooker(view)
        if shown.seat != view.seat:
            events = tuple(redact(event, None) for event in events)
        meter = self._meter = meter_for(self._info.seats, shown, events, self._meter)
        # A screen that opens later works back from this view, so it must agree with the events.
        _require(tuple(hand.size for hand in meter.hands.values()) == view.hand_sizes)
        _require(len(meter.pile) == view.pile_size)
        insight = insight_of(meter)
        _require(insight.risk is None or 0 <= insight.risk.chance <= 1)


def _check_view(view: View, seats: range) -> None:
    cards = sum(count for _, count in view.rules.counts) + len(view.made)
    _require(all(seat in seats and name in view.rules.charms_of(seat) for seat, name in view.fired))
    _require(sorted((*view.alive, *view.out)) == list(seats) and len(view.hand_sizes) == len(seats))
    _require(all(0 <= size <= cards for size in (view.pile_size, *view.hand_sizes)))
    _require(view.over or {view.turn, view.to_act, *view.waiting} <= set(view.alive))
    _require(view.turn in seats and view.winner in (None, *seats) and view.direction in (1, -1))
    _require((view.phase == "nope") == (view.play is not None) and view.owed >= 1)
    for move in (*view.legal, *([view.play] if view.play else [])):
        _require(move.target in (None, *seats) and parse_move(str(move)) == move)
    _require(view.play is None or view.play.is_play)
    for choice in CHOICES:
        _require(all((move.verb == choice) == (view.phase == choice) for move in view.legal))
    _require(view.to_insert in LETHAL and view.doom_slot in (None, *range(1, view.pile_size + 1)))


def _check_names(names: Iterable[str]) -> None:
    _require(all(parse_name(name) == name for name in names))


def _check_seats(names: tuple[str, ...], bots: list[str | None]) -> None:
    _check_names([*names, *(bot for bot in bots if bot is not None)])
    check_distinct(names)
    _require("You" not in names)


def _check_rules(rules: Rules, label: str, seats: int) -> None:
    check_rules(rules)
    _check_names([rules.mode, label])
    _require(rules.players == seats > 1)


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("it does not add up")


@contextmanager
def _vetting(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # made-up events can trip the inference in any number of ways
        raise BadMessage(f"what the host sent about {what} makes no sense") from error
