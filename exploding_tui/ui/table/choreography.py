"""Which animation shows which event, and where on the board."""

from textual.geometry import Offset

from exploding_tui.engine import Event
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import NEVER_HELD
from exploding_tui.ui.art import effects
from exploding_tui.ui.art.effects import Effect
from exploding_tui.ui.kit.painted import palette_of
from exploding_tui.ui.table.board import Board


def effect_for(event: Event, board: Board, mine: tuple[int, ...]) -> Effect | None:
    """The event must be redacted for the viewer: a card that it names is shown face up."""
    screen, pile, palette = board.screen.size, board.draw_pile, palette_of(board)
    top_card = pile.region.offset + pile.card_offset
    match event:
        case ev.Drew():
            return effects.slide(event.card, pile.card_size, top_card, _goal(event, board), palette)
        case ev.Shuffled():
            return effects.riffle(pile.card_size, top_card, palette)
        case ev.Defused():
            return effects.snip(screen)
        case ev.Exploded():
            return effects.explosion(screen, palette)
        case ev.Won() if event.seat in mine:
            return effects.celebration(screen, palette)
    return None


def _goal(event: ev.Drew, board: Board) -> Offset:
    if event.card in NEVER_HELD:
        pile = board.discard_pile if board.discard_pile.display else board.draw_pile
        return pile.region.offset + pile.card_offset
    width, height = board.draw_pile.card_size
    if event.card:
        return Offset((board.size.width - width) // 2, board.foot.middle.region.bottom - height)
    return Offset(board.rivals.centre_of(event.seat) - width // 2, board.rivals.region.y)
