"""A database with many games in it."""

from itertools import cycle, islice

from exploding_tui.engine import make_rules
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.store import Store
from tools.harness.games import finished


def fill(home, games):
    """A hundred real games, stored over and over."""
    modes = islice(cycle(("party", "tactics", "defuse", "party")), 100)
    records = [finished(make_rules(mode), str(seed)) for seed, mode in enumerate(modes)]
    with Store(Folders(home, home)) as store:
        for record in islice(cycle(records), games):
            store.games.begin(record)
