"""Ways to bring a run to a stage, which name no price, rival or boss."""

from random import Random

from msgspec.structs import replace

from exploding_tui.engine import legal_moves, reduce
from exploding_tui.engine.replay import last_state
from exploding_tui.play import kinds
from exploding_tui.play.campaign import reducer
from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.run import DuelResult, RunChoice

WIN, LOSS = DuelResult(won=True), DuelResult(won=False)


def open_choices(run):
    return [choice for choice in reducer.options(run) if not reducer.why_not(run, choice)]


def first(run, kind):
    return next(choice for choice in reducer.options(run) if choice.kind == kind)


def fought(run, result):
    return reducer.finish_duel(reducer.choose(run, first(run, "face")), result)


def behind(door, seed="doors", **changes):
    run = replace(reducer.new_run(seed), stage=at.Doors((door,)), **changes)
    return reducer.choose(run, RunChoice("door", door=door))


def at_random(run, rng, wins=0.8):
    """Every state of the run to its end, with the duels and chests decided by lot."""
    yield run
    while not run.over:
        if choices := open_choices(run):
            run = reducer.choose(run, rng.choice(choices))
        elif isinstance(run.stage, at.Duel):
            result = DuelResult(won=rng.random() < wins, spare_cards=rng.randrange(9))
            run = reducer.finish_duel(run, result)
        else:
            run = reducer.finish_chest(run, rng.random() < 0.5)
        yield run


def moves_to_the_end(record, won):
    """Every seat moves at random, again and again, until it comes out that way."""
    rng, start = Random(0), last_state(record)
    while True:
        state, moves = start, []
        while not state.over:
            moves.append(rng.choice(legal_moves(state)))
            state, _ = reduce(state, moves[-1])
        if (state.winner == 1) == won:
            return moves


def save_moves(game, moves):
    """As if the program were killed before it could tell the run."""
    record = replace(game.record, moves=(*game.record.moves, *moves), digest=None)
    game.save(record.moves, last_state(record))
    return record


def play_the_game(campaign, won):
    game = campaign.game()
    record = save_moves(game, moves_to_the_end(game.record, won))
    campaign.refresh()
    return record


def play_until(campaign, is_there, won=True):
    """It takes the last choice, unless a chest is on offer."""
    while not is_there(campaign.run):
        if choices := open_choices(campaign.run):
            chests = [c for c in choices if c.door == "chest" or c.kind == "open"]
            campaign.choose((chests or choices)[-1])
        else:
            play_the_game(campaign, won)


def in_a_duel(campaign, **start):
    campaign.start(**start)
    campaign.choose(first(campaign.run, "face"))
    return campaign.game()


def at_an_open_chest(campaign):
    for seed in range(100):
        campaign.start(seed=str(seed))
        play_until(campaign, lambda run: run.over or getattr(run.stage, "state", "") == "open")
        if not campaign.run.over:
            return campaign.game()
    raise AssertionError("no run reached a chest")


def note_result(store, record):
    kinds.kind_of(record).note_result(store, record)
