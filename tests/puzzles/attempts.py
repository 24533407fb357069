"""Ways to play a puzzle to its end, against the rivals that the game seats."""

from msgspec.structs import replace

from exploding_tui.bots.protocol import ask_bot
from exploding_tui.engine import legal_moves
from exploding_tui.engine.moves import DRAW, PASS
from exploding_tui.engine.replay import last_state
from exploding_tui.puzzles.study import Study, rivals_move
from tools.harness.games import seen_by


def can_win(record):
    study = Study(record)
    return study.prover.can_win(study.opening.worlds)


def played(record, choose):
    while not (state := last_state(record)).over:
        move = choose(record) if state.to_act == 1 else rivals_move(record)
        record = replace(record, moves=(*record.moves, move))
    return record


def played_by(bot, record):
    return played(record, lambda now: ask_bot(bot, *seen_by(now, 1), "puzzle", len(now.moves) + 1))


def failed(record):
    def only_draw(now):
        legal = legal_moves(last_state(now))
        return next((move for move in legal if move in (DRAW, PASS)), legal[0])

    return played(record, only_draw)


def solved(record):
    return replace(record, moves=tuple(ply.move for ply in Study(record).solution()))


def winning_lines(record):
    """The solution, as it is typed. The plain interface makes a forced pass unasked."""
    plies = (ply for ply in Study(record).solution() if ply.before.state.to_act == 1)
    return "".join(f"{p.move}\n" for p in plies if legal_moves(p.before.state) != (PASS,))
