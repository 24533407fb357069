"""Install the wheel under Wine, and play the Windows build on 127.0.0.1.

\b
python -m tools.drills.wine                      every check
python -m tools.drills.wine hosted --source DIR  one check, of another checkout

It needs Debian's wine and wine64, micromamba, and the dev extra. Stop it at any point, and the
next run carries on with the set-up.
"""

import asyncio
import json
import socket
from asyncio.subprocess import PIPE, STDOUT
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import asyncssh
import click

from tools.drills.players import Failed, LinePlayer, ScreenPlayer, ssh_session
from tools.drills.windows_install import WindowsInstall, windows_path

_CHECKOUT = Path(__file__).parents[2]
_SECONDS_FOR_A_CHECK = 300
_SECONDS_FOR_A_KEY = 5
_SECONDS_TO_EXIT = 15
_SEED = "1"
_TERMINAL = "xterm-256color"


@asynccontextmanager
async def running(windows: WindowsInstall, *arguments: str) -> AsyncIterator[LinePlayer]:
    """The installed command, with a home of its own."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        Path(home, "settings.toml").write_text('pace = "fast"\n')
        environment = windows.environment | {"EXPLODING_TUI_HOME": windows_path(Path(home))}
        process = await asyncio.create_subprocess_exec(
            *windows.command, *arguments, stdin=PIPE, stdout=PIPE, stderr=STDOUT, env=environment
        )
        assert process.stdin
        assert process.stdout
        try:
            yield LinePlayer(arguments[0], process.stdout, process.stdin.write)
        finally:
            process.stdin.close()
            with suppress(ProcessLookupError):
                process.kill()
            await asyncio.wait_for(process.wait(), _SECONDS_TO_EXIT)


def _listening() -> tuple[tuple[str, ...], int]:
    """The flags for two free ports, and the one for SSH."""
    with (
        socket.create_server(("127.0.0.1", 0)) as web,
        socket.create_server(("127.0.0.1", 0)) as ssh,
    ):
        port, ssh_port = web.getsockname()[1], ssh.getsockname()[1]
    return ("--host", "127.0.0.1", "--port", str(port), "--ssh-port", str(ssh_port)), ssh_port


async def _play_with_a_hint(player: LinePlayer) -> None:
    await player.play(until="Your turn")
    player.type("h")
    await player.reads("^Hint: ")
    player.type("d")
    await _play(player)


async def _play(player: LinePlayer) -> None:
    ending = await player.play(until="^Seed: ")
    if ending != f"Seed: {_SEED}" or not any("(hard)" in line for line in player.lines):
        raise Failed("\n".join(["this is not the game that was asked for:", *player.lines]))


async def local(windows: WindowsInstall) -> None:
    """A game against `hard`, with a hint"""
    line = ("play", "party", "--seats", "Ann,hard", "--seed", _SEED, "--plain")
    async with running(windows, *line) as ann:
        await _play_with_a_hint(ann)


async def hosted(windows: WindowsInstall) -> None:
    """A table of the host, `hard` and a guest by `join`"""
    flags, _ = _listening()
    line = ("host", "party", "--seats", "Ann,hard,open", "--seed", _SEED, "--plain", *flags)
    async with running(windows, *line) as ann:
        link = await ann.reads("^http://")
        async with running(windows, "join", link, "--name", "Bo", "--plain") as bo:
            await asyncio.gather(_play(ann), _play(bo))


async def lines(windows: WindowsInstall) -> None:
    """A table of `hard` and a guest by `ssh -T`"""
    flags, ssh_port = _listening()
    line = ("host", "party", "--seats", "open,hard", "--seed", _SEED, "--plain", *flags)
    async with running(windows, *line) as host:
        link = await host.reads("^http://")
        async with ssh_session(ssh_port, link.rpartition("/")[2], None) as client:
            await _play(LinePlayer("ssh -T", client.stdout, client.stdin.write))
        await host.reads(" won!")


@asynccontextmanager
async def _a_club(windows: WindowsInstall) -> AsyncIterator[int]:
    """It gives the port for SSH."""
    flags, ssh_port = _listening()
    async with running(windows, "serve", *flags) as server:
        await server.reads("http://")
        yield ssh_port


async def escape(windows: WindowsInstall) -> None:
    """Esc over SSH arrives without a next key"""
    async with _a_club(windows) as port, ssh_session(port, "ann", _TERMINAL) as client:
        guest = ScreenPlayer(client)
        await guest.sees("q Quit")
        guest.press("?")
        await guest.sees("EXPLODING · Help")
        guest.press("\x1b")
        await guest.sees("EXPLODING · Menu", _SECONDS_FOR_A_KEY)


async def club(windows: WindowsInstall) -> None:
    """A club's guest meets `hard` on the full screen, is cut off, comes back and quits"""
    mira_moved = "Mira (drew|played|defused)"
    async with _a_club(windows) as port:
        async with ssh_session(port, "ann", _TERMINAL) as client:
            guest = ScreenPlayer(client)
            await guest.sees("q Quit")
            guest.press("b")
            await guest.sees("3 hard bots")
            guest.press("\r")
            await guest.sees("YOUR TURN")
            guest.press("d")
            await guest.sees(f"{mira_moved}|enter Hide")
            if "enter Hide" in guest.text:
                guest.press("\r")
            await guest.sees(mira_moved)
        async with ssh_session(port, "ann", _TERMINAL) as client:
            guest = ScreenPlayer(client)
            await guest.sees("(?s)EXPLODING · Party.*Mira.*q Quit")
            guest.press("q")
            if (ended := await client.wait()).returncode != 0:
                raise Failed(f"ssh ended with status {ended.returncode}")


async def simulate(windows: WindowsInstall) -> None:
    """`simulate` with `hard`, in two processes"""
    line = ("simulate", "party", "--seats", "hard,random", "--games", "50", "--seed", _SEED)
    async with running(windows, *line, "--jobs", "2", "--json") as command:
        report = json.loads(await command.reads("^{"))
    if report["games"] != 50 or report["seats"][0]["wins"] < 40:
        raise Failed(f"`hard` should win nearly all of 50 games: {report}")


CHECKS: dict[str, Callable[[WindowsInstall], Awaitable[None]]] = {
    check.__name__: check for check in (local, hosted, lines, escape, club, simulate)
}


async def _passes(name: str, windows: WindowsInstall) -> bool:
    check, start = CHECKS[name], monotonic()
    try:
        await asyncio.wait_for(check(windows), _SECONDS_FOR_A_CHECK)
    except (Failed, OSError, asyncssh.Error) as failure:
        click.echo(f"FAILED {name}: {check.__doc__}: {str(failure) or repr(failure)}")
        return False
    click.echo(f"passed {name}: {check.__doc__} ({monotonic() - start:.0f} s)")
    return True


@click.command(help=__doc__)
@click.argument("checks", nargs=-1, type=click.Choice(list(CHECKS)))
@click.option(
    "--source",
    default=_CHECKOUT,
    type=click.Path(exists=True, path_type=Path),
    help="The checkout or wheel to install. This checkout by default.",
)
@click.option(
    "--folder",
    default=_CHECKOUT / ".drills" / "wine",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the set-up is kept. .drills/wine by default.",
)
def main(checks: tuple[str, ...], source: Path, folder: Path) -> None:
    windows = WindowsInstall(folder)
    windows.install(source)
    results = [asyncio.run(_passes(name, windows)) for name in checks or CHECKS]
    raise SystemExit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
