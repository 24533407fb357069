"""The page's files, as a browser's cache sees them."""

import re
import shutil

import aiohttp
from yarl import URL

from exploding_tui.net.web.assets import STATIC, Assets
from tests.net.guests.test_returning import club


def test_a_change_to_any_script_changes_the_address_of_all(tmp_path):
    copy = shutil.copytree(STATIC, tmp_path / "page")
    assert Assets(copy).version == Assets().version
    (copy / "link.js").write_text("// upgraded")
    assert Assets(copy).version != Assets().version


async def test_the_page_is_never_cached_and_all_that_it_names_is_there_for_good(home):
    async with club(home) as server, aiohttp.ClientSession() as http:
        root = URL(server.listen.own_address)
        for path in ("/", "/t/ant-ant-ant-ant"):
            page = await http.get(root.with_path(path))
            assert page.headers["Cache-Control"] == "no-store"
            named = re.findall(r'(?:src|href)="(.*?)"', await page.text())
            assert named
            for name in named:
                async with http.get(page.url.join(URL(name))) as file:
                    assert Assets().version in name
                    assert (file.status, "immutable" in file.headers["Cache-Control"]) == (
                        200,
                        True,
                    )
        async with http.get(root / "favicon.ico") as icon:
            assert (icon.status, icon.content_type) == (200, "image/svg+xml")
        async with http.get(root) as page:
            assert page.cookies["exploding_guest"]["max-age"] == str(400 * 86_400)
        async with http.ws_connect(root / "ws" % {"version": "older"}) as stale:
            assert (await stale.receive_json())[0] == "outdated"
