"""Where a server listens. A table keeps it, so that it reopens at the same link."""

from msgspec import Struct

EVERYWHERE = "0.0.0.0"


class Listen(Struct, frozen=True):
    host: str = EVERYWHERE
    port: int | None = None
    """None is the usual port, or any other if that is taken."""
    public_url: str | None = None

    @property
    def everywhere(self) -> bool:
        return self.host in (EVERYWHERE, "::")
