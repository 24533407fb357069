import pytest
from msgspec.structs import replace
from textual.css.stylesheet import Stylesheet

from exploding_tui.match.online.listen import Listen
from exploding_tui.net.client.hosting import new_lobby
from tests.judges import use_rule_of_thumb
from tests.ui.driving import nothing_to_run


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
