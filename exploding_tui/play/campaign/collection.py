"""What a player has met and opened, over all their runs."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.play.campaign.content import KITS, STAKES
from exploding_tui.play.campaign.run import Run


class Collection(Struct, frozen=True, kw_only=True):
    runs: int = 0
    """How many have been started."""
    last_run: str = ""
    """The ID of the last that was counted."""
    charms: tuple[str, ...] = ()
    bosses: tuple[str, ...] = ()
    """Those that have been announced."""
    beaten: tuple[str, ...] = ()
    kits: tuple[str, ...] = ()
    """Those that have been played."""
    deeds: tuple[str, ...] = ()
    best_stakes: dict[str, int] = {}
    """By kit, the highest at which a run was won."""

    @property
    def highest_stake(self) -> int:
        """The highest that is open. A win with any kit opens the next for all."""
        return min(max(self.best_stakes.values(), default=0) + 1, len(STAKES))

    def is_open(self, kit: str) -> bool:
        return KITS[kit].deed in (None, *self.deeds)

    def kits_opened_since(self, earlier: "Collection") -> list[str]:
        return [kit for kit in KITS if self.is_open(kit) and not earlier.is_open(kit)]

    def why_locked(self, kit: str, stake: int) -> str | None:
        if not self.is_open(kit):
            return f"the {KITS[kit].title} kit is locked. To open it: {KITS[kit].how_to_open}"
        if stake > self.highest_stake:
            return (
                f"stake {stake} is locked. A win opens the next stake, "
                f"and your highest is {self.highest_stake}"
            )
        return None

    def after(self, run: Run, run_id: str) -> "Collection":
        """With all that this run has met so far. Hearing of it again adds nothing."""
        counted = replace(self, runs=self.runs + (run_id != self.last_run), last_run=run_id)
        if run.chosen:
            return counted
        best = max(self.best_stakes.get(run.kit, 0), run.stake)
        beaten = (step.name for step in run.path if step.what == "boss" and step.won)
        return replace(
            counted,
            charms=_joined(self.charms, run.seen),
            bosses=_joined(self.bosses, run.bosses[: run.act]),
            beaten=_joined(self.beaten, beaten),
            kits=_joined(self.kits, [run.kit]),
            deeds=_joined(self.deeds, run.deeds),
            best_stakes=self.best_stakes | ({run.kit: best} if run.won else {}),
        )


def _joined(old: Iterable[str], new: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*old, *new)))
