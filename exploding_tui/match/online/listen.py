"""Where a server listens. A table keeps it, so that it reopens at the same link."""

from msgspec import Struct
from msgspec.structs import replace

EVERYWHERE = "0.0.0.0"


class Listen(Struct, frozen=True):
    host: str = EVERYWHERE
    port: int | None = None
    """None is the usual port, or any other if that is taken."""
    public_url: str | None = None
    ssh: bool = True
    ssh_port: int | None = None
    usual_ssh_port: int = 2222
    """Tried first when no port is chosen. A table that reopens tries the one that it had."""
    host_is_chosen: bool = False

    def narrowed(self) -> "Listen":
        """Behind a proxy, nobody is meant to come in past it, unless `--host` says so."""
        if self.public_url and self.host == EVERYWHERE and not self.host_is_chosen:
            return replace(self, host="127.0.0.1")
        return self

    @property
    def everywhere(self) -> bool:
        return self.host in (EVERYWHERE, "::")

    @property
    def own_address(self) -> str:
        """Where a process on the same machine reaches it."""
        return self.address_at("127.0.0.1" if self.everywhere else self.host)

    def address_at(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"
