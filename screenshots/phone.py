"""Takes phone.png: three phones at one table. It needs playwright, and chromium on the path."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

GAME = ("party", "--seats", "open,open,normal,easy", "--seed", "3", "--nope-seconds", "20")
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "device_scale_factor": 1.5}


def sit(page, name):
    page.get_by_role("textbox").fill(name)
    page.get_by_role("button", name="Sit down").tap()
    page.get_by_role("button", name="More").wait_for()


def take(link, folder):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        ann, bo = (browser.new_context(**PHONE).new_page() for _ in range(2))
        for page in (ann, bo):
            page.goto(link, wait_until="networkidle")
        ann.get_by_role("textbox").fill("Ann")
        ann.screenshot(path=folder / "1.png")
        sit(ann, "Ann")
        sit(bo, "Bo")
        ann.get_by_role("button", name="See the Future").tap()
        ann.wait_for_timeout(1000)
        ann.screenshot(path=folder / "2.png")
        ann.get_by_role("button", name="Play Future").tap()
        bo.get_by_text("NOPE?").wait_for()
        bo.wait_for_timeout(1000)
        bo.screenshot(path=folder / "3.png")


def main():
    command = ["exploding-tui", "host", *GAME, "--host", "127.0.0.1", "--plain"]
    with TemporaryDirectory() as name, subprocess.Popen(command, stdout=subprocess.PIPE) as host:
        try:
            take(host.stdout.readline().decode().strip(), Path(name))
        finally:
            host.terminate()
        side_by_side = ("-i", f"{name}/%d.png", "-vf", "tile=3x1:padding=24:color=0x4a4566")
        target = Path(__file__).with_name("phone.png")
        subprocess.run(["ffmpeg", "-y", "-v", "error", *side_by_side, target], check=True)


if __name__ == "__main__":
    main()
