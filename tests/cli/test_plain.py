import json
import re

import pytest

from exploding_tui.engine import Move, make_rules
from exploding_tui.match.match import Match
from exploding_tui.play.progress import SOLVED
from exploding_tui.puzzles.catalogue import puzzles
from tools.harness.games import dealt, ending, on_file, position


def answers_to_everything(mode):
    """Enough to finish a game, whatever the bots do."""
    gifts = "".join(f"give {card}\n" for card in make_rules(mode).holdable)
    return f"d\npass\ninsert 1\n{gifts}" * 500


@pytest.fixture
def play(run, store):
    def play(typed, *layout, **options):
        on_file(store, position(*layout, **options))
        return run("resume", typed=typed).out

    return play


@pytest.mark.parametrize("mode", ["roulette", "defuse"])
@pytest.mark.parametrize(("won", "line"), [(True, "You won!"), (False, "BOOM! You exploded.")])
def test_d_plays_a_whole_game(run, mode, won, line):
    seed = ending(won, make_rules(mode)).seed
    played = run("play", mode, "--plain", "--seed", seed, typed="d\n" * 60)
    assert (played.status, played.err) == (0, "")
    assert line in played.out
    assert played.out.endswith(f"Seed: {seed}\n")


def test_the_same_seed_and_moves_print_the_same_text(run):
    typed = answers_to_everything("party")
    first, second = (run("play", "party", "--seed", "3", typed=typed) for _ in range(2))
    assert first == second
    assert "won!" in first.out


def test_the_bare_command_without_a_terminal_plays_defuse(run):
    played = run(typed="q\nd\n")
    assert played.out.startswith("Exploding: Defuse")
    assert "You drew" not in played.out
    assert "Seed" not in played.out


def test_typing_is_forgiven_and_mistakes_are_explained(play):
    typed = "\ufeff\r\n?\nh\nattack\ndrwa\n" + "x" * 9000 + "\n See the Future \r\nS\n D \n"
    out = play(typed, "explosive blank", "future skip")
    assert "Legal moves: draw, future, skip" in out
    assert "Hint: future. Chance to win: Future 100.0%" in out
    assert "This game has no Attack." in out
    assert out.count("Unknown move") == 2
    assert "Known from the top: 1 Explosive, 2 Blank." in out
    assert "You made no mistakes" in out


def test_forced_passes_are_made_and_a_real_choice_is_asked(play, store):
    hands = ("attack", "", "nope")
    out = play("attack\nnope\n", "explosive explosive", *hands, seats="Ann,Bo,Cy")
    assert re.search(r"^Cy: Ann attacks Bo\. A Nope cancels .* Type nope or pass\.$", out, re.M)
    assert "Bo:" not in out
    moves = store.games.open(1).record.moves
    assert list(map(str, moves)) == ["attack", "pass", "nope", "pass", "pass"]


def test_names_and_ends_of_the_pile_can_be_typed(play):
    typed = "favor bo peep\ngive defuse\nd\ninsert bottom\n"
    out = play(typed, "explosive duck sock", "favor", "defuse", seats="Ann,Bo Peep")
    assert "Bo Peep gave Ann a Defuse." in out
    assert "Ann put it back third from the top." in out


@pytest.mark.parametrize("typed", ["v", "V 2", "v otto", "w"])
def test_the_keys_are_those_of_the_full_screen(play, store, typed):
    store.settings.change("keys", {"favor": "w"})
    assert "Otto gave you a Duck." in play(f"{typed}\n", "sock explosive", "favor", "duck")


def test_a_puzzle_gives_its_clue_and_is_marked_as_solved(run, store):
    puzzle = puzzles()[2]
    Match(store.games.begin(puzzle.record)).apply(Move("skip"))
    assert f"Hint: {puzzle.clue}" in run("resume", typed="h\nd\n").out
    assert store.key_values.marked(SOLVED) == {puzzle.title}


def test_a_bots_secrets_are_not_printed(play):
    out = play("d\n", "sock cactus spoon explosive", "", "")
    assert "Otto drew a card." in out


def test_the_meter_and_hints_can_be_switched_off(play, store):
    store.settings.change("meter", False)
    store.settings.change("hints", False)
    out = play("h\n", "explosive blank", "skip")
    assert "Risk" not in out
    assert "switched off" in out


def test_an_unfinished_game_is_exported_only_as_practice(run, store, tmp_path):
    run("play", "tactics", typed="f\n")
    seed = store.games.open(1).record.seed
    assert seed not in run("history").out + run("history", "--json").out
    assert run("export", "1").refused("--reveal")
    (path := tmp_path / "game.json").write_text(run("export", "1", "--reveal").out)
    assert json.loads(run("replay", path, "--json").out)["to_act"] == 1
    assert store.games.all()[0].origin == "practice"


def test_a_finished_game_exports_freely_and_does_not_resume(run, store):
    store.games.begin(ending(True))
    assert json.loads(run("export", "#1").out)["format"] == 1
    assert store.games.all()[0].origin == "random"
    assert run("resume", "1").refused("is over")


def test_a_custom_bot_resumes_only_when_it_is_named_again(run, store):
    bot = "exploding_tui.bots.easy:EasyBot"
    on_file(store, dealt(make_rules("party", players=2), seats=f"Ann,{bot}"))
    assert run("resume").refused(bot, "--seats")
    assert "EasyBot" in run("resume", "--seats", f"Ann,{bot}", typed="d\n").out


def test_an_alter_is_answered_with_bare_places(play):
    out = play("alter\n3 1 2\nd\n", "explosive duck sock spoon", "alter", "")
    assert "Known from the top: 1 Explosive, 2 Duck, 3 Sock." in out
    assert "as in order 3 2 1." in out
    assert "You drew a Sock." in out


def test_doom_and_the_direction_are_in_the_prompt(play):
    layout = ("doom duck sock spoon cactus explosive", "reverse", "", "")
    out = play("reverse\nd\ninsert 4\n", *layout, seats="Ann,Bo,Cy")
    assert "Cy: Safe this once. Put Doom back face up" in out
    assert "Doom is face up fourth from the top. Play goes down the seats." in out


def test_a_whole_game_of_mayhem(run):
    played = run("play", "mayhem", "--seed", "3", typed=answers_to_everything("mayhem"))
    assert "won!" in played.out


def test_the_risk_allows_for_a_rivals_habit_and_names_them(run):
    game = ("party", "--seats", "Ann,Bo", "--seed", "1", "--pile", "nope=0")
    lines = run("play", *game, typed="d\ninsert bottom\n" * 40).out.splitlines()
    after = next(line for line in lines if "hid an explosive" in line)
    assert re.match(r"Pile: \d+\. Risk: ~[45]\d%\. (Ann|Bo) hid an explosive\. ", after)
