"""Training for `hard` and the coach's judge. See "Training" in docs/bots.md."""
