"""A club, as its visitors see it."""

import secrets
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

import aiohttp
import msgspec

from exploding_tui.common.errors import BadInput
from exploding_tui.match.online.codes import is_code
from exploding_tui.net.client.dialling import Unreachable, start_of, why_unreachable
from exploding_tui.net.client.joining import keep_token
from exploding_tui.net.client.vetting import BadMessage, as_text
from exploding_tui.net.links import Link
from exploding_tui.protocol.room import Listing, NewTable, Opened
from exploding_tui.storage.store import Store

T = TypeVar("T")
_SECONDS_TO_ANSWER = 5
_LONGEST_ANSWER = 1 << 20


class ClubClient(NamedTuple):
    """Each call raises BadInput, saying why it failed."""

    address: str
    guest_pass: str = ""

    def link_to(self, code: str) -> Link:
        return Link(self.address, code, self.guest_pass)

    async def tables(self) -> list[Listing]:
        listings = await self._call("GET", None, list[Listing])
        texts = (text for listing in listings for text in (listing.label, *listing.people))
        if not all(is_code(each.code) for each in listings) or any(as_text(t) != t for t in texts):
            raise BadMessage("the club's list of tables makes no sense")
        return listings

    async def open_table(self, store: Store, name: str, listed: bool) -> Link:
        """Joining the link under this name then takes the owner's seat."""
        token = secrets.token_urlsafe(24)
        opened = await self._call("POST", NewTable(name, token, listed), Opened)
        if not is_code(opened.code):
            raise BadMessage("the club gave a code that makes no sense")
        keep_token(store, link := self.link_to(opened.code), name, token)
        return link

    async def _call(self, method: str, body: object, kind: type[T]) -> T:
        data = None if body is None else msgspec.json.encode(body)
        timeout = aiohttp.ClientTimeout(_SECONDS_TO_ANSWER)
        headers: Mapping[str, str] = self.link_to("").headers
        try:
            async with (
                aiohttp.ClientSession(timeout=timeout, headers=headers) as http,
                http.request(method, f"{self.address}/tables", data=data) as response,
            ):
                if response.status == 404:
                    raise BadInput(
                        f"there is no club at {self.address}: use the table's whole link"
                    )
                answer = await start_of(response, _LONGEST_ANSWER)
                if response.status in (400, 429):
                    raise BadInput(as_text(answer.decode(errors="replace")))
                response.raise_for_status()
                return msgspec.json.decode(answer, type=kind)
        except (msgspec.MsgspecError, UnicodeError) as error:
            raise BadMessage(f"what answers at {self.address} is not exploding-tui") from error
        except (aiohttp.ClientError, OSError) as error:
            raise Unreachable(why_unreachable(error, self.address)) from error
