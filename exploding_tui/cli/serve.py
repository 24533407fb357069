"""exploding-tui serve"""

from importlib.util import find_spec

import click

from exploding_tui.cli.options import value_option
from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import parse_count


@click.command("serve")
@value_option("--host", default="127.0.0.1", metavar="H", help="Where to listen.")
@value_option("--port", default="8000", metavar="N", help="The TCP port.")
def command(host: str, port: str) -> None:
    """Put the game in a browser."""
    number = parse_count(port, "--port", 1, 65535)
    if not host.strip():
        raise BadInput("--host cannot be empty: 0.0.0.0 listens everywhere")
    if find_spec("textual_serve") is None:
        raise BadInput(
            "serve needs textual-serve: pip install textual-serve, "
            "or install exploding-tui with its [web] extra"
        )
    from exploding_tui.ui.web.server import serve

    serve(host.strip(), number)
