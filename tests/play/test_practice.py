"""Taking over a recorded game."""

import pytest
from msgspec.structs import replace

from exploding_tui.bots.arena import play_out
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import make_rules
from exploding_tui.engine.record import Seat
from exploding_tui.engine.replay import Playback, last_state
from exploding_tui.match.lineup import rematch
from exploding_tui.play.history import counts
from exploding_tui.play.kinds import begin
from exploding_tui.play.practice import take_over
from tools.harness.games import finished, seen_by

MAYHEM = finished(make_rules("mayhem"), "5", "You,hard,normal,easy")
either_deal = pytest.mark.parametrize("afresh", [False, True], ids=["same", "afresh"])


@pytest.fixture(autouse=True)
def one_fresh_deal(monkeypatch):
    monkeypatch.setattr("secrets.token_hex", lambda _: "5eed")


@either_deal
def test_the_seat_sees_what_it_saw_then(afresh):
    playback = Playback(MAYHEM)
    for moment in range(0, playback.last, 9):
        practice = take_over(MAYHEM, 2, moment, afresh)
        assert seen_by(practice, 2) == (playback.view(moment, 2), playback.events(moment, 2))


def test_only_a_fresh_deal_moves_a_card():
    then = last_state(replace(MAYHEM, moves=MAYHEM.moves[:20]))
    assert last_state(take_over(MAYHEM, 1, 20, afresh=False)) == then
    assert last_state(take_over(MAYHEM, 1, 20, afresh=True)).pile != then.pile


@pytest.mark.parametrize("moment", [10, 40, 70])
def test_bots_that_count_cards_can_play_a_fresh_deal_out(moment):
    practice = take_over(MAYHEM, 1, moment, afresh=True)
    history, bots = Playback(practice).all_events(moment), [make_bot("hard") for _ in range(4)]
    assert play_out(last_state(practice), bots, "1", history) in (1, 2, 3, 4)


@either_deal
def test_it_is_stored_whole_and_counts_for_nothing(store, afresh):
    daily = replace(finished(make_rules("tactics"), "2030-01-02"), origin="daily")
    begin(store, daily)
    practice = take_over(daily, 1, len(daily.moves), afresh)
    store.games.begin(practice)
    assert [counts(game) for game in store.games.all()] == [False, True]
    assert replace(store.games.open(2).record, digest=None) == practice


def test_bots_take_the_other_seats_and_no_custom_bot_is_loaded():
    seats = (Seat("You", you=True), Seat("Bo", remote=True), Seat("X", "a:X"), Seat("Mira", "hard"))
    practice = take_over(replace(MAYHEM, seats=seats), 4, 0, afresh=False)
    assert [seat.bot for seat in practice.seats] == ["normal", "normal", "normal", None]
    assert [seat.you for seat in practice.seats] == [False, False, False, True]
    assert "You" not in practice.names


def test_the_rematch_of_a_fresh_deal_is_a_new_game():
    again = rematch(take_over(MAYHEM, 1, 20, afresh=True))
    assert (again.position, again.moves, again.rules) == (None, (), MAYHEM.rules)
