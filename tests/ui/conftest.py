import pytest
from msgspec.structs import replace
from textual.css.stylesheet import Stylesheet

from exploding_tui.match.online.listen import Listen
from exploding_tui.net.client.hosting import new_lobby
from tests.judges import use_rule_of_thumb
from tests.ui.driving import nothing_to_run

QUICK_SNAPSHOTS = {
    "test_screen": "menu-80x24 menu-44x30 party-80x24 party-44x30 party-light-80x24"
    " party-ascii-80x24 slot-80x24 crowd-80x24 shared-nope-80x24 help-80x24 result-80x24"
    " replay-80x24 review-80x24 high-card-winner-80x24 puzzles-80x24 setup-80x24 history-80x24"
    " statistics-80x24 settings-80x24 owner-80x24 nope-44x30",
    "test_snapshot": "order-80x24 doom-80x24",
    "test_narrow": "club",
    "test_touch": "party-upright",
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """All other snapshots are left to the slow run."""
    quick = {f"{test}[{case}]" for test, cases in QUICK_SNAPSHOTS.items() for case in cases.split()}
    for item in items:
        if "snap_compare" in item.fixturenames and item.name not in quick:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def no_idle_waits(monkeypatch):
    """Pilot guesses that an app is idle by sleeping and watching the CPU: 40 ms or more a key."""
    monkeypatch.setattr("textual.app.wait_for_idle", nothing_to_run)
    monkeypatch.setattr("textual.pilot.wait_for_idle", nothing_to_run)


@pytest.fixture(autouse=True)
def steady_judge(monkeypatch):
    """No screen's test may change when the judge is trained again."""
    use_rule_of_thumb(monkeypatch)


@pytest.fixture(autouse=True)
def rough_odds(monkeypatch):
    """The set-up screen plays games to estimate the odds, again after each change to the deck."""
    monkeypatch.setattr("exploding_tui.coach.odds._ODDS_WORK", 100)


@pytest.fixture(autouse=True)
def hosting_on_loopback(monkeypatch):
    """The menu's Host entry listens everywhere, and random keys can reach it."""

    def on_loopback(*arguments):
        return replace(new_lobby(*arguments), listen=Listen("127.0.0.1", 0))

    monkeypatch.setattr("exploding_tui.net.client.hosting.new_lobby", on_loopback)


@pytest.fixture(autouse=True, scope="package")
def css_parsed_once():
    """Textual remembers parsed CSS for one app only, and each test starts a new app."""
    parse, parsed = Stylesheet._parse_rules, {}

    def parse_once(sheet, css, **options):
        key = (css, *options.items(), *sheet._variables.items())
        if key not in parsed:
            parsed[key] = parse(sheet, css, **options)
        return parsed[key]

    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(Stylesheet, "_parse_rules", parse_once)
        yield
