"""Who meets a card if everyone only draws. Charms can change that, so the reducer is asked."""

from msgspec.structs import replace

from exploding_tui.analysis.outlook import drawer_at, drawer_of
from exploding_tui.analysis.sampler import state_behind
from exploding_tui.engine import Card, Move, State, View, reduce
from exploding_tui.engine import events as ev
from exploding_tui.engine.moves import DRAW


def who_draws(view: View, slot: int, card: Card) -> int | None:
    """Of the card that lies in this slot. None if a charm would shuffle the pile first."""
    is_inserting = view.phase == "insert"
    if not view.rules.heeded_cues:
        return drawer_of(view, slot) if is_inserting else drawer_at(view, slot)
    followed: Card = card if card in ("explosive", "doom") else "sock"
    state = _among_blanks(view, {slot: followed})
    if is_inserting:  # what goes back is taken to go below it
        first = Move("insert", slot=view.pile_size + 1)
        return _first_to_draw(followed, state, first)
    return _first_to_draw(followed, replace(state, phase="turn"), DRAW)


def who_draws_it_back(view: View, slot: int) -> int | None:
    """Of the card that is about to be put back in this slot."""
    if not view.rules.heeded_cues:
        return drawer_of(view, slot)
    return _first_to_draw(view.to_insert, _among_blanks(view, {}), Move("insert", slot=slot))


def _among_blanks(view: View, cards: dict[int, Card]) -> State:
    pile = tuple([cards.get(slot, "blank") for slot in range(1, view.pile_size + 1)])
    state = state_behind(view, pile, ((),) * view.rules.players, seed="")
    return replace(state, to_act=view.turn, play=None, nopes=0, waiting=(), doom_up="doom" in pile)


def _first_to_draw(card: Card, state: State, move: Move) -> int | None:
    while not state.over:
        state, events = reduce(state, move)
        for event in events:
            if isinstance(event, ev.Drew) and event.card == card:
                return event.seat
            if isinstance(event, ev.Shuffled | ev.Rigged | ev.Exploded):
                return None
        move = DRAW
    return None
