"""Random four-player Party games beside RLCard's UNO, on one core.

pip install rlcard && python -m tools.benchmarks.engine

Limits: at least 1.5x UNO's steps and 1,200 games a second, and at most 4x the cost of a move on
the large deck.
"""

from random import Random
from statistics import median
from time import perf_counter

from rlcard.games.uno.game import UnoGame

from exploding_tui.engine import legal_moves, make_rules, new_game, reduce

ROUNDS = 7


def party(rules, games, choose):
    steps, start = 0, perf_counter()
    for _ in range(games):
        state = new_game(rules, str(choose(range(10**9))))
        while moves := legal_moves(state):
            state, _ = reduce(state, choose(moves))
            steps += 1
    seconds = perf_counter() - start
    return steps / seconds, games / seconds


def uno(games, choose):
    game, steps, start = UnoGame(num_players=4), 0, perf_counter()
    for _ in range(games):
        state, _ = game.init_game()
        while not game.is_over():
            state, _ = game.step(choose(state["legal_actions"]))
            steps += 1
    return steps / (perf_counter() - start)


def main():
    choose, rules = Random(1).choice, make_rules("party")
    large = make_rules("party", pile={card: 10 * count for card, count in rules.pile})
    rounds = [
        (*party(rules, 1500, choose), uno(2000, choose), party(large, 1000, choose)[0])
        for _ in range(ROUNDS)
    ]
    steps, games, peer, large_steps = map(median, zip(*rounds, strict=True))
    print(f"RLCard UNO: {peer:,.0f} steps/s")
    print(f"Party: {steps:,.0f} steps/s, {steps / peer:.2f}x, {games:,.0f} games/s")
    print(f"ten times the deck: {steps / large_steps:.2f}x the cost of a move")


if __name__ == "__main__":
    main()
