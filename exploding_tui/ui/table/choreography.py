"""Which animation shows which event, and where on the board."""

from collections.abc import Iterator

from textual.geometry import Offset

from exploding_tui.analysis.outlook import explosives_left
from exploding_tui.engine import Event, View
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import NEVER_HELD
from exploding_tui.ui.art import effects
from exploding_tui.ui.art import effects as pile_effects
from exploding_tui.ui.art.effects import Effect
from exploding_tui.ui.kit.painted import palette_of
from exploding_tui.ui.table.board import Board
from exploding_tui.ui.table.rivals import ARROWS


def effects_for(event: Event, after: View, board: Board, mine: tuple[int, ...]) -> Iterator[Effect]:
    """The event must be redacted for the viewer: a card that it names is shown face up."""
    screen, pile, palette = board.screen.size, board.draw_pile, palette_of(board)
    size, top_card = pile.card_size, pile.region.offset + pile.card_offset
    match event:
        case ev.Drew():
            start = top_card
            if event.place == "bottom":
                yield pile_effects.pull_from_below(size, top_card, palette)
                start += Offset(size.width, 0)
            yield effects.slide(event.card, size, start, _goal(event, board), palette)
            if event.card == "doom" and "doom" not in after.discard:
                yield effects.doom_revealed(screen)
        case ev.Shuffled():
            yield effects.riffle(size, top_card, palette)
        case ev.Rigged():
            yield effects.riffle(size, top_card, palette)
            if explosives_left(after):
                yield pile_effects.lift_to_the_top("explosive", size, top_card, palette)
        case ev.Swapped():
            lift = pile_effects.lift_to_the_top(None, size, top_card, palette)
            yield from (pile_effects.backwards(lift), lift)
        case ev.Reordered():
            yield pile_effects.rearrange(size, top_card, palette)
        case ev.TurnedRound():
            way, row = after.direction, board.rivals.content_region
            yield pile_effects.sweep(ARROWS[way], way == 1, row, palette)
        case ev.Defused():
            yield effects.snip(screen)
        case ev.Exploded():
            yield effects.explosion(screen, palette, event.by)
        case ev.Won() if event.seat in mine:
            yield effects.celebration(screen, palette)


def _goal(event: ev.Drew, board: Board) -> Offset:
    if event.card in NEVER_HELD:
        pile = board.discard_pile if board.discard_pile.display else board.draw_pile
        return pile.region.offset + pile.card_offset
    return _own_hand(board) if event.card else _rivals_hand(event.seat, board)


def hand_of(seat: int, board: Board) -> Offset:
    """Where a card lands that goes to this seat."""
    return _rivals_hand(seat, board) if board.rivals.shows(seat) else _own_hand(board)


def _own_hand(board: Board) -> Offset:
    (width, height), hand = board.draw_pile.card_size, board.foot.middle.region
    return Offset((hand.width - width) // 2, hand.bottom - height)


def _rivals_hand(seat: int, board: Board) -> Offset:
    x = board.rivals.centre_of(seat) - board.draw_pile.card_size.width // 2
    return Offset(x, board.rivals.region.y)
