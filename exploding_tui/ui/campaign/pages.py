"""Which of the campaign's pages opens. Each raises BadInput if the campaign cannot be kept."""

from exploding_tui.engine.record import Record
from exploding_tui.play.campaign.saving import Campaign, day_of, todays_run
from exploding_tui.ui.campaign.collection import CollectionScreen
from exploding_tui.ui.campaign.kits import KitScreen
from exploding_tui.ui.campaign.screen import RunScreen
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.page import Page


def campaign_page(context: Context) -> Page:
    """Someone who has never played starts at once, since no kit would mean anything to them."""
    campaign = Campaign(context.store)
    if not campaign.collection.runs and not campaign.run:
        campaign.start()
    if campaign.run and not campaign.run.over:
        return RunScreen(context, campaign)
    return KitScreen(context, campaign)


def daily_run_page(context: Context) -> Page:
    return RunScreen(context, todays_run(context.store))


def after_a_game(context: Context, game: Record) -> Page:
    """If that game ended the run, this is its last screen."""
    campaign = Campaign(context.store, day_of(game.label))
    return RunScreen(context, campaign) if campaign.run else KitScreen(context, campaign)


def new_run_page(context: Context, wanted: requests.StartRun) -> Page:
    """A run in progress is shown, with the question whether to give it up."""
    campaign = Campaign(context.store)
    if campaign.run and not campaign.run.over:
        return RunScreen(context, campaign, wanted)
    campaign.start(wanted.kit, wanted.stake, wanted.seed)
    return RunScreen(context, campaign)


def collection_page(context: Context) -> Page:
    return CollectionScreen(context, Campaign(context.store).collection)
