"""Games with charms, for tests."""

from random import Random

from msgspec.structs import replace

from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.rules import SeatRules
from exploding_tui.play.campaign.content import BOSSES, KITS, PILES
from exploding_tui.play.campaign.games import duel_rules
from exploding_tui.play.campaign.run import Matchup, Opponent
from tools.harness.games import position


def charmed(*layout, first="", second="", **options):
    """A position in which the first two seats hold these charms."""
    held = enumerate((first, second), 1)
    seats = tuple(SeatRules(number, tuple(names.split())) for number, names in held if names)
    return position(*layout, seat=seats, **options)


def holding(rules, charm):
    """Both seats hold it, unless that would make a second Doom."""
    seats = (2,) if "doom" in CHARMS[charm].makes else (1, 2)
    return replace(rules, seat=tuple(SeatRules(number, (charm,)) for number in seats))


def boss_duel(name, seed):
    """With any kit's cards, and any five charms that a run could offer."""
    rng, boss = Random(seed), BOSSES[name]
    rivals = tuple(
        Opponent(face, "normal", ("defuse", *boss.loadout.cards), boss.loadout.charms)
        for face in boss.faces
    )
    matchup = Matchup(
        rank="boss", rivals=rivals, pile_name=boss.pile, pile=PILES[boss.pile], yours=boss.yours
    )
    hand = ("defuse", *rng.sample(rng.choice(list(KITS.values())).deck, 4))
    offered = [name for name, charm in CHARMS.items() if charm.rarity != "boss"]
    return duel_rules(matchup, hand, tuple(rng.sample(offered, 5)))
