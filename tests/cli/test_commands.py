import json
import sys
from types import SimpleNamespace

import click
import pytest

from exploding_tui import __version__
from exploding_tui.bots import simulation
from exploding_tui.cli import main
from exploding_tui.common.text import parse_count
from exploding_tui.engine import make_rules

UNRULY = "tests.bots.unruly"


def test_help_and_version(run):
    assert run("--version").out == f"exploding-tui {__version__}\n"
    assert all(name in run("--help").out for name in ("play", "high-card", "simulate", "serve"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("plya", "did you mean 'play'"),
        ("play --sed 1", "--seed"),
        ("play prty", "did you mean 'party'"),
        ("play --players 2.5", "whole number"),
        ("play --pile blank=1.000", "may be 1000 or about 1"),
        ("play --pile blank=1,000,defuse=1", "too many cards: 1,003"),
        ("simulate --seats easy --games 1.000", "ambiguous"),
        ("simulate --seats easy --games 1,00", "whole number"),
        ("play --players 3 --seats Ann,Bo", "agree"),
        ("play --seats Ann,ann", "twice"),
        ("play --seats ,", "1 to 10"),
        ("play --seats Ann,\x1b[2J", "control character"),
        ("play --seed 1 --seed 2", "--seed is given twice, as '1' and '2'"),
        ("odds --players 2 --players 3", "--players is given twice"),
        ("play --seed 1 --daily", "choose one"),
        ("play --pile blank", "defuse=2"),
        ("play --pile blank=-1", "whole number"),
        ("play --pile blank=" + "9" * 5000, "whole number"),
        ("play --hand bomb=1", "cannot hold explosives"),
        ("play --rules nowhere.toml", "no such file"),
        ("play --seats Ann,nowhere:Bot", "cannot load"),
        (f"play --seats Ann,{UNRULY}:Mute", "choose(view, events, rng)"),
        (f"play --seats {UNRULY}:Raises", f"{UNRULY}:Raises in seat 1 raised KeyError"),
        (f"simulate --seats {UNRULY}:Cheats --games 60 --jobs 2", "illegal move 'insert 99'"),
        ("simulate --seats hard,Ann", "only bots"),
        ("simulate", "--seats"),
        ("simulate --seats hard --games 0", "--games"),
        ("high-card --seed 1 --deck 2H", "choose one"),
        ("replay", "FILE"),
        ("resume", "no unfinished game"),
        ("export 7", "no game 7"),
        ("export x", "whole number"),
        ("serve --port 70000", "--port"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input(run, line, cause):
    assert run(*line.split()).refused(cause)


def test_a_near_miss_is_seated_with_a_warning(run):
    played = run("play", "--seats", "Ann,hrad")
    assert "did you mean the bot 'hard'" in played.err
    assert "2 hrad." in played.out


@pytest.mark.parametrize(
    ("typed", "count"),
    [
        *((typed, 1000) for typed in ("1,000", "1 000", "1\u202f000", "1'000", "1_000", "1000.00")),
        *((typed, 10**6) for typed in ("1,000,000", "1.000.000")),
        ("2.0", 2),
    ],
)
def test_thousands_as_people_write_them(typed, count):
    assert parse_count(typed, "--games", 1, 10**9) == count


def test_a_list_goes_on_when_its_flag_is_given_again(run):
    assert "1 Ann, 2 Bo, 3 Pip" in run("play", "--seats", "Ann,Bo", "--seats", "easy").out
    assert "\nAnn " in run("high-card", "--players", "Ann", "--players", "Bo").out


def test_odds(run):
    exact = json.loads(run("odds", "--json").out)
    assert exact == {"win_chance": pytest.approx(0.498534922533), "exact": True}
    assert "60.17% with perfect play (exact)" in run("ODDS", "Tactics").out
    estimate = json.loads(run("odds", "roulette", "--players", "2", "--json").out)
    assert estimate["exact"] is False
    assert estimate["interval"][0] < 8 / 17 < estimate["interval"][1]


def test_simulate_rotates_seats_and_reports_in_order(run):
    line = ("simulate", "party", "--seats", "random,Normal", "--games", "50", "--seed", "1")
    report = json.loads(run(*line, "--json", "--jobs", "1").out)
    assert [seat["player"] for seat in report["seats"]] == ["random", "normal"]
    assert report["games"] == sum(seat["wins"] for seat in report["seats"]) == 50
    assert "95% interval" in run(*line, "--jobs", "1").out
    # Whoever begins must draw the only card.
    doomed = ("roulette", "--pile", "blank=0", "--seats", "easy,easy", "--games", "10", "--json")
    assert [seat["wins"] for seat in json.loads(run("simulate", *doomed).out)["seats"]] == [5, 5]


def test_a_bots_prints_stay_out_of_the_report(run):
    printed = run("simulate", "--seats", f"{UNRULY}:Chatty", "--games", "2", "--json")
    assert json.loads(printed.out)["games"] == 2


def test_on_windows_a_seed_is_not_a_pattern(monkeypatch, capsys):
    monkeypatch.setattr(click.core, "os", SimpleNamespace(name="nt", environ={}))
    monkeypatch.setattr(
        sys, "argv", ["exploding-tui", "simulate", "--seats", "easy", "--games", "2", "--seed", "*"]
    )
    with pytest.raises(SystemExit, match="0"):
        main()
    assert "seed *" in capsys.readouterr().out


def test_on_windows_there_are_at_most_61_jobs(monkeypatch):
    def pool(jobs, *_):
        raise RuntimeError(f"{jobs} jobs")

    monkeypatch.setattr(simulation, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(simulation, "ProcessPoolExecutor", pool)
    with pytest.raises(RuntimeError, match=r"^61 jobs"):
        next(simulation.simulate(simulation.Contest(make_rules(), ("easy",), "1"), 9000, 200))
