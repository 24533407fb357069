"""A run's words, as things to point at."""

from collections.abc import Iterable

from msgspec.structs import replace

from exploding_tui.art.pictures import ART
from exploding_tui.art.stocks import charm_colour
from exploding_tui.engine.cards import Card, title
from exploding_tui.engine.charms import CHARMS
from exploding_tui.play.campaign.content import BOSSES
from exploding_tui.play.campaign.run import Run
from exploding_tui.present.campaign.stage import OptionWords, card_text, charm_kind
from exploding_tui.ui.campaign.sheet import Chip, Hotspot


def charm_spot(owner: str, name: str) -> Hotspot:
    return Hotspot(f"{owner} {name}", CHARMS[name].title, CHARMS[name].text, charm_kind(name))


def boss_spot(name: str) -> Hotspot:
    boss = BOSSES[name]
    return Hotspot("boss", boss.title, f"{boss.text} {boss.advice}", "this act's boss")


def charm_chips(owner: str, names: Iterable[str]) -> list[Chip]:
    return [Chip(charm_spot(owner, n), CHARMS[n].title, charm_colour(n)) for n in names]


def card_chips(
    owner: str, counts: Iterable[tuple[Card, int]], run: Run, charms: tuple[str, ...]
) -> list[Chip]:
    """Each card's text is what it does with these charms."""
    holder = replace(run, charms=charms)
    return [
        Chip(
            Hotspot(f"{owner} {card}", title(card), card_text(holder, card), f"×{count}"),
            f"{count} {card.capitalize()}",
            ART[card].colour,
        )
        for card, count in counts
    ]


def option_spot(option: OptionWords, is_for_sale: bool = False) -> Hotspot:
    """It is a button if there is nothing to picture."""
    choice, label = option.choice, option.label
    spot = Hotspot(
        str(choice), label, option.detail, verb=label, choice=choice, refusal=option.why_not
    )
    match choice.kind:
        case "charm" | "card" | "coins":
            kind = charm_kind(choice.charm) if choice.charm else "a card for your deck"
            kind = "" if choice.kind == "coins" else kind
            return spot._replace(kind=kind, verb="Buy" if is_for_sale else "Take")
        case "door":
            return spot._replace(verb="Go in")
        case "sell":
            return spot._replace(verb="Sell")
        case "remove" | "removal":
            return spot._replace(verb="Remove")
        case "restock":
            return spot._replace(title=f"{label}, {option.price}", verb="Restock", is_button=True)
        case "face":
            return spot._replace(verb="Fight")
    return spot._replace(verb=label.split()[0] if len(label) > 12 else label, is_button=True)


def button(name: str, verb: str = "") -> Hotspot:
    """One that makes no choice in the run."""
    return Hotspot(name, name, verb=verb or name, is_button=True)
