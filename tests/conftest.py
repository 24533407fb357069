import gc
import io
import os
import re
import signal
import sys
from datetime import datetime, time
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

# Textual reads these as it is imported, and they would change every snapshot.
for variable in list(os.environ):
    if re.match("TEXTUAL(?!_SNAPSHOT)|NO_COLOR", variable):
        del os.environ[variable]
os.environ["COLORTERM"] = "truecolor"
# A script's `&` starts us with Ctrl+C ignored, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_collection_finish():
    """Sweeping through every module and test, over and over, would take a seventh of the run."""
    gc.freeze()
    gc.set_threshold(30_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's folders."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("EXPLODING_TUI_HOME", str(folder))
    return folder


@pytest.fixture
def open_store(home):
    from exploding_tui.storage.folders import Folders
    from exploding_tui.storage.store import Store
    from exploding_tui.ui.kit.keys import check_keys

    opened = []

    def open_store(folder=home):
        opened.append(Store(Folders(folder, folder), check_keys))
        return opened[-1]

    yield open_store
    for store in opened:
        store.database.close()


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def turn_to(monkeypatch):
    """Set the clock to a moment, or to noon of a day."""

    def turn_to(when):
        moment = when if isinstance(when, datetime) else datetime.combine(when, time(12))
        monkeypatch.setattr(
            "exploding_tui.storage.store.Store.now", lambda self: moment.astimezone(self.time_zone)
        )

    return turn_to


class Run(NamedTuple):
    status: int
    out: str
    err: str

    def refused(self, *words):
        """Bad input: status 2, and one line that names the cause. A bot's crash is told first."""
        *crash, line = self.err.splitlines()
        assert self.status == 2, self
        assert not crash or "the bot" in line, self.err
        assert all(word in line for word in words), self.err
        assert all(each.isprintable() for each in (*crash, line))
        return True


@pytest.fixture
def run(capsys, monkeypatch):
    """The command line, in this process."""
    from exploding_tui.cli import main

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return Run(ended.value.code, *capsys.readouterr())

    return run
