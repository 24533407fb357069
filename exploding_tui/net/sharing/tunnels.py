"""Opening a service's tunnel. Each kind gives the lines that it prints, for as long as it lasts."""

import asyncio
import warnings
from collections.abc import AsyncGenerator
from pathlib import Path
from urllib.parse import urlsplit

from exploding_tui.common.errors import BadInput, reason
from exploding_tui.common.processes import python_command, python_environment
from exploding_tui.net.sharing.services import Service
from exploding_tui.storage.documents import write_bytes

with warnings.catch_warnings(action="ignore"):  # of old algorithms that it merely imports
    import asyncssh

_LONGEST_LINE = 1 << 20


class Refusal(BadInput):
    """Trying again would not help."""


def lines_of(service: Service, own_address: str, data: Path) -> AsyncGenerator[str, None]:
    if service.ssh:
        return _forward(service.ssh, own_address, data / "share_known_hosts")
    port = str(urlsplit(own_address).port)
    words = (word.replace("{port}", port) for word in service.command)
    return _program([word.replace("{address}", own_address) for word in words])


async def _program(words: list[str]) -> AsyncGenerator[str, None]:
    keeper = await asyncio.create_subprocess_exec(
        *python_command("exploding_tui.net.sharing.keeper"),
        *words,
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=python_environment(),
        start_new_session=True,
        limit=_LONGEST_LINE,
    )
    assert keeper.stdin
    assert keeper.stdout
    try:
        async for line in keeper.stdout:
            yield line.decode(errors="replace")
    except ValueError:
        yield "it printed a line that is too long"
    finally:
        keeper.stdin.close()
        await keeper.communicate()


class _FirstKeyOnly(asyncssh.SSHClient):
    """It trusts the key that a server showed the first time, and no other."""

    def __init__(self, known_hosts: Path) -> None:
        self._file = known_hosts

    def validate_host_public_key(
        self, host: str, addr: str, port: int, key: asyncssh.SSHKey
    ) -> bool:
        name, shown = f"[{host}]:{port} ", key.export_public_key().decode().strip()
        lines = self._file.read_text("utf-8", "replace").splitlines() if self._file.exists() else []
        if known := [line for line in lines if line.startswith(name)]:
            return name + shown in known
        write_bytes(self._file, "\n".join([*lines, name + shown, ""]).encode())
        return True


async def _forward(server: str, own_address: str, known_hosts: Path) -> AsyncGenerator[str, None]:
    """None of the user's own keys or SSH settings is used."""
    own, relay = urlsplit(own_address), urlsplit(f"//{server}")
    try:
        async with asyncssh.connect(
            relay.hostname or "",
            relay.port or 22,
            username="nokey",
            client_factory=lambda: _FirstKeyOnly(known_hosts),
            known_hosts=([], [], []),
            config=None,
            client_keys=None,
            agent_path=None,
            connect_timeout=15,
            keepalive_interval=15,
        ) as connection:
            await connection.forward_remote_port("localhost", 80, own.hostname or "", own.port or 0)
            session = await connection.create_process(stderr=asyncssh.STDOUT, errors="replace")
            async for line in session.stdout:
                yield line
    except asyncssh.HostKeyNotVerifiable as error:
        raise Refusal(
            f"the SSH key of {relay.hostname} has changed, so someone may be posing as it: "
            f"if you know why, delete {known_hosts}"
        ) from error
    except (OSError, ValueError, asyncssh.Error, asyncssh.ChannelListenError) as error:
        yield f"cannot reach {relay.hostname}: {reason(error)}"
