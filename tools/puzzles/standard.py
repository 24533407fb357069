"""What a layout must be to count as a puzzle, and when two are the same one."""

from collections import Counter
from collections.abc import Hashable
from itertools import chain, permutations

from exploding_tui.bots.normal import NormalBot
from exploding_tui.bots.protocol import ask_bot
from exploding_tui.engine import Move, legal_moves, reduce, view
from exploding_tui.engine.cards import Card, Cards
from exploding_tui.engine.cards.traits import PLAIN_JUNK
from exploding_tui.engine.moves import DRAW
from exploding_tui.engine.record import Record
from exploding_tui.engine.setup import opening_events
from exploding_tui.puzzles.bank import PuzzleCards
from exploding_tui.puzzles.study import Study

_FEWEST_FIRST_MOVES = 3
_ALIKE: dict[int, dict[Card, Card]] = {
    1: {"future": "blank"},
    2: {"reverse": "skip", "snipe": "attack", "spy": "future"},
    3: {"spy": "future"},
}
"""By the number of seats: cards that do the same there, with every card shown."""


def key_move(record: Record, study: Study) -> Move | None:
    """The one first move that wins, if it is a sure win and neither a draw nor `normal`'s move.

    Every other first move loses outright: no lucky guess or steal saves it.
    """
    assert record.position
    state, worlds, _ = study.opening
    legal = legal_moves(state)
    if len(legal) < _FEWEST_FIRST_MOVES:
        return None
    winning = (move for move in legal if study.prover.could_win(reduce(state, move)[0]))
    key = next(winning, DRAW)  # the draw comes first among the legal moves
    if key == DRAW or next(winning, None):
        return None
    obvious = ask_bot(NormalBot(), view(state, 1), opening_events(record.position), "puzzle", 1)
    return key if key != obvious and study.prover.forces_win(worlds, key) else None


def canonical(layout: PuzzleCards) -> Hashable:
    """Equal for layouts that differ only in the names of their junk, or in cards that act alike."""
    alike = _ALIKE[len(layout.hands)]
    cards = Counter(chain(layout.pile, *layout.hands))
    junk = [card for card in PLAIN_JUNK if cards[card]]

    def renamed(names: Cards) -> tuple[Cards, ...]:
        new = alike | dict(zip(junk, names, strict=True))
        pile, *hands = ([new.get(c, c) for c in each] for each in (layout.pile, *layout.hands))
        return tuple(pile), *(tuple(sorted(hand)) for hand in hands)

    return min(map(renamed, permutations(PLAIN_JUNK[: len(junk)])))


def play_of(study: Study) -> str:
    """The solution's moves with their labels taken off. No two puzzles of the bank share one."""
    alike = _ALIKE[study.opening.state.rules.players]
    verbs: dict[str, str] = {str(card): str(other) for card, other in alike.items()}
    plies = (ply for ply in study.solution() if ply.move.verb != "pass")
    return " ".join(f"{p.before.state.to_act}{verbs.get(p.move.verb, p.move.verb)}" for p in plies)
