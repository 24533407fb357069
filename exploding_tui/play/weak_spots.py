"""Which lessons the player's recent mistakes fall under."""

from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from exploding_tui.coach.lessons import LESSONS
from exploding_tui.common.errors import BadInput
from exploding_tui.engine.record import Record
from exploding_tui.play.kinds import kind_of
from exploding_tui.storage.store import Store

if TYPE_CHECKING:
    from exploding_tui.analysis.review import Review

RECENT_GAMES, SHOWN = 20, 3


def note_lessons(store: Store, record: Record, review: "Review | None") -> None:
    """A review is slow, so what it found is remembered."""
    if kind_of(record).is_coached:
        found = [slip.lesson for slip in review.mistakes if slip.lesson] if review else []
        store.key_values.remember(_key(record), found)


class WeakSpots:
    def __init__(self, store: Store) -> None:
        self._store, self._games = store, list[Record]()
        finished = (game for game in store.games.all() if game.result in ("won", "lost"))
        coached = (game for game in finished if kind_of(game).is_coached)
        for game in islice(coached, RECENT_GAMES):
            with suppress(BadInput):
                self._games.append(store.games.open(game.id).record)

    def unreviewed(self) -> list[Record]:
        return [record for record in self._games if self._lessons(record) is None]

    def most_missed(self) -> list[tuple[str, int]]:
        found = Counter(lesson for game in self._games for lesson in self._lessons(game) or ())
        return [(lesson, count) for lesson, count in found.most_common() if lesson in LESSONS][
            :SHOWN
        ]

    def _lessons(self, record: Record) -> list[str] | None:
        return self._store.key_values.recall(_key(record), list[str])


def _key(record: Record) -> str:
    return f"lessons:{record.digest}"
