"""Small things that are remembered between runs, apart from the settings that a user edits."""

from typing import TypeVar

import msgspec

from exploding_tui.storage.database import Database

T = TypeVar("T")


class KeyValues:
    def __init__(self, database: Database) -> None:
        self._database = database

    def recall(self, key: str, kind: type[T]) -> T | None:
        rows = self._database.read("SELECT value FROM memory WHERE key = ?", (key,))
        return _decoded(rows[0][0], kind) if rows else None

    def remember(self, key: str, value: object) -> None:
        text = msgspec.json.encode(value).decode()
        sql = "INSERT OR REPLACE INTO memory VALUES (?, ?)"
        self._database.write(f"memory {key}", lambda file: file.execute(sql, (key, text)))

    def forget(self, key: str) -> None:
        sql = "DELETE FROM memory WHERE key = ?"
        self._database.write(f"memory {key}", lambda file: file.execute(sql, (key,)))

    def mark(self, group: str, item: str) -> None:
        """A row an item, so that two copies cannot undo each other's marks."""
        self.remember(f"{group}:{item}", True)

    def marked(self, group: str) -> set[str]:
        rows = self._database.read("SELECT key FROM memory WHERE key GLOB ?", (f"{group}:*",))
        return {str(key).partition(":")[2] for (key,) in rows}

    def recall_group(self, group: str, kind: type[T]) -> dict[str, T]:
        """By item. One that cannot be read is left out."""
        rows = self._database.read(
            "SELECT key, value FROM memory WHERE key GLOB ?", (f"{group}:*",)
        )
        found = {str(key).partition(":")[2]: _decoded(text, kind) for key, text in rows}
        return {item: value for item, value in found.items() if value is not None}


def _decoded(text: str, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.MsgspecError, TypeError):
        return None
