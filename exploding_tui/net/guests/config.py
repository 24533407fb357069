"""What a guest's process is told as it starts."""

from datetime import UTC, tzinfo
from typing import Literal
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from msgspec import Struct

PASS_HEADER = "X-Guest-Pass"
_NAMES_OF_UTC = ("UTC", "Atlantic/Reykjavik")
"""These are also what a browser gives when it hides its zone."""


class GuestConfig(Struct, frozen=True, kw_only=True):
    via: Literal["browser", "ssh", "lines"]
    """`lines` is SSH without a terminal."""
    code: str | None
    """The table that they came for."""
    campaign: bool = False
    """By lines, they came for their run."""
    size: tuple[int, int] = (80, 24)
    touch: bool = False
    """The page shows the key bar as buttons."""
    colours: dict[str, str] = {}
    """TERM, COLORTERM and NO_COLOR, as the guest's terminal has them."""
    time_zone: str = ""
    """As the page or TZ names it, such as Europe/Paris."""
    folder: str = ""
    remembered: bool = True
    """If not, the folder goes with the visit."""
    club: bool = False
    """Whether there is more here than the one table."""
    server: str = ""
    """Where this process reaches the tables."""
    guest_pass: str = ""
    """Shown to the server, so that limits go by the guest's own address."""

    @property
    def zone(self) -> tzinfo:
        try:
            return UTC if self.time_zone in _NAMES_OF_UTC else ZoneInfo(self.time_zone)
        except (ZoneInfoNotFoundError, ValueError, OSError):
            return UTC
