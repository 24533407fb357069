"""What the plain interface prints during a game: the news, each scene and each prompt, as lines."""

from collections.abc import Iterator, Sequence

from exploding_tui.common.errors import counted
from exploding_tui.engine.cards import spread, title
from exploding_tui.engine.events import Events
from exploding_tui.narration.charms import uses_in_words
from exploding_tui.narration.narrator import Narrator, card_list, slot_name
from exploding_tui.play.kinds import kind_of
from exploding_tui.present.charms import HeldCharm, Rack
from exploding_tui.present.prompts import Prompt
from exploding_tui.present.scene import Rival, Scene, goal
from exploding_tui.protocol.moments import Moment
from exploding_tui.protocol.table import Ask, TableInfo


def introduction(info: TableInfo) -> Iterator[str]:
    kind = kind_of(info)
    yield f"Exploding: {kind.title}"
    yield f"Cards: {card_list(spread(info.rules.counts))}."
    if not info.rules.solo:
        seats = (
            f"{number} {seat.name} ({seat.bot})" if seat.bot else f"{number} {seat.name}"
            for number, seat in enumerate(info.seats, 1)
        )
        yield f"Seats: {', '.join(seats)}."
    yield kind.introduction or goal(info.rules)
    hint = "h gives a hint, " if info.hints else ""
    charms = "c lists the charms, " if info.rules.has_charms else ""
    yield f"One move a line: d draws, ? lists the moves, {charms}{hint}q leaves."


def charms_in_full(racks: Sequence[Rack], narrator: Narrator) -> Iterator[str]:
    for rack in racks:
        whose = "Your" if narrator.is_you(rack.seat) else narrator.possessive(rack.seat)
        if rack.habit:
            yield f"{whose} habit: {rack.habit}. {rack.advice}"
        if rack.charms:
            yield f"{whose} charms:"
            yield from (f"  {_with_uses(charm)}: {charm.text}" for charm in rack.charms)


def charms_in_brief(racks: Sequence[Rack], alive: Sequence[int], narrator: Narrator) -> str:
    """Nothing, if nobody has any."""

    def holding(rack: Rack) -> str:
        habit = f" ({rack.habit})" if rack.habit else ""
        charms = ", ".join(map(_with_uses, rack.charms)) or "no charms"
        return f"{narrator.subject(rack.seat)}{habit}: {charms}."

    return " ".join(holding(rack) for rack in racks if rack.seat in alive and not rack.is_empty)


def _with_uses(charm: HeldCharm) -> str:
    uses = uses_in_words(charm.uses_left)
    return f"{charm.title} ({uses})" if uses else charm.title


def told(events: Events, narrator: Narrator) -> Iterator[str]:
    return filter(None, map(narrator.tell, events))


def news(moment: Moment, narrator: Narrator) -> Iterator[str]:
    """Whatever any of the client's seats may know, as for a script that plays them all."""
    for index, public in enumerate(moment.news(None), moment.first_new):
        fullest = next((log[index] for log in moment.logs.values() if log[index] != public), public)
        if line := narrator.tell(fullest):
            yield line


def situation(scene: Scene) -> str:
    view, danger = scene.view, scene.danger
    facts = [f"Pile: {view.pile_size}."]
    if danger.risk:
        facts.append(f"Risk: {danger.risk}.")
    if danger.hider:
        facts.append(f"{danger.hider} hid an explosive.")
    if known := [f"{at} {title(card)}" for at, card in enumerate(scene.known_pile, 1) if card]:
        facts.append(f"Known from the top: {', '.join(known)}.")
    if scene.doom:
        facts.append(f"Doom is face up {slot_name(scene.doom.slot)}.")
    if scene.next_up and scene.next_up.direction < 0:
        facts.append("Play goes down the seats.")
    facts.append(f"Hand: {card_list(view.hand)}.")
    if rivals := [_holding(rival) for rival in scene.rivals if not rival.out]:
        facts.append(f"Rivals: {', '.join(rivals)}.")
    return " ".join(facts)


def _holding(rival: Rival) -> str:
    count = f"{rival.seat} {rival.name} has {counted(rival.cards, 'card')}"
    some = "including " if len(rival.known) < rival.cards else ""
    return f"{count} ({some}{card_list(rival.known)})" if rival.known else count


def question(prompt: Prompt, ask: Ask) -> str:
    """What is asked, and what to type. A turn's note is left out: it repeats the lines above."""
    asked = prompt.headline.text
    match prompt.kind:
        case "nope":
            why = f" {prompt.note.text}" if prompt.note else ""
            return f"{asked}{why} Type nope or pass."
        case "give":
            return f"{asked} Type give CARD."
        case "slot":
            return f"{asked} Type insert SLOT, from 1 (top) to {len(ask.legal)} (bottom)."
        case "order":
            return f"{asked} Type their places, as in {ask.legal[-1]}."
    return f"Your turn. {asked}"
