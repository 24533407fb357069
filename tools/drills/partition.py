"""A whole game between network namespaces, over slow links, one of which is cut for a while.

python -m tools.drills.partition    # as root, with iproute2, nftables, vde-switch, vde-wirefilter
"""

import asyncio
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.drills.commands import PATIENCE, Commands, check_histories
from tools.drills.namespaces import Network
from tools.drills.witness import testimony

DELAY_MS = 150
PARTITION_SECONDS = 15
SECONDS_TO_BE_SEEN_AWAY = 10
HOST, PORT = "10.77.0.1", 8765
_TIME_A_CONNECTION = f"""
import socket, time
socket.create_connection(("{HOST}", {PORT}), 10).close()  # the first waits for ARP too
start = time.monotonic()
socket.create_connection(("{HOST}", {PORT}), 10).close()
print(time.monotonic() - start)
"""


async def drill(network, commands, folder):
    at_host = network.add_machine("host", HOST)
    at_anns = network.add_machine("ann", "10.77.0.2", DELAY_MS)
    at_bobs = network.add_machine("bob", "10.77.0.3", DELAY_MS)
    table = ("party", "--seats", "open,open", "--port", PORT, "--plain")
    host = await commands.start(folder / "host", "host", *table, under=at_host)
    link, _ = await host.prints("http://")
    assert link.startswith(f"http://{HOST}:{PORT}/"), link
    timing = (*at_bobs, sys.executable, "-c", _TIME_A_CONNECTION)
    round_trip = float(subprocess.check_output(timing))
    print(f"A round trip takes {round_trip * 1000:.0f} ms.")
    assert round_trip >= 2 * DELAY_MS / 1000

    homes = [folder / "Ann", folder / "Bob"]
    ann = await commands.join(homes[0], link, under=at_anns)
    bob = await commands.join(homes[1], link, under=at_bobs)
    async with asyncio.timeout(PATIENCE):
        while len(testimony(homes[1])) < 3:
            await asyncio.sleep(0.05)

    with network.cut_off(at_bobs):
        cut = time.monotonic()
        _, seen_away = await ann.prints("Bob is away.")
        _, noticed = await bob.prints("Trying again")
        await asyncio.sleep(cut + PARTITION_SECONDS - time.monotonic())
        asked_before = len(testimony(homes[1]))
    mended = time.monotonic()
    print(f"Ann saw Bob as away after {seen_away - cut:.1f} s.")
    print(f"Bob was told after {noticed - cut:.1f} s.")
    assert max(seen_away, noticed) - cut <= SECONDS_TO_BE_SEEN_AWAY
    _, back = await ann.prints("Bob is back.")
    print(f"Bob was back {back - mended:.1f} s after a partition of {mended - cut:.0f} s.")

    assert [await running.ending(seconds=300) for running in (ann, bob, host)] == [0, 0, 0]
    record = check_histories(homes)
    asked_since = len(testimony(homes[1])) - asked_before
    assert asked_since
    assert not any("A bot is playing" in line for line in ann.lines)
    print(f"He answered {asked_since} more asks from the same seat.")
    print(f"The game's {len(record.moves)} moves are in both histories.")


async def main():
    with TemporaryDirectory() as folder, ExitStack() as cleanup:
        async with Commands() as commands:
            await drill(Network(Path(folder), cleanup), commands, Path(folder))


if __name__ == "__main__":
    asyncio.run(main())
