"""Guests over SSH, against the real commands."""

import asyncio
import stat
from contextlib import asynccontextmanager

import asyncssh
import pyte
import pytest

from tools.harness.hosting import QUICK_DUEL, WALKOVER, finish, free_port, hosting, serving
from tools.harness.terminal import PATIENCE

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
DOWN = "\x1b[B"


def connect(port, login="anyone", key=None, **options):
    # With a password at hand, asyncssh offers the keyboard-interactive login that OpenSSH does.
    usual = {"known_hosts": None, "config": None, "agent_path": None, "password": "unused"}
    keys = [key] if key else None
    return asyncssh.connect("127.0.0.1", port, username=login, client_keys=keys, **usual | options)


class Screen:
    def __init__(self, process):
        self.process, self.output = process, b""
        self.screen = pyte.Screen(200, 60)
        self._stream = pyte.ByteStream(self.screen)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def send(self, keys):
        self.process.stdin.write(keys.encode())

    async def sees(self, text):
        while text not in self.text:
            try:
                data = await asyncio.wait_for(self.process.stdout.read(1 << 16), PATIENCE)
            except TimeoutError:
                data = b""
            assert data, f"never saw {text!r} in:\n{self.text}"
            self.output += data
            self._stream.feed(data)
        return True

    def click(self, text):
        y, line = next((y, line) for y, line in enumerate(self.screen.display, 1) if text in line)
        self.send("".join(f"\x1b[<0;{line.index(text) + 1};{y}{edge}" for edge in "Mm"))


@asynccontextmanager
async def terminal(port, login="anyone", key=None, term="xterm-256color", **options):
    async with connect(port, login, key) as connection:
        process = await connection.create_process(
            term_type=term, term_size=(80, 24), encoding=None, stderr=asyncssh.STDOUT, **options
        )
        yield Screen(process)


@pytest.fixture
def club():
    port = free_port()
    with serving("--ssh-port", port, "--max-guests", 2):
        yield port


@pytest.mark.slow
async def test_a_key_is_remembered_with_its_game_and_so_is_the_hosts(home):
    port, key, host_keys = free_port(), asyncssh.generate_private_key("ssh-ed25519"), []
    with serving("--ssh-port", port):
        async with terminal(port, key=key) as guest:
            await guest.sees("Tactics")
            guest.send(DOWN * 3 + "\r")
            await guest.sees("YOUR TURN")
            guest.send("f")
            await guest.sees("You saw")
            host_keys.append(guest.process.channel.get_connection().get_server_host_key())
    with serving("--ssh-port", port):
        async with terminal(port, key=key) as guest, terminal(port) as stranger:
            assert await guest.sees("You saw")
            await stranger.sees("Settings")
            assert "Continue" not in stranger.text
            host_keys.append(guest.process.channel.get_connection().get_server_host_key())
    assert host_keys[0] == host_keys[1]
    assert stat.S_IMODE((home / "ssh_host_key").stat().st_mode) == 0o600


@pytest.mark.slow
async def test_resizing_the_mouse_and_handing_the_terminal_back(club):
    async with terminal(club) as guest:
        await guest.sees("q Quit")
        guest.process.change_terminal_size(20, 10)
        await guest.sees("too small")
        guest.process.change_terminal_size(120, 40)
        await guest.sees("EXPLODING · Menu" + " " * 80)
        await guest.sees("q Quit")
        guest.click("Quit")
        ended = await guest.process.wait()
    assert ended.returncode == 0
    assert b"\x1b[?1049l" in ended.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("term", "env", "depths"),
    [
        ("xterm", {}, set()),
        ("xterm-256color", {}, {b"38;5;"}),
        ("xterm-256color", {"COLORTERM": "truecolor"}, {b"38;2;"}),
    ],
)
async def test_the_colours_are_those_of_the_guests_terminal(club, term, env, depths):
    async with terminal(club, term=term, env=env) as guest:
        await guest.sees("q Quit")
    assert {depth for depth in (b"38;5;", b"38;2;") if depth in guest.output} == depths


@pytest.mark.slow
async def test_a_club_takes_a_name_with_hyphens_for_a_name_and_a_mistyped_code_for_a_code(club):
    async with terminal(club, "mary-jane-smith") as guest:
        assert await guest.sees("Statistics")
    for login in ("fox-lamp-rice", "fox-lamp-rice-mooon"):
        async with terminal(club, login) as guest:
            assert await guest.sees("no table with that code")


async def test_all_but_the_game_is_refused(club):
    async with connect(club) as connection:
        for request in ({"command": "id"}, {"command": "sh", "term_type": "xterm"}):
            refusal = await connection.run(**request)
            assert (refusal.returncode, "only a game" in refusal.stderr) == (2, True)
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.start_sftp_client()
        with pytest.raises(asyncssh.ChannelOpenError, match=r"refused|not permitted"):
            await connection.open_connection("127.0.0.1", club)
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_port("127.0.0.1", 0, "127.0.0.1", club)
    async with connect(club, "ant-ant-ant-ant") as connection:
        assert "no table with that code" in (await connection.run()).stderr


@pytest.mark.slow
async def test_one_guest_too_many_is_told_and_a_second_window_is_not_one(club):
    key = asyncssh.generate_private_key("ssh-ed25519")
    async with terminal(club, key=key) as first, terminal(club) as second:
        await first.sees("q Quit")
        await second.sees("q Quit")
        async with terminal(club) as third:
            assert await third.sees("full, with 2 guests")
        async with terminal(club, key=key) as again:
            assert await again.sees("q Quit")
            assert b"open in another window" in (await first.process.wait()).stdout


@pytest.mark.slow
async def test_at_a_private_table_only_the_code_gets_in_and_no_terminal_gets_lines(home):
    port = free_port()
    (home / "settings.toml").write_text('pace = "instant"')
    with hosting(*QUICK_DUEL, "--seats", "open,easy", "--ssh-port", port) as host:
        async with connect(port) as connection:
            assert "no table with that code" in (await connection.run()).stderr
        assert not (home / "guests").exists()
        async with connect(port, host.link.rpartition("/")[2].upper()) as connection:
            played = await connection.run(input="d\n" * 9)
    assert (played.returncode, "won!" in played.stdout) == (0, True)


@pytest.mark.slow
async def test_a_table_for_one_game_shows_who_won_before_it_closes():
    port = free_port()
    with hosting(*WALKOVER, "--ssh-port", port) as host:
        async with terminal(port, host.link.rpartition("/")[2]) as guest:
            await guest.sees("What is your name?")
            guest.send("Zoe\r")
            await guest.sees("Story")
            ended = await guest.process.wait()
        assert finish(host) == (0, "Zoe won!\n")
    assert ended.returncode == 0
    assert ended.stdout.endswith(b"Zoe won! The table is closed.\r\n")


@pytest.mark.slow
async def test_a_guest_who_gave_you_as_their_name_comes_back_to_their_seat():
    port, key = free_port(), asyncssh.generate_private_key("ssh-ed25519")
    with hosting(*QUICK_DUEL, "--seats", "open,easy", "--ssh-port", port) as host:
        code = host.link.rpartition("/")[2]
        async with terminal(port, code, key) as guest:
            await guest.sees("What is your name?")
            guest.send("You\r")
            await guest.sees("YOUR TURN")
        async with terminal(port, code, key) as guest:
            assert await guest.sees("YOUR TURN")
