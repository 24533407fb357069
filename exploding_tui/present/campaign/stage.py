"""What a run asks between its duels, and what each answer means."""

from typing import NamedTuple, assert_never

from msgspec.structs import replace

from exploding_tui.analysis.knowledge import percent
from exploding_tui.common.errors import counted, in_words, listed, sentence
from exploding_tui.engine.cards import Card, title
from exploding_tui.engine.charms import CHARMS
from exploding_tui.high_card.cards import NEW_DECK, PokerCard
from exploding_tui.narration.narrator import card_list
from exploding_tui.play.campaign import content, offers
from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.games import YOU, duel_rules, wager_cards, wins_the_wager
from exploding_tui.play.campaign.reducer import options, why_not
from exploding_tui.play.campaign.run import Matchup, Run, RunChoice
from exploding_tui.present.campaign.rivals import full_title, matchup_title, matchup_words
from exploding_tui.present.campaign.teaching import teaching

DOORS: dict[at.Door, tuple[str, str]] = {
    "shop": ("Shop", "Buy charms and cards, sell a charm, or have a card taken out of your deck."),
    "vault": ("Vault", "Draw for coins, and stop when you like. You risk only your haul."),
    "chest": ("Chest", "A puzzle with every card shown, and one try. It holds a good charm."),
    "wager": ("Wager", "See your poker card, and then bet a few coins on it, or fold for nothing."),
    "rest": ("Rest", "Get a life back."),
    "elite": ("Elite", "One more duel, against a rival who thinks ahead, for a rare charm."),
}  # fmt: skip
"""The title of each, and what lies behind it."""
_EARNED_FOR = {
    "win": "the win",
    "spare cards": "cards that you did not need",
    "long draws": "safe draws at long odds",
}


class OptionWords(NamedTuple):
    choice: RunChoice
    label: str
    detail: str = ""
    price: str = ""
    """Such as "9 coins", or "+4 coins" for a sale. The label does not repeat it."""
    why_not: str = ""
    """Empty if it can be chosen."""


class StageWords(NamedTuple):
    title: str
    lead: str
    options: tuple[OptionWords, ...]
    """In the order of the reducer's."""
    teaching: str
    """To be shown only in someone's first run."""


def describe(run: Run) -> StageWords:
    return StageWords(
        *_heading(run), tuple(_option(run, choice) for choice in options(run)), teaching(run)
    )


def place(run: Run) -> str:
    is_the_boss = run.duel == content.DUELS_AN_ACT
    step = "the boss" if is_the_boss else f"duel {run.duel} of {content.DUELS_AN_ACT}"
    return f"Act {run.act} of {content.ACTS}, {step}"


def lives(count: int) -> str:
    return "1 life" if count == 1 else f"{count} lives"


def status(run: Run) -> str:
    return f"{place(run)} · {lives(run.lives)} · {counted(run.coins, 'coin')}"


def earnings(rewards: at.Rewards) -> list[tuple[int, str]]:
    """The coins that a duel has just brought, and what for."""
    return [(coins, _EARNED_FOR[cause]) for cause, coins in rewards.earned if coins]


def card_text(run: Run, card: Card) -> str:
    """What it does with the charms that you hold."""
    duel = replace(offers.boss_matchup(run), yours=())
    return duel_rules(duel, run.deck, run.charms).help(YOU, card)


def charm_kind(name: str) -> str:
    """Such as "rare, seeing"."""
    return ", ".join(filter(None, (CHARMS[name].rarity, CHARMS[name].family)))


def poker_name(card: PokerCard) -> str:
    return f"the {card.rank_name} of {card.suit_name}"


def wager_chance(wager: at.Wager) -> float:
    """That your card beats both of the house's."""
    lower, others = sum(card < wager_cards(wager)[0].card for card in NEW_DECK), len(NEW_DECK) - 1
    return lower * max(lower - 1, 0) / (others * (others - 1))


def _heading(run: Run) -> tuple[str, str]:
    match stage := run.stage:
        case at.Meeting(matchups=(only,)):
            return _meeting(run, only)
        case at.Meeting():
            return "Choose a rival", "You go first. A lost duel costs a life."
        case at.Duel():
            return (
                f"Duel with {matchup_title(stage.matchup)}",
                f"You were dealt {card_list(stage.hand)}.",
            )
        case at.Defeat():
            is_a_boss = stage.matchup.rank == "boss"
            sequel = "Fight again, with a new deal." if is_a_boss else "You go on with no reward."
            return (
                f"You lost to {full_title(stage.matchup)}",
                f"You have {lives(run.lives)} left. {sequel}",
            )
        case at.Rewards(beaten=None):
            return "The chest opens", "Take one."
        case at.Rewards():
            assert stage.beaten
            total = counted(sum(coins for coins, _ in earnings(stage)), "coin")
            return f"You beat {full_title(stage.beaten)}", f"You earn {total}. Take one reward."
        case at.Doors():
            return "Choose a door", "You can take one before the next duel."
        case at.Shop():
            return "The shop", f"You have {counted(run.coins, 'coin')} to spend."
        case at.Removing():
            return "Remove a card", "It leaves your deck for the rest of the run."
        case at.MakingRoom():
            wanted = CHARMS[stage.wanted.charm or ""]
            return "Your charm slots are full", f"Sell one for {wanted.title}: {wanted.text}"
        case at.Vault():
            return "The vault", _vault(stage)
        case at.Wager():
            return "The wager", _wager(stage)
        case at.Chest(state="failed"):
            return "The chest stays shut", "It had one try. You have lost nothing else."
        case at.Chest():
            return (
                "The chest",
                "Win a puzzle to open it. You have one try, and no life is at stake.",
            )
        case at.Rest():
            return "A rest", f"You get a life back, and now have {lives(run.lives)}."
        case at.Over():
            return outcome(run)
        case _:
            assert_never(stage)


def outcome(run: Run) -> tuple[str, str]:
    """The title and the lead of a run that is over."""
    if run.won:
        return "You won the run", f"The last boss is beaten, with {lives(run.lives)} to spare."
    if run.lives:
        return "You gave up the run", f"It ended in act {run.act}."
    return "The run is over", f"You lost your last life in act {run.act}."


def _meeting(run: Run, matchup: Matchup) -> tuple[str, str]:
    name = matchup_title(matchup)
    if matchup.rank == "boss":
        return f"The boss: {name}", "Each defeat costs a life, and you fight until you win."
    prize = "Win for a rare charm. " if matchup.rank == "elite" else ""
    return f"The {matchup.rank}: {name}", f"{prize}A lost duel costs a life."


def _vault(vault: at.Vault) -> str:
    if vault.exploded:
        lost = vault.hauls[vault.draws - 1]
        return (
            f"The explosive! It takes your haul of {counted(lost, 'coin')}."
            if lost
            else "The explosive, at once! You had nothing to lose."
        )
    left = len(vault.hauls) - vault.draws
    if not vault.draws:
        return f"There are {in_words(left)} cards, and one explodes. Each blank pays more."
    pile = (
        f"One of the last {in_words(left)} cards explodes."
        if left > 1
        else "Only the explosive is left."
    )
    return f"A blank! Your haul is {counted(vault.haul, 'coin')}. {pile}"


def _wager(wager: at.Wager) -> str:
    yours, *house = (holding.card for holding in wager_cards(wager))
    if not wager.settled:
        return f"You hold {poker_name(yours)}. It must beat both of the house's hidden cards."
    if wins_the_wager(wager):
        result = f"beats both, and you win {counted(wager.prize, 'coin')}"
    else:
        result = f"is beaten, and you lose {counted(wager.stake, 'coin')}"
    your_card = poker_name(yours).replace("the", "Your", 1)
    return f"The house shows {listed(map(poker_name, house))}. {your_card} {result}."


def _option(run: Run, choice: RunChoice) -> OptionWords:
    if choice.kind == "sell":
        price = f"+{counted(choice.number, 'coin')}"
    else:
        price = counted(choice.price, "coin") if choice.price else ""
    refusal = why_not(run, choice)
    return OptionWords(choice, *_meaning(run, choice), price, sentence(refusal) if refusal else "")


def _meaning(run: Run, choice: RunChoice) -> tuple[str, str]:
    """Its label and its detail."""
    match run.stage, choice:
        case at.Meeting(matchups), _:
            words = matchup_words(matchups[choice.number - 1])
            return f"Face {words.title}", words.rule or words.rivals[0].about
        case _, RunChoice(charm=str(name)):
            verb = "Sell " if choice.kind == "sell" else ""
            return verb + CHARMS[name].title, CHARMS[name].text
        case _, RunChoice(card=card) if card:
            verb = "Remove " if choice.kind == "remove" else ""
            return verb + title(card), card_text(run, card)
        case _, RunChoice(door=door) if door:
            return DOORS[door]
        case _, RunChoice(kind="coins"):
            return counted(choice.number, "coin"), "To spend in a shop."
        case _, RunChoice(kind="restock"):
            return "New stock", "Other charms and cards, in place of these."
        case _, RunChoice(kind="removal"):
            return "Remove a card", "In a smaller deck, your best cards are dealt more often."
        case at.Vault() as vault, RunChoice(kind="draw"):
            risk, haul = percent(1 / (len(vault.hauls) - vault.draws)), vault.hauls[vault.draws + 1]
            return "Draw", f"A blank makes the haul {counted(haul, 'coin')}. The risk is {risk}."
        case _, RunChoice(kind="bank"):
            return (
                f"Leave with {counted(choice.number, 'coin') if choice.number else 'nothing'}",
                "",
            )
        case at.Wager() as wager, RunChoice(kind="raise"):
            prize, chance = counted(wager.prize, "coin"), percent(wager_chance(wager))
            return (
                "Raise",
                f"Win {prize}, or lose {wager.stake or 'none'}. Your chance is {chance}.",
            )
        case _, RunChoice(kind="open"):
            return "Try the puzzle", "There are no hints, and no move can be taken back."
    return _way_on(run.stage), ""


def _way_on(stage: at.Stage) -> str:
    match stage:
        case at.Rewards():
            return "Take nothing"
        case at.Shop():
            return "Leave the shop"
        case at.Removing():
            return "Keep them all"
        case at.MakingRoom():
            return "Keep what I have"
        case at.Wager(settled=False):
            return "Fold"
        case at.Chest(state="shut"):
            return "Leave it shut"
    return "Go on"
