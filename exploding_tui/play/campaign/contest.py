"""Many runs by one bot, for `simulate campaign`."""

from collections import Counter
from functools import partial

from msgspec import Struct

from exploding_tui.bots.protocol import kept_from_the_terminal
from exploding_tui.bots.roster import make_bot
from exploding_tui.play.campaign.reducer import new_run
from exploding_tui.play.campaign.simulation import play_run

WON = 0


class RunContest(Struct, frozen=True):
    bot: str
    kit: str
    stake: int
    seed: str

    def play(self, runs: range) -> Counter[int]:
        """How many were won, and how many ended in each act. Each has a seed of its own."""
        with kept_from_the_terminal():
            starts = (new_run(f"{self.seed}/{number}", self.kit, self.stake) for number in runs)
            ends = (play_run(start, partial(make_bot, self.bot)) for start in starts)
            return Counter(WON if run.won else run.act for run in ends)
