"""What the docs show must work. Their network client is run by net/test_protocol_doc.py."""

import json
import re
import shlex
import shutil
import sys
import tomllib
from itertools import takewhile
from pathlib import Path

import click
import pytest

from exploding_tui.cli.root import root
from exploding_tui.storage.settings import Settings
from tests.manual import examples

STORED = Path(__file__).parent / "data" / "format-1"
USES_THE_NETWORK = ("host", "join", "serve")
PROGRAMS = [
    example
    for example in examples("python")
    if not example.needs_arguments and "PolicyBot" not in example.text
]
BOTS = [example.text for example in PROGRAMS if "def choose(" in example.text]


def arguments_of(line):
    """Up to a comment, a pipe or a redirection."""
    words = shlex.split(line, comments=True)
    return tuple(takewhile(lambda word: word not in ("|", "<", ">", "&&", "&"), words))


LINES = sorted(
    {
        arguments_of(line)
        for example in examples("sh", "console")
        for line in re.findall(
            r"^(?:\$ )?(?:\.venv/bin/)?exploding-tui (.*)", example.text.replace("\\\n", ""), re.M
        )
    }
    - {()}
)


def page_of(example):
    return example.page.name


@pytest.fixture(autouse=True)
def readers_folder(home, monkeypatch):
    """A reader who has played a few games, and has saved the example bots as my_bot.py."""
    shutil.copytree(STORED, home, dirs_exist_ok=True)
    (home / "my_bot.py").write_text("\n".join(BOTS), encoding="utf-8")
    monkeypatch.chdir(home)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("my_bot", None)


@pytest.mark.parametrize("example", PROGRAMS, ids=page_of)
def test_a_program_runs(example, capsys):
    exec(example.text, {"__name__": "__main__"})
    assert bool(capsys.readouterr().out) == ("print(" in example.text)


@pytest.mark.parametrize("bot", ["Careful", pytest.param("Searcher", marks=pytest.mark.slow)])
def test_an_example_bot_beats_random(run, bot):
    line = ("party", "--seats", f"my_bot:{bot},random", "--games", "100", "--seed", "1")
    assert json.loads(run("simulate", *line, "--json").out)["seats"][0]["wins"] > 60


@pytest.mark.parametrize(
    "arguments",
    [
        pytest.param(
            line,
            marks=[pytest.mark.slow] if line[0] in ("simulate", "review", "tournament") else [],
        )
        for line in LINES
        if line[0] not in USES_THE_NETWORK
    ],
    ids=" ".join,
)
def test_a_command_runs(run, arguments):
    for word in arguments:
        if word.endswith(".toml"):
            Path(word).write_text('mode = "party"\nplayers = 3', encoding="utf-8")
        elif word.endswith(".json"):
            shutil.copy(STORED / "party.json", word)
    ended = run(*arguments)
    assert ended.status == 0, ended.err
    assert ended.out


@pytest.mark.parametrize(
    "arguments", [line for line in LINES if line[0] in USES_THE_NETWORK], ids=" ".join
)
def test_a_command_that_would_listen_or_connect_is_understood(arguments):
    """Only parsed, because its address is not ours."""
    name, *rest = arguments
    context = root.get_command(click.Context(root), name).make_context(name, rest)
    assert context.args == []


@pytest.mark.parametrize("example", examples("toml"), ids=page_of)
def test_a_toml_sample_is_read_as_settings_or_as_rules(example, run, home, open_store):
    if tomllib.loads(example.text).keys() <= set(Settings.__struct_fields__):
        (home / "settings.toml").write_text(example.text, encoding="utf-8")
        assert open_store().settings.problems == []
    else:
        Path("sample.toml").write_text(example.text, encoding="utf-8")
        ended = run("play", "--rules", "sample.toml", "--plain")
        assert ended.status == 0, ended.err


@pytest.mark.parametrize("example", examples("json"), ids=page_of)
def test_a_json_sample_is_valid_and_a_game_among_them_replays(example, run):
    if "moves" in json.loads(example.text):
        Path("sample.json").write_text(example.text, encoding="utf-8")
        ended = run("replay", "sample.json", "--json")
        assert ended.status == 0, ended.err
