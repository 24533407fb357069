"""A line to a port on this machine, which a test can stall."""

import asyncio
from contextlib import asynccontextmanager, suppress


class Line:
    def __init__(self, to):
        self.port = None
        self._to, self._flowing, self._writers = to, asyncio.Event(), []
        self._flowing.set()

    def stall(self):
        self._flowing.clear()

    def resume(self):
        self._flowing.set()

    async def _join(self, reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._to)
        self._writers += [writer, far_writer]
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                await self._flowing.wait()
                writer.write(data)
        writer.close()


@asynccontextmanager
async def line_to(port):
    line = Line(port)
    async with await asyncio.start_server(line._join, "127.0.0.1", 0) as server:
        line.port = server.sockets[0].getsockname()[1]
        try:
            yield line
        finally:
            line.resume()
            for writer in line._writers:
                writer.close()
