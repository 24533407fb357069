"""The campaign: a run of short duels, in which you build a deck and a set of charms."""
