"""What a seat is shown."""

from exploding_tui.engine import Rules
from exploding_tui.engine.cards.actions import Action, Peek
from exploding_tui.narration.faces import seats_of
from exploding_tui.present.scene import Count, SceneBuilder
from exploding_tui.storage.settings import Settings
from tools.harness.games import position, seen_by

PILE = "duck explosive sock sock sock sock sock"


def scene_of(game, seat):
    builder = SceneBuilder(game.rules, seats_of(game, Settings().portrait), seat, "")
    return builder.scene(*seen_by(game, seat))


def test_the_top_of_the_pile_is_shown_as_deep_as_this_seat_can_peek(monkeypatch):
    usual = Rules.action

    def seat_two_sees_five(rules, seat, verb):
        return Action((Peek(5),)) if (seat, verb) == (2, "future") else usual(rules, seat, verb)

    monkeypatch.setattr(Rules, "action", seat_two_sees_five)
    game = position(PILE, "future", "future")
    assert [scene_of(game, seat).peek_depth for seat in (1, 2)] == [3, 5]


def test_without_the_meter_there_is_no_risk_or_hider_but_the_count_stays():
    game = position(PILE, "", "defuse", moves="draw, draw, insert 4", seats="You,easy")
    scene = scene_of(game, 1)
    assert (scene.danger.hider, scene.danger.risk.guessed) == ("Pip", True)
    danger = scene.without_the_meter().danger
    assert (danger.risk, danger.hider, danger.explosives) == (None, None, 1)


def test_the_tally_counts_the_discards_and_puts_junk_last():
    tally = scene_of(position("duck explosive", "skip skip", "", moves="skip"), 2).tally
    assert Count("skip", gone=1, left=1) in tally
    assert tally[-1] == Count("duck", gone=0, left=1)
