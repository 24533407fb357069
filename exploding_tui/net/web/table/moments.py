"""Which events get an animation on the page."""

from typing import Literal, NamedTuple

from exploding_tui.engine import AnyEvent, Card
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards.traits import LETHAL
from exploding_tui.present.viewpoint import Viewpoint


class PageMoment(NamedTuple):
    kind: Literal["flip", "snip", "boom", "nope", "win"]
    words: str
    card: Card | None = None


def moment_for(event: AnyEvent, viewpoint: Viewpoint) -> PageMoment | None:
    """The event must be redacted for the viewer: a card that it names is shown face up."""
    words = viewpoint.narrator.tell(event) or ""
    if isinstance(event, ev.Drew) and event.card and event.card not in LETHAL:
        return PageMoment("flip", words, event.card)
    if isinstance(event, ev.Drew) and event.card == "doom":
        return PageMoment("flip", words, "doom")
    if isinstance(event, ev.Defused):
        return PageMoment("snip", words)
    if isinstance(event, ev.Exploded):
        return PageMoment("boom", words)
    if isinstance(event, ev.Noped):
        return PageMoment("nope", words)
    if isinstance(event, ev.Won) and viewpoint.viewer in (event.seat, None):
        return PageMoment("win", words)
    return None
