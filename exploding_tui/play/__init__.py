"""The kinds of game: free play, puzzles, practice and the Daily."""
