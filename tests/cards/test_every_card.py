"""Each kind of card, through everything that has to know about it."""

import re
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.art.pictures import ART, picture
from exploding_tui.bots.roster import LEVELS, make_bot
from exploding_tui.coach.hints import hint
from exploding_tui.engine import Card, Rules, new_game, parse_move, redact, reduce, view
from exploding_tui.engine.cards import CARDS, DEFINITIONS, NEEDS_RIVALS, as_counts, parse_card
from exploding_tui.engine.cards.catalogue import ActionCard
from exploding_tui.engine.record import Record, Seat
from exploding_tui.narration.narrator import Narrator, last_action
from exploding_tui.narration.recap import recap
from exploding_tui.narration.standings import standings
from exploding_tui.narration.story import story
from exploding_tui.ui.art.cards import LARGE, MEDIUM, SMALL, card_face
from tests.judges import imagine_few_games

RULES_PAGE = Path(__file__).parents[2] / "docs" / "rules.md"
NAMES = ("Ann", "Bo", "Cy")

every_card = pytest.mark.parametrize("card", CARDS)


def games_with(card):
    """Small games, dense with this card, under each house rule."""
    hand = {"defuse": 1, card: 3} if DEFINITIONS[card].held else {"defuse": 1}
    pile = as_counts({"blank": 3, card: 1 if card == "doom" else 2, "explosive": 2})
    crowd = Rules(players=3, combos=True, skip="pass", after_defuse="insert", pile=pile)
    yield replace(crowd, hand=as_counts({"nope": 1, "future": 1} | hand))
    yield Rules(players=2, hand=as_counts(hand), pile=pile)
    if card not in NEEDS_RIVALS:
        yield Rules(hand=as_counts(hand), pile=pile)


def test_every_name_has_one_definition_and_its_art():
    assert set(get_args(Card)) == set(DEFINITIONS) == set(ART)
    assert set(get_args(ActionCard)) == {card for card in CARDS if DEFINITIONS[card].action}
    keys = [kind.key for kind in DEFINITIONS.values() if kind.key]
    assert len(keys) == len(set(keys))


@every_card
def test_its_names_help_and_rule(card):
    kind = DEFINITIONS[card]
    assert {parse_card(name) for name in (card, kind.title, *kind.spellings)} == {card}
    assert all(rules.help(1, card).endswith(".") for rules in games_with(card))
    assert kind.title in kind.tip
    row = rf"^\| `{card}\b" if kind.action else rf"\b{card}\b"
    assert re.search(row, RULES_PAGE.read_text(encoding="utf-8"), re.I | re.M)


@every_card
def test_its_art(card):
    assert [len(row) for row in picture(card, small=True).split()] == [7] * 6
    assert [len(row) for row in picture(card, small=False).split()] == [12] * 12
    for size in (SMALL, MEDIUM, LARGE):
        face = card_face(card, size)
        assert (face.width, face.height) == size


@every_card
def test_it_goes_through_the_log_hints_bots_and_story(card, monkeypatch):
    imagine_few_games(monkeypatch)
    log, verbs = [], set()
    for rules in games_with(card):
        for seed in "123":
            record = play_and_ask_everyone(rules, seed, log)
            verbs |= {move.verb for move in record.moves}
            told = [passage.told() for passage in story(record, Narrator(record.names))]
            assert "drawn" in told[0]
            assert len(standings(record)) == rules.players
    assert DEFINITIONS[card].title.lower() in " ".join(log).lower()
    assert card in verbs or not DEFINITIONS[card].action


def play_and_ask_everyone(rules, seed, log):
    names, rng = NAMES[: rules.players], Random(seed)
    state, history, moves = new_game(rules, seed), [], []
    while not state.over:
        seat = state.to_act
        shown, seen = view(state, seat), [redact(event, seat) for event in history]
        narrator = Narrator(names, seat)
        known = zip(Knowledge(shown, seen).known_pile, state.pile, strict=True)
        assert all(believed in (None, true) for believed, true in known)
        for level in LEVELS:
            assert make_bot(level).choose(shown, seen, rng) in shown.legal
        advice = hint(shown, seen, names)
        assert advice.move in shown.legal
        words = [advice.advice, advice.reason, recap(seen, narrator)]
        words += [narrator.command(move, shown) for move in shown.legal]
        if shown.play:
            words += [narrator.waiting_play(shown), narrator.nope_effect(shown)]
        assert "None" not in " ".join(words)
        verb = rng.choice(sorted({move.verb for move in shown.legal}))
        moves.append(rng.choice([move for move in shown.legal if move.verb == verb]))
        state, events = reduce(state, parse_move(str(moves[-1])))
        history += events
        log += filter(None, (*map(narrator.tell, events), *map(last_action, events)))
    seats = tuple(map(Seat, names))
    return Record(rules=rules, seed=seed, seats=seats, label="custom", moves=tuple(moves))
