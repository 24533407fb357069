"""A run in words, as plain data, for the full screen and for lines of text alike."""
