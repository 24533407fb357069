"""The flags that say where a server listens, shared by `host` and `serve`."""

import click
from msgspec.structs import replace

from exploding_tui.cli.options import Command, value_option
from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import folded, parse_count
from exploding_tui.match.online.listen import Listen
from exploding_tui.net.client.hosting import disclosure_due, note_the_disclosure
from exploding_tui.net.links import parse_address
from exploding_tui.storage.store import Store

_OPTIONS = (
    value_option("--host", metavar="H", help="The address to listen on."),
    value_option("--port", metavar="N", help="The TCP port."),
    value_option("--ssh-port", metavar="N", help="The port for SSH, or off."),
    value_option(
        "--public-url", metavar="URL", help="A proxy's address. --host is then 127.0.0.1."
    ),
)


_SHARING = (
    click.option("--share", is_flag=True, help="Get a public link from a tunnel service."),
    value_option("--share-command", metavar="CMD", help="Your own tunnel. {port} is the port."),
)


def listen_options(command: Command) -> Command:
    for option in reversed((*_OPTIONS, *_SHARING)):
        command = option(command)
    return command


def listening(
    base: Listen, host: str | None, port: str | None, ssh_port: str | None, public_url: str | None
) -> Listen:
    """The flags that were given, laid over the rest."""
    if host is not None:
        if not host.strip():
            raise BadInput("--host cannot be empty: 0.0.0.0 listens everywhere")
        base = replace(base, host=host.strip().strip("[]").lower(), host_is_chosen=True)
    if port is not None:
        base = replace(base, port=parse_count(port, "--port", 1, 65535))
    if ssh_port is not None and folded(ssh_port) in ("off", "no", "none", "false"):
        base = replace(base, ssh=False)
    elif ssh_port is not None:
        base = replace(base, ssh=True, ssh_port=parse_count(ssh_port, "--ssh-port", 1, 65535))
    if public_url is not None:
        base = replace(base, public_url=parse_address(public_url, "--public-url"))
    return base


def tell_who_carries_it(store: Store, share_command: str | None) -> list[str]:
    """Raises BadInput if the command cannot be run."""
    if share_command is not None and not share_command.strip():
        raise BadInput("--share-command cannot be empty")
    words = disclosure_due(store, share_command or "")
    note_the_disclosure(store, share_command or "")
    return [words] if words else []
