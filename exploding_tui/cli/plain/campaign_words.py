"""What the plain interface prints of a run, as lines."""

from collections.abc import Iterator
from itertools import count

from exploding_tui.common.errors import listed
from exploding_tui.narration.narrator import card_list
from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.content import CHARM_SLOTS, STAKES
from exploding_tui.play.campaign.run import Matchup, Run
from exploding_tui.play.campaign.saving import Campaign
from exploding_tui.present.campaign.ending import charm_titles, ending, kit_title
from exploding_tui.present.campaign.rivals import boss_notice, charm_line, matchup_words
from exploding_tui.present.campaign.stage import (
    OptionWords,
    StageWords,
    card_text,
    charm_kind,
    describe,
    earnings,
    status,
)
from exploding_tui.present.campaign.teaching import BASICS

_INDENT = "     "


def opening(run: Run, teach: bool) -> Iterator[str]:
    yield f"Exploding: a run with the {kit_title(run.kit)} kit, at stake {run.stake}"
    yield from (f"  {stake.text}" for stake in STAKES[1 : run.stake])
    if run.chosen:
        yield "Its seed is no secret, so it unlocks nothing."
    if teach and not run.path:
        yield from BASICS
    yield from holdings(run)


def holdings(run: Run) -> Iterator[str]:
    yield f"Your deck of {len(run.deck)}:"
    for card in dict.fromkeys(run.deck):
        yield f"  {card_list((card,) * run.deck.count(card))}: {card_text(run, card)}"
    yield f"Your charms, {len(run.charms)} of {CHARM_SLOTS}:"
    yield from (f"  {charm_line(name)}" for name in run.charms)


def announcement(run: Run) -> str:
    boss = boss_notice(run)
    return f"The boss of act {run.act} is {boss.title}. {boss.rule} {boss.advice}"


def question(run: Run, words: StageWords, teach: bool) -> Iterator[str]:
    """Only what can be chosen has a number."""
    stage = run.stage
    yield f"== {words.title} == {status(run)}"
    yield from _remarks(stage)
    yield words.lead
    if isinstance(stage, at.Rewards) and (earned := earnings(stage)):
        yield f"Coins: {listed(f'{coins} for {cause}' for coins, cause in earned)}."
    if isinstance(stage, at.Rewards | at.Shop):
        yield f"Deck: {card_list(run.deck)}. Charms: {charm_titles(run)}."
    if teach and words.teaching:
        yield f"Tip: {words.teaching}"
    numbers = count(1)
    for option in words.options:
        yield f"{' -' if option.why_not else f'{next(numbers):>2}.'} {_option(option)}"
        if isinstance(stage, at.Meeting):
            yield from (
                _INDENT + line for line in _matchup(stage.matchups[option.choice.number - 1])
            )


def report(campaign: Campaign, run: Run) -> Iterator[str]:
    """How it stands, or how it ended."""
    if not run.over:
        yield f"{status(run)} · {kit_title(run.kit)} kit, stake {run.stake}"
        yield f"Now: {describe(run).title}."
        yield from holdings(run)
        yield announcement(run)
        return
    end = ending(campaign)
    yield f"== {end.title} =="
    yield end.lead
    yield from end.path
    yield f"Deck: {end.deck}."
    yield f"Charms: {end.charms}."
    if end.closest_call:
        yield f"Closest call: {end.closest_call}"
    yield from end.opened
    yield end.share


def _option(option: OptionWords) -> str:
    choice = option.choice
    kind = {"charm": f"charm: {charm_kind(choice.charm)}" if choice.charm else "", "card": "card"}
    tags = "; ".join(filter(None, (kind.get(choice.kind), option.price)))
    label = f"{option.label} ({tags})" if tags else option.label
    return " ".join(filter(None, (f"{label}.", option.detail, option.why_not)))


def _matchup(matchup: Matchup) -> Iterator[str]:
    words = matchup_words(matchup)

    def beyond_the_rule(charms: tuple[str, ...]) -> Iterator[str]:
        return (charm for charm in charms if not (words.rule and charm.endswith(words.rule)))

    if words.advice:
        yield words.advice
    for rival in words.rivals:
        yield f"{rival.name} {rival.skill}, and holds {rival.hand}."
        if rival.habit:
            yield f"Habit: {rival.advice}"
        yield from (f"Charm: {charm}" for charm in beyond_the_rule(rival.charms))
    yield from (f"You are given {charm}" for charm in beyond_the_rule(words.yours))
    yield f"{words.pile}."


def _remarks(stage: at.Stage) -> Iterator[str]:
    """What the rivals say before a duel, and after it."""
    match stage:
        case at.Duel(matchup):
            yield from (f'{r.name}: "{r.says.meeting}"' for r in matchup_words(matchup).rivals)
        case at.Defeat(matchup):
            yield from (f'{r.name}: "{r.says.winning}"' for r in matchup_words(matchup).rivals)
        case at.Rewards(beaten=Matchup() as matchup):
            yield from (f'{r.name}: "{r.says.losing}"' for r in matchup_words(matchup).rivals)
