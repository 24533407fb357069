"""Runs a tunnel's program until standard input ends, so that it never outlives its server."""

import os
import signal
import subprocess
import sys
from threading import Thread


def _main() -> None:
    try:
        program = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stderr=subprocess.STDOUT)
    except OSError as error:
        print(error.strerror)
        return

    def end_with_the_server() -> None:
        os.read(0, 1)
        program.kill()

    Thread(target=end_with_the_server, daemon=True).start()
    program.wait()
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)  # with whatever the program has started


if __name__ == "__main__":
    _main()
