"""Whole runs, with a bot in the duels and the built-in chooser between them."""

from collections.abc import Callable

from msgspec.structs import replace

from exploding_tui.bots.arena import moves_played
from exploding_tui.bots.protocol import Bot
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import new_game
from exploding_tui.engine.record import Seat
from exploding_tui.narration.characters import in_character
from exploding_tui.play.campaign.chooser import choose_well
from exploding_tui.play.campaign.games import duel_record, duel_result
from exploding_tui.play.campaign.reducer import choose, finish_duel
from exploding_tui.play.campaign.run import Duel, DuelResult, Run, RunChoice


def play_run(
    run: Run, new_bot: Callable[[], Bot], chooser: Callable[[Run], RunChoice] = choose_well
) -> Run:
    while not run.over:
        if isinstance(run.stage, Duel):
            run = finish_duel(run, play_duel(run.stage, run.charms, new_bot()))
        else:
            run = choose(run, chooser(run))
    return run


def play_duel(duel: Duel, charms: tuple[str, ...], bot: Bot) -> DuelResult:
    record = duel_record(duel, charms, Seat("You"))
    rivals = [in_character(make_bot(seat.bot), seat) for seat in record.seats if seat.bot]
    played = moves_played(new_game(record.rules, record.seed), [bot, *rivals], record.bot_seed)
    return duel_result(replace(record, moves=tuple(move for move, _ in played)))
