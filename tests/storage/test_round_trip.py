"""Any rules and any game come back from their files as they went in."""

import msgspec
from hypothesis import Phase, find, given, settings
from msgspec.structs import replace

from exploding_tui.engine import Rules, new_game
from exploding_tui.engine.modes import Choices
from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.replay import digest, last_state
from exploding_tui.storage.custom_games import CustomGames
from exploding_tui.storage.documents import parse_json
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.game_file import dump_game, parse_game
from tests.strategies import any_rules, charmed_rules, mayhem_rules, seeds
from tools.harness.games import random_play


def test_a_user_can_set_every_rule():
    assert set(Choices.__struct_fields__) == set(Rules.__struct_fields__)


def test_the_properties_vary_every_rule():
    unshrunk = settings(phases=[Phase.generate])
    for name in set(Rules.__struct_fields__) - {"mode"}:
        assert find(
            any_rules() | charmed_rules(),
            lambda rules, n=name: getattr(rules, n) != getattr(Rules(), n),
            settings=unshrunk,
        )


@given(any_rules() | mayhem_rules | charmed_rules())
def test_rules_survive_a_rules_file_and_the_wire(tmp_path_factory, rules):
    saved = CustomGames(Folders(folder := tmp_path_factory.mktemp("home"), folder))
    saved.save("any", replace(Choices.of(rules), mode=None))
    assert saved.load("any").applied_to(Rules(mode=rules.mode)) == rules
    assert msgspec.json.decode(msgspec.json.encode(rules), type=Rules) == rules


@given(any_rules() | mayhem_rules | charmed_rules(), seeds)
def test_a_game_survives_its_file(rules, seed):
    steps = list(random_play(new_game(rules, seed), seed))
    moves, last = tuple(move for _, move, _, _ in steps), steps[-1][2]
    seats = tuple(Seat(f"P{seat}") for seat in range(rules.players))
    record = Record(rules=rules, seed=seed, seats=seats, label="x", moves=moves)
    record = replace(record, digest=digest(last), stood_in=(1,))
    again = parse_game(parse_json(dump_game(record)))
    assert (again, last_state(again)) == (record, last)
