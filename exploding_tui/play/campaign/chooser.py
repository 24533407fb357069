"""Makes the choices between duels for `simulate campaign`.

It rates a deck and its charms by quick duels against the rivals to come, so it knows no card or
charm by name, and sees nothing that a player could not.
"""

from functools import lru_cache
from random import Random

from msgspec.structs import replace

from exploding_tui.bots.playout import Sights, play_on, quick_move
from exploding_tui.engine import new_game
from exploding_tui.engine.cards import Cards
from exploding_tui.high_card.cards import NEW_DECK
from exploding_tui.play.campaign import content, offers
from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.games import YOU, duel_rules, wager_cards
from exploding_tui.play.campaign.reducer import GO_ON, choose, options, why_not
from exploding_tui.play.campaign.run import Matchup, Run, RunChoice

_HANDS, _DEALS_A_HAND = 16, 4
_A_COIN = 0.002
"""What one is worth, as a share of duels won."""


def choose_well(run: Run) -> RunChoice:
    open_now = [choice for choice in options(run) if not why_not(run, choice)]
    if len(open_now) == 1:
        return open_now[0]
    match stage := run.stage:
        case at.Meeting():
            rates = [win_rate(run.deck, run.charms, (each,)) for each in stage.matchups]
            return open_now[rates.index(max(rates))]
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
    open_now = [choice for choice in options(run) if not why_not(run, choice)]
    if isinstance(run.stage, at.Shop):
        open_now = [choice for choice in open_now if choice.kind != "sell"]
    elif len(open_now) > 1:
        open_now.remove(GO_ON)
    return Random(f"{run.seed}/{run.rolls}/{run.coins}/{len(open_now)}").choice(open_now)


@lru_cache(maxsize=256)
def win_rate(
    deck: Cards, charms: tuple[str, ...], against: tuple[Matchup, ...], hands: int = _HANDS
) -> float:
    """Every build meets the same deals, so that luck does not come between them."""
    wins = 0
    for trial in range(hands):
        places = Random(trial).sample(range(24), 24)
        hand = [deck[place] for place in places if place < len(deck)][: content.CARDS_DEALT]
        rules = duel_rules(against[trial % len(against)], ("defuse", *hand), charms)
        for deal in range(_DEALS_A_HAND):
            state, rng = new_game(rules, f"{trial}/{deal}"), Random(deal + 9 * trial)
            sights = Sights([0] * (rules.players + 1))
            wins += play_on(state, sights, quick_move(state, sights, rng), rng)[0] == YOU
    return wins / (hands * _DEALS_A_HAND)


def _worth_after(run: Run, choice: RunChoice) -> float:
    after = choose(run, choice)
    if isinstance(after.stage, at.MakingRoom | at.Removing) and after.stage != run.stage:
        answers = [each for each in options(after) if each != GO_ON]
        if isinstance(after.stage, at.MakingRoom):
            answers = [_least_missed(after)]
        return max(_worth_after(after, answer) for answer in answers)
    return win_rate(after.deck, after.charms, _yardsticks(run)) + after.coins * _A_COIN


def _least_missed(run: Run) -> RunChoice:
    def rate_without(sale: RunChoice) -> float:
        others = tuple(name for name in run.charms if name != sale.charm)
        return win_rate(run.deck, others, _yardsticks(run))

    return max((choice for choice in options(run) if choice.kind == "sell"), key=rate_without)


def _yardsticks(run: Run) -> tuple[Matchup, ...]:
    """The boss that is announced, and the kind of rival that the last act has."""
    late = replace(run, seed="yardstick", rolls=0, act=content.ACTS, duel=1)
    return offers.boss_matchup(run), *offers.matchups(late), offers.elite_matchup(late)


def _doors_in_order(run: Run) -> list[at.Door | None]:
    """A chest comes last, since no bot's play says how a person would fare at a puzzle."""
    rich = run.coins >= content.CHARM_PRICES["uncommon"]
    middle: list[at.Door] = ["shop", "vault", "wager"] if rich else ["vault", "wager", "shop"]
    return ["rest", *middle, "elite", "chest"]
