"""A visit as HTML: each part of its page, from the macro of that name."""

from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec

from exploding_tui.common.errors import counted
from exploding_tui.common.portraits import PORTRAITS
from exploding_tui.engine.cards import CARDS, title
from exploding_tui.engine.charms import CHARMS
from exploding_tui.narration import charms, evening, listing
from exploding_tui.narration import room as room_words
from exploding_tui.narration.cast import CAST
from exploding_tui.narration.narrator import card_list
from exploding_tui.net.links import ssh_line
from exploding_tui.net.web.documents import TEMPLATES
from exploding_tui.net.web.pictures import qr_code
from exploding_tui.net.web.table.hand import hand_of
from exploding_tui.net.web.table.moments import PageMoment
from exploding_tui.net.web.table.visit import Visit
from exploding_tui.play.ladder import record_in_words
from exploding_tui.present import forecast, scene
from exploding_tui.present.lobby import bets, ending, house_rules, people, settings, wording
from exploding_tui.protocol import wire
from exploding_tui.storage.keys import DEFAULT_KEYS, SCREEN_KEYS

_PARTS = ("top", "alert", "stage", "prompt", "hand", "bar", "panel")


class Renderer:
    def __init__(self, root: str, version: str, is_club: bool) -> None:
        self._place = root, version, is_club

    def parts(self, visit: Visit) -> dict[str, object] | None:
        """None while there is nothing new to show yet. `state` is for the script."""
        game, room = visit.game, visit.room
        if visit.asks_for_a_name:
            screen = "welcome"
        elif room is None or (not game.has_begun if game else room.playing):
            return None
        elif game:
            screen = "game"
        else:
            is_told = visit.shows_the_ending and visit.hindsight and room.winners
            screen = "ending" if is_told else "lobby"
        macros = _macros(screen, *self._place)
        parts: dict[str, object] = {name: _squeezed(macros[name](visit)) for name in _PARTS}
        return parts | {"state": _state(visit, screen)}

    def moment(self, moment: PageMoment) -> str:
        return _squeezed(_macros("moments", *self._place)["moment"](moment))


def _state(visit: Visit, screen: str) -> dict[str, object]:
    state = {"screen": screen, "panel": visit.panel.panel, "asked": "", "kind": "", "picks": ""}
    if screen != "game" or not (game := visit.game):
        return {**state, "caution": 1 if screen == "ending" else 0}
    kind = game.prompt.kind
    keeps_the_lifted_card = kind in ("turn", "wait", "nope")
    return state | {
        "asked": game.asked,
        "kind": kind if game.is_asked else "",
        "picks": str(game.moves_made) if keeps_the_lifted_card else game.asked,
        "caution": game.seconds_of_caution,
        "seen": f"{game.table.game}.{len(game.viewpoint.moment.logs[None])}",
    }


@cache
def _macros(name: str, root: str, version: str, is_club: bool) -> dict[str, Callable[..., str]]:
    """A screen takes from `common.html` each part that it does not draw in its own way."""
    known: dict[str, Any] = _HELPERS | {
        "root": root,
        "files": f"{root}static/{version}",
        "is_club": is_club,
    }
    for file in dict.fromkeys(("pieces", "panels", "common", name)):
        module = TEMPLATES.get_template(f"table/{file}.html").make_module(dict(known))
        known |= {key: value for key, value in vars(module).items() if not key.startswith("_")}
    return known


def _squeezed(html: str) -> str:
    return " ".join(filter(None, (line.strip() for line in html.split("\n"))))


def _message(*message: object) -> str:
    return msgspec.json.encode(message).decode()


_HELPERS: dict[str, Any] = {
    "CARDS": CARDS,
    "CHARMS": CHARMS,
    "bets": bets,
    "CAST": CAST,
    "record_in_words": record_in_words,
    "evening_words": evening,
    "house_rules": house_rules,
    "KEYS": DEFAULT_KEYS | SCREEN_KEYS,
    "PORTRAITS": PORTRAITS,
    "card_list": card_list,
    "charm_words": charms,
    "counted": counted,
    "endings": ending,
    "forecast": forecast,
    "hand_of": hand_of,
    "listing": listing,
    "message": _message,
    "people": people,
    "qr_code": qr_code,
    "room_words": room_words,
    "scenes": scene,
    "settings": settings,
    "ssh_line": ssh_line,
    "title": title,
    "wire": wire,
    "wording": wording,
}
