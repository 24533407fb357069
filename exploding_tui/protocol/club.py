"""What a club says of its tables."""

from typing import Annotated

from msgspec import Meta, Struct


class Listing(Struct, frozen=True, kw_only=True):
    code: str
    label: str
    people: tuple[str, ...]
    open_seats: int = 0
    playing: bool = False


class NewTable(Struct, frozen=True):
    """Whoever then says hello with this token owns it."""

    name: str
    token: Annotated[str, Meta(min_length=16, max_length=128)]
    listed: bool = False


class Opened(Struct, frozen=True):
    code: str
