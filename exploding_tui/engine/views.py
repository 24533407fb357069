"""A game as one seat sees it."""

from msgspec import Struct

from exploding_tui.engine.cards import Card, Cards
from exploding_tui.engine.cards.actions import Action
from exploding_tui.engine.legal import legal_moves
from exploding_tui.engine.moves import Move, Verb
from exploding_tui.engine.order import Direction, turns_passed
from exploding_tui.engine.rules import Rules
from exploding_tui.engine.state import Fired, Phase, State, uses_left


class View(Struct, frozen=True, kw_only=True):
    """All that is public, and one hand. No field could hold another seat's secret."""

    rules: Rules
    seat: int | None
    hand: Cards
    hand_sizes: tuple[int, ...]
    pile_size: int
    discard: Cards
    alive: tuple[int, ...]
    out: tuple[int, ...]
    phase: Phase
    to_act: int | None
    turn: int
    turn_number: int
    owed: int
    attacked: bool
    play: Move | None
    nopes: int
    waiting: tuple[int, ...]
    winner: int | None
    legal: tuple[Move, ...]
    """Empty unless this seat must act."""
    direction: Direction
    to_insert: Card
    """What goes back into the pile, in the `insert` phase."""
    doom_slot: int | None
    """Where Doom lies, while it is face up in the pile."""
    fired: Fired = ()
    made: Cards = ()
    """The cards that charms have brought into the game. These two are empty without charms."""

    @property
    def over(self) -> bool:
        return self.phase == "over"

    def count(self, card: Card) -> int:
        """How many the game has had, wherever they are now."""
        return self.rules.count(card) + self.made.count(card)

    def uses_left(self, seat: int, charm: str) -> int | None:
        """None if the charm has no number of uses."""
        return uses_left(self, seat, charm)

    def action(self, verb: Verb) -> Action:
        """What this play does for the seat whose turn it is."""
        return self.rules.action(self.turn, verb)

    def turns_after(self, play: Move) -> int:
        """How many the next player will owe, if this play ends all of the current one's."""
        return turns_passed(self.action(play.verb).attack, self.owed, self.attacked)


def view(state: State, seat: int | None) -> View:
    """What this seat sees. None is a spectator, and a seat that is out sees no more than one."""
    if seat is not None and not 1 <= seat <= state.rules.players:
        raise ValueError(f"this game has no seat {seat}")
    return View(
        rules=state.rules,
        seat=seat,
        hand=state.hands[seat - 1] if seat in state.alive else (),
        hand_sizes=tuple(map(len, state.hands)),
        pile_size=len(state.pile),
        discard=state.discard,
        alive=state.alive,
        out=state.out,
        phase=state.phase,
        to_act=None if state.over else state.to_act,
        turn=state.turn,
        turn_number=state.turn_number,
        owed=state.owed,
        attacked=state.attacked,
        play=state.play,
        nopes=state.nopes,
        waiting=state.waiting,
        winner=state.winner,
        legal=legal_moves(state) if seat == state.to_act else (),
        direction=state.direction,
        to_insert=state.to_insert,
        doom_slot=state.doom_slot,
        fired=state.fired,
        made=state.made,
    )
