from collections import Counter
from itertools import permutations

import pytest

from exploding_tui.common import chance
from exploding_tui.engine import InvalidRules, Rules, make_rules, new_game, view
from tools.harness.games import state_at


@pytest.mark.parametrize(
    ("mode", "hand", "pile"),
    [
        ("roulette", (), {"explosive": 1, "blank": 16}),
        ("defuse", ("defuse",), {"explosive": 1, "blank": 16, "defuse": 2}),
        (
            "tactics",
            ("defuse", "future", "skip"),
            {"explosive": 2, "blank": 12, "defuse": 1, "future": 2, "skip": 1},
        ),
    ],
)
def test_solo_modes(mode, hand, pile):
    state = new_game(make_rules(mode), "1")
    assert (state.hands, Counter(state.pile)) == ((hand,), pile)
    assert (state.rules.after_defuse, state.rules.skip) == ("reshuffle", "bury")


@pytest.mark.parametrize(("players", "size"), [(2, 35), (3, 29), (4, 23), (5, 16)])
def test_party_deal(players, size):
    state = new_game(make_rules("party", players=players), "1")
    assert (len(state.pile), state.pile.count("explosive"), state.to_act) == (size, players - 1, 1)
    assert all(len(hand) == 8 and "defuse" in hand for hand in state.hands)
    assert dict(state.rules.pile)["defuse"] == (1 if players == 5 else 2)


def test_rivals_adjust_a_mode_but_never_what_the_user_set():
    rules = make_rules("tactics", players=5)
    assert (rules.skip, dict(rules.pile)["explosive"]) == ("pass", 4)
    assert dict(make_rules("tactics", players=2).pile)["explosive"] == 2
    rules = make_rules("party", players=5, skip="bury", pile={"defuse": 2, "explosive": 6})
    assert (rules.skip, dict(rules.pile)["defuse"], dict(rules.pile)["explosive"]) == ("bury", 2, 6)


def test_party_takes_six_once_the_explosives_are_set():
    assert make_rules("party", players=6, pile={"explosive": 5}).players == 6


@pytest.mark.parametrize(
    ("mode", "changes", "cause"),
    [
        ("defuse", {"pile": {"explosive": 0}}, "too few explosives"),
        ("defuse", {"players": 4, "pile": {"explosive": 2}}, "at least 3"),
        ("roulette", {"pile": {"blank": 0}}, "only explosives"),
        ("defuse", {"deal": 2, "pile": {"blank": 0}}, "only explosives"),
        ("defuse", {"hand": {"explosive": 1}}, "cannot hold explosives"),
        ("defuse", {"hand": {"blank": 1}}, "cannot hold blanks"),
        ("defuse", {"deal": 1}, "blanks cannot be dealt"),
        ("party", {"deal": 13}, "too few cards"),
        *(("defuse", {"pile": {card: 1}}, card) for card in ("attack", "favor", "nope", "duck")),
        ("defuse", {"hand": {"sock": 1}}, "sock"),
        ("defuse", {"combos": True}, "combos"),
        ("party", {"players": 1}, "2 to 5"),
        ("party", {"players": 6}, "2 to 5"),
        ("defuse", {"players": 11}, "1 to 10"),
        ("defuse", {"pile": {"blank": 997}}, "1,001"),
        ("defuse", {"pile": {"blank": -1}}, "negative"),
        ("defuse", {"pile": {"defuze": 1}}, "did you mean 'defuse'"),
        ("prty", {}, "did you mean 'party'"),
    ],
)
def test_refused_rules(mode, changes, cause):
    with pytest.raises(InvalidRules, match=cause):
        make_rules(mode, **changes)


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        (("blank", ""), "too few explosives"),
        (("explosive", "defuse"), "only explosives"),
        (("explosive blank", "explosive"), "cannot hold"),
        (("explosive blank", "nope"), "solo"),
    ],
)
def test_a_position_is_checked_like_any_rules(layout, cause):
    with pytest.raises(InvalidRules, match=cause):
        state_at(*layout)


def test_there_is_no_view_for_a_seat_that_does_not_exist():
    with pytest.raises(ValueError, match="no seat 0"):
        view(new_game(make_rules(), "1"), 0)


def test_the_order_of_the_counts_does_not_change_a_deal():
    counts = (("blank", 5), ("explosive", 1), ("skip", 2))
    piles = {new_game(Rules(pile=order), "s").pile for order in permutations(counts)}
    assert len(piles) == 1


def chi_square(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_every_order_is_equally_likely():
    orders = Counter(chance.shuffled("abcde", "uniform", counter) for counter in range(36_000))
    assert 72 < chi_square(orders, 120) < 173  # 0.02% to 99.9% for 119 degrees of freedom


def test_the_explosive_is_equally_likely_anywhere():
    rules = make_rules("roulette")
    places = Counter(new_game(rules, str(seed)).pile.index("explosive") for seed in range(8500))
    assert chi_square(places, 17) < 39.3  # 99.9% for 16 degrees of freedom


def test_a_tie_between_keys_loses_no_card(monkeypatch):
    keys = iter([(7, 7, 1), (3, 1, 2)])
    monkeypatch.setattr(chance, "unpack", lambda *_: next(keys))
    assert chance.shuffled("abc", "s", 0) == ("b", "c", "a")
