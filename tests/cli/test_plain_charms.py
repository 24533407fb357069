"""Charms in the plain interface."""

from exploding_tui.engine.rules import SeatRules
from tools.harness.games import on_file, position

SEAT = (SeatRules(1, ("omen", "slingshot")), SeatRules(2, ("lantern",)))


def test_charms_are_listed_at_the_start_each_turn_and_on_request(run, store):
    game = position("explosive duck", "future skip", "", seats="You,normal", seat=SEAT)
    on_file(store, game)
    start, after = run("resume", typed="future\nC\nskip\n").out.split("Your Omen fired.")
    assert "Otto's habit: dodges only when sure. Never dodges" in start
    assert "Your charms:\n  Omen (2 uses left): Twice a game," in start
    assert "You: Omen (1 use left), Slingshot. Otto (dodges only when sure): Lantern." in after
    assert "  Omen (1 use left): Twice a game," in after
    assert "You played Skip with Slingshot.\nOtto must take 2 turns." in after
