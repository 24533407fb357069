"""Where a user's files live, and keeping other users out of them."""

import os
import stat
import sys
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path

from msgspec import Struct

from exploding_tui.common.errors import printable

PRIVATE_FOLDER, PRIVATE_FILE = 0o700, 0o600

_APP = "exploding-tui"
_DATA = ("games.db*", "campaign", "tables", "club", "guests", "ssh_host_key")
"""What may hold a token, a key or the seed of a game in play."""
_ALL_OURS = (*_DATA, "settings.toml", "games", "*.lock", ".rescue-*", ".DS_Store")


class Folders(Struct, frozen=True):
    settings: Path
    data: Path
    quota: int | None = None
    """For a guest on a server: the most bytes that their history may take."""

    def shown(self, path: Path) -> str:
        """A file as a message names it. Where a server keeps it is no business of a guest's."""
        return printable(str(path) if self.quota is None else path.name)


def user_folders() -> Folders:
    """The data folder is made if need be, and is private from here on."""
    if home := os.environ.get("EXPLODING_TUI_HOME"):
        folder = Path(os.path.expanduser(home)).absolute()  # noqa: PTH111 (Path's raises)
        folders = Folders(folder, folder)
    else:
        import platformdirs

        folders = Folders(
            platformdirs.user_config_path(_APP, appauthor=False),
            platformdirs.user_data_path(_APP, appauthor=False),
        )
    with suppress(OSError):  # whatever then fails to write there will say why
        make_folder(folders.data)
        for entry in folders.data.iterdir():
            if _matches(entry, _DATA):
                _keep_to_its_owner(entry)
        if not home or _is_ours_alone(folders.data):
            _keep_to_its_owner(folders.data)
    return folders


def make_folder(folder: Path) -> None:
    """With any missing parents, each of them private and on the disk."""
    if not folder.is_dir():
        if not folder.parent.exists() and folder.parent != folder:
            make_folder(folder.parent)
        folder.mkdir(PRIVATE_FOLDER, exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    """Put its list of names on the disk. Windows and some file systems cannot be asked to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _is_ours_alone(folder: Path) -> bool:
    """The user may have named a folder that serves other ends, such as /tmp or their home."""
    is_home = folder.resolve() == Path(os.path.expanduser("~")).resolve()  # noqa: PTH111
    is_for_sharing = folder.stat().st_mode & (stat.S_ISVTX | stat.S_IWOTH)
    return not (is_home or is_for_sharing) and all(_matches(e, _ALL_OURS) for e in folder.iterdir())


def _matches(entry: Path, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(entry.name, pattern) for pattern in patterns)


def _keep_to_its_owner(path: Path) -> None:
    if sys.platform != "win32":  # there the folder inherits its access from the user's profile
        with suppress(OSError):  # some file systems have no modes
            status = path.stat()
            # In a shared folder, another user could have left a link to anything.
            if status.st_mode & 0o077 and status.st_uid == path.lstat().st_uid == os.geteuid():
                path.chmod(stat.S_IMODE(status.st_mode) & ~0o077)
