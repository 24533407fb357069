"""The charms, bosses, kits and stakes that a player has met."""

from collections.abc import Iterable

from textual.geometry import Region

from exploding_tui.art.sheets import Group
from exploding_tui.art.stocks import BOSS_COLOUR
from exploding_tui.common.errors import sentence
from exploding_tui.engine.charms import CHARMS
from exploding_tui.play.campaign.collection import Collection
from exploding_tui.present.campaign.collection import Entry, entries
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import MEDIUM, SMALL, CardSize, card_back
from exploding_tui.ui.art.charms import charm_face
from exploding_tui.ui.art.doors import icon_face
from exploding_tui.ui.art.plaques import plaque
from exploding_tui.ui.campaign.board import BoardPage
from exploding_tui.ui.campaign.kits import kit_face
from exploding_tui.ui.campaign.sheet import CLICK_ONLY, Caption, Hotspot, Sheet, below, middle
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind_fixed

_SECRET = ("charms", "bosses")
"""Until they are met, their names and rules are not shown."""


class CollectionScreen(BoardPage):
    HELP = (
        "A charm joins your collection when it is offered to you or a rival holds it, and a boss "
        "when it is announced. A run with a chosen seed adds nothing."
    )
    BACK = "Back"
    BINDINGS = [bind_fixed("tab", "page(1)"), bind_fixed("shift+tab", "page(-1)")]

    def __init__(self, context: Context, collection: Collection) -> None:
        super().__init__(context)
        self._pages = {
            name: sorted(listed, key=lambda entry: name in _SECRET and not entry.found)
            for name, listed in entries(collection).items()
        }
        self._page, self._index, self._top = next(iter(self._pages)), 0, 0
        self._columns = 1

    @property
    def _entry(self) -> Entry:
        return self._pages[self._page][self._index]

    def heading(self) -> Title:
        listed = self._pages[self._page]
        found = sum(entry.found for entry in listed)
        return Title("Collection", f"{found} of {len(listed)} {self._page}")

    def spoken(self) -> Iterable[str]:
        return [line.text for line in self._words()]

    def shortcuts(self) -> Iterable[Shortcut]:
        yield from (Shortcut("Look", "left", "right"), Shortcut("Rows", "up", "down"))
        yield Shortcut("Next page", "tab")

    def action_page(self, by: int) -> None:
        names = [*self._pages]
        self.point_at(Hotspot(names[(names.index(self._page) + by) % len(names)], ""))

    def action_along(self, by: int) -> None:
        self._index = (self._index + by) % len(self._pages[self._page])
        self.update()

    def action_across(self, by: int) -> None:
        last, index = len(self._pages[self._page]) - 1, self._index + by * self._columns
        if 0 <= index // self._columns <= last // self._columns:
            self._index = min(index, last)
            self.update()

    def on_mouse_scroll_down(self) -> None:
        self.action_across(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_across(-1)

    def point_at(self, spot: Hotspot) -> None:
        if spot.id in self._pages:
            self._page, self._index, self._top = spot.id, 0, 0
        elif spot.id:
            self._index = int(spot.id)
        self.update()

    def draw(self, sheet: Sheet) -> None:
        canvas, palette, listed = sheet.canvas, sheet.palette, self._pages[self._page]
        x = middle(sheet.inside, sum(len(name) + 3 for name in self._pages)).x
        for name in self._pages:
            is_open = name == self._page
            label = f"[{name.title()}]" if is_open else f" {name.title()} "
            sheet.place(Hotspot(name, ""), Region(x, 0, len(label), 2), CLICK_ONLY)
            x = canvas.write(x, 0, label, palette.accent if is_open else palette.dim, bold=True) + 1
        room, words_rows = below(sheet.inside, 2), 7 if sheet.is_narrow else 4 + sheet.is_roomy
        size = MEDIUM if sheet.is_roomy else SMALL
        self._columns = columns = min(len(listed), (room.width + 1) // (size.width + 1))
        step = size.height + (room.height - words_rows >= 3 * (size.height + 1))
        rows, row = max(1, (room.height - words_rows) // step), self._index // columns
        self._top = min(max(self._top, row - rows + 1), row)
        first, left = self._top * columns, middle(room, columns * (size.width + 1) - 1).x
        shown = range(first, min(len(listed), first + rows * columns))
        for index in shown:
            down, across = divmod(index - first, columns)
            region = Region(left + across * (size.width + 1), room.y + down * step, *size)
            canvas.paste(*region.offset, self._face(listed[index], size, index == self._index))
            sheet.place(Hotspot(str(index), ""), region, CLICK_ONLY)
        foot = below(room, -(-len(shown) // columns) * step)
        if more := len(listed) - shown.stop:
            canvas.centre(foot.y, f"▼ {more} more", palette.dim)
            sheet.place(
                Hotspot(str(shown.stop), ""), Region(*foot.offset, foot.width, 1), CLICK_ONLY
            )
        if first:
            canvas.centre(room.y - 1, f"▲ {first} more", palette.dim)
            sheet.place(
                Hotspot(str(first - 1), ""), Region(room.x, room.y - 1, room.width, 1), CLICK_ONLY
            )
        sheet.write(middle(below(foot, 1), 90), self._words(), centred=True)

    def _words(self) -> list[Caption]:
        palette, entry = self.board.palette, self._entry
        if self._page in _SECRET and not entry.found:
            return [Caption("You have not met this one yet.", palette.dim)]
        aside = entry.detail if self._page == "charms" else entry.progress.partition(":")[0]
        more = "" if self._page == "charms" else entry.detail
        return [
            Caption(f"{entry.title} · {aside}", palette.accent, True),
            Caption(entry.text, palette.text),
            Caption(more if entry.found else sentence(entry.progress), palette.dim),
        ]

    def _face(self, entry: Entry, size: CardSize, selected: bool) -> Canvas:
        if self._page == "kits":
            return kit_face(entry.id, entry.found, size, selected)
        if self._page == "stakes":
            icon = "trophy" if entry.progress == "won" else "coins" if entry.found else "lock"
            return icon_face(icon, size, f"{entry.id} {entry.title}", selected)
        if not entry.found:
            return card_back(size, "▶ ?" if selected else "?")
        if self._page == "charms":
            return charm_face(entry.id, size, selected)
        group: Group = "charms" if entry.id in CHARMS else "bosses"
        title, crest = entry.title.removeprefix("The "), "✓" * (entry.progress == "beaten")
        return plaque(group, entry.id, size, BOSS_COLOUR, title, crest=crest, selected=selected)
