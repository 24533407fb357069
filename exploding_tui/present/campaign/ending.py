"""A finished run, told."""

from typing import NamedTuple

from exploding_tui.analysis.knowledge import percent
from exploding_tui.common.errors import listed, printable
from exploding_tui.engine.charms import CHARMS
from exploding_tui.narration.narrator import card_list
from exploding_tui.play.campaign.content import KITS, STAKES
from exploding_tui.play.campaign.run import Milestone, Run
from exploding_tui.play.campaign.saving import Campaign
from exploding_tui.present.campaign.rivals import boss_title
from exploding_tui.present.campaign.stage import outcome

_DUELS = ("rival", "elite", "boss")


class Ending(NamedTuple):
    title: str
    lead: str
    path: tuple[str, ...]
    """A line for each act."""
    deck: str
    charms: str
    closest_call: str
    """Empty if no risk was taken."""
    opened: tuple[str, ...]
    """A sentence for each kit and stake that the run has unlocked."""
    share: str


def ending(campaign: Campaign) -> Ending:
    """Of the last run, which is over. Only now may its seed be shown."""
    run = campaign.run
    assert run
    assert run.over
    risk, against = run.closest_call
    acts = dict.fromkeys(step.act for step in run.path)
    return Ending(
        *outcome(run),
        path=tuple(
            f"Act {act}: {', '.join(step_words(s) for s in run.path if s.act == act)}."
            for act in acts
        ),
        deck=card_list(run.deck),
        charms=charm_titles(run),
        closest_call=f"Closest call: a safe draw at a risk of {percent(risk)}, against {against}."
        if risk
        else "",
        opened=opened(campaign),
        share=share_line(run),
    )


def opened(campaign: Campaign) -> tuple[str, ...]:
    kits, stake = campaign.opened
    news = [f"The {kit_title(kit)} kit is now open." for kit in kits]
    if stake:
        news.append(f"Stake {stake} is now open: {STAKES[stake - 1].text}")
    return tuple(news)


def step_words(step: Milestone) -> str:
    """Such as "beat Pip" or "shop"."""
    if step.what in _DUELS:
        name = boss_title(step.name) if step.what == "boss" else step.name
        return f"{'beat' if step.won else 'lost to'} {name}"
    return "opened a chest" if step.won else step.what


def kit_title(kit: str) -> str:
    return KITS[kit].title if kit in KITS else kit.title()


def charm_titles(run: Run) -> str:
    return listed(CHARMS[name].title for name in run.charms) if run.charms else "none"


def share_line(run: Run) -> str:
    marks = " ".join("".join("W" if won else "L" for won in act) for act in run.duels_won)
    result = "won" if run.won else f"{'gave up' if run.lives else 'fell'} in act {run.act}"
    return (
        f"Exploding campaign: {result}{f' ({marks})' if marks else ''}, "
        f"{kit_title(run.kit)} kit, stake {run.stake}, seed {printable(run.seed)}"
    )
