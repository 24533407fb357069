"""Where a user's files live."""

import os
from pathlib import Path

from msgspec import Struct

_APP = "exploding-tui"


class Folders(Struct, frozen=True):
    settings: Path
    data: Path


def user_folders() -> Folders:
    if home := os.environ.get("EXPLODING_TUI_HOME"):
        folder = Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (Path's raises)
        return Folders(folder, folder)
    import platformdirs

    return Folders(
        platformdirs.user_config_path(_APP, appauthor=False),
        platformdirs.user_data_path(_APP, appauthor=False),
    )
