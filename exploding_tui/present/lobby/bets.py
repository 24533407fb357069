"""What someone who is out, or watching, can bet on."""

from exploding_tui.common.errors import counted
from exploding_tui.match.online.scoring import worth_of
from exploding_tui.narration.evening import bet_in_words
from exploding_tui.present.viewpoint import Viewpoint
from exploding_tui.protocol.evening import Bet
from exploding_tui.protocol.room import RoomState


def survivors(viewpoint: Viewpoint) -> list[str]:
    """Nobody, for a viewer who cannot bet."""
    view = viewpoint.scene.view
    can_bet = not (viewpoint.living or view.over)
    return [viewpoint.info.names[seat - 1] for seat in view.alive if can_bet]


def open_bets(room: RoomState, viewpoint: Viewpoint) -> list[Bet]:
    return [bet for bet in room.bets if bet.is_open(len(viewpoint.scene.view.out))]


def stakes(viewpoint: Viewpoint) -> str:
    view = viewpoint.scene.view
    worth = worth_of(Bet("back", "", len(view.out)), view.rules.players)
    return f"Backing the winner now earns {counted(worth, 'side point')}, and a right call 1."


def bets_so_far(room: RoomState, viewpoint: Viewpoint) -> str:
    return " ".join(map(bet_in_words, open_bets(room, viewpoint)))
