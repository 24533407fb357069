"""The campaign's screens: a run between its duels, the choice of a kit, and the collection."""
