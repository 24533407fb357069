from collections import Counter

import pytest

from exploding_tui.common.errors import BadInput
from exploding_tui.high_card import game
from exploding_tui.high_card.cards import NEW_DECK, parse_deck

NEW = (
    "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD "
    "2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS AS"
)
DECK = (
    "QC 10C 10H 8S 5D 10D 3H 5S 2H 3C 4H AC 9D 2C 4S QS AS 8D 2S KC KD 8C JH 9C 4C 7D "
    "9S JS 7C 6C 8H 5C 4D 6S AH KH 2D AD 9H 10S JC 3D KS QH 6H QD 7H JD 3S 5H 6D 7S"
)


def holdings(*names):
    cards = {str(card): card for card in NEW_DECK}
    return [game.Holding(name, cards[name]) for name in names]


@pytest.mark.parametrize(
    "deck",
    [DECK, DECK.lower(), DECK.replace(" ", ","), "\ufeff" + DECK.replace(" ", " ,\r\n")],
)
def test_the_six_lines(run, deck):
    printed = run("high-card", "--plain", "--deck", deck)
    assert printed == (0, f"{NEW}\n{DECK}\nJoe 10C\nBill 10H\nJim QC\nThe winner is Jim QC\n", "")


def test_suit_symbols_are_read():
    assert parse_deck(DECK.replace("H", "♥").replace("S", "♠")) == parse_deck(DECK)


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        (DECK.replace("QC ", ""), "is missing QC"),
        (DECK.replace("QC", "7S"), "repeats 7S and is missing QC"),
        (DECK.replace("QC", "1X"), "unknown card '1X'"),
        ("", "and 46 more"),
    ],
)
def test_a_bad_deck_names_the_card(run, deck, cause):
    assert run("high-card", "--deck", deck).refused(cause)


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        (("AS", "KH"), "Ace outranks King"),
        (("10S", "9H"), "10 outranks 9"),
        (("7H", "7D"), "7s tie, and Hearts beat Diamonds"),
        (("QD", "QC"), "Queens tie, and Diamonds beat Clubs"),
        (("2C", "2S"), "2s tie, and Clubs beat Spades"),
    ],
)
def test_rank_then_suit(cards, why):
    dealt = holdings(*reversed(cards))
    assert (game.ranked(dealt)[0].player, game.why_ahead(dealt)) == (cards[0], why)


def test_with_52_players_the_ace_of_hearts_wins():
    dealt = game.deal([str(seat) for seat in range(52)], game.shuffle_deck("1"))
    assert sorted(holding.card for holding in dealt) == sorted(NEW_DECK)
    assert str(game.ranked(dealt)[0].card) == "AH"


def test_a_seed_gives_the_same_shuffle(run):
    assert run("high-card", "--seed", "a") == run("high-card", "--seed", "a")
    assert run("high-card").out != run("high-card").out


def test_no_seat_is_luckier():
    deals = (game.deal("abcd", game.shuffle_deck("fair", number)) for number in range(4000))
    wins = Counter(game.ranked(dealt)[0].player for dealt in deals)
    assert sum((count - 1000) ** 2 / 1000 for count in wins.values()) < 16.3


def test_names_as_people_paste_them():
    assert game.parse_players("\ufeff Ann ,Bo  Peep,\r\n李雷，[/],") == (
        "Ann",
        "Bo Peep",
        "李雷",
        "[/]",
    )


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("Ann", "2 to 52"),
        (",".join(map(str, range(53))), "not 53"),
        ("Ann,ann", "twice"),
        ("Ann,\x1b[31m", "control character"),
        ("Ann," + "李" * 13, "24 cells"),
    ],
)
def test_bad_names(names, cause):
    with pytest.raises(BadInput, match=cause):
        game.parse_players(names)
