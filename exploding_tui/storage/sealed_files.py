"""Small JSON files with a checksum, so that damage is noticed and never played on."""

import hashlib
import json
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

import msgspec

from exploding_tui.common.errors import BadInput, reason
from exploding_tui.storage.documents import (
    blaming,
    decoded,
    parse_json,
    read_bytes,
    write_bytes,
)
from exploding_tui.storage.store import Store

FORMAT = 1

T = TypeVar("T")


def write_sealed(store: Store, path: Path, content: object) -> None:
    """Raises BadInput, and leaves the old file whole, if it cannot be written."""
    sealed = {"format": FORMAT, "content": msgspec.to_builtins(content)}
    text = json.dumps(sealed | {"checksum": _checksum(sealed)})
    try:
        write_bytes(path, f"{text}\n".encode())
    except OSError as error:
        raise BadInput(f"cannot save {store.folders.shown(path)}: {reason(error)}") from error


def read_sealed(store: Store, path: Path, kind: type[T], what: str) -> T | None:
    """None if there is no file, or if it was damaged: then it is set aside, and the user told.

    Raises BadInput, and leaves the file, if it cannot be read now or is from a newer version.
    """
    if not path.exists():
        return None
    with blaming(store.folders.shown(path)):
        try:
            document = parse_json(decoded(read_bytes(path)))
        except BadInput as error:
            if isinstance(error.__cause__, OSError):
                raise
            document = {}
        if document.pop("checksum", None) == _checksum(document):
            if document.get("format") == FORMAT:
                with suppress(msgspec.ValidationError):
                    return msgspec.convert(document.get("content"), kind)
            raise BadInput("it is from a newer version, so upgrade exploding-tui")
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = path.rename(next(name for name in names if not name.exists()))
    store.announce(f"{what} was damaged, and is set aside as {store.folders.shown(aside)}")
    return None


def _checksum(content: object) -> str:
    """Of the values, so that an editor may lay the file out as it likes."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]
