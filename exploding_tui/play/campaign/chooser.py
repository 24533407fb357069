"""Makes the choices between duels for `simulate campaign`. It sees only what a player could."""

from random import Random

from exploding_tui.high_card.cards import NEW_DECK
from exploding_tui.play.campaign import content
from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.games import wager_cards
from exploding_tui.play.campaign.reducer import GO_ON, choose, options, why_not
from exploding_tui.play.campaign.run import Run, RunChoice
from exploding_tui.play.campaign.worth import worth

_A_COIN = 0.012
"""What one is worth, in log odds of winning a duel."""


def choose_well(run: Run) -> RunChoice:
    open_now = _open_now(run)
    if len(open_now) == 1:
        return open_now[0]
    match stage := run.stage:
        case at.Meeting():
            rivals = [matchup.rivals[0] for matchup in stage.matchups]
            strengths = [worth(rival.hand[1:], rival.charms) for rival in rivals]
            return open_now[strengths.index(min(strengths))]
        case at.Doors():
            return min(open_now, key=lambda choice: _doors_in_order(run).index(choice.door))
        case at.Vault():
            left = len(stage.hauls) - stage.draws
            is_worth_it = stage.hauls[stage.draws + 1] * (left - 1) / left > stage.haul
            return open_now[0 if is_worth_it else 1]
        case at.Wager():
            beaten = sum(card < wager_cards(stage)[0].card for card in NEW_DECK) / len(NEW_DECK)
            return open_now[0] if beaten**2 * (stage.prize + stage.stake) > stage.stake else GO_ON
        case at.Chest():
            return GO_ON
    buying = [c for c in open_now if c.kind != "sell" or isinstance(stage, at.MakingRoom)]
    return max(reversed(buying), key=lambda choice: _worth_after(run, choice))


def choose_rewards_blindly(run: Run) -> RunChoice:
    """As well as ever, but for what it takes or buys."""
    if not isinstance(run.stage, at.Rewards | at.Shop | at.MakingRoom | at.Removing):
        return choose_well(run)
    open_now = _open_now(run)
    if isinstance(run.stage, at.Shop):
        open_now = [choice for choice in open_now if choice.kind != "sell"]
    elif len(open_now) > 1:
        open_now.remove(GO_ON)
    return Random(f"{run.seed}/{run.rolls}/{run.coins}/{len(open_now)}").choice(open_now)


def _open_now(run: Run) -> list[RunChoice]:
    """It never pays for new stock, which it could not value without seeing it."""
    return [each for each in options(run) if each.kind != "restock" and not why_not(run, each)]


def _worth_after(run: Run, choice: RunChoice) -> float:
    """Of the best that can come of it, if it asks which charm to sell or which card to remove."""
    after = choose(run, choice)
    if isinstance(after.stage, at.MakingRoom | at.Removing):
        return max(_worth_after(after, answer) for answer in options(after) if answer != GO_ON)
    is_last_chance = (run.act, run.duel) == (content.ACTS, content.DUELS_AN_ACT)
    return worth(after.deck, after.charms) + (0 if is_last_chance else after.coins * _A_COIN)


def _doors_in_order(run: Run) -> list[at.Door | None]:
    """A chest comes last, since no bot's play says how a person would fare at a puzzle."""
    rich = run.coins >= content.CHARM_PRICES["uncommon"]
    middle: list[at.Door] = ["shop", "vault", "wager"] if rich else ["vault", "wager", "shop"]
    return ["rest", *middle, "elite", "chest"]
