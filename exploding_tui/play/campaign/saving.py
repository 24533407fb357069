"""One player's campaign on the disk: their last run, each Daily's run, and their collection."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import count
from typing import Literal

import filelock
from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, reason
from exploding_tui.common.text import folded, parse_seed
from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.replay import last_state
from exploding_tui.play import daily
from exploding_tui.play.campaign import offers, reducer
from exploding_tui.play.campaign.collection import Collection
from exploding_tui.play.campaign.content import BOSSES, FIRST_KIT, KITS
from exploding_tui.play.campaign.games import YOU, duel_record, duel_result
from exploding_tui.play.campaign.run import Chest, Duel, Run, RunChoice
from exploding_tui.play.campaign.standing import FOLDER, RUN_FILE
from exploding_tui.storage.folders import make_folder
from exploding_tui.storage.games import MovedOn, SavedGame
from exploding_tui.storage.sealed_files import read_sealed, write_sealed
from exploding_tui.storage.store import Store

CHEST = "chest"
"""A chest's label ends with this."""
_DAILY_LABEL = re.compile(r"Daily run (\S+): .*")
_COLLECTION_FILE = "collection.json"
_SECONDS_TO_WAIT = 5


class _Stored(Struct, frozen=True):
    id: str
    """It tells apart runs that were given the same seed."""
    run: Run
    last_game: str = ""
    """The token of the last that was finished."""
    opened_kits: tuple[str, ...] = ()
    opened_stake: int | None = None


class Campaign:
    """Every change is on the disk before it is in `run`.

    Whatever raises BadInput has changed nothing on the disk. If another window has moved the run
    on, that is MovedOn, and `run` has caught up. Damage is told by the store's notices.
    """

    def __init__(self, store: Store, day: date | None = None) -> None:
        """With a day, the run is that day's Daily, which is kept apart from the player's own."""
        self.day = day
        self._run_file = f"daily-{day}.json" if day else RUN_FILE
        self.collection = Collection()
        self._store = store
        self._folder = store.folders.data / FOLDER
        self._stored: _Stored | None = None
        self.refresh()

    @property
    def run(self) -> Run | None:
        """The last one, which may be over."""
        return self._stored.run if self._stored else None

    @property
    def is_first_run(self) -> bool:
        return self.collection.runs <= (0 if self.day else 1)

    @property
    def opened(self) -> tuple[tuple[str, ...], int | None]:
        """The kits, and the stake, that the last run has opened."""
        return (self._stored.opened_kits, self._stored.opened_stake) if self._stored else ((), None)

    def refresh(self) -> None:
        """Catch up with other windows, and with a duel or a chest that has been finished."""
        if self._folder.exists():
            with self._up_to_date():
                pass

    def check_open(self, kit: str, stake: int, seed: str | None) -> None:
        """Raises BadInput, saying how to open what is locked. With a seed, nothing is."""
        if seed is None and (refusal := self.collection.why_locked(kit, stake)):
            raise BadInput(refusal)

    def start(self, kit: str = FIRST_KIT, stake: int = 1, seed: str | None = None) -> Run:
        """It gives up the run in progress."""
        chosen = seed is not None
        seed = secrets.token_hex(8) if seed is None else parse_seed(seed)
        run = reducer.new_run(seed, kit, stake, chosen)
        with self._as_it_was_shown():
            self.check_open(run.kit, run.stake, run.seed if chosen else None)
            self._end_with(_Stored(secrets.token_hex(8), run))
        return run

    def choose(self, choice: RunChoice) -> Run:
        with self._as_it_was_shown():
            stored = self._current()
            run = reducer.choose(stored.run, choice)
            self._keep(replace(stored, run=run))
        return run

    def give_up(self) -> Run:
        with self._as_it_was_shown():
            stored = self._current()
            run = reducer.give_up(stored.run)
            self._end_with(replace(stored, run=run))
        return run

    def game(self) -> SavedGame:
        """The duel or the chest that is in play, where it was left."""
        with self._as_it_was_shown():
            if not (record := self._deal()):
                raise BadInput("the run has no duel or chest in play")
            token, left = self._stored_game()
            return left or self._store.games.begin(record, token)

    def last_game(self) -> Record | None:
        """The run's last finished duel or chest, unless it has gone from the history."""
        with suppress(BadInput):
            if self._stored and (game := self._store.games.find(self._stored.last_game)):
                return game.record if game.over else None
        return None

    def forfeit(self, deleted: Record) -> None:
        """If this was the game in play, it is lost. Otherwise it could be played afresh."""
        with self._up_to_date():
            deal = self._deal()
            is_the_deal = deal and (deal.label, deal.seed) == (deleted.label, deleted.seed)
            if is_the_deal and not self._stored_game()[1]:
                self._finish(deleted)

    @contextmanager
    def _as_it_was_shown(self) -> Iterator[None]:
        shown = self._stored
        with self._up_to_date():
            if self._stored != shown:
                raise MovedOn("the run has moved on in another window, and this one has caught up")
            yield

    @contextmanager
    def _up_to_date(self) -> Iterator[None]:
        """No other window changes the run meanwhile."""
        try:
            make_folder(self._folder)
            with filelock.FileLock(self._folder / "lock", timeout=_SECONDS_TO_WAIT):
                self._load()
                yield
        except filelock.Timeout as error:
            raise BadInput("another window is saving the campaign: try again") from error
        except OSError as error:
            where = self._store.folders.shown(self._folder)
            raise BadInput(f"the campaign cannot be kept in {where}: {reason(error)}") from error

    def _load(self) -> None:
        """A kill can come between any two writes, so whatever they left undone is done here."""
        store, folder = self._store, self._folder
        found = read_sealed(store, folder / _COLLECTION_FILE, Collection, "Your collection")
        self.collection = found or Collection()
        self._stored = read_sealed(store, folder / self._run_file, _Stored, "Your run")
        if not self._stored:
            return
        self._stored = replace(self._stored, run=_with_todays_bosses(self._stored.run))
        self._collect(self._stored)
        if self._deal() and (game := self._stored_game()[1]) and game.over:
            self._finish(game.record)

    def _keep(self, stored: _Stored) -> None:
        before, after = self.collection, self._collection_after(stored)
        kits = (*stored.opened_kits, *after.kits_opened_since(before))
        stake = after.highest_stake if after.highest_stake > before.highest_stake else None
        stored = replace(stored, opened_kits=kits, opened_stake=stake or stored.opened_stake)
        write_sealed(self._store, self._folder / self._run_file, stored)
        self._stored = stored
        self._collect(stored)

    def _collect(self, stored: _Stored) -> None:
        if self.day:
            daily.note_run(self.day, self._store, _so_far(stored.run))
        elif (collection := self._collection_after(stored)) != self.collection:
            write_sealed(self._store, self._folder / _COLLECTION_FILE, collection)
            self.collection = collection

    def _collection_after(self, stored: _Stored) -> Collection:
        return self.collection if self.day else self.collection.after(stored.run, stored.id)

    def _end_with(self, stored: _Stored) -> None:
        """A game that the old run leaves unfinished stays in the history, as practice."""
        deal, games = self._deal(), self._store.games
        self._keep(stored)
        if deal and (left := games.first_unfinished(deal.origin, deal.label)):
            games.make_practice(left.id)

    def _finish(self, game: Record) -> None:
        stored = self._current()
        if isinstance(stored.run.stage, Duel):
            run = reducer.finish_duel(stored.run, duel_result(game))
        else:
            run = reducer.finish_chest(stored.run, last_state(game).winner == YOU)
        self._keep(replace(stored, run=run, last_game=self._stored_game()[0]))

    def _current(self) -> _Stored:
        if not self._stored:
            raise BadInput("there is no run: start one")
        return self._stored

    def _deal(self) -> Record | None:
        """The game in play, before its first move."""
        title = f"Daily run {self.day}" if self.day else "Campaign"
        return _deal(self.run, self._store.settings.values.name, title) if self.run else None

    def _stored_game(self) -> tuple[str, SavedGame | None]:
        """A game that was damaged in the database must not end the run, so it begins again."""
        stored, attempts = self._current(), count(1)
        while True:
            token = f"campaign {stored.id} {stored.run.rolls} {next(attempts)}"
            try:
                return token, self._store.games.find(token)
            except BadInput:
                continue


def daily_kit(day: date) -> str:
    return [*KITS][day.toordinal() % len(KITS)]


def todays_run(store: Store) -> Campaign:
    """Each day has one, which begins when it is first asked for."""
    campaign = Campaign(store, day := store.today())
    if not campaign.run:
        campaign.start(daily_kit(day), seed=f"daily {day}")
    return campaign


def day_of(label: str) -> date | None:
    """Of a game in a Daily's run."""
    with suppress(ValueError):
        if found := _DAILY_LABEL.fullmatch(label):
            return date.fromisoformat(found[1])
    return None


def _so_far(run: Run) -> daily.RunSoFar:
    state: Literal["going", "won", "lost"] = "won" if run.won else "lost" if run.over else "going"
    return daily.RunSoFar(run.duels_won, state)


def _deal(run: Run, name: str, title: str) -> Record | None:
    match stage := run.stage:
        case Duel(matchup):
            is_taken = any(folded(rival.name) == folded(name) for rival in matchup.rivals)
            record = duel_record(stage, run.charms, Seat("You" if is_taken else name, you=True))
            place = f"duel {run.duel}" if matchup.rank == "rival" else matchup.rank
        case Chest(state="open"):
            from exploding_tui.puzzles.catalogue import puzzles

            record, place = puzzles()[stage.puzzle - 1].record, CHEST
        case _:
            return None
    return replace(record, origin="campaign", label=f"{title}: act {run.act}, {place}")


def _with_todays_bosses(run: Run) -> Run:
    """A boss that has been retired since the run began gives way to one of today's."""
    pairs = zip(run.bosses, offers.bosses_for(run.seed), strict=True)
    return replace(run, bosses=tuple(old if old in BOSSES else new for old, new in pairs))
