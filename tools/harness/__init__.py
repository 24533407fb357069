"""What the tests, the benchmarks and the drills all use to run the game."""
