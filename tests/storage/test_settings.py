import shutil
from pathlib import Path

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


def test_a_stored_portrait_is_worn(open_store, home):
    shutil.copy(Path(__file__).parents[1] / "data/portraits/settings.toml", home)
    assert open_store().settings.values == Settings(portrait="diva")


def test_two_copies_keep_each_others_changes(open_store):
    one, two = open_store().settings, open_store().settings
    one.change("theme", "light")
    two.change("meter", False)
    assert open_store().settings.values == Settings(theme="light", meter=False)


@pytest.mark.parametrize(
    ("line", "named"),
    [
        (b'theme = "blue"', "theme 'blue'"),
        (b"metre = true", "did you mean 'meter'"),
        (b"name = = 1", "line 2"),
        (b'name = "Ann', "line 2"),
        (b'name = """Ann', "line 2"),
        (b"name: Ann", "line 2"),
        (b"name = [1]", "name"),
        (b'name = "Jos\xe9"', "UTF-8"),
        (b"hints = 5", "hints"),
        (b"hints = " + b"9" * 5000, "line 2"),
        (b'portrait = "wizzard"', "wizard"),
        (b'pace = "slow"', "repeats a key"),
        (b'Pace = "slow"', "twice"),
        (b"# \x1b[2J", "line 2"),
        (b"[colours", "line 2"),
    ],
    ids=lambda value: repr(value)[:30],
)
@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_a_mistake_is_named_and_costs_only_itself(open_store, home, line, named, newline):
    lines = [b'pace = "fast"', line, b"tips = no", b"[keys]", b"log = " + b"'" * 3, b"k" + b"'" * 3]
    (path := home / "settings.toml").write_bytes(before := newline.join(lines))
    store = open_store()
    (notice,) = store.take_notices()
    assert (named in notice, notice.isprintable()) == (True, True)
    assert store.settings.values == Settings(pace="fast", tips=False, keys={"log": "k"})
    store.settings.change("tips", True)
    assert path.read_bytes() == before.replace(b"tips = no", b"tips = true")


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ('theme = "blue"', "theme", "dark"),
        ('name = "Ann', "name", "Bo"),
        ("hints = 1", "hints", True),
        ("pace = fast\npace = slow", "pace", "instant"),
        ("[keys]\nlog = = k", "keys", {"log": "k"}),
        ("keys = 5", "keys", {"log": "k"}),
        ("keys = 5\nmeter = true", "keys", {"log": "k"}),
        ("[theme]\nx = 1", "theme", "light"),
    ],
)
def test_saving_a_setting_mends_its_mistake(open_store, home, line, key, value):
    (home / "settings.toml").write_text(f"tips = false\n{line}\n")
    open_store().settings.change(key, value)
    store = open_store()
    assert (store.settings.values, store.notices) == (Settings(tips=False, **{key: value}), [])


def test_a_broken_heading_keeps_its_bindings(open_store, home):
    (path := home / "settings.toml").write_text('[Keys\nlog = "k"\n')
    open_store().settings.change("keys", {"log": "k", "hint": "i"})
    assert path.read_text() == '[Keys\nlog = "k"\nhint = "i"\n'
    assert open_store().settings.values.keys == {"log": "k", "hint": "i"}


def test_many_mistakes_do_not_flood_the_screen(open_store, home):
    (home / "settings.toml").write_text("what?\n" * 50 + "tips = false")
    store = open_store()
    assert (len(store.notices), store.settings.values.tips) == (6, False)
    assert "45 more mistakes" in store.notices[-1]


@pytest.mark.parametrize(
    ("text", "named"), [("\0", "binary"), ("what?\n" * 500, "line 1")], ids=["binary", "prose"]
)
def test_a_file_of_another_kind_is_named_and_left_alone(open_store, home, text, named):
    (path := home / "settings.toml").write_text(text)
    store = open_store()
    (notice,) = store.take_notices()
    assert named in notice
    with pytest.raises(BadInput, match="not saved"):
        store.settings.change("ascii", True)
    assert store.settings.values == Settings(ascii=True)
    assert path.read_text() == text


def test_a_setting_applies_even_where_it_cannot_be_written(open_store, home):
    (home / "file").touch()
    settings = open_store(home / "file" / "folder").settings
    with pytest.raises(BadInput, match="not saving"):
        settings.change("theme", "light")
    assert settings.values.theme == "light"


def test_without_the_variable_the_platforms_folders_are_used(monkeypatch, home):
    for variable in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(variable, str(home))
    monkeypatch.delenv("EXPLODING_TUI_HOME")
    assert user_folders().data.name == user_folders().settings.name == "exploding-tui"


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        ("", "meter", False, "meter = false\n"),
        ("# mine", "meter", False, "# mine\nmeter = false\n"),
        ("tips = no", "meter", False, 'tips = "no"\nmeter = false\n'),
        ("tips = no\rmeter = on\r", "meter", False, 'tips = "no"\nmeter = false\n'),
        ("tips = true\r\n", "meter", False, "tips = true\r\nmeter = false\r\n"),
        (
            "# it’s, pace = slow\r\nanimation   = false # “a”, b = c\r\nPace\u00a0= Slow # it’s",
            "pace",
            "fast",
            '# it’s, pace = slow\r\nanimation   = false # “a”, b = c\r\nPace = "fast" # it’s',
        ),
        ('name = "O’N"\ntips = no', "tips", True, 'name = "O’N"\ntips = true'),
        ("name = “Ann # 1” # me", "name", "Bo", 'name = "Bo" # me'),
        ("name = Ann Lee\n", "name", 'A"\\', 'name = "A\\"\\\\"\n'),
        ("name = '''\nAnn'''\n", "name", "Bo", 'name = "Bo"\n'),
        ("tips = no", "name", "O’N", 'tips = "no"\nname = "O’N"\n'),
        ("[keys]\nlog = k", "ascii", True, 'ascii = true\n\n[keys]\nlog = "k"'),
        ("tips = true", "keys", {"log": "k"}, 'tips = true\n[keys]\nlog = "k"\n'),
        ("[Keys]\nLog = K", "keys", {"log": "k", "hint": "i"}, '[Keys]\nLog = "K"\nhint = "i"\n'),
        ("keys.log = k\n", "keys", {"log": "k", "hint": "="}, 'keys.log = "k"\nkeys.hint = "="\n'),
        ("keys = {}", "keys", {"log": "k"}, 'keys = {log = "k"}'),
        ("keys = { log = k }", "keys", {"hint": "i"}, 'keys = { log = "k", hint = "i"}'),
        ("[keys]\nlog = [1, 2]", "keys", {"log": "k"}, '[keys]\nlog = "k"'),
    ],
)
def test_saving_changes_one_value_and_keeps_the_comments_and_layout(
    open_store, home, before, key, value, after
):
    (path := home / "settings.toml").write_bytes(before.encode())
    open_store().settings.change(key, value)
    assert path.read_bytes().decode() == after
    assert open_store().take_notices() == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_saving_writes_utf_8_and_keeps_the_mode_and_a_link(open_store, home, encoding):
    (real := home / "dotfile").write_bytes("\ufefftips = true # é".encode(encoding))
    real.chmod(0o640)
    (home / "settings.toml").symlink_to(real)
    open_store().settings.change("tips", False)
    assert real.read_bytes() == "tips = false # é".encode()
    assert real.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('darw = "w"', "did you mean 'draw'"),
        ('log = "s"', "would be both"),
        ('log = "warp"', "unknown key 'warp'"),
        ('log = "ctrl+c"', "reserved"),
        ("log = [1]", "must be text"),
        ('select = "w"', "fixed use"),
    ],
)
def test_a_bad_binding_costs_only_itself(open_store, home, line, named):
    text = f'theme = "light"\n[keys]\ndraw = "s"\nskip = "d"\n{line}\n'
    (path := home / "settings.toml").write_text(text)
    store = open_store()
    (notice,) = store.take_notices()
    assert named in notice
    assert store.settings.values == Settings(theme="light", keys={"draw": "s", "skip": "d"})
    store.settings.change("theme", "dark")
    assert path.read_text() == text.replace("light", "dark")
