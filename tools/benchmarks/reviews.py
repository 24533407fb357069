"""How long a review and a hint take from a cold start: python -m tools.benchmarks.reviews"""

import asyncio
from time import perf_counter

from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.coach.hints import hint
from exploding_tui.coach.reviews import review_game
from exploding_tui.engine import make_rules
from exploding_tui.narration.story import winner_of
from tools.harness.games import dealt, finished, seen_by


async def seconds(task, *arguments):
    """In a new process, and then again in the same one."""
    executor, times = SubprocessExecutor(), []
    for _ in range(2):
        start = perf_counter()
        await executor.run(task, *arguments)
        times.append(perf_counter() - start)
    await executor.close()
    return "{:.2f} s cold, {:.3f} s warm".format(*times)


async def main():
    for mode, players in (("party", 4), ("mayhem", 8)):
        rules = make_rules(mode, players=players)
        games = (finished(rules, str(seed)) for seed in range(50))
        game = max(games, key=lambda game: len(game.moves))
        print(f"{mode}, the longest of 50 random games ({len(game.moves)} moves)")
        print("  baseline, replaying it:", await seconds(winner_of, game))
        print("  the winner's review:", await seconds(review_game, game, winner_of(game)))
        print("  a hint:", await seconds(hint, *seen_by(dealt(rules), 1), game.names))


if __name__ == "__main__":
    asyncio.run(main())
