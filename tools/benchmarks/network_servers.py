"""The two servers of the network benchmark. Each line of input is an order, and gets one line back.

python -m tools.benchmarks.network_servers FOLDER
"""

import asyncio
import json
import re
import socket
import sys
import time
from collections import defaultdict
from pathlib import Path

from aiohttp import WSMsgType, web

from exploding_tui.engine.modes import Choices
from exploding_tui.match.online.codes import new_code
from exploding_tui.match.online.listen import Listen
from exploding_tui.match.online.lobby import Lobby
from exploding_tui.net.server.server import Server
from exploding_tui.protocol.room import Chair, Clocks


class Orders:
    def __init__(self, folder):
        self._folder = folder
        self._club = None
        self._listening = socket.create_server(("127.0.0.1", 0))
        self._address = f"http://127.0.0.1:{self._listening.getsockname()[1]}"

    async def serve_tables(self):
        server = Server(self._folder, Listen("127.0.0.1", port=0, ssh=False))
        self._club = server.club
        await server.start()
        return server.listen.own_address

    async def open_table(self, mode, players):
        choices, chairs = Choices(mode=mode, players=players), [Chair()] * players
        lobby = Lobby(code=new_code(), choices=choices, chairs=chairs, starts_when_full=True)
        lobby.clocks = Clocks(nope=600)  # a table may stand idle while the others are set up
        return self._club.open_table(lobby).lobby.code

    async def serve_a_bare_relay(self, update):
        """For each message from anyone at a table, everyone there is sent this update."""
        tables, payload = defaultdict(list), update.encode()

        async def relay(request):
            websocket = web.WebSocketResponse(compress=False)
            table = tables[request.match_info["code"]]
            table.append(websocket)
            await websocket.prepare(request)
            async for _ in websocket:
                for client in table:
                    await client.send_frame(payload, WSMsgType.TEXT)
            return websocket

        app = web.Application()
        app.router.add_get("/t/{code}/ws", relay)
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        await web.SockSite(runner, self._listening).start()
        return self._address

    async def usage(self):
        sizes = dict(re.findall(r"(Vm\w+):\s+(\d+) kB", Path("/proc/self/status").read_text()))
        return {
            "cpu": time.process_time(),
            "mib": int(sizes["VmRSS"]) / 1024,
            "peak_mib": int(sizes["VmHWM"]) / 1024,
            "objects": sys.getallocatedblocks(),
            "tables": len(self._club.rooms) if self._club else 0,
        }


async def main(folder):
    orders, lines = Orders(folder), asyncio.StreamReader()
    loop = asyncio.get_running_loop()
    await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(lines), sys.stdin)
    async for line in lines:
        name, *arguments = json.loads(line)
        print(json.dumps(await getattr(orders, name)(*arguments)), flush=True)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
