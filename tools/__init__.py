"""Programs that make the data that the game ships with. They are not in the wheel."""
