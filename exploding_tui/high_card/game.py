"""The shuffle, the deal and the winner."""

from collections.abc import Sequence

from msgspec import Struct

from exploding_tui.common.chance import shuffled
from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import check_distinct, parse_name, split_list
from exploding_tui.high_card.cards import NEW_DECK, Deck, PokerCard

DEFAULT_PLAYERS = ("Joe", "Bill", "Jim")


class Holding(Struct, frozen=True):
    player: str
    card: PokerCard

    def __str__(self) -> str:
        return f"{self.player} {self.card}"


def parse_players(text: str) -> tuple[str, ...]:
    players = tuple(parse_name(name) for name in split_list(text))
    if not 2 <= len(players) <= len(NEW_DECK):
        raise BadInput(
            f"High Card takes 2 to 52 players, not {len(players)}: name them like Joe,Bill,Jim"
        )
    check_distinct(players)
    return players


def shuffle_deck(seed: str, round_number: int = 1) -> Deck:
    return shuffled(NEW_DECK, seed, round_number)


def deal_order(players: int) -> tuple[int, ...]:
    """Indexes of the players as they are dealt to: the last-named, then on from the first."""
    return (players - 1, *range(players - 1))


def deal(players: Sequence[str], deck: Deck) -> tuple[Holding, ...]:
    """One card each off the top, listed in the order that the players were named."""
    cards = dict(zip(deal_order(len(players)), deck, strict=False))
    return tuple(Holding(player, cards[index]) for index, player in enumerate(players))


def ranked(holdings: Sequence[Holding]) -> list[Holding]:
    """Best card first."""
    return sorted(holdings, key=lambda holding: holding.card, reverse=True)


def why_ahead(holdings: Sequence[Holding]) -> str:
    """What sets the best of two or more cards above the next."""
    best, second = (holding.card for holding in ranked(holdings)[:2])
    if best.rank == second.rank:
        return f"{best.rank_name}s tie, and {best.suit_name} beat {second.suit_name}"
    return f"{best.rank_name} outranks {second.rank_name}"


def transcript(players: Sequence[str], deck: Deck) -> list[str]:
    holdings = deal(players, deck)
    return [
        " ".join(map(str, NEW_DECK)),
        " ".join(map(str, deck)),
        *map(str, holdings),
        f"The winner is {ranked(holdings)[0]}",
    ]
