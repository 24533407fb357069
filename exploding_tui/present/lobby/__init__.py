"""An online table between its games, for the full screen and the page alike."""
