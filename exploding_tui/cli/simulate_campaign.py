"""exploding-tui simulate campaign"""

import click

from exploding_tui.analysis.intervals import wilson_interval
from exploding_tui.bots.simulation import in_batches
from exploding_tui.cli.terminal import print_json, print_table, tallied
from exploding_tui.common.errors import counted, printable
from exploding_tui.play.campaign.content import ACTS, FIRST_KIT, KITS
from exploding_tui.play.campaign.contest import WON, RunContest
from exploding_tui.play.campaign.reducer import parse_kit, parse_stake


def simulate_runs(
    bot: str, kit: str | None, stake: str | None, seed: str, asked: int, jobs: int, as_json: bool
) -> None:
    kit = FIRST_KIT if kit is None else parse_kit(kit)
    contest = RunContest(bot, kit, 1 if stake is None else parse_stake(stake), seed)
    ends = tallied(in_batches([bot], contest.play, asked, jobs, size=1), asked)
    runs, wins = ends.total(), ends[WON]
    rate, interval = wins / (runs or 1), wilson_interval(wins, runs)
    lost = [ends[act] for act in range(1, ACTS + 1)]
    if as_json:
        print_json(
            {
                "games": runs,
                "wins": wins,
                "win_rate": rate,
                "interval": interval,
                "lost_in_act": lost,
                "player": bot,
                "kit": kit,
                "stake": contest.stake,
                "seed": seed,
            }
        )
        return
    stopped = f" (stopped early, of {asked:,})" if runs < asked else ""
    setting = f"{KITS[kit].title} kit, stake {contest.stake}, seed {printable(seed)}"
    click.echo(f"{counted(runs, 'run')}{stopped}, {setting}")
    print_table(
        [
            ["bot", "wins", "rate", "95% interval", *(f"lost in act {n + 1}" for n in range(ACTS))],
            [bot, f"{wins:,}", f"{rate:.1%}", "{:.1%}-{:.1%}".format(*interval), *map(str, lost)],
        ]
    )
