"""A custom game while it is being edited."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.bots.roster import DEFAULT_LEVEL, LEVELS
from exploding_tui.common.cycling import cycled
from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import check_distinct, parse_name
from exploding_tui.engine import Card, Rules
from exploding_tui.engine.modes import MODES, TABLE_SIZES, Choices, mode_for, resolve
from exploding_tui.engine.record import Seat
from exploding_tui.engine.rules import MAX_CARDS, MAX_PLAYERS

Holder = Literal["pile", "hand"]

_SEAT_KINDS = (None, *LEVELS)


class Draft(Struct, frozen=True):
    """Only what the user has set is kept, so the rest follows the mode and the number of seats."""

    choices: Choices
    seats: tuple[Seat, ...]

    def __post_init__(self) -> None:
        """It may have been read from the database, which must never name code to load."""
        known = self.choices.mode in MODES and all(seat.bot in _SEAT_KINDS for seat in self.seats)
        if not known or not 1 <= len(self.seats) <= MAX_PLAYERS:
            raise ValueError("not a game that the set-up screen could have made")
        for seat in self.seats:
            parse_name(seat.bot or seat.name)

    @property
    def full_choices(self) -> Choices:
        choices = replace(self.choices, players=len(self.seats))
        choices = choices.reseated(range(1, len(self.seats) + 1))  # the rest may yet come back
        sizes = TABLE_SIZES.get(self._mode_rules.mode)
        if sizes and len(self.seats) not in sizes:
            # The rules want this count set by the user, who has it in front of them here.
            explosives = self._mode_rules.count("explosive")
            return choices.over(Choices(pile={"explosive": explosives}))
        return choices

    @property
    def shown(self) -> Rules:
        """The rules as they stand, valid or not."""
        return self.full_choices.applied_to(self._mode_rules)

    @property
    def _mode_rules(self) -> Rules:
        return mode_for(self.choices.mode or "", len(self.seats))

    def rules(self) -> Rules:
        """Raises BadInput, naming the cause, if this game cannot be played."""
        check_distinct(seat.name for seat in self.seats if not seat.bot)
        return resolve(self.full_choices)

    @property
    def is_playable(self) -> bool:
        try:
            self.rules()
        except BadInput:
            return False
        return True

    def with_mode(self, mode: str) -> "Draft":
        choices = Choices(mode=mode, seat=self.choices.seat)
        return Draft(choices, self.seats).with_players(MODES[mode].players)

    def with_players(self, players: int) -> "Draft":
        players = min(max(players, 1), MAX_PLAYERS)
        return replace(self, seats=(*self.seats, *[Seat("", DEFAULT_LEVEL)] * players)[:players])

    def with_rule(self, key: str, value: object) -> "Draft":
        return replace(self, choices=replace(self.choices, **{key: value}))

    def count(self, holder: Holder, card: Card) -> int:
        return dict(self.shown.pile if holder == "pile" else self.shown.hand).get(card, 0)

    def with_count(self, holder: Holder, card: Card, count: int) -> "Draft":
        counts = self.choices.pile if holder == "pile" else self.choices.hand
        return self.with_rule(holder, counts | {card: min(max(count, 0), MAX_CARDS)})

    def with_deal(self, cards: int) -> "Draft":
        return self.with_rule("deal", min(max(cards, 0), MAX_CARDS))

    def with_seat(self, index: int, seat: Seat) -> "Draft":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_next_kind(self, index: int, by: int) -> "Draft":
        seat = self.seats[index]
        kind = cycled(_SEAT_KINDS, seat.bot, by)
        return self.with_seat(index, Seat(seat.name or f"Player {index + 1}", kind))
