"""The pixel pictures and the colours, as plain data for the terminal and the page alike."""
