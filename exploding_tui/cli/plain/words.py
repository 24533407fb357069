"""What the plain interface prints during a game."""

from collections.abc import Iterator

from exploding_tui.analysis.meter import Meter
from exploding_tui.common.errors import counted
from exploding_tui.engine import View
from exploding_tui.engine.cards import spread, title
from exploding_tui.engine.events import Events
from exploding_tui.narration.listing import display_label
from exploding_tui.narration.narrator import Narrator, card_list, slot_name
from exploding_tui.protocol.moments import Moment
from exploding_tui.protocol.table import TableInfo
from exploding_tui.puzzles.catalogue import puzzle_of


def introduction(info: TableInfo) -> Iterator[str]:
    daily = "Daily " if info.origin == "daily" else ""
    yield f"Exploding: {daily}{display_label(info.label)}"
    yield f"Cards: {card_list(spread(info.rules.counts))}."
    if info.rules.solo:
        yield "Win by drawing until only explosives are left."
    else:
        seats = (
            f"{number} {seat.name} ({seat.bot})" if seat.bot else f"{number} {seat.name}"
            for number, seat in enumerate(info.seats, 1)
        )
        yield f"Seats: {', '.join(seats)}. The last one alive wins."
    if puzzle := puzzle_of(info.origin, info.label):
        yield f"{puzzle.place.capitalize()}, rated {puzzle.rating}. {puzzle.brief}"
    hint = "h gives a hint, " if info.hints else ""
    yield f"One move a line: d draws, ? lists the moves, {hint}q leaves."


def told(events: Events, narrator: Narrator) -> Iterator[str]:
    return filter(None, map(narrator.tell, events))


def news(moment: Moment, narrator: Narrator) -> Iterator[str]:
    """Whatever any of the client's seats may know, as for a script that plays them all."""
    for index, public in enumerate(moment.news(None), moment.first_new):
        fullest = next((log[index] for log in moment.logs.values() if log[index] != public), public)
        if line := narrator.tell(fullest):
            yield line


def situation(meter: Meter, narrator: Narrator, shows_risk: bool, shows_hands: bool = False) -> str:
    view = meter.view
    facts = [f"Pile: {view.pile_size}."]
    if shows_risk and view.phase != "insert":
        risk = meter.risk()
        facts.append(f"Risk: {risk}.")
        if risk.hider:
            facts.append(f"{narrator.subject(risk.hider)} hid an explosive.")
    known = [f"{at} {title(card)}" for at, card in enumerate(meter.known_pile, 1) if card]
    if known:
        facts.append(f"Known from the top: {', '.join(known)}.")
    if view.doom_slot:
        facts.append(f"Doom is face up {slot_name(view.doom_slot)}.")
    if view.direction < 0:
        facts.append("Play goes down the seats.")
    facts.append(f"Hand: {card_list(view.hand)}.")
    rivals = [
        f"{seat} {narrator.names[seat - 1]} has {counted(view.hand_sizes[seat - 1], 'card')}"
        + (f" ({card_list(held)})" if shows_hands and (held := meter.hands[seat].known) else "")
        for seat in view.alive
        if seat != view.seat
    ]
    if rivals and (view.phase == "turn" or shows_hands):
        facts.append(f"Rivals: {', '.join(rivals)}.")
    return " ".join(facts)


def question(view: View, seat: int, narrator: Narrator) -> str:
    name = "" if narrator.is_you(seat) else f"{narrator.subject(seat)}: "
    match view.phase:
        case "nope":
            return f"{name}{narrator.waiting_play(view)} Type nope or pass."
        case "give":
            return f"{name}{narrator.does(view.turn, 'want')} a favor. Type give CARD."
        case "insert":
            doom = "Doom goes back face up. " if view.to_insert == "doom" else ""
            return f"{name}{doom}Type insert SLOT, from 1 (top) to {view.pile_size + 1} (bottom)."
        case "order":
            return f"{name}Type their places in the new order, top first, as in {view.legal[-1]}."
    return f"{name}Your turn" + (f", with {view.owed} to take." if view.owed > 1 else ".")
