"""The lobby's words."""

from collections.abc import Iterator

from exploding_tui.common.errors import counted
from exploding_tui.engine import Rules
from exploding_tui.engine.cards import title
from exploding_tui.engine.modes import resolve
from exploding_tui.match.online.house import quickened
from exploding_tui.narration.charms import (
    own_rules_in_words,
    starting_cards,
)
from exploding_tui.narration.room import claim_is_pending
from exploding_tui.present.notes import Headline
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState


def main_action(room: RoomState) -> tuple[str, wire.Command] | None:
    """What the lobby's main key or button is called, and what it sends."""
    if room.may_deal:
        again = "New evening" if room.evening.is_over else "Rematch"
        return again if room.games else "Start", wire.Start()
    if room.you in (*room.seated, *room.waiting):
        return None
    return ("Sit", wire.Sit()) if any(c.open for c in room.chairs) else ("Queue", wire.Wait())


def lobby_headline(room: RoomState, select_key: str) -> Headline:
    free = sum(chair.open for chair in room.chairs)
    if room.playing:
        return Headline("A game is being played.")
    if room.asking_for:
        return Headline(claim_is_pending(room.asking_for))
    if room.may_step_in:
        return Headline(f"{room.owner or 'The owner'} is idle: {select_key} deals.", "READY")
    if room.mine and (drafting := [person.name for person in room.people if person.drafting]):
        text = f"Yet to draft a charm: {', '.join(drafting)}. {select_key} deals anyway."
        return Headline(text, "DRAFT")
    if room.mine and room.evening.is_over:
        return Headline(f"The evening is over: {select_key} begins another.", "REMATCH")
    if room.mine and free:
        advice = f"Share the link, or {select_key} fills them with bots."
        if free == 1:
            advice = f"Share the link, or {select_key} fills it with a bot."
        text = f"{counted(free, 'seat')} open. {advice}"
        return Headline(text, "REMATCH" if room.games else "INVITE")
    if room.mine:
        text = f"Every seat is taken: {select_key} deals."
        return Headline(text, "REMATCH" if room.games else "READY")
    if room.you in room.waiting:
        place = room.waiting.index(room.you) + 1
        return Headline(f"You are number {place} in the queue. Seats change each game.", "WAITING")
    if room.you not in room.seated:
        text = (
            f"{select_key} takes a seat."
            if free
            else f"No seat is open: {select_key} joins the queue."
        )
        return Headline(text, "WATCHING")
    return Headline(f"Waiting for {room.owner or 'an owner'} to start {_next_up(room)}.", "SEATED")


def _next_up(room: RoomState) -> str:
    if not room.games:
        return "the game"
    return "a new evening" if room.evening.is_over else f"game {room.evening.played + 1}"


def next_rules(room: RoomState) -> Rules:
    return resolve(quickened(room.choices)) if room.house.quick else room.rules


def advice_for_the_host(room: RoomState, how_to_share: str) -> str:
    """For a table at which a guest is awaited. Nothing, if there is no more to be done."""
    is_awaited = any(chair.open for chair in room.chairs) and not (room.playing or room.games)
    if not is_awaited or room.doors.sharing != "off" or room.doors.proxied:
        return ""
    return (
        f"Still waiting? For a friend in another home, {how_to_share}. A friend here must be on "
        "your network, and your firewall must let the port through."
    )


def summary(room: RoomState) -> str:
    rules, clocks = next_rules(room), room.clocks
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
    if room.house.charms != "off":
        parts.append("A charm each.")
    if rules.safe_peeks:
        parts.append("Safe peeks.")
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
    if rules.safe_peeks:
        yield "See the Future cannot be Noped."
    if rules.combos:
        yield "A pair steals a card, and a triple names one."
    yield " · ".join(f"{title(c)} ×{n}".replace(" ", "\u00a0") for c, n in rules.counts)
