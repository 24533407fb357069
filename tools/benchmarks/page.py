"""A table's page, beside the terminal page at a club's front door. Linux only.

pip install playwright && python -m tools.benchmarks.page    # with chromium on the path

Limits: 100 kB to the first screen, 1 MiB a guest with 200 of them, and 50 ms from tap to result.
"""

import asyncio
import json
import secrets
import shutil
import sys
from pathlib import Path
from statistics import quantiles
from subprocess import PIPE
from tempfile import TemporaryDirectory

import aiohttp
from playwright.sync_api import sync_playwright

from tools.benchmarks.guests import GUESTS, family, proportional_mib, sit_at_party
from tools.harness.hosting import hosting, serving
from tools.harness.terminal import PATIENCE

TABLES, SEATS, TAPS, TURNS = 50, 4, 60, 8
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
LONG_PARTY = (
    "party",
    "--seats",
    "open,easy,easy,easy",
    "--pile",
    "sock=400",
    "--hand",
    "defuse=9",
)
_TIME_A_DRAW = """() => new Promise((resolve) => {
    const ready = (selector) =>
        document.querySelector(`${selector}[data-sends]:not([aria-disabled], [hidden])`);
    const look = () => {
        if (document.querySelector(".curtain, .ending")) return resolve(null);
        if (["slot", "give"].includes(document.body.dataset.kind)) {
            document.querySelector("#hand [aria-pressed=false]").click();
        }
        ready(":is(#bar [data-key=space], #bar .main, .options :last-child)")?.click();
        if (!ready("#bar .draw")) return setTimeout(look, 20);
        const start = performance.now();
        new MutationObserver((_, observer) => {
            observer.disconnect();
            requestAnimationFrame(() => resolve(performance.now() - start));
        }).observe(document.getElementById("speech"), { childList: true });
        ready("#bar .draw").click();
    };
    look();
})"""
_TIME_A_KEY = """async (key) => {
    const { terminal } = await import(document.querySelector("script[type=module]").src);
    await new Promise((resolve) => setTimeout(resolve, 100));
    const start = performance.now();
    terminal.input(key);
    await new Promise((resolve) => terminal.onRender(resolve));
    return performance.now() - start;
}"""


def counting_bytes(page):
    """A list whose sum is what has come over the wire, headers and WebSocket frames included."""
    sizes, tools = [], page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.on("websocket", lambda ws: ws.on("framereceived", lambda frame: sizes.append(len(frame))))
    return sizes


def p95(times):
    return quantiles(times, n=20)[-1]


def in_a_browser(club, home):
    with sync_playwright() as playwright, hosting(*LONG_PARTY, home=home) as host:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        sizes = counting_bytes(page := browser.new_context(**PHONE).new_page())
        page.goto(host.link)
        page.get_by_label("What is your name?").fill("Ann")
        page.wait_for_load_state("networkidle")
        first = sum(sizes)
        page.keyboard.press("Enter")
        page.wait_for_function("() => [...document.images].filter((i) => i.complete).length > 2")
        print(f"page: {first // 1000} kB to the first screen, {sum(sizes) // 1000} to the game")
        taps = []
        while len(taps) < TAPS and (taken := page.evaluate(_TIME_A_DRAW)) is not None:
            taps.append(taken)
        print(f"page: tap to result {p95(taps):.0f} ms at p95, of {len(taps)} taps")

        sizes = counting_bytes(page := browser.new_context(**PHONE).new_page())
        page.goto(club.address)
        page.get_by_text("Puzzles").first.wait_for()
        print(f"terminal: {sum(sizes) / 1000:.0f} kB to the first screen")
        keys = [page.evaluate(_TIME_A_KEY, "\x1b[B") for _ in range(TAPS)]
        print(f"terminal: key to result {p95(keys):.0f} ms at p95")


async def play_by_page(address, code, number, has_played):
    """It draws and passes for some turns, and stays. Each has a loopback address of its own."""
    cookie = {"Cookie": f"exploding_guest={secrets.token_urlsafe(24)}"}
    connector = aiohttp.TCPConnector(local_addr=(f"127.0.1.{number + 1}", 0))
    async with aiohttp.ClientSession(headers=cookie, connector=connector) as http:
        socket = await http.ws_connect(f"{address}/t/{code}/page")
        await socket.send_json(["sit", f"Guest {number}"])
        async for message in socket:
            parts = json.loads(message.data)[1].get("parts", {})
            state = parts.get("state", {})
            if f"turn {TURNS}" in parts.get("top", "") or state.get("screen") == "ending":
                has_played.set()
            elif state.get("kind") and not has_played.is_set():
                verb = {"turn": "draw", "nope": "pass", "slot": "slot"}[state["kind"]]
                await socket.send_json(["act", state["asked"], verb, None, [10]])


async def memory_of_pages(folder):
    command = (sys.executable, "-m", "tools.benchmarks.network_servers", folder)
    server = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)

    async def order(*words):
        server.stdin.write(json.dumps(words).encode() + b"\n")
        return json.loads(await server.stdout.readline())

    try:
        address, guests = await order("serve_tables"), []
        before = size_of(server)
        for _ in range(TABLES):
            code, has_played = await order("open_table", "party", SEATS), asyncio.Event()
            for _ in range(SEATS):
                guests.append(
                    asyncio.create_task(play_by_page(address, code, len(guests), has_played))
                )
            await asyncio.wait_for(has_played.wait(), PATIENCE)
        assert not any(guest.done() for guest in guests)
        each = (size_of(server) - before) / len(guests)
        print(f"page: {each:.2f} MiB a guest, with {len(guests)} at Party")
    finally:
        server.kill()
        await server.wait()


async def memory_of_terminals(club):
    async with aiohttp.ClientSession() as http:
        before = size_of(club)
        guests = [await sit_at_party(http, club.address) for _ in range(GUESTS)]
        print(f"terminal: {(size_of(club) - before) / len(guests):.1f} MiB a guest, with {GUESTS}")


def size_of(process):
    return sum(map(proportional_mib, family(process.pid)))


def main():
    with TemporaryDirectory() as home, serving(home=home) as club:
        Path(home, "settings.toml").write_text('pace = "instant"')
        in_a_browser(club, home)
        asyncio.run(memory_of_terminals(club))
        asyncio.run(memory_of_pages(f"{home}/tables"))


if __name__ == "__main__":
    main()
