"""A game's rules as data, what they come to for each seat, and which rules are refused."""

from collections import Counter
from collections.abc import Collection
from functools import cached_property, lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, counted, listed, unknown
from exploding_tui.engine.cards import (
    CARDS,
    DEFINITIONS,
    NEEDS_RIVALS,
    NEVER_HELD,
    Card,
    Cards,
    Counts,
    as_counts,
)
from exploding_tui.engine.cards.actions import Action
from exploding_tui.engine.charms.catalogue import CHARMS, burying
from exploding_tui.engine.moves import ACTIONS, SINGLE_PLAYS, Verb

AfterDefuse = Literal["reshuffle", "insert"]
SkipRule = Literal["bury", "pass"]

REVISION = 1
"""Stored with each game, so that a version which does not know its rules can refuse it."""

MAX_PLAYERS = 10
MAX_CARDS = 1000


FIRST_RULES = frozenset(
    ("mode", "players", "deal", "after_defuse", "skip", "combos", "hand", "pile")
)
"""The fields that every game has. A later one is written and hashed only when a game sets it."""

MAX_CHARMS = 12

_NO_ACTION = Action(())


class InvalidRules(BadInput):
    """No game can be played by these rules."""


class SeatRules(Struct, frozen=True, omit_defaults=True):
    """What one seat has of its own."""

    number: int
    charms: tuple[str, ...] = ()
    hand: Counts | None = None
    deal: int | None = None
    """These two take the place of the game's."""


class Rules(Struct, frozen=True, dict=True, kw_only=True):
    """Fully resolved rules. All of this is public, and `mode` is only a label."""

    mode: str = "custom"
    players: int = 1
    deal: int = 0
    after_defuse: AfterDefuse = "reshuffle"
    skip: SkipRule = "bury"
    combos: bool = False
    hand: Counts = ()
    pile: Counts = ()
    seat: tuple[SeatRules, ...] = ()
    """For those that have any, in the order of their numbers."""
    safe_peeks: bool = False
    """See the Future cannot be Noped."""

    @cached_property
    def counts(self) -> Counts:
        """Every card that the game starts with."""
        total = Counter(dict(self.pile))
        for seat in range(1, self.players + 1):
            total.update(dict(self.hand_of(seat)))
        return as_counts(total)

    @cached_property
    def kinds(self) -> Cards:
        """Every kind in the game, with those that a charm can make."""
        made = (card for own in self.seat for name in own.charms for card in CHARMS[name].makes)
        return tuple(sorted({*dict(self.counts), *made}))

    @cached_property
    def holdable(self) -> Cards:
        """The kinds in this game that a hand can hold."""
        return tuple(card for card in self.kinds if card not in NEVER_HELD)

    @cached_property
    def has_charms(self) -> bool:
        return any(own.charms for own in self.seat)

    @cached_property
    def heeded_cues(self) -> frozenset[str]:
        """All that could set off a charm in this game."""
        charms = (CHARMS[name] for own in self.seat for name in own.charms)
        return frozenset(charm.when.cue for charm in charms if charm.when)

    @cached_property
    def has_nopes(self) -> bool:
        return "nope" in self.holdable

    @cached_property
    def later_rules(self) -> dict[str, object]:
        """The fields beyond the first ones that this game sets."""
        usual, later = Rules(), (name for name in self.__struct_fields__ if name not in FIRST_RULES)
        return {n: getattr(self, n) for n in later if getattr(self, n) != getattr(usual, n)}

    def is_within(self, known: Collection[str]) -> bool:
        """Whatever models the rules by itself names the fields that it knows, and asks this."""
        return all(name in known for name in (*FIRST_RULES, *self.later_rules))

    def action(self, seat: int | None, verb: Verb) -> Action:
        """What a play does when this seat makes it. None is a seat with no rules of its own."""
        return self._actions[seat or 0][verb]

    @cached_property
    def possible_actions(self) -> frozenset[Action]:
        """All that any seat could do by playing one of this game's cards alone."""
        verbs = [verb for card in self.holdable if (verb := SINGLE_PLAYS.get(card)) in ACTIONS]
        return frozenset(actions[verb] for actions in self._actions[1:] for verb in verbs)

    def help(self, seat: int | None, card: Card) -> str:
        """What a card does in this seat's hand."""
        text, verb = DEFINITIONS[card].help, SINGLE_PLAYS.get(card)
        action = self.action(seat, verb) if verb in ACTIONS else _NO_ACTION
        rules = self if self.inserts_for(seat) else replace(self, after_defuse="reshuffle")
        return text if isinstance(text, str) else text(rules, action)

    def deepest_peek(self, seat: int | None) -> int:
        """How far down the pile any card that this seat plays can show it."""
        return max(self.action(seat, verb).peek_depth for verb in ACTIONS)

    def charms_of(self, seat: int | None) -> tuple[str, ...]:
        return self._own[seat or 0].charms

    def hand_of(self, seat: int) -> Counts:
        """The cards that everyone knows this seat to start with."""
        return self.hand if (hand := self._own[seat].hand) is None else hand

    def deal_of(self, seat: int) -> int:
        """How many more it is dealt from the pile."""
        return self.deal if (deal := self._own[seat].deal) is None else deal

    def protected(self, seat: int | None) -> Cards:
        """The kinds that no theft can take from this seat."""
        return tuple([card for name in self.charms_of(seat) for card in CHARMS[name].protects])

    def inserts_for(self, seat: int | None) -> bool:
        return self.inserts and not any(CHARMS[name].fumbles for name in self.charms_of(seat))

    @property
    def inserts(self) -> bool:
        """Whether a player chooses where the explosive that they have defused goes back."""
        return self.after_defuse == "insert"

    def count(self, card: Card) -> int:
        return dict(self.counts).get(card, 0)

    @property
    def solo(self) -> bool:
        return self.players == 1

    @cached_property
    def _actions(self) -> tuple[dict[Verb, Action], ...]:
        buries = self.skip == "bury"
        return tuple(_actions_with(buries, self.safe_peeks, own.charms) for own in self._own)

    @cached_property
    def _own(self) -> tuple[SeatRules, ...]:
        """By seat. The first is for no seat."""
        given = {own.number: own for own in self.seat}
        return tuple(given.get(seat, SeatRules(seat)) for seat in range(self.players + 1))


@lru_cache(maxsize=256)
def _actions_with(buries: bool, safe_peeks: bool, charms: tuple[str, ...]) -> dict[Verb, Action]:
    changes = [charm.change for name, charm in CHARMS.items() if name in charms and charm.change]
    actions = dict(ACTIONS)
    for change in [burying] * buries + [_peeking_safely] * safe_peeks + changes:
        actions = {verb: change(verb, action) for verb, action in actions.items()}
    return actions


def _peeking_safely(verb: Verb, action: Action) -> Action:
    return replace(action, can_be_noped=False) if verb == "future" else action


def fewest_explosives(players: int) -> int:
    return max(1, players - 1)


def why_never_held(card: Card) -> str:
    if card == "doom":
        return "a starting hand cannot hold doom: put it in the pile"
    return f"a starting hand cannot hold {card}s: put them in the pile"


def check_rules(rules: Rules) -> None:
    """Raise InvalidRules, naming the cause, unless a game can be played by these rules."""
    _check_sizes(rules)
    pile = dict(rules.pile)
    explosives, dooms = pile.get("explosive", 0), pile.get("doom", 0)
    needed = fewest_explosives(rules.players)
    dealable = sum(pile.values()) - explosives - dooms
    seats = range(1, rules.players + 1)
    dealt = sum(map(rules.deal_of, seats))
    for card, _ in (pair for seat in seats for pair in rules.hand_of(seat)):
        if card in NEVER_HELD:
            raise InvalidRules(why_never_held(card))
    if dooms > 1:
        raise InvalidRules(f"a game can have only one doom, not {dooms}")
    if explosives + dooms < needed:
        with_doom = ", and doom, which counts as one" if dooms else ""
        raise InvalidRules(
            f"too few explosives: a game of {counted(rules.players, 'player')} needs "
            f"at least {needed}, and the pile has {explosives}{with_doom}"
        )
    if dealt and "blank" in pile:
        raise InvalidRules("blanks cannot be dealt: remove them from the pile, or set deal to 0")
    if dealt > dealable:
        each = "" if dealt != rules.deal * rules.players else f" {rules.deal}"
        raise InvalidRules(
            f"too few cards to deal{each} to {counted(rules.players, 'player')}: "
            f"that takes {dealt}, and the pile has {dealable} besides explosives"
        )
    _check_charms(rules, dooms)
    if rules.solo:
        _check_solo(rules, safe_cards=dealable - dealt)


def _check_sizes(rules: Rules) -> None:
    if not 1 <= rules.players <= MAX_PLAYERS:
        raise InvalidRules(f"a game takes 1 to {MAX_PLAYERS} players, not {rules.players}")
    numbers = [own.number for own in rules.seat]
    if stray := [number for number in numbers if not 1 <= number <= rules.players]:
        game = f"a game of {counted(rules.players, 'player')}"
        raise InvalidRules(f"{game} has no seat {stray[0]}: remove its rules, or add a player")
    if numbers != sorted(set(numbers)):
        raise InvalidRules("each seat's own rules must be given once, in order")
    hands = [pair for own in rules.seat for pair in own.hand or ()]
    deals = [("deal", own.deal or 0) for own in rules.seat]
    for card, _ in (*rules.hand, *rules.pile, *hands):
        if card not in CARDS:
            raise InvalidRules(unknown("card", card, CARDS))
    for what, count in (*rules.hand, *rules.pile, *hands, *deals, ("deal", rules.deal)):
        if count < 0:
            raise InvalidRules(f"{what} cannot be negative")
    total = sum(count for _, count in rules.counts)
    if total > MAX_CARDS:
        raise InvalidRules(f"too many cards: {total:,}, and the limit is {MAX_CARDS:,}")


def _check_charms(rules: Rules, dooms: int) -> None:
    for own in rules.seat:
        if len(own.charms) > MAX_CHARMS:
            raise InvalidRules(f"a seat can hold {MAX_CHARMS} charms, not {len(own.charms)}")
        for name in own.charms:
            if name not in CHARMS:
                raise InvalidRules(unknown("charm", name, CHARMS))
            if own.charms.count(name) > 1:
                raise InvalidRules(f"seat {own.number} holds {name} twice: keep one")
            if rules.solo and CHARMS[name].needs_rivals:
                raise InvalidRules(f"a solo game cannot have the charm {name}: add a player")
            dooms += CHARMS[name].makes.count("doom")
            if dooms > 1:
                raise InvalidRules(f"a game can have only one doom, and {name} would add another")


def _check_solo(rules: Rules, safe_cards: int) -> None:
    if social := [card for card, _ in rules.counts if card in NEEDS_RIVALS]:
        raise InvalidRules(f"a solo game cannot have {listed(social, 'or')}: add a player")
    if rules.combos:
        raise InvalidRules("a solo game cannot have combos: turn them off or add a player")
    if not safe_cards:
        raise InvalidRules("a solo pile cannot hold only explosives once dealt: add a safe card")
