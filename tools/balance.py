"""Measure Mayhem's decks with games between `hard` bots: `python -m tools.balance`."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from exploding_tui.bots.arena import steps
from exploding_tui.bots.hard import HardBot
from exploding_tui.bots.simulation import available_cores
from exploding_tui.engine import Card, Rules, make_rules, new_game
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import JUNK
from exploding_tui.engine.cards.traits import LETHAL
from exploding_tui.engine.modes import MAYHEM_PLAYERS
from exploding_tui.engine.moves import SINGLE_PLAYS, cards_laid

PILE = range(14, 31)
TURNS = (15, 50)
LATEST_SCARE = 2
WIDEST_GAP = 5

_HEADER = """\
| players | pile | median turns | first scare | wins by seat, % | widest gap | missed |
|---|---|---|---|---|---|---|"""


class Game(NamedTuple):
    winner: int | None
    turns: int
    first_scare: float
    """When an explosive or Doom was first drawn, in rounds of as many turns as there are seats."""
    played: set[Card]
    """An action card counts only when played for its action, and junk in a combo."""


def play(rules: Rules, seed: str) -> Game:
    state = new_game(rules, seed)
    scares, turns = [], 0
    played: set[Card] = set()
    for after, events in steps(state, [HardBot() for _ in state.alive], seed):
        turns = state.turn_number
        for event in events:
            if isinstance(event, ev.Drew) and event.card in LETHAL:
                scares.append(turns)
            elif isinstance(event, ev.Noped):
                played.add("nope")
            elif isinstance(event, ev.Played) and event.move.card in (None, *JUNK):
                played.update(cards_laid(event.move, event.wilds))
        state = after
    return Game(state.winner, turns, scares[0] / rules.players, played)


def row(rules: Rules, games: list[Game]) -> str:
    pile = len(new_game(rules, "").pile)
    turns = median(game.turns for game in games)
    scare = median(game.first_scare for game in games)
    wins = Counter(game.winner for game in games)
    shares = [100 * wins[seat] / len(games) for seat in range(1, rules.players + 1)]
    gap = max(abs(share - 100 / rules.players) for share in shares)
    playable = [card for card in (*SINGLE_PLAYS, *JUNK) if rules.count(card)]
    targets = {
        "pile": pile in PILE,
        "turns": TURNS[0] <= turns <= TURNS[1],
        "first scare": scare <= LATEST_SCARE,
        "fair seats": gap <= WIDEST_GAP,
        **{f"plays {card}": any(card in game.played for game in games) for card in playable},
    }
    missed = ", ".join(name for name, met in targets.items() if not met) or "none"
    seats = " ".join(f"{share:.1f}" for share in shares)
    return (
        f"| {rules.players} | {pile} | {turns:g} | {scare:.2f} | {seats} | {gap:.1f} | {missed} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="at each size of table")
    parser.add_argument(
        "--players", type=int, nargs="+", choices=MAYHEM_PLAYERS, default=MAYHEM_PLAYERS
    )
    parser.add_argument("--seed", default="balance")
    parser.add_argument("--jobs", type=int, default=available_cores())
    options = parser.parse_args()
    if min(options.games, options.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    print(_HEADER)
    with ProcessPoolExecutor(options.jobs) as pool:
        for players in options.players:
            rules = make_rules("mayhem", players=players)
            seeds = [f"{options.seed}/{players}/{game}" for game in range(options.games)]
            games = list(pool.map(partial(play, rules), seeds, chunksize=10))
            print(row(rules, games), flush=True)


if __name__ == "__main__":
    main()
