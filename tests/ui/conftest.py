import pytest
from msgspec.structs import replace

from exploding_tui.match.online.listen import Listen
from exploding_tui.net.client.hosting import new_lobby
from tests.judges import use_rule_of_thumb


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
