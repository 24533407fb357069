import pytest

from exploding_tui.common.errors import BadInput
from exploding_tui.storage.folders import user_folders
from exploding_tui.storage.settings import Settings


def test_saving_keeps_comments_and_spelling(open_store, home):
    path = home / "settings.toml"
    path.write_bytes(
        b'# mine\r\nTheme = "Dark" # why not\r\n[keys]\r\n# left hand\r\ndraw = "W"\r\n'
    )
    settings = open_store().settings
    settings.change("theme", "light")
    settings.change("pace", "fast")
    settings.change("keys", {"draw": "w", "hint": "i"})
    text = path.read_bytes()
    assert text.startswith(b'# mine\r\nTheme = "light" # why not\r\n')
    assert b"# left hand\r\n" in text
    expected = Settings(theme="light", pace="fast", keys={"draw": "w", "hint": "i"})
    assert open_store().settings.values == expected


def test_two_copies_keep_each_others_changes(open_store):
    one, two = open_store().settings, open_store().settings
    one.change("theme", "light")
    two.change("meter", False)
    assert open_store().settings.values == Settings(theme="light", meter=False)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('theme = "blue"', "theme 'blue'"),
        ("metre = true", "did you mean 'meter'"),
        ('pace = "fast"\nname = = 1', "line 2"),
        ("name = [1]", "name"),
        ("hints = 5", "hints"),
        ('[keys]\ndarw = "w"', "did you mean 'draw'"),
        ('[keys]\ndraw = "s"', "both draw and skip"),
        ('[keys]\ndraw = "warp"', "unknown key 'warp'"),
        ('[keys]\ndraw = "ctrl+c"', "reserved"),
        ('[keys]\nselect = "w"', "fixed use"),
        ('[keys]\nhint = "r"', "fixed use"),
        ("\0", "binary"),
    ],
)
def test_a_mistake_is_named_and_the_file_is_left_alone(open_store, home, text, named):
    (path := home / "settings.toml").write_text(text)
    store = open_store()
    (notice,) = store.take_notices()
    assert named in notice
    assert store.settings.values == Settings()
    with pytest.raises(BadInput, match="not saved"):
        store.settings.change("ascii", True)
    assert store.settings.values.ascii
    assert path.read_text() == text


def test_a_setting_applies_even_where_it_cannot_be_written(open_store, home):
    (home / "file").touch()
    settings = open_store(home / "file" / "folder").settings
    with pytest.raises(BadInput, match="not saving"):
        settings.change("theme", "light")
    assert settings.values.theme == "light"


def test_without_the_variable_the_platforms_folders_are_used(monkeypatch):
    monkeypatch.delenv("EXPLODING_TUI_HOME")
    assert user_folders().data.name == user_folders().settings.name == "exploding-tui"
