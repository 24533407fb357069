"""A table that several machines share: its lobby, its people, and one game after another."""
