"""Fit what charms and cards are worth, for the chooser of `simulate campaign`.

Random builds play quick duels against rivals and bosses, and a logistic regression explains the
wins. Run it after changing a charm or the rivals.
"""

import argparse
import json
from pathlib import Path
from random import Random

import numpy as np
from msgspec.structs import replace

from exploding_tui.bots.playout import Sights, play_on, quick_move
from exploding_tui.engine import new_game
from exploding_tui.engine.cards import Cards
from exploding_tui.engine.charms import CHARMS
from exploding_tui.play.campaign import content, offers, worth
from exploding_tui.play.campaign.games import YOU, duel_rules
from exploding_tui.play.campaign.reducer import new_run
from exploding_tui.play.campaign.run import Matchup

DEALS_A_BUILD = 6
SMALLEST_WEIGHT = 0.04
OFFERED = [name for name, charm in CHARMS.items() if charm.rarity != "boss"]


def random_build(rng: Random) -> tuple[Cards, tuple[str, ...]]:
    deck = list(rng.choice([*content.KITS.values()]).deck)
    deck += ["sock"] * rng.choice((0, 0, 0, 2))
    deck += rng.choices([*content.CARD_PRICES], k=rng.randrange(4))
    family = CHARMS[rng.choice(OFFERED)].family
    tickets = [4 if CHARMS[name].family == family else 1 for name in OFFERED]
    charms = dict.fromkeys(rng.choices(OFFERED, tickets, k=rng.choice((1, 3, 4, 5, 5))))
    return tuple(rng.sample(deck, len(deck) - rng.randrange(3))), tuple(charms)


def some_matchups() -> list[Matchup]:
    runs = (
        replace(new_run(f"fit {seed}"), act=act, duel=duel, rolls=seed)
        for seed in range(12)
        for act in (1, 2, 3)
        for duel in (1, 3)
    )
    return [offers.matchups(run)[0] for run in runs]


def quick_wins(hand: Cards, charms: tuple[str, ...], matchup: Matchup, rng: Random) -> float:
    rules, wins = duel_rules(matchup, ("defuse", *hand), charms), 0
    for _ in range(DEALS_A_BUILD):
        state, sights = new_game(rules, str(rng.random())), Sights([0] * (rules.players + 1))
        wins += play_on(state, sights, quick_move(state, sights, rng), rng)[0] == YOU
    return wins / DEALS_A_BUILD


def fitted(builds: list[dict[str, float]], won: list[float]) -> dict[str, float]:
    """By Newton's method, with a penalty that keeps a pair near zero until the duels insist."""
    names = sorted({name for build in builds for name in build})
    column = {name: place for place, name in enumerate(names)}
    parts = np.zeros((len(builds), len(names)), np.float32)
    for row, build in zip(parts, builds, strict=True):
        row[[column[name] for name in build]] = [*build.values()]
    penalty, weights = np.array([_penalty(name) for name in names]), np.zeros(len(names))
    # The curvature at even odds bounds the true one, so it is worked out only once.
    step = np.linalg.inv(DEALS_A_BUILD / 4 * (parts.T @ parts) + np.diag(penalty))
    for _ in range(40):
        errors = 1 / (1 + np.exp(-parts @ weights.astype(np.float32))) - np.array(won, np.float32)
        weights -= step @ (DEALS_A_BUILD * (errors @ parts) + penalty * weights)
    return dict(zip(names, weights.tolist(), strict=True))


def _penalty(name: str) -> float:
    if "+" not in name:
        return 0.5
    return 40 if all(part in CHARMS for part in name.split("+")) else 1.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--builds", type=int, default=30_000)
    count, rng, matchups = parser.parse_args().builds, Random("worth"), some_matchups()
    builds, won = [], []
    for _ in range(count):
        (deck, charms), against = random_build(rng), rng.randrange(len(matchups))
        hand = tuple(rng.sample(deck, content.CARDS_DEALT))
        builds.append(worth.parts_of(deck, charms) | {f"matchup {against}": 1.0})
        won.append(quick_wins(hand, charms, matchups[against], rng))
    kept = {
        name: round(weight, 2)
        for name, weight in fitted(builds, won).items()
        if abs(weight) >= SMALLEST_WEIGHT and not name.startswith("matchup")
    }
    path = Path(worth.__file__).with_name(worth.WEIGHTS_FILE)
    path.write_text(json.dumps(kept, indent=0) + "\n", encoding="utf-8")
    print(f"{len(kept)} weights from {count * DEALS_A_BUILD:,} duels, {np.mean(won):.0%} won")


if __name__ == "__main__":
    main()
