"""Running one of our own modules in another process."""

import os
import sys
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen


def python_command(module: str) -> tuple[str, ...]:
    """-P keeps the current folder off the path, where a stray `random.py` would be run."""
    return sys.executable, "-P", "-m", module


def python_environment() -> dict[str, str]:
    """It names the folder that this package came from, which -P may have taken off the path."""
    inherited = filter(os.path.isabs, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    paths = os.pathsep.join([str(Path(__file__).parents[2]), *inherited])
    return os.environ | {"PYTHONPATH": paths, "PYTHONUTF8": "1"}


def python_process(module: str, own_session: bool = False) -> "Popen[bytes]":
    """It is spoken to through pipes. In its own session, the terminal's signals miss it."""
    return Popen(
        python_command(module),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        env=python_environment(),
        start_new_session=own_session,
    )
