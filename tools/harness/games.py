"""Ways to make games for tests."""

from random import Random

from msgspec.structs import replace

from exploding_tui.engine import (
    Rules,
    legal_moves,
    make_rules,
    new_game,
    parse_move,
    redact,
    reduce,
    view,
)
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import last_state, replay
from exploding_tui.engine.setup import Position
from exploding_tui.match import lineup


def position(pile, *hands, moves="", seats=None, **rules):
    """A record from words: `position("explosive duck", "skip", "", moves="skip, draw")`."""
    rivals = len(hands) > 1
    usual = {"after_defuse": "insert", "skip": "pass", "combos": True} if rivals else {}
    named = lineup.parse_seats(seats) if seats else lineup.default_seats(len(hands), "You")
    return Record(
        rules=Rules(players=len(hands), **usual | rules),
        seed="1",
        seats=lineup.take_seats(named, "You"),
        label="custom",
        position=Position(tuple(pile.split()), tuple(tuple(hand.split()) for hand in hands)),
        moves=tuple(parse_move(move) for move in moves.split(",") if move),
    )


def state_at(*layout, **options):
    return last_state(position(*layout, **options))


def seen_by(record, seat):
    """The seat's view and events at the end of the record."""
    steps = list(replay(record))
    events = tuple(redact(event, seat) for _, happened in steps for event in happened)
    return view(steps[-1][0], seat), events


def random_play(state, seed):
    """Each step of a random game, as the state before, the move, the state after and the events."""
    rng = Random(seed)
    while moves := legal_moves(state):
        move = rng.choice(moves)
        after, events = reduce(state, move)
        yield state, move, after, events
        state = after


def dealt(rules, seed="1", seats=None):
    named = lineup.parse_seats(seats) if seats else lineup.default_seats(rules.players, "You")
    return lineup.new_record(rules, lineup.take_seats(named, "You"), seed)


def finished(rules, seed="1", seats=None, origin="random"):
    moves = tuple(move for _, move, _, _ in random_play(new_game(rules, seed), seed))
    return replace(dealt(rules, seed, seats), moves=moves, origin=origin)


def on_file(store, record):
    """Stored even with no moves, as the first release stored every game that was dealt."""
    game = store.games.begin(record)
    game.save(record.moves, last_state(record))
    return game


def ending(won, rules=None, **options):
    """A finished game that seat 1 won, or lost."""
    games = (finished(rules or make_rules("defuse"), str(seed), **options) for seed in range(999))
    return next(game for game in games if (last_state(game).winner == 1) == won)


def every_mode():
    solo = [make_rules(mode) for mode in ("roulette", "defuse", "tactics")]
    return [
        *solo,
        make_rules("tactics", players=3),
        make_rules("party", players=2),
        make_rules("party"),
    ]
