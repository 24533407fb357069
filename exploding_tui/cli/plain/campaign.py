"""A run by lines: a numbered list for each choice, and the plain game for each duel."""

import asyncio
from contextlib import suppress

import click

from exploding_tui.cli.plain import campaign_words as words
from exploding_tui.cli.plain.client import Left
from exploding_tui.cli.plain.keyboard import Keyboard, spelled_out
from exploding_tui.cli.plain.local_game import play_to_the_end
from exploding_tui.cli.terminal import warn
from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import folded, parse_count
from exploding_tui.play.campaign.kinds import CampaignDuel
from exploding_tui.play.campaign.run import Run, RunChoice
from exploding_tui.play.campaign.saving import Campaign
from exploding_tui.present.campaign.stage import describe
from exploding_tui.storage.games import MovedOn
from exploding_tui.storage.store import Store


def play_by_lines(
    store: Store,
    campaign: Campaign,
    how_to_resume: str = "`exploding-tui campaign` goes on from here.",
) -> None:
    """Until the run is over, or the player leaves."""
    assert campaign.run
    click.echo("\n".join(words.opening(campaign.run, campaign.is_first_run)))
    announced, tips = 0, set[str]()
    with suppress(Left, KeyboardInterrupt):
        while (run := campaign.run) and not run.over:
            warn(*store.take_notices())
            if run.act != announced:
                announced = run.act
                click.echo(f"\n{words.announcement(run)}")
            try:
                _step(store, campaign, run, tips)
            except MovedOn:
                click.echo("The run has moved on in another window. This one has caught up.")
                campaign.refresh()
    if campaign.run and campaign.run.over:
        click.echo("\n".join(["", *words.report(campaign, campaign.run)]))
    else:
        click.echo(f"You left the run. {how_to_resume}")


def _step(store: Store, campaign: Campaign, run: Run, tips: set[str]) -> None:
    """`tips` are those that have been given."""
    stage = describe(run)
    teach = campaign.is_first_run and stage.teaching not in tips
    tips.add(stage.teaching)
    click.echo("\n".join(["", *words.question(run, stage, teach)]))
    if stage.options:
        choices = [option.choice for option in stage.options if not option.why_not]
        campaign.choose(_answer(store, run, choices))
        return
    record = play_to_the_end(store, campaign.game(), ())
    click.echo("\n".join(CampaignDuel.labelled(record.label).account(record)))
    campaign.refresh()


def _answer(store: Store, run: Run, choices: list[RunChoice]) -> RunChoice:
    asked = "Type 1" if len(choices) == 1 else f"Type a number from 1 to {len(choices)}"
    prompt = f"{asked}. ? shows your deck, your charms and the boss, and q leaves."
    click.echo(prompt)
    keyboard = Keyboard()
    while (line := asyncio.run(keyboard.line())) is not None:
        with suppress(BadInput):
            return choices[parse_count(line.rstrip(".)"), "a choice", 1, len(choices)) - 1]
        match folded(spelled_out(line, store.settings.values.keys)):
            case "quit" | "exit":
                break
            case "help":
                click.echo("\n".join([*words.holdings(run), words.announcement(run), prompt]))
            case _:
                click.echo(f"That is not one of the choices. {asked}.")
    raise Left
