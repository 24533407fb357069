"""Makes the bank of puzzles, and measures it. docs/puzzles.md says how."""
