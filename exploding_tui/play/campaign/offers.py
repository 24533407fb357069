"""What a run's chance puts before the player: rivals, rewards, doors and a shop's stock."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from exploding_tui.common.chance import derive_seed, shuffled
from exploding_tui.engine.cards import Cards
from exploding_tui.engine.charms import CHARMS, NEEDS
from exploding_tui.engine.charms.definition import Rarity
from exploding_tui.play.campaign import content
from exploding_tui.play.campaign.content import BOSSES, ELITES, PILES, RIVALS, Loadout
from exploding_tui.play.campaign.run import Door, Matchup, Opponent, Rank, Run, RunChoice, Shop

T = TypeVar("T")

_TICKETS: dict[Rarity, int] = {"common": 4, "uncommon": 3, "rare": 1}
_KINDRED = 3
"""How much likelier a charm is if its family is one that the player has begun."""


def mixed(run: Run, purpose: str, items: Iterable[T]) -> tuple[T, ...]:
    return shuffled(tuple(items), f"{run.seed}/{purpose}", run.rolls)


def seed_for(run: Run, purpose: str) -> str:
    return derive_seed(run.seed, f"{purpose} {run.rolls}")


def bosses_for(seed: str) -> tuple[str, ...]:
    order = shuffled(sorted(BOSSES), f"{seed}/bosses", 0)
    acts = range(1, content.ACTS + 1)
    return tuple(next(boss for boss in order if BOSSES[boss].act == act) for act in acts)


def matchups(run: Run) -> tuple[Matchup, ...]:
    if run.duel == content.DUELS_AN_ACT:
        return (boss_matchup(run),)
    # Each character is offered once in a run, and the gentle ones come first.
    order = sorted(
        shuffled(sorted(RIVALS), f"{run.seed}/rivals", 0),
        key=lambda name: name not in content.GENTLE_RIVALS,
    )
    first = 4 * (run.act - 1) + 2 * (run.duel - 1)
    names, piles = order[first : first + 2], mixed(run, "piles", PILES)
    if not run.path:
        piles = (content.PLAIN_PILE, *piles)
    return tuple(
        _matchup("rival", _rival(run, name, RIVALS[name], _level(run, name)), pile)
        for name, pile in zip(names, dict.fromkeys(piles), strict=False)
    )


def elite_matchup(run: Run) -> Matchup:
    name = mixed(run, "elite", ELITES)[0]
    rival = _rival(run, name, ELITES[name], "planner", more_charms=1)
    return _matchup("elite", rival, mixed(run, "piles", PILES)[0])


def boss_matchup(run: Run) -> Matchup:
    name = run.bosses[run.act - 1]
    boss, level = BOSSES[name], "planner" if run.stake >= content.CLEVER_BOSSES else "normal"
    rivals = tuple(
        Opponent(face, level, ("defuse", *boss.loadout.cards), boss.loadout.charms)
        for face in boss.faces
    )
    pile = PILES[boss.pile]
    return Matchup(
        rank="boss", rivals=rivals, pile_name=boss.pile, pile=pile, boss=name, yours=boss.yours
    )


def dealt_hand(run: Run) -> Cards:
    return tuple(sorted(("defuse", *mixed(run, "hand", run.deck)[: content.CARDS_DEALT])))


def rewards(run: Run, rank: Rank | None) -> tuple[RunChoice, ...]:
    """After a duel of this rank, or for a chest."""
    if rank == "elite":
        return _charms(run, 3, ("rare",))
    if rank != "rival":
        return _charms(run, 3, ("uncommon", "rare"))
    cards = [
        RunChoice("card", card=card) for card, price in content.CARD_PRICES.items() if price >= 6
    ]
    coins = RunChoice("coins", number=content.COINS_AS_A_REWARD)
    return (*_charms(run, 2), mixed(run, "reward", [*cards, coins, coins])[0])


def doors(run: Run) -> tuple[Door, ...]:
    """A shop is always among them before a boss, and a rest for someone on their last life."""
    tickets: list[Door] = ["shop", "shop", "vault", "chest", "wager", "elite"]
    if (run.act, run.duel) == (content.ACTS, content.DUELS_AN_ACT):  # no later shop takes coins
        tickets = ["chest", "elite"]
    order: list[Door] = ["shop"] if run.duel == content.DUELS_AN_ACT else []
    order += ["rest"] * (run.lives == 1)
    order += mixed(run, "doors", tickets)
    return tuple(dict.fromkeys(order))[: mixed(run, "how many", (2, 3, 3))[0]]


def shop(run: Run) -> Shop:
    extra = content.SHOP_SURCHARGE * (run.stake >= content.DEAR_SHOPS)
    charms = [
        RunChoice("charm", offer.charm, price=price_of(offer.charm or "") + extra)
        for offer in _charms(run, 3)
    ]
    cards = [
        RunChoice("card", card=card, price=content.CARD_PRICES[card] + extra)
        for card in mixed(run, "cards", content.CARD_PRICES)[:3]
    ]
    removal = RunChoice("removal", price=content.REMOVAL_PRICE + extra)
    return Shop(
        (*charms, *cards, removal, RunChoice("restock", price=content.RESTOCK_PRICE + extra))
    )


def chest_puzzle(run: Run) -> int:
    from exploding_tui.puzzles.catalogue import bank

    low, high = content.CHEST_RATINGS[run.act - 1]
    return mixed(run, "chest", (each.id for each in bank() if low <= each.rating <= high))[0]


def price_of(charm: str) -> int:
    return content.CHARM_PRICES[CHARMS[charm].rarity]


def _charms(
    run: Run, count: int, rarities: Sequence[Rarity] = (*_TICKETS,)
) -> tuple[RunChoice, ...]:
    families = {CHARMS[name].family for name in run.charms}
    idle = {name for card, names in NEEDS.items() if card not in run.deck for name in names}
    tickets = [
        name
        for name, charm in CHARMS.items()
        if charm.rarity in rarities and name not in (*run.charms, *idle)
        for _ in range(_TICKETS[charm.rarity] * (_KINDRED if charm.family in families else 1))
    ]
    drawn = dict.fromkeys(mixed(run, "charms", tickets))
    return tuple(RunChoice("charm", name) for name in drawn)[:count]


def _level(run: Run, name: str) -> str:
    if run.stake >= content.CLEVER_RIVALS:
        return "planner"
    return "easy" if name in content.GENTLE_RIVALS else "normal"


def _rival(run: Run, name: str, loadout: Loadout, level: str, more_charms: int = 0) -> Opponent:
    cards = content.CARDS_BY_ACT[run.act - 1] + (run.stake >= content.MORE_CARDS)
    charms = content.CHARMS_BY_ACT[run.act - 1] + (run.stake >= content.MORE_CHARMS) + more_charms
    return Opponent(name, level, ("defuse", *loadout.cards[:cards]), loadout.charms[:charms])


def _matchup(rank: Rank, rival: Opponent, pile: str) -> Matchup:
    return Matchup(rank=rank, rivals=(rival,), pile_name=pile, pile=PILES[pile])
