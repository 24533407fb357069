"""Runs that are built by hand, so that no rebalancing changes what a test sees."""

from unittest.mock import patch

from msgspec.structs import replace

from exploding_tui.engine.cards import as_counts
from exploding_tui.engine.record import Seat
from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.games import duel_record
from exploding_tui.play.campaign.run import Matchup, Milestone, Opponent, Run, RunChoice
from exploding_tui.play.campaign.saving import Campaign
from exploding_tui.play.series import Series
from exploding_tui.ui.kit import requests

PILE = as_counts({"explosive": 1, "blank": 7, "skip": 1, "future": 1})
FOG = as_counts({"explosive": 1, "blank": 5, "shuffle": 2, "future": 1, "swap": 1, "dig": 1})
HAND = ("defuse", "attack", "attack", "future", "skip", "nope")
FIVE = ("omen", "spyglass", "shovel", "lantern", "gavel")


def matchup(name, level="normal", hand=HAND, charms=(), pile=PILE, rank="rival", **more):
    rivals = tuple(Opponent(each, level, hand, charms) for each in name.split())
    return Matchup(rank=rank, rivals=rivals, pile_name="A pile", pile=pile, **more)


PIP, TILLY = matchup("Pip", "easy", HAND[:4]), matchup("Tilly", "easy", HAND[:4], pile=FOG)
JUNO = matchup("Juno", charms=("gavel", "boomerang"))
WREN = matchup("Wren", charms=("shovel", "lantern", "strongbox"), pile=FOG)
BOSS = matchup("Vesper", rank="boss", boss="blindfold", yours=("blindfold",))
TWINS = matchup("Mira Kato", rank="boss", boss="twins")
ELITE = matchup("Mira", "planner", charms=("omen", "spyglass"), rank="elite")
OFFERS = (RunChoice("charm", "gavel"), RunChoice("charm", "sledge"), RunChoice("coins", number=8))
REWARDS = at.Rewards(OFFERS, PIP, (("win", 4), ("spare cards", 2), ("long draws", 4)))
SHOP = at.Shop(
    (
        RunChoice("charm", "boomerang", price=9),
        RunChoice("charm", "strongbox", price=13),
        RunChoice("charm", "sledge", price=18),
        RunChoice("card", card="attack", price=8),
        RunChoice("card", card="nope", price=6),
        RunChoice("card", card="dig", price=4),
        RunChoice("removal", price=5),
        RunChoice("restock", price=5),
    )
)
HAULS = (0, 2, 5, 9, 14, 20, 27, 35)
WON_ONE = (Milestone(1, "rival", "Pip", True),)
ACT_ONE = (
    *WON_ONE,
    Milestone(1, "shop"),
    Milestone(1, "rival", "Bram", False),
    Milestone(1, "vault"),
    Milestone(1, "boss", "blindfold", True),
)
LATER = (*ACT_ONE, Milestone(2, "wager"), Milestone(2, "rival", "Otto", True))
WHOLE = (
    *LATER,
    Milestone(2, "elite", "Mira", True),
    Milestone(2, "rival", "Juno", True),
    Milestone(2, "shop"),
    Milestone(2, "boss", "anchor", True),
    Milestone(3, "chest", won=True),
    Milestone(3, "rival", "Edda", True),
    Milestone(3, "rest"),
    Milestone(3, "rival", "Ravi", True),
    Milestone(3, "shop"),
    Milestone(3, "boss", "twins", True),
)


def early(stage, **changes):
    run = Run(
        seed="5eed",
        chosen=False,
        kit="seer",
        stake=1,
        lives=3,
        coins=14,
        charms=("omen",),
        deck=("future", "future", "future", "skip", "skip", "attack", "shuffle", "nope"),
        bosses=("blindfold", "anchor", "twins"),
        stage=stage,
        path=WON_ONE,
        duel=1 if isinstance(stage, at.Rewards | at.Defeat) else 2,
        seen=FIVE,
    )
    return replace(run, **changes)


def later(stage, **changes):
    deck = ("future", "future", "alter", "skip", "skip", "flee", "attack", "dig", "shuffle", "nope")
    usual = {"act": 2, "lives": 2, "charms": FIVE[:3], "deck": deck, "path": LATER}
    return early(stage, **usual | changes)


def keep(store, run, is_first=False):
    """As if the player had come this far."""
    campaign = Campaign(store)
    with patch("exploding_tui.play.campaign.reducer.new_run", return_value=run):
        for _ in range(1 if is_first else 2):
            campaign.start()


def kept(store):
    return Campaign(store).run


def opening(run):
    """A run's last screen follows its last game."""
    if not run.over:
        return requests.Open("campaign")
    duel = duel_record(at.Duel(PIP, HAND, "1"), (), Seat("You", you=True), "Campaign: duel")
    return requests.ShowResult(replace(duel, origin="campaign"), Series())
