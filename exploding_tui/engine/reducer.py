"""The reducer: a state and a move give the next state and what happened."""

from msgspec.structs import replace

from exploding_tui.engine.cards import Cards
from exploding_tui.engine.choices import CHOICES
from exploding_tui.engine.effects import in_plain_sight, resolve_play
from exploding_tui.engine.events import Cancelled, Noped, Played
from exploding_tui.engine.legal import legal_moves
from exploding_tui.engine.moves import IllegalMove, Move, cards_laid, wilds_spent
from exploding_tui.engine.order import seats_after
from exploding_tui.engine.refusals import why_illegal
from exploding_tui.engine.state import State, remove_cards
from exploding_tui.engine.triggers import with_triggers
from exploding_tui.engine.turns import Step, draw
from exploding_tui.engine.views import view


def reduce(state: State, move: Move) -> Step:
    """Make a move for the seat that must act, or raise IllegalMove saying why not."""
    if move not in legal_moves(state):
        raise IllegalMove(why_illegal(view(state, state.to_act), move))
    match move.verb:
        case "pass":
            step = _pass(state)
        case "draw":
            step = draw(state, "top")
        case "nope":
            step = _nope(state)
        case verb if verb in CHOICES:
            step = CHOICES[verb].answer(state, move)
        case _:
            step = _announce(state, move)
    if state.doom_up:
        step = in_plain_sight(step)
    return with_triggers(state, move, step) if state.rules.heeded_cues else step


def _nope(state: State) -> Step:
    nopes = state.nopes + 1
    laid = _lay(state, ("nope",))
    return _open_round(laid, state.play, nopes), (Noped(state.to_act, nopes),)


def _lay(state: State, cards: Cards) -> State:
    hands = remove_cards(state.hands, state.to_act, cards)
    return replace(state, hands=hands, discard=state.discard + cards)


def _announce(state: State, play: Move) -> Step:
    wilds = wilds_spent(play, state.hands[state.turn - 1])
    state, played = _lay(state, cards_laid(play, wilds)), Played(state.turn, play, wilds)
    if state.rules.has_nopes and state.rules.action(state.turn, play.verb).can_be_noped:
        return _open_round(state, play, nopes=0), (played,)
    state, events = resolve_play(state, play)
    return state, (played, *events)


def _open_round(state: State, play: Move | None, nopes: int) -> State:
    """Ask everyone but the seat that has just laid a card."""
    waiting = seats_after(state, state.to_act)
    return replace(state, phase="nope", play=play, nopes=nopes, waiting=waiting, to_act=waiting[0])


def _pass(state: State) -> Step:
    if waiting := state.waiting[1:]:
        return replace(state, waiting=waiting, to_act=waiting[0]), ()
    play, cancelled = state.play, state.nopes % 2
    assert play
    state = replace(state, phase="turn", to_act=state.turn, play=None, nopes=0, waiting=())
    if cancelled:
        return state, (Cancelled(state.turn, play),)
    return resolve_play(state, play)
