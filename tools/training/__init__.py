"""Training for `hard` and the coach's judge. See docs/training.md."""
