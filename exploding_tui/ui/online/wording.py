"""The lobby's words."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from exploding_tui.common.errors import counted
from exploding_tui.engine import Rules
from exploding_tui.engine.cards import title
from exploding_tui.narration.charms import (
    own_rules_in_words,
    starting_cards,
)
from exploding_tui.narration.room import claim_is_pending
from exploding_tui.net.addresses import is_loopback
from exploding_tui.present.notes import Headline
from exploding_tui.protocol.room import Chair, RoomState
from exploding_tui.ui.kit.fields import Labelled


def lobby_headline(room: RoomState, select_key: str) -> Headline:
    free = sum(chair.open for chair in room.chairs)
    if room.playing:
        return Headline("A game is being played.")
    if room.asking_for:
        return Headline(claim_is_pending(room.asking_for))
    if room.may_step_in:
        return Headline(f"{room.owner or 'The owner'} is idle: {select_key} deals.", "READY")
    if room.mine and free:
        advice = f"Share the link, or {select_key} fills them with bots."
        if free == 1:
            advice = f"Share the link, or {select_key} fills it with a bot."
        text = f"{counted(free, 'seat')} open. {advice}"
        return Headline(text, "REMATCH" if room.games else "INVITE")
    if room.mine:
        text = f"Every seat is taken: {select_key} deals."
        return Headline(text, "REMATCH" if room.games else "READY")
    if room.you not in room.seated:
        return Headline(f"{select_key} takes a seat." if free else "No seat is open.", "WATCHING")
    what = "the rematch" if room.games else "the game"
    return Headline(f"Waiting for {room.owner or 'an owner'} to start {what}.", "SEATED")


def ssh_line(room: RoomState, link: str) -> str | None:
    """None where it would not work: at a proxy, or at an address that leads to the guest's own."""
    endpoints, host = room.doors, urlsplit(link).hostname or ""
    if endpoints.ssh_port is None or (endpoints.proxied and link == room.links[0]):
        return None
    only_local = all(is_loopback(urlsplit(each).hostname or "") for each in room.links)
    if is_loopback(host) and not only_local:
        return None
    alias = f" -o HostKeyAlias={endpoints.ssh_alias}" if endpoints.ssh_alias else ""
    return f"ssh -p {endpoints.ssh_port}{alias} {room.code}@{host}"


def chair_words(room: RoomState, number: int, chair: Chair) -> Labelled:
    count = len(room.rules.charms_of(number))
    charms = f" ★{count}" if count else ""
    if chair.person is None:
        name = f"{number} {'Bot' if chair.bot else 'Nobody yet'}{charms}"
        return Labelled(name, chair.bot or "open")
    person = room.person(chair.person)
    name = f"{number} {chair.person}{' (you)' if chair.person == room.you else ''}{charms}"
    if person is None or person.away:
        return Labelled(name, "AWAY")
    return Labelled(name, "owner" if person.name == room.owner else "bot" if person.bot else "here")


def summary(room: RoomState) -> str:
    rules, clocks = room.rules, room.clocks
    cards = sum(count for _, count in rules.counts)
    hand = rules.deal + sum(count for _, count in rules.hand)
    parts = [f"{counted(cards, 'card')}, {_dangers(rules)}, {hand or 'none'} in hand."]
    if rules.has_charms:
        parts.insert(0, f"{counted(sum(len(own.charms) for own in rules.seat), 'charm')}.")
    if rules.has_nopes:
        parts.append(
            f"{clocks.nope:g}\u00a0s\u00a0to Nope." if clocks.nope else "Nopes wait for everyone."
        )
    if clocks.turn:
        parts.append(f"{clocks.turn:g}\u00a0s\u00a0a move.")
    if not room.hints:
        parts.append("No hints.")
    return " ".join(parts)


def _dangers(rules: Rules) -> str:
    explosives = counted(rules.count("explosive"), "explosive")
    if not rules.count("doom"):
        return explosives
    return f"{explosives} and Doom" if rules.count("explosive") else "Doom"


def rules_in_words(rules: Rules) -> Iterator[str]:
    usual = f"starts with {starting_cards(rules.hand, rules.deal)}"
    if any(own.hand is not None or own.deal is not None for own in rules.seat):
        yield f"The last one alive wins. A seat with no hand of its own {usual}."
    else:
        yield f"The last one alive wins. Everyone {usual}."
    yield from own_rules_in_words(rules)
    if "defuse" in rules.holdable and rules.count("explosive"):
        hidden = rules.inserts
        yield f"A defused explosive is {'hidden in the pile' if hidden else 'shuffled back in'}."
    if rules.count("doom"):
        yield "Doom spares the first to draw it, and goes back face up. No Defuse saves the next."
    if rules.combos:
        yield "A pair steals a card, and a triple names one."
    yield " · ".join(f"{title(c)} ×{n}".replace(" ", "\u00a0") for c, n in rules.counts)
