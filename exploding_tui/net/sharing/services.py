"""The tunnels that a table can be shared through, and what each prints."""

import os
import shlex
import shutil
from typing import NamedTuple

from exploding_tui.common.errors import BadInput, quoted

RELAY_VARIABLE = "EXPLODING_TUI_SHARE_SSH"
"""HOST:PORT of a server to use in place of localhost.run."""


class Service(NamedTuple):
    carrier: str
    """Whose it is."""
    address: str
    """A pattern for the line that it prints. The group is the public address."""
    command: tuple[str, ...] = ()
    """`{port}` and `{address}` are the server's own."""
    ssh: str = ""
    """In place of a command: where to ask for port 80 to be forwarded."""
    seconds_to_settle: float = 0.0
    """A name that is looked up before it exists may be remembered as missing."""


_CLOUDFLARE = Service(
    carrier="Cloudflare",
    address=r"\|\s+(https://\S+)\s+\|",
    command=("cloudflared", "tunnel", "--no-autoupdate", "--url", "{address}"),
    seconds_to_settle=3.0,
)
_LOCALHOST_RUN = Service(
    carrier="localhost.run",
    address=r"tunneled with tls termination, (https://\S+)",
    ssh="localhost.run:22",
)


def service_for(command: str = "") -> Service:
    if command:
        words = _words(command)
        return Service(f"the service of {quoted(words[0])}", r"(https?://[^\s\"'<>|,]+)", words)
    if shutil.which(_CLOUDFLARE.command[0]):
        return _CLOUDFLARE
    if relay := os.environ.get(RELAY_VARIABLE, "").strip():
        return _LOCALHOST_RUN._replace(carrier=quoted(relay), ssh=relay)
    return _LOCALHOST_RUN


def disclosure(service: Service) -> str:
    return (
        f"The game's traffic will pass through {service.carrier}, and whoever runs that can read "
        "it: names, chat and cards. Anyone who has the link can join."
    )


def _words(command: str) -> tuple[str, ...]:
    """A backslash is no escape, since Windows has them in its paths."""
    try:
        words = tuple(shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command))
    except ValueError as error:
        raise BadInput(f"--share-command cannot be read: {str(error).lower()}") from error
    if not words:
        raise BadInput("--share-command needs a program, such as: ngrok http {port} --log stdout")
    if not shutil.which(words[0]):
        raise BadInput(f"--share-command: there is no program called {quoted(words[0])}")
    return words
