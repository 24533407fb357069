"""What each charm adds to the build that suits it best: python -m tools.campaign_charms

The build is a kit's deck and two other charms, picked from a few that the fitted weights suggest.
It then plays fresh quick duels with and without the charm, on the same deals.
"""

from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import mean, stdev

import click

from exploding_tui.play.campaign.content import CARDS_DEALT, KITS
from exploding_tui.play.campaign.worth import worth
from tools.training.campaign import OFFERED, quick_wins, some_matchups

Build = tuple[str, tuple[str, ...]]
_USES_A_PEEK = "omen"
"""The weights know only pairs, so they miss a chain from a kit's charm through a peek to this."""


def likely_builds(charm: str) -> Iterator[Build]:
    for kit, (_, _, deck, own, *_) in KITS.items():
        by_gain = {
            name: worth(deck, (name, charm)) - worth(deck, (name,))
            for name in OFFERED
            if name != charm
        }
        first, second, *_ = sorted(by_gain, key=by_gain.__getitem__, reverse=True)
        yield kit, (first, second)
        for partner in dict.fromkeys((first, _USES_A_PEEK)):
            yield kit, tuple(dict.fromkeys(name for name in (own, partner) if name != charm))


def gains(charm: str, build: Build, hands: int, seed: str) -> list[float]:
    (kit, others), matchups, found = build, some_matchups(), []
    for number in range(hands):
        rng = Random(f"{seed}/{number}")
        hand, matchup = tuple(rng.sample(KITS[kit].deck, CARDS_DEALT)), rng.choice(matchups)
        holding, lacking = (
            quick_wins(hand, charms, matchup, Random(f"{seed}/deals/{number}"))
            for charms in ((*others, charm), others)
        )
        found.append(100 * (holding - lacking))
    return found


@click.command(help=__doc__)
@click.argument("charms", nargs=-1, type=click.Choice(OFFERED))
@click.option("--hands", default=300, type=click.IntRange(12), help="Each plays six deals.")
def main(charms: tuple[str, ...], hands: int) -> None:
    print("| charm | kit | with | points gained (95% interval) |\n|---|---|---|---|")
    for charm in charms or OFFERED:
        kit, others = max(
            likely_builds(charm), key=lambda build: sum(gains(charm, build, hands // 12, "pick"))
        )
        found = gains(charm, (kit, others), hands, "measure")
        margin = 1.96 * stdev(found) / sqrt(hands)
        print(f"| {charm} | {kit} | {', '.join(others)} | {mean(found):.1f} ± {margin:.1f} |")


if __name__ == "__main__":
    main()
