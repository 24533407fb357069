"""An app that suits itself to the player's keyboard and colours, here or at the end of a link."""

from collections.abc import Sequence

from textual import events
from textual.filter import LineFilter

from exploding_tui.ui.kit.keyboard import as_meant, is_of_another_script
from exploding_tui.ui.kit.ordered_app import OrderedApp, Result
from exploding_tui.ui.kit.sixteen_colours import SixteenColourFilter

_SIXTEEN_COLOURS = SixteenColourFilter()
_LAYOUT_NOTICE = "Your keyboard layout is not Latin. Switch it to use the letter keys."
_NOTICE_SECONDS = 5


class AdaptiveApp(OrderedApp[Result]):
    def __init__(self) -> None:
        super().__init__()
        self._layout_notice_ends = 0.0

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, _SIXTEEN_COLOURS] if self.console.color_system == "standard" else filters

    def has_use_for(self, key: str) -> bool:
        """Whether the player has given this key a meaning."""
        return False

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Key) or event.is_forwarded:
            await super().on_event(event)
        elif key := as_meant(event):
            await super().on_event(key)

    def on_key(self, event: events.Key) -> None:
        """A key gets this far only if no text box took it."""
        useless = is_of_another_script(event) and not self.has_use_for(event.key)
        if useless and event.time >= self._layout_notice_ends:
            self._layout_notice_ends = event.time + _NOTICE_SECONDS
            self.notify(_LAYOUT_NOTICE, severity="warning", timeout=_NOTICE_SECONDS)
