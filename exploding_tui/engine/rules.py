"""A game's rules as data, what they come to for each seat, and which rules are refused."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import cache, cached_property
from typing import Literal

from msgspec import Struct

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
from exploding_tui.engine.cards.actions import Action, EndTurn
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

Change = Callable[[Verb, Action], Action]
"""A rule that changes what some plays do."""

_NO_ACTION = Action(())


class InvalidRules(BadInput):
    """No game can be played by these rules."""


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

    @cached_property
    def counts(self) -> Counts:
        """Every card in the game."""
        total = Counter(dict(self.pile))
        total.update({card: count * self.players for card, count in self.hand})
        return as_counts(total)

    @cached_property
    def holdable(self) -> Cards:
        """The kinds in this game that a hand can hold."""
        return tuple(card for card, _ in self.counts if card not in NEVER_HELD)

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
        return text if isinstance(text, str) else text(self, action)

    def hand_of(self, seat: int) -> Counts:
        """The cards that everyone knows this seat to start with."""
        return self.hand

    def deal_of(self, seat: int) -> int:
        """How many more it is dealt from the pile."""
        return self.deal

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
        return tuple(_actions_with(self._changes(seat)) for seat in range(self.players + 1))

    def _changes(self, seat: int) -> tuple[Change, ...]:
        return (_burying,) if self.skip == "bury" else ()


@cache
def _actions_with(changes: tuple[Change, ...]) -> dict[Verb, Action]:
    actions = dict(ACTIONS)
    for change in changes:
        actions = {verb: change(verb, action) for verb, action in actions.items()}
    return actions


def _burying(_: Verb, action: Action) -> Action:
    steps = (EndTurn(True, True) if s == EndTurn(may_bury=True) else s for s in action.effect)
    return Action(tuple(steps), action.target)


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
    dealt = rules.deal * rules.players
    for card, _ in rules.hand:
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
        raise InvalidRules(
            f"too few cards to deal {rules.deal} to {counted(rules.players, 'player')}: "
            f"that takes {dealt}, and the pile has {dealable} besides explosives"
        )
    if rules.solo:
        _check_solo(rules, safe_cards=dealable - dealt)


def _check_sizes(rules: Rules) -> None:
    if not 1 <= rules.players <= MAX_PLAYERS:
        raise InvalidRules(f"a game takes 1 to {MAX_PLAYERS} players, not {rules.players}")
    for card, _ in (*rules.hand, *rules.pile):
        if card not in CARDS:
            raise InvalidRules(unknown("card", card, CARDS))
    for what, count in (*rules.hand, *rules.pile, ("deal", rules.deal)):
        if count < 0:
            raise InvalidRules(f"{what} cannot be negative")
    total = sum(count for _, count in rules.counts)
    if total > MAX_CARDS:
        raise InvalidRules(f"too many cards: {total:,}, and the limit is {MAX_CARDS:,}")


def _check_solo(rules: Rules, safe_cards: int) -> None:
    if social := [card for card, _ in rules.counts if card in NEEDS_RIVALS]:
        raise InvalidRules(f"a solo game cannot have {listed(social, 'or')}: add a player")
    if rules.combos:
        raise InvalidRules("a solo game cannot have combos: turn them off or add a player")
    if not safe_cards:
        raise InvalidRules("a solo pile cannot hold only explosives once dealt: add a safe card")
