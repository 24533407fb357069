"""Where the table's parts go, and which turns the log keeps. No app runs here."""

from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st
from textual.geometry import Region, Size

from exploding_tui.engine import make_rules
from exploding_tui.present.transcript import LogEntry
from exploding_tui.ui.art import portraits
from exploding_tui.ui.art.cards import SMALL
from exploding_tui.ui.kit.sizes import SHORT
from exploding_tui.ui.table.game_log import fitted_rows
from exploding_tui.ui.table.layout import Company, lay_out
from exploding_tui.ui.table.seating import Occasion
from tests.strategies import any_rules

BOARDS = st.one_of(
    st.builds(Size, st.integers(44, 75), st.integers(27, 70)),
    st.builds(Size, st.integers(76, 260), st.integers(20, 70)),
)
"""A terminal less its title and its keys."""


@given(any_rules(most_players=10), st.lists(BOARDS, min_size=20, max_size=20), st.data())
def test_the_parts_fit_the_board_and_never_overlap(rules, sizes, data):
    has_chat, is_seated = data.draw(st.tuples(st.booleans(), st.booleans()))
    company = Company(rules, rules.players - is_seated, has_chat, data.draw(st.from_type(Occasion)))
    for size in sizes:
        layout = lay_out(size, company, narrow=size.width < SHORT.width)
        parts = [part for part in layout if isinstance(part, Region) and part]
        assert all(size.region.contains_region(part) for part in parts)
        assert not any(one.intersection(other) for one, other in combinations(parts, 2))
        assert all((layout.top, layout.meter, layout.foot))
        assert min(layout.log.height, layout.draw_pile.height) >= SMALL.height


@given(st.integers(2, 10), st.lists(BOARDS, min_size=20, max_size=20), st.data())
def test_racks_have_room_at_every_table(players, sizes, data):
    rules, is_seated = make_rules(players=players), data.draw(st.booleans())
    occasion, own = data.draw(st.tuples(st.sampled_from(["game", "replay"]), st.integers(1, 12)))
    company = Company(rules, players - is_seated, True, occasion, own, rivals_rack_rows=2)
    for size in sizes:
        layout = lay_out(size, company, narrow=size.width < SHORT.width)
        parts = [part for part in layout if isinstance(part, Region) and part]
        assert all(size.region.contains_region(part) for part in parts)
        assert not any(one.intersection(other) for one, other in combinations(parts, 2))
        assert layout.own_rack
        assert layout.seating.rack_rows or layout.seating.rack_width
        assert min(layout.log.height, layout.draw_pile.height) > SMALL.height


def test_on_a_large_table_the_faces_outweigh_the_piles():
    layout = lay_out(Size(200, 53), Company(make_rules("party"), 3, has_chat=True), narrow=False)
    assert layout.seating.face == portraits.LARGE
    assert layout.seating.face.area > layout.draw_pile.area
    assert all(part.x >= 150 for part in (layout.tally, layout.chat, layout.own_seat))


ROUND = (
    LogEntry(("old",), "play", is_fresh=False),
    LogEntry(("a theft",), "you", is_fresh=True),
    LogEntry(("a very long turn", "a turn"), "play", is_fresh=True),
    LogEntry(("a quip",), "banter", is_fresh=True),
    LogEntry(("a draw",), "minor", is_fresh=True),
    LogEntry(("newest",), "minor", is_fresh=True),
)


def test_a_log_that_is_short_of_rows_gives_up_the_least_first():
    logs = ([text for text, _ in fitted_rows(ROUND, 11, height)] for height in range(7, 1, -1))
    assert list(logs) == [
        ["old", "a theft", "a very long", "turn", "a quip", "a draw", "newest"],
        ["a theft", "a very long", "turn", "a quip", "a draw", "newest"],
        ["a theft", "a very long", "turn", "a draw", "newest"],
        ["a theft", "a turn", "a draw", "newest"],
        ["a theft", "a turn", "newest"],
        ["a theft", "newest"],
    ]
