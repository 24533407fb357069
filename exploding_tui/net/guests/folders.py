"""Each guest's own settings and history, found by their cookie or SSH key."""

import os
import secrets
import shutil
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from exploding_tui.common.errors import reason
from exploding_tui.protocol.wire import TurnedAway

DAYS_KEPT = 90
MOST_REMEMBERED = 5000
_DAY = 86_400
_ONE_OFF = "once-"


class GuestFolders:
    def __init__(self, parent: Path) -> None:
        self._parent = parent
        self._swept = 0.0

    def open(self, identity: str | None) -> Path:
        """None gets a folder for one visit. Raises TurnedAway."""
        name = sha256(identity.encode()).hexdigest()[:32] if identity else None
        folder = self._parent / (name or _ONE_OFF + secrets.token_hex(8))
        self.sweep()
        try:
            if not folder.is_dir() and sum(1 for _ in self._parent.glob("*")) >= MOST_REMEMBERED:
                raise TurnedAway("limit", "this server cannot take any new guests")
            folder.mkdir(0o700, parents=True, exist_ok=True)
            os.utime(folder)
        except OSError as error:
            raise TurnedAway("limit", f"this server cannot take guests: {reason(error)}") from error
        return folder

    def sweep(self) -> None:
        """Once a day, delete those that have gone unused."""
        now = time.time()
        if now - self._swept < _DAY:
            return
        self._swept = now
        for folder in self._parent.glob("*"):
            days = 1 if folder.name.startswith(_ONE_OFF) else DAYS_KEPT
            with suppress(OSError):
                if now - folder.stat().st_mtime > days * _DAY:
                    shutil.rmtree(folder)
