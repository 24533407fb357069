"""What the author of a bot is given when it crashes."""

import click

from exploding_tui.bots.protocol import BotError
from exploding_tui.common.chance import derive_seed
from exploding_tui.common.errors import printable, reason
from exploding_tui.storage.documents import write_bytes
from exploding_tui.storage.folders import make_folder, user_folders
from exploding_tui.storage.game_file import dump_game


def report_crash(error: BotError) -> None:
    for line in error.trace:
        click.echo(printable(line), err=True)
    if (record := error.record) is None:
        return
    text = dump_game(record) + "\n"
    path = user_folders().data / "crashes" / f"{derive_seed(text, 'crash')}.json"
    try:
        make_folder(path.parent)
        write_bytes(path, text.encode())
    except OSError as failure:
        click.echo(f"The game could not be saved: {reason(failure)}", err=True)
    else:
        click.echo(f"The game up to that move is in {printable(str(path))}", err=True)
