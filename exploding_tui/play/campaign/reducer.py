"""The run as a pure reducer: a run and a choice give the next run."""

from collections.abc import Iterable
from typing import assert_never

from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import parse_count, parse_word
from exploding_tui.engine.cards import CARDS, Card, Cards
from exploding_tui.play.campaign import content, offers
from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.content import KITS, STAKES, Deed
from exploding_tui.play.campaign.games import vault_state, wins_the_wager
from exploding_tui.play.campaign.run import DuelResult, Matchup, Milestone, Run, RunChoice

GO_ON = RunChoice("go on")
_A_GOOD_HAUL = 9


def parse_kit(text: str) -> str:
    return parse_word(text, KITS, "kit")


def parse_stake(text: object) -> int:
    return parse_count(text, "the stake", 1, len(STAKES))


def new_run(seed: str, kit: str = content.FIRST_KIT, stake: int = 1, chosen: bool = False) -> Run:
    """Raises BadInput for an unknown kit or stake."""
    kit, stake = parse_kit(kit), parse_stake(stake)
    socks: Cards = ("sock", "sock") if stake >= content.SOCKS else ()
    run = Run(
        seed=seed,
        chosen=chosen,
        kit=kit,
        stake=stake,
        lives=content.LIVES - (stake >= content.FEWER_LIVES),
        coins=content.FIRST_COINS,
        charms=(KITS[kit].charm,),
        deck=_in_order((*KITS[kit].deck, *socks)),
        bosses=offers.bosses_for(seed),
        stage=at.Rest(),
    )
    return _meet(run)


def options(run: Run) -> tuple[RunChoice, ...]:
    """All that is on offer, whether or not it is affordable. None while a game is being played."""
    match stage := run.stage:
        case at.Meeting():
            return tuple(RunChoice("face", number=n) for n in range(1, len(stage.matchups) + 1))
        case at.Rewards():
            return (*stage.offers, GO_ON)
        case at.Doors():
            return tuple(RunChoice("door", door=door) for door in stage.doors)
        case at.Shop():
            return (*stage.stock, *_sales(run), GO_ON)
        case at.MakingRoom():
            return (*_sales(run), GO_ON)
        case at.Removing():
            return (*(RunChoice("remove", card=card) for card in dict.fromkeys(run.deck)), GO_ON)
        case at.Vault() if not stage.exploded:
            may_draw = not vault_state(stage, stage.draws).over
            return (*[RunChoice("draw")] * may_draw, RunChoice("bank", number=stage.haul))
        case at.Wager(settled=False):
            return RunChoice("raise", number=stage.prize, price=stage.stake), GO_ON
        case at.Chest(state="shut"):
            return RunChoice("open"), GO_ON
        case at.Duel() | at.Chest(state="open") | at.Over():
            return ()
    return (GO_ON,)


def why_not(run: Run, choice: RunChoice) -> str | None:
    """Why this cannot be chosen now, if it cannot."""
    if choice not in options(run):
        return "that is not on offer"
    if choice.price > run.coins:
        return f"that costs {choice.price} coins, and you have {run.coins}"
    if choice.kind == "removal" and len(run.deck) <= content.SMALLEST_DECK:
        return f"a deck needs at least {content.SMALLEST_DECK} cards"
    return None


def choose(run: Run, choice: RunChoice) -> Run:
    """Raises BadInput, saying why, for a choice that cannot be made."""
    if refusal := why_not(run, choice):
        raise BadInput(refusal)
    match stage := run.stage:
        case at.Meeting():
            matchup = stage.matchups[choice.number - 1]
            return _enter(
                run, at.Duel(matchup, offers.dealt_hand(run), offers.seed_for(run, "duel"))
            )
        case at.Defeat():
            return _after_a_defeat(run, stage.matchup)
        case at.Rewards() | at.Shop():
            return _pick(run, stage, choice)
        case at.MakingRoom():
            back = replace(run, stage=stage.back)
            return back if choice == GO_ON else _pick(_sell(back, choice), stage.back, stage.wanted)
        case at.Removing():
            return _remove(run, stage, choice.card)
        case at.Doors():
            assert choice.door
            return _go_through(run, choice.door)
        case at.Vault():
            return _in_the_vault(run, stage, choice)
        case at.Wager() if choice.kind == "raise":
            won = wins_the_wager(stage)
            run = replace(run, coins=run.coins + (stage.prize if won else -stage.stake))
            return replace(_did(run, ["gamble"] * won), stage=replace(stage, settled=True))
        case at.Chest() if choice.kind == "open":
            return replace(run, stage=replace(stage, state="open"))
    return _meet(run)


def finish_duel(run: Run, result: DuelResult) -> Run:
    assert isinstance(run.stage, at.Duel)
    matchup = run.stage.matchup
    name = matchup.boss or matchup.rivals[0].name
    run = replace(
        _did(run, result.deeds),
        path=(*run.path, Milestone(run.act, matchup.rank, name, result.won)),
        closest_call=max(run.closest_call, (result.closest_call, matchup.rivals[0].name)),
    )
    if not result.won:
        run = replace(run, lives=run.lives - 1)
        return _enter(run, at.Defeat(matchup) if run.lives else at.Over(won=False))
    if matchup.rank == "boss" and run.act == content.ACTS:
        return _enter(run, at.Over(won=True))
    spare = min(result.spare_cards, content.MOST_SPARE_CARDS)
    rewards = at.Rewards(
        offers.rewards(run, matchup.rank),
        matchup,
        (
            ("win", content.PRIZES[matchup.rank]),
            ("spare cards", spare * content.COINS_A_SPARE_CARD),
            ("long draws", result.long_draws * content.COINS_A_LONG_DRAW),
        ),
    )
    run = replace(run, coins=run.coins + sum(coins for _, coins in rewards.earned))
    return _enter(run, rewards)


def finish_chest(run: Run, solved: bool) -> Run:
    assert isinstance(run.stage, at.Chest)
    run = replace(run, path=(*run.path[:-1], replace(run.path[-1], won=solved)))
    if solved:
        return _enter(run, at.Rewards(offers.rewards(run, None)))
    return replace(run, stage=replace(run.stage, state="failed"))


def give_up(run: Run) -> Run:
    return run if run.over else _enter(run, at.Over(won=False))


def _enter(run: Run, stage: at.Stage) -> Run:
    """Each new stage uses up the chance that made it, and shows its charms to the collection."""
    shown: list[str | None] = [*run.seen, *run.charms]
    if isinstance(stage, at.Meeting):
        for matchup in stage.matchups:
            shown += [*matchup.yours, *(name for each in matchup.rivals for name in each.charms)]
    elif isinstance(stage, at.Rewards | at.Shop):
        shown += [offer.charm for offer in options(replace(run, stage=stage))]
    seen = tuple(dict.fromkeys(filter(None, shown)))
    return replace(run, stage=stage, rolls=run.rolls + 1, seen=seen)


def _meet(run: Run) -> Run:
    return _enter(run, at.Meeting(offers.matchups(run)))


def _after_a_defeat(run: Run, matchup: Matchup) -> Run:
    return _enter(run, at.Meeting((matchup,))) if matchup.rank == "boss" else _move_on(run, matchup)


def _move_on(run: Run, matchup: Matchup | None) -> Run:
    """To the doors after a duel of the act, and straight on after what lay behind a door."""
    if matchup is None or matchup.rank == "elite":
        return _meet(run)
    if matchup.rank == "boss":
        run = replace(run, act=run.act + 1, duel=1)
    else:
        run = replace(run, duel=run.duel + 1)
    return _enter(run, at.Doors(offers.doors(run)))


def _pick(run: Run, stage: at.Rewards | at.Shop, choice: RunChoice) -> Run:
    if choice.kind == "sell":
        return _sell(run, choice)
    if choice.kind == "charm" and len(run.charms) >= content.CHARM_SLOTS:
        return replace(run, stage=at.MakingRoom(choice, stage))
    if choice.kind == "removal" and isinstance(stage, at.Shop):
        return replace(run, stage=at.Removing(stage, choice.price))
    if choice.kind == "restock":
        return _enter(replace(run, coins=run.coins - choice.price), offers.shop(run))
    run = replace(
        run,
        coins=run.coins + choice.number - choice.price,
        charms=(*run.charms, choice.charm) if choice.charm else run.charms,
        deck=_in_order((*run.deck, choice.card)) if choice.card else run.deck,
    )
    if isinstance(stage, at.Rewards):
        return _move_on(run, stage.beaten)
    if choice == GO_ON:
        return _meet(run)
    return replace(run, stage=at.Shop(tuple(item for item in stage.stock if item != choice)))


def _sales(run: Run) -> list[RunChoice]:
    return [RunChoice("sell", name, number=offers.price_of(name) // 2) for name in run.charms]


def _sell(run: Run, sale: RunChoice) -> Run:
    charms = tuple(name for name in run.charms if name != sale.charm)
    return replace(run, charms=charms, coins=run.coins + sale.number)


def _remove(run: Run, stage: at.Removing, card: Card | None) -> Run:
    if card is None:
        return replace(run, stage=stage.shop)
    place = run.deck.index(card)
    shop = at.Shop(tuple(item for item in stage.shop.stock if item.kind != "removal"))
    deck = run.deck[:place] + run.deck[place + 1 :]
    return replace(run, deck=deck, coins=run.coins - stage.price, stage=shop)


def _go_through(run: Run, door: at.Door) -> Run:
    if door != "elite":  # whose duel makes its own milestone
        run = replace(run, path=(*run.path, Milestone(run.act, door)))
    match door:
        case "shop":
            return _enter(run, offers.shop(run))
        case "vault":
            return _enter(run, at.Vault(offers.seed_for(run, "vault"), content.HAULS))
        case "wager":
            stake = min(content.WAGER, run.coins)
            return _enter(run, at.Wager(offers.seed_for(run, "wager"), stake, content.WAGER_PRIZE))
        case "chest":
            return _enter(run, at.Chest(offers.chest_puzzle(run)))
        case "rest":
            return _enter(replace(run, lives=run.lives + 1), at.Rest())
        case "elite":
            return _enter(run, at.Meeting((offers.elite_matchup(run),)))
        case _:
            assert_never(door)


def _in_the_vault(run: Run, vault: at.Vault, choice: RunChoice) -> Run:
    if choice.kind == "draw":
        exploded = bool(vault_state(vault, vault.draws + 1).out)
        return replace(run, stage=replace(vault, draws=vault.draws + 1, exploded=exploded))
    run = replace(run, coins=run.coins + vault.haul)
    return _meet(_did(run, ["gamble"] * (vault.haul >= _A_GOOD_HAUL)))


def _did(run: Run, deeds: Iterable[Deed]) -> Run:
    return replace(run, deeds=tuple(dict.fromkeys((*run.deeds, *deeds))))


def _in_order(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=CARDS.index))
