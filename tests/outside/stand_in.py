"""Stand-ins for the tunnel services, on loopback and with TLS. Each prints what the real one does.

python -m tests.outside.stand_in FOLDER cloudflared tunnel --no-autoupdate --url ADDRESS
python -m tests.outside.stand_in FOLDER own PORT [--no-websockets]
python -m tests.outside.stand_in FOLDER localhost.run

FOLDER has the certificate. Each run adds its process id to `pids` there, and each request to a
decoy is added to `decoyed`. Every guest is given an address of their own in X-Forwarded-For.
"""

import asyncio
import os
import re
import ssl
import sys
import warnings
from contextlib import suppress
from functools import partial
from pathlib import Path

with warnings.catch_warnings(action="ignore"):
    import asyncssh

STAMP = "2026-01-01T00:00:00Z INF"


async def pour(reader, writer):
    with suppress(OSError, asyncssh.Error):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def front(folder, connect, carries_websockets=True):
    async def relay(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError, asyncssh.Error):
            head = await reader.readuntil(b"\r\n\r\n")
            if not carries_websockets:
                head = re.sub(rb"(?im)^upgrade:.*\n", b"", head)
            if b"\nupgrade:" not in head.lower():
                head = (
                    re.sub(rb"(?im)^connection:.*\n", b"", head)[:-2] + b"Connection: close\r\n\r\n"
                )
            if b"\nx-forwarded-for:" not in head.lower():
                head = head[:-2] + b"X-Forwarded-For: 192.0.2.1\r\n\r\n"
            answers, requests = await connect()
            requests.write(head)
            await asyncio.gather(pour(reader, requests), pour(answers, writer))

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(folder / "fullchain.pem", folder / "privkey.pem")
    server = await asyncio.start_server(relay, "127.0.0.1", 0, ssl=tls)
    return server, f"https://localhost:{server.sockets[0].getsockname()[1]}"


async def decoy(folder):
    async def answer(reader, writer):
        with (folder / "decoyed").open("ab") as file:
            file.write(await reader.read(4096))
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
        writer.close()

    server = await asyncio.start_server(answer, "127.0.0.1", 0)
    return f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"


def to_port(port):
    return partial(asyncio.open_connection, "127.0.0.1", int(port))


async def cloudflared(folder, *arguments):
    assert arguments[:-1] == ("tunnel", "--no-autoupdate", "--url")
    _, address = await front(folder, to_port(arguments[-1].rpartition(":")[2]))
    terms = await decoy(folder)
    lines = [f"Terms of use ({terms}/terms/), and docs: {terms}/docs", "+-----+"]
    lines += [f"|  {address}      |", "+-----+", f"Starting metrics server on {terms}/metrics"]
    print("\n".join(f"{STAMP} {line}" for line in lines), file=sys.stderr, flush=True)


async def own(folder, port, *flags):
    _, address = await front(folder, to_port(port), "--no-websockets" not in flags)
    print(f"Read {await decoy(folder)}/docs first. To http://localhost:{port} from:", flush=True)
    print(f"url=\x1b[32m{address}\x1b[0m", file=sys.stderr, flush=True)


class Listener(asyncssh.SSHListener):
    def get_port(self):
        return 80

    def close(self):
        pass


class Relay(asyncssh.SSHServer):
    def begin_auth(self, username):
        return username != "nokey"

    def server_requested(self, host, port):
        return port == 80 and Listener()


async def localhost_run(folder):
    async def session(process):
        connect = partial(process.channel.get_connection().open_connection, "localhost", 80)
        server, address = await front(folder, connect)
        process.stderr.write(f"For custom domains, see {await decoy(folder)}/docs/\r\n")
        process.stdout.write(f"{address[8:]} tunneled with tls termination, {address}\r\n")
        await process.wait_closed()
        server.close()

    if not (key := folder / "relay_key").exists():
        asyncssh.generate_private_key("ssh-ed25519").write_private_key(key)
    port = int(os.environ["RELAY_PORT"])
    options = {"server_factory": Relay, "server_host_keys": [key], "process_factory": session}
    await asyncssh.listen("127.0.0.1", port, **options)
    print("listening", flush=True)


async def main(folder, kind, *arguments):
    with Path(folder, "pids").open("a") as pids:
        print(os.getpid(), file=pids)
    kinds = {"cloudflared": cloudflared, "own": own, "localhost.run": localhost_run}
    await kinds[kind](Path(folder), *arguments)
    await asyncio.Future()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
