"""The key by which a guest's ssh knows this machine."""

from pathlib import Path

import asyncssh

from exploding_tui.common.errors import BadInput, reason
from exploding_tui.storage.documents import write_bytes


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made once, so that a guest's ssh goes on trusting this machine."""
    try:
        # A full disk or a power cut may have left a file that never held a key.
        if not (path.exists() and path.read_bytes().strip(b"\0")):
            write_bytes(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        return asyncssh.read_private_key(path)
    except OSError as error:
        raise BadInput(f"cannot keep the SSH host key in {path}: {reason(error)}") from error
    except asyncssh.KeyImportError as error:
        raise BadInput(
            f"cannot use the SSH host key {path}: {reason(error)}; delete it to have a new one made"
        ) from error
