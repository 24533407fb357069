import json
import subprocess
import sys

import pytest

from exploding_tui.engine import legal_moves
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.moves import PASS
from exploding_tui.play.campaign.content import BOSSES, FIRST_KIT, KITS, STAKES
from exploding_tui.play.campaign.saving import Campaign
from exploding_tui.present.campaign.teaching import BASICS
from exploding_tui.puzzles.study import study_of
from tests.play.campaign.playing import at_an_open_chest
from tests.play.test_kinds import ANY_ANSWER
from tools.drills.campaign_kills import drill

LOCKED = next(name for name, kit in KITS.items() if kit.deed)
SECOND_KIT = list(KITS)[1]
ANY_RUN = ANY_ANSWER.replace("pass\n", "pass\n1\n") * 5


def status(run):
    return json.loads(run("campaign", "--status", "--json").out)


@pytest.mark.parametrize(
    ("line", "causes"),
    [
        ("campaign --kit zzz", KITS),
        ("campaign --stake 0", [f"1 to {len(STAKES)}"]),
        ("campaign --stake high", ["whole number"]),
        (f"campaign --kit {LOCKED}", ["locked", KITS[LOCKED].how_to_open]),
        ("campaign --stake 2", ["locked", "A win opens"]),
        ("campaign --json", ["--status or --list"]),
        ("campaign --status --list", ["one at a time"]),
        ("campaign --list --new", ["starts no run"]),
        ("campaign --status", ["no run"]),
        ("simulate campaign --seats easy,easy", ["one bot"]),
        ("simulate campaign --seats Ann", ["only bots"]),
        ("simulate campaign --seats easy --kit zzz", KITS),
        ("simulate campaign --seats easy --stake 99", [f"1 to {len(STAKES)}"]),
        ("simulate campaign --seats easy --players 2", ["--players"]),
        ("simulate campain --seats easy", ["did you mean 'campaign'"]),
        ("simulate party --seats easy,easy --stake 2", ["simulate campaign"]),
        ("simulate campaign --seats tests.bots.unruly:Cheats --jobs 1", ["illegal move"]),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_bad_input_is_refused_and_starts_nothing(run, store, line, causes):
    assert run(*line.split()).refused(*causes)
    assert Campaign(store).run is None


def test_values_are_read_as_people_type_them(run):
    run(
        "Campaign", "--kit", f" {LOCKED.upper()} ", "--stake", " 3", "--seed", "x", typed=" 2. \r\n"
    )
    assert (status(run)["kit"], status(run)["stake"]) == (LOCKED, 3)
    assert "Now: Duel with" in run("campaign", "--status").out


def test_the_status_of_a_new_run(run):
    run("campaign")
    found = status(run)
    assert [found[key] for key in ("act", "duel", "over", "won")] == [1, 1, False, False]
    assert found["charms"] == [KITS[FIRST_KIT].charm]
    assert sorted(found["deck"]) == sorted(KITS[FIRST_KIT].deck)
    assert min(found["lives"], found["coins"] + 1) > 0


def test_the_list_has_everything_and_says_what_is_locked(run):
    found = json.loads(run("campaign", "--list", "--json").out)
    ids = {name: [entry["id"] for entry in group] for name, group in found.items()}
    stakes = [str(number + 1) for number in range(len(STAKES))]
    assert ids == {"charms": [*CHARMS], "bosses": [*BOSSES], "kits": [*KITS], "stakes": stakes}
    assert all(entry["title"] and entry["text"] for group in found.values() for entry in group)
    assert f"[locked: {KITS[LOCKED].how_to_open}]" in run("campaign", "--list").out


def test_a_wrong_answer_or_the_end_of_input_changes_nothing(run):
    before = run("campaign").out
    after = run("campaign", typed="0\n99\nd\n\x1b[2J\n?\nq\n1\n").out
    assert after.count("That is not one of the choices") == 4
    assert after.count("Your deck of") == 2
    assert run("campaign").out == before


def test_only_a_first_run_teaches(run):
    assert BASICS[0] in run("campaign").out
    assert "Tip:" in run("campaign").out
    later = run("campaign", "--new").out
    assert (BASICS[0] in later, "Tip:" in later) == (False, False)


def test_a_run_in_progress_is_given_up_only_by_new(run, store):
    run("campaign", "--seed", "1", typed="1\n")
    started = Campaign(store).run
    for other in (("--kit", SECOND_KIT), ("--stake", "2"), ("--seed", "2")):
        assert run("campaign", *other).refused("--new")
    assert run("campaign", "--new", "--kit", LOCKED).refused("locked")
    assert run("campaign", "--seed", "1", "--kit", FIRST_KIT, "--stake", "1").status == 0
    assert Campaign(store).run == started
    run("campaign", "--new", "--kit", SECOND_KIT)
    assert status(run)["kit"] == SECOND_KIT


def test_nothing_gives_away_a_run_or_its_duel_before_it_is_over(run, store):
    shown = run("campaign", typed="1\nd\n").out
    for command in ("campaign --status", "campaign --status --json", "history --json"):
        shown += run(*command.split()).out
    assert run("export", "1", "--reveal").refused("stays secret")
    assert run("review", "1").refused("unfinished")
    campaign = Campaign(store)
    assert campaign.run.seed not in shown
    assert campaign.game().record.seed not in shown
    campaign.give_up()
    assert campaign.run.seed in run("campaign", "--status").out


def test_a_duel_that_is_finished_by_resume_counts_and_can_be_reviewed(run, store, home):
    run("campaign", "--seed", "1", typed="1\nd\n")
    assert run("resume", typed=ANY_ANSWER).out.endswith("campaign` goes on with the run.\n")
    assert len(Campaign(store).run.path) == 1
    assert "Accuracy" in run("review", "1").out
    (home / "duel.json").write_text(run("export", "1").out)
    assert json.loads(run("replay", home / "duel.json", "--json").out)["over"]


def test_a_chest_is_played_by_lines_and_its_solution_opens_it(run, store):
    record = at_an_open_chest(Campaign(store)).record
    plies = ((ply.before.state, ply.move) for ply in study_of(record).solution())
    yours = (move for state, move in plies if state.to_act == 1 and legal_moves(state) != (PASS,))
    moves = "".join(f"{move}\n" for move in yours)
    out = run("campaign", typed=f"h\n{moves}").out
    assert "A chest has no hints" in out
    assert "Solved!\n\n== The chest opens ==" in out


def test_a_damaged_run_is_named_and_another_begins(run, home):
    run("campaign")
    (home / "campaign" / "run.json").write_text("{")
    played = run("campaign")
    assert (played.status, "run.json.damaged-1" in played.err) == (0, True)
    assert "Choose a rival" in played.out


@pytest.mark.slow
def test_a_whole_run_by_lines_repeats_from_its_seed_and_ends_with_its_story(run):
    run("campaign")
    once, again = (run("campaign", "--new", "--seed", "1", typed=ANY_RUN).out for _ in range(2))
    assert once == again
    assert once.endswith("stake 1, seed 1\n")
    assert "Accuracy" not in once
    assert status(run)["over"]
    run("campaign")
    assert not status(run)["over"]


@pytest.mark.slow
def test_simulate_gives_the_same_with_any_number_of_jobs(run):
    line = ("simulate", "campaign", "--seats", "random", "--games", "2", "--seed", "1", "--jobs")
    found = json.loads(run(*line, "2", "--json").out)
    assert found["wins"] + sum(found["lost_in_act"]) == found["games"] == 2
    row = run(*line, "1").out.splitlines()[-1].split()
    assert [row[1], *row[4:]] == [str(n) for n in (found["wins"], *found["lost_in_act"])]
    assert row[3] == "{:.1%}-{:.1%}".format(*found["interval"])


def test_help_imports_nothing_of_the_campaign():
    code = """
import sys, exploding_tui.cli.campaign, exploding_tui.cli.simulate
print([name for name in sys.modules if name.startswith("exploding_tui.play.campaign")])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.slow
def test_a_kill_loses_no_choice_and_rerolls_nothing():
    found = drill(kills=3, seed=1)
    assert (found["kills"], found["lost"], found["rerolled"]) == (3, 0, 0)
