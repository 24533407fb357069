"""Charms at work, link by link: each lights up, says what it did, and then that is shown."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from math import sin

from textual.geometry import Offset

from exploding_tui.engine import View
from exploding_tui.engine import events as ev
from exploding_tui.engine.charms import CHARMS
from exploding_tui.narration.narrator import Narrator
from exploding_tui.present.charms import at_work, ends_a_charms_effect
from exploding_tui.ui.art import effects
from exploding_tui.ui.art.effects import Effect, Frame
from exploding_tui.ui.kit.painted import palette_of
from exploding_tui.ui.table.board import Board
from exploding_tui.ui.table.choreography import effects_for, hand_of
from exploding_tui.ui.table.racks import Spot, charm_tile
from exploding_tui.ui.table.spotlight import Subject

_SECONDS_A_LINK = {"slow": 1.0, "normal": 0.7, "fast": 0.4, "instant": 0.25}
_SHARE_FOR_A_CHANGED_PLAY = 0.4


def effects_with_charms(
    events: Sequence[ev.AnyEvent],
    after: View,
    board: Board,
    mine: tuple[int, ...],
    narrator: Narrator,
    pace: str,
) -> Iterator[Effect]:
    """Each link lights its charm on the board as it is reached, so take them one at a time."""
    seconds, chain = _SECONDS_A_LINK[pace], list[str]()
    source: Offset | None = None
    for at, event in enumerate(events):
        if ends_a_charms_effect(event):
            source = None
            board.spotlight(None)
        is_fired = isinstance(event, ev.Triggered)
        for seat, name in at_work(event, after.rules):
            if is_fired:
                chain.append(CHARMS[name].title)
                effect = takewhile(lambda each: not ends_a_charms_effect(each), events[at + 1 :])
                told = " ".join(filter(None, map(narrator.tell, effect))) or CHARMS[name].text
                board.spotlight(Subject(narrator.charm(seat, name), told, name, tuple(chain)))
            if spot := board.light(seat, name, spends_a_use=is_fired):
                source = spot.place.offset if is_fired else None
                yield _flare(spot, seconds if is_fired else seconds * _SHARE_FOR_A_CHANGED_PLAY)
        yield from _cards_moving(event, board, source, seconds)
        yield from effects_for(event, after, board, mine)
    board.spotlight(None)


def _cards_moving(
    event: ev.AnyEvent, board: Board, source: Offset | None, seconds: float
) -> Iterator[Effect]:
    """`source` is where the charm that did it lies, if one did."""
    pile, palette = board.draw_pile, palette_of(board)
    size, top_card = pile.card_size, pile.region.offset + pile.card_offset
    match event:
        case ev.Gained():
            discards = board.discard_pile if board.discard_pile.display else pile
            start = source if event.new and source else discards.region.offset + pile.card_offset
            for card in event.cards:
                yield effects.fly(card, size, start, hand_of(event.seat, board))
        case ev.Took():
            start, end = hand_of(event.target, board), hand_of(event.seat, board)
            yield effects.fly(event.card, size, start, end)
        case ev.Added():
            yield effects.fly(event.card, size, source or top_card, top_card)
            yield effects.backwards(effects.lift_to_the_top(event.card, size, top_card, palette))
        case ev.Buried() | ev.Skipped(buried=True):
            yield effects.backwards(effects.lift_to_the_top(None, size, top_card, palette))
        case ev.Peeked(cards=cards) | ev.Shown(top=cards) if cards:
            room = board.size.width - top_card.x
            yield effects.spread_out(cards, size, top_card, room, palette)._replace(seconds=seconds)


def _flare(spot: Spot, seconds: float) -> Effect:
    """It flashes white twice, and cools to its colour."""

    def frame(progress: float) -> Frame:
        glare = (1 - progress) * (0.6 + 0.4 * sin(14 * progress + 1.5))
        return spot.place.offset, charm_tile(spot, round(glare, 1))

    return Effect(seconds, frame)
