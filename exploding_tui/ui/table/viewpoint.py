"""Whose eyes the table is for, and the curtain between people who share it."""

from collections.abc import Callable

from exploding_tui.engine import events as ev
from exploding_tui.host.match import Match
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.recap import recap
from exploding_tui.storage.settings import Settings
from exploding_tui.ui.kit.notes import Headline, Note
from exploding_tui.ui.table.prompts import Desk, Prompt
from exploding_tui.ui.table.scene import Lens, Scene


class Viewpoint:
    def __init__(
        self,
        match: Match,
        desk: Desk,
        display: Callable[[Scene], None],
        settings: Callable[[], Settings],
        opening: str,
    ) -> None:
        self._match = match
        self._desk = desk
        self._display = display
        self._settings = settings
        viewers = (None, *match.people)
        self._lenses = {v: Lens(match.seats, v, match.bot_seed, opening) for v in viewers}
        self._looked: dict[int, int] = {}
        self._unread_card = False
        self.several = len(match.people) > 1
        self.viewer = None if self.several else next(iter(match.people), None)
        """None shows only what is public."""
        self.scene = self._scene()

    @property
    def narrator(self) -> Narrator:
        return self._lenses[self.viewer].narrator

    @property
    def living_people(self) -> list[int]:
        return [seat for seat in self._match.people if seat in self.scene.view.alive]

    @property
    def shared(self) -> bool:
        """Whether two living people could keep a secret from each other."""
        return len(self.living_people) > 1 and bool(self._match.rules.holdable)

    def refresh(self) -> None:
        self.scene = self._scene()
        if self.several and self.viewer and self.viewer not in self.scene.view.alive:
            self.viewer, self._unread_card = None, False
            self.scene = self._scene()
        self._display(self.scene)

    def moved(self, saw_a_card: bool) -> None:
        self._unread_card = saw_a_card
        for viewer in (self.viewer, None):
            self._lenses[viewer].mark_read()

    async def hide(self) -> None:
        """Lower the curtain, once the viewer has seen what they drew."""
        if self.viewer is None or not self.shared:
            return
        if self._unread_card:
            drew = [e for e in self._match.events(self.viewer) if isinstance(e, ev.Drew)][-1]
            headline = Headline(self.narrator.tell(drew) or "", "TURN OVER")
            note = Note("Hide your hand before you pass the keyboard on.", "dim")
            await self._desk.ask_for(Prompt("hide", headline, note, quiet=0), {"pass"})
        self._looked[self.viewer] = len(self._match.events(None))
        self.viewer, self._unread_card = None, False
        self.refresh()

    async def turn_to(self, seat: int) -> Note | None:
        """Make this seat the viewer. If that took lifting the curtain, gives their recap."""
        if self.viewer == seat or not self._match.rules.holdable:
            self.refresh()
            return None
        await self.hide()
        recap = None
        if self.shared:
            name = self._match.names[seat - 1]
            why = "A Favor is asked of" if self._match.view(None).phase == "give" else "Over to"
            note = Note("Everyone else, look away.", "dim")
            prompt = Prompt("curtain", Headline(f"{why} {name}.", "NEXT"), note)
            await self._desk.ask_for(prompt._replace(curtain=name, quiet=0), {"select"})
            recap = self._recap(seat)
        self.viewer = seat
        self.refresh()
        return recap

    def _recap(self, seat: int) -> Note:
        looked = self._looked.get(seat)
        missed = self._match.events(seat)[looked:]
        text = recap(missed, self._lenses[seat].narrator)
        if not text:
            return Note("This is your hand." if looked is None else "Nothing new.", "dim")
        return Note(f"{'So far' if looked is None else 'Since you last looked'}: {text}", "accent")

    def _scene(self) -> Scene:
        match, viewer = self._match, self.viewer
        # A player who is out keeps their log, but sees the table as anyone would.
        eyes = viewer if viewer in match.view(None).alive or match.rules.solo else None
        lens, meter = self._lenses[viewer], self._settings().meter
        scene = lens.scene(match.view(eyes), match.events(eyes), meter, match.events(viewer))
        return scene._replace(rivals=tuple(r for r in scene.rivals if r.seat != viewer))
