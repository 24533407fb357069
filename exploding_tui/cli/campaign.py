"""exploding-tui campaign"""

import click

from exploding_tui.cli.options import value_option
from exploding_tui.cli.stored import open_store
from exploding_tui.cli.terminal import has_terminal, json_option, plain_option, print_json
from exploding_tui.common.errors import BadInput


@click.command("campaign")
@click.option("--new", is_flag=True, help="Give up the run in progress, and start another.")
@value_option("--kit", metavar="K", help="The deck and charm to start with. See --list.")
@value_option("--stake", metavar="N", help="How hard it is. The default is 1.")
@value_option("--seed", metavar="S", help="Any kit and stake, but it unlocks nothing.")
@click.option("--daily", is_flag=True, help="Today's run, the same for everyone.")
@click.option("--status", is_flag=True, help="Say how the last run stands.")
@click.option("--list", "as_list", is_flag=True, help="List the charms, bosses, kits and stakes.")
@json_option
@plain_option
def command(
    new: bool,
    daily: bool,
    status: bool,
    as_list: bool,
    as_json: bool,
    plain: bool,
    **wanted: str | None,
) -> None:
    """Go on with your run of duels, or start one."""
    has_wishes = new or any(value is not None for value in wanted.values())
    if daily and (has_wishes or as_list):
        raise BadInput(
            "each day has one run, so --daily takes no --new, --kit, --stake, --seed or --list"
        )
    if status and as_list:
        raise BadInput("--status and --list are two questions: ask one at a time")
    if not (status or as_list):
        if as_json:
            raise BadInput("--json goes with --status or --list")
        if daily:
            _play_the_daily(plain)
        else:
            _play(new, plain, **wanted)
    elif has_wishes:
        flag = "--status" if status else "--list"
        raise BadInput(f"{flag} starts no run, so it takes no --new, --kit, --stake or --seed")
    elif status:
        _tell_the_status(daily, as_json)
    else:
        _list(as_json)


def _play_the_daily(plain: bool) -> None:
    if plain or not has_terminal():
        from exploding_tui.cli.plain.campaign import play_by_lines
        from exploding_tui.play.campaign.saving import todays_run
        from exploding_tui.play.daily import grid

        with open_store() as store:
            campaign, today = todays_run(store), store.today()
            play_by_lines(store, campaign, "`exploding-tui campaign --daily` goes on from here.")
            if campaign.run and campaign.run.over:
                click.echo("\n".join(["", *grid(today, store)]))
    else:
        from exploding_tui.ui.kit.requests import Open
        from exploding_tui.ui.launch import launch

        launch(lambda _: Open("daily run"))


def _play(new: bool, plain: bool, kit: str | None, stake: str | None, seed: str | None) -> None:
    from exploding_tui.common.text import parse_seed
    from exploding_tui.play.campaign.content import FIRST_KIT
    from exploding_tui.play.campaign.reducer import parse_kit, parse_stake
    from exploding_tui.play.campaign.saving import Campaign

    kit = None if kit is None else parse_kit(kit)
    level = None if stake is None else parse_stake(stake)
    seed = None if seed is None else parse_seed(seed)
    start = kit or FIRST_KIT, level or 1, seed
    by_lines = plain or not has_terminal()
    with open_store() as store:
        campaign = Campaign(store)
        run = campaign.run if campaign.run and not campaign.run.over else None
        if run and not new:
            pairs = ((kit, run.kit), (level, run.stake), (seed, run.chosen and run.seed))
            if any(asked not in (None, actual) for asked, actual in pairs):
                raise BadInput(
                    "another run is in progress: add --new to give it up, "
                    "or leave out --kit, --stake and --seed to go on with it"
                )
        elif run and not by_lines:
            campaign.check_open(*start)  # the screen asks before it gives anything up
        else:
            campaign.start(*start)
        if by_lines:
            from exploding_tui.cli.plain.campaign import play_by_lines

            play_by_lines(store, campaign)
            return
        notices = store.take_notices()
    from exploding_tui.ui.kit import requests
    from exploding_tui.ui.launch import launch

    request = requests.StartRun(*start) if run and new else requests.Open("campaign")
    launch(lambda _: request, notices=notices)


def _tell_the_status(daily: bool, as_json: bool) -> None:
    from exploding_tui.cli.plain.campaign_words import report
    from exploding_tui.play.campaign.saving import Campaign

    with open_store() as store:
        campaign = Campaign(store)
        if daily or not campaign.run:
            campaign = Campaign(store, store.today())
    if not (run := campaign.run):
        raise BadInput(f"there is no run: `exploding-tui campaign{' --daily' * daily}` starts one")
    if as_json:
        fields = ("act", "duel", "lives", "coins", "charms", "deck", "over", "won", "kit", "stake")
        seed = run.seed if run.over or run.chosen else None
        print_json(
            {field: getattr(run, field) for field in fields}
            | {"seed": seed, "daily": bool(campaign.day)}
        )
    else:
        click.echo("\n".join(report(campaign, run)))


def _list(as_json: bool) -> None:
    from exploding_tui.play.campaign.saving import Campaign
    from exploding_tui.present.campaign.collection import entries

    with open_store() as store:
        groups = entries(Campaign(store).collection)
    if as_json:
        print_json({name: [entry._asdict() for entry in group] for name, group in groups.items()})
        return
    for name, group in groups.items():
        found = "open" if name in ("kits", "stakes") else "met"
        click.echo(f"{name.capitalize()}: {sum(e.found for e in group)} of {len(group)} {found}")
        for entry in group:
            click.echo(f"  {entry.id}: {entry.title} [{entry.progress}]")
            click.echo(f"      {entry.text}" + (f"\n      {entry.detail}" if entry.detail else ""))
