"""The games inside a run, as the engine and High Card play them: duels, vaults and wagers."""

import itertools
from collections import Counter
from collections.abc import Iterator

from exploding_tui.common.chance import derive_seed
from exploding_tui.engine import Rules, State, make_rules, new_game, redact, reduce, view
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import Cards, as_counts
from exploding_tui.engine.cards.traits import LETHAL
from exploding_tui.engine.moves import DRAW
from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.replay import replay
from exploding_tui.engine.rules import SeatRules
from exploding_tui.high_card.game import Holding, deal, ranked, shuffle_deck
from exploding_tui.narration.meter import meter_for
from exploding_tui.play.campaign.content import LONG_ODDS, Deed
from exploding_tui.play.campaign.run import Duel, DuelResult, Matchup, Vault, Wager

YOU = 1
"""Your seat. You always begin."""


def duel_rules(matchup: Matchup, hand: Cards, charms: tuple[str, ...]) -> Rules:
    yours = SeatRules(
        YOU, tuple(dict.fromkeys((*matchup.yours, *charms))), as_counts(Counter(hand))
    )
    theirs = (
        SeatRules(number, rival.charms, as_counts(Counter(rival.hand)))
        for number, rival in enumerate(matchup.rivals, YOU + 1)
    )
    return Rules(
        mode="duel",
        players=1 + len(matchup.rivals),
        after_defuse="insert",
        skip="pass",
        combos=True,
        pile=matchup.pile,
        seat=(yours, *theirs),
    )


def duel_record(duel: Duel, charms: tuple[str, ...], you: Seat, label: str = "duel") -> Record:
    return Record(
        rules=duel_rules(duel.matchup, duel.hand, charms),
        seed=duel.seed,
        seats=(you, *(Seat(rival.name, rival.level) for rival in duel.matchup.rivals)),
        label=label,
        bot_seed=derive_seed(duel.seed, "bots"),
    )


def duel_result(record: Record) -> DuelResult:
    """Of a duel that is over, or that was given up. A risk is the one that the meter showed."""
    (state, _), *steps = replay(record)
    history: list[ev.AnyEvent] = []
    meter, risks = None, []
    for after, events in steps:
        drew = next((e for e in events if isinstance(e, ev.Drew) and e.seat == YOU), None)
        if drew and drew.card not in LETHAL:
            meter = meter_for(record.seats, view(state, YOU), history, meter)
            risks.append(meter.risk(0 if drew.place == "top" else len(state.pile) - 1).chance)
        history += (redact(event, YOU) for event in events)
        state = after
    return DuelResult(
        won=state.winner == YOU,
        spare_cards=sum(card != "defuse" for card in state.hands[YOU - 1]),
        long_draws=sum(round(risk, 2) >= LONG_ODDS for risk in risks),
        closest_call=max(risks, default=0.0),
        deeds=tuple(_deeds(history, state)),
    )


def vault_state(vault: Vault, draws: int) -> State:
    state = new_game(make_rules("roulette", pile={"blank": len(vault.hauls) - 1}), vault.seed)
    for _ in range(draws):
        state, _events = reduce(state, DRAW)
    return state


def wager_cards(wager: Wager) -> tuple[Holding, ...]:
    """Yours, and then the house's two."""
    return deal(("You", "House", "House again"), shuffle_deck(wager.seed))


def wins_the_wager(wager: Wager) -> bool:
    cards = wager_cards(wager)
    return ranked(cards)[0] is cards[0]


def _deeds(history: list[ev.AnyEvent], last: State) -> Iterator[Deed]:
    if any(isinstance(e, ev.Took) and (e.seat, e.card) == (YOU, "defuse") for e in history):
        yield "steal"
    mixings = [e for e in history if isinstance(e, ev.Inserted | ev.Shuffled | ev.Rigged)]
    if last.winner == YOU and any(
        isinstance(e, ev.Inserted) and e.seat == YOU for e in mixings[-1:]
    ):
        yield "trap"
    pairs = itertools.pairwise(history)
    if sum(isinstance(b, ev.Cancelled) and a.seat == YOU != b.seat for a, b in pairs) >= 2:
        yield "nope"
