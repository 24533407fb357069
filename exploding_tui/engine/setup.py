"""The first state of a game: dealt from a seed, or laid out by hand."""

from collections import Counter
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.chance import shuffled
from exploding_tui.common.errors import counted
from exploding_tui.engine.cards import NEVER_HELD, Cards, Counts, as_counts, spread
from exploding_tui.engine.cards.traits import LETHAL
from exploding_tui.engine.events import Events, Shown
from exploding_tui.engine.rules import InvalidRules, Rules, SeatRules, check_rules, why_never_held
from exploding_tui.engine.state import DEALING_ROLLS, Hands, State


class Position(Struct, frozen=True, omit_defaults=True):
    """A fixed layout that replaces the set-up."""

    pile: Cards
    hands: Hands
    show_top: int = 0
    """How many cards from the top of the pile everyone sees at the start."""
    show_hands: bool = False
    dealt: bool = False
    """It is a deal that the rules could have made, so they stand as they are."""
    rolls: tuple[Cards, ...] = ()
    """The first shuffles' piles, and the hands that pairs rob, the stolen card first."""


def new_game(rules: Rules, seed: str) -> State:
    """Shuffle and deal. Raises InvalidRules if no game can be played by these rules."""
    check_rules(rules)
    cards = spread(tuple(sorted(rules.pile)))
    safe = shuffled([card for card in cards if card not in LETHAL], seed, 0)
    seats = range(1, rules.players + 1)
    # One card at a time round the table, passing over a seat that has had its share.
    takers = sorted((nth, seat) for seat in seats for nth in range(rules.deal_of(seat)))
    held = [list(spread(rules.hand_of(seat))) for seat in seats]
    for (_, seat), card in zip(takers, safe, strict=False):
        held[seat - 1].append(card)
    dealt, hands = len(takers), tuple(map(tuple, held))
    lethal = tuple([card for card in cards if card in LETHAL])
    return _start(rules, seed, shuffled(safe[dealt:] + lethal, seed, 1), hands)


def from_position(rules: Rules, seed: str, position: Position) -> State:
    """Start from a fixed layout, whose cards become the game's counts unless it is `dealt`."""
    if len(position.hands) != rules.players:
        raise InvalidRules(
            f"the position has {counted(len(position.hands), 'hand')} for "
            f"{counted(rules.players, 'player')}: give one hand a player"
        )
    held = Counter(chain.from_iterable(position.hands))
    for card in NEVER_HELD:
        if held[card]:
            raise InvalidRules(why_never_held(card))
    counts = as_counts(held + Counter(position.pile))
    if position.dealt:
        _check_deal(rules, counts, position.hands)
    else:
        charms = tuple(SeatRules(own.number, own.charms) for own in rules.seat if own.charms)
        rules = replace(rules, deal=0, hand=(), pile=counts, seat=charms)
    check_rules(rules)
    if rules.solo and set(position.pile) == {"explosive"}:
        raise InvalidRules("a solo pile cannot hold only explosives: add a safe card")
    return replace(_start(rules, seed, position.pile, position.hands), fixed_rolls=position.rolls)


def opening_events(position: Position) -> Events:
    """What a position shows to everyone before the first move."""
    top = position.pile[: position.show_top]
    events = [Shown(1, None, top)] if top else []
    if position.show_hands:
        events += [Shown(seat, tuple(sorted(h)), ()) for seat, h in enumerate(position.hands, 1)]
    return tuple(events)


def _check_deal(rules: Rules, counts: Counts, hands: Hands) -> None:
    def is_fair(seat: int, hand: Cards) -> bool:
        fixed = Counter(dict(rules.hand_of(seat)))
        return len(hand) == fixed.total() + rules.deal_of(seat) and fixed <= Counter(hand)

    if counts != rules.counts or not all(is_fair(*each) for each in enumerate(hands, 1)):
        raise InvalidRules("the rules could not have dealt this position: remove its 'dealt'")


def _start(rules: Rules, seed: str, pile: Cards, hands: Hands) -> State:
    return State(
        rules=rules,
        seed=seed,
        rolls=DEALING_ROLLS,
        pile=pile,
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        alive=tuple(range(1, rules.players + 1)),
    )
