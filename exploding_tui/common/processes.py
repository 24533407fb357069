"""Running one of our own modules in another process."""

import os
import sys
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen


def python_process(module: str, own_session: bool = False) -> "Popen[bytes]":
    """It is spoken to through pipes. In its own session, the terminal's signals miss it."""
    # -P keeps the current folder off the path, so name the folder that this package came from.
    paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    return Popen(
        (sys.executable, "-P", "-m", module),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths), "PYTHONUTF8": "1"},
        start_new_session=own_session,
    )
