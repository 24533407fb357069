"""What a run's screen shows and offers at one moment."""

from typing import Literal, NamedTuple

from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.run import Run
from exploding_tui.play.campaign.saving import Campaign
from exploding_tui.present.campaign.ending import Ending, ending
from exploding_tui.present.campaign.rivals import last_explosion
from exploding_tui.present.campaign.stage import StageWords, describe, wager_chance
from exploding_tui.ui.campaign.sheet import Hotspot
from exploding_tui.ui.campaign.spots import button, charm_spot, option_spot

BEGIN, NEW_RUN, COLLECTION = button("Begin"), button("New run"), button("Collection")
BACK_TO_THE_GAME, TO_THE_DAILY = button("Play on"), button("Daily")

Preface = Literal["basics", "boss"]
"""What is read before an act's first choice."""


class RunStep(NamedTuple):
    run: Run
    words: StageWords
    offers: tuple[Hotspot, ...]
    """Those that are pictured, and then the buttons."""
    charms: tuple[Hotspot, ...]
    """Those that you hold. In a shop they can be sold."""
    preface: Preface | None = None
    ending: Ending | None = None
    blast: str = ""
    """How the duel that has just been fought ended."""

    @property
    def buttons(self) -> list[Hotspot]:
        return [spot for spot in self.offers if spot.is_button]

    @property
    def first(self) -> Hotspot:
        """Where the pointer starts. A hurried Enter must not spend coins badly."""
        stage, open_now = self.run.stage, [spot for spot in self.offers if not spot.refusal]
        if isinstance(stage, at.Wager):
            chance = wager_chance(stage)
            return open_now[0 if chance * stage.prize > (1 - chance) * stage.stake else -1]
        return open_now[0]


def step_of(campaign: Campaign, announced_act: int) -> RunStep:
    run = campaign.run
    assert run
    words = describe(run)
    if not campaign.is_first_run:
        words = words._replace(teaching="")
    in_a_shop = isinstance(run.stage, at.Shop)
    sales = {o.choice.charm: o for o in words.options if in_a_shop and o.choice.kind == "sell"}
    offers = [option_spot(o, in_a_shop) for o in words.options if o not in sales.values()]
    charms = []
    for name in run.charms:
        spot = charm_spot("yours", name)
        if sale := sales.get(name):
            text = f"{spot.text} Sell it: {sale.price}."
            spot = spot._replace(text=text, verb="Sell", choice=sale.choice)
        charms.append(spot)
    step = RunStep(run, words, tuple(offers) or (BACK_TO_THE_GAME,), tuple(charms))
    if isinstance(run.stage, at.Rewards | at.Defeat) and (duel := campaign.last_game()):
        step = step._replace(blast=last_explosion(duel))
    if run.over:
        return step._replace(
            offers=(TO_THE_DAILY if campaign.day else NEW_RUN, COLLECTION), ending=ending(campaign)
        )
    if announced_act != run.act and _act_has_just_begun(run):
        is_new = campaign.is_first_run and run.act == 1
        return step._replace(offers=(BEGIN,), preface="basics" if is_new else "boss")
    return step


def _act_has_just_begun(run: Run) -> bool:
    asks_first = isinstance(run.stage, at.Doors if run.act > 1 else at.Meeting)
    return asks_first and all(milestone.act < run.act for milestone in run.path)
