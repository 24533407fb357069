"""One player's campaign on the disk: their last run, and their collection."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

import filelock
from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, reason
from exploding_tui.common.text import folded, parse_seed
from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.replay import is_finished, last_state
from exploding_tui.play.campaign import offers, reducer
from exploding_tui.play.campaign.collection import Collection
from exploding_tui.play.campaign.content import BOSSES, FIRST_KIT
from exploding_tui.play.campaign.games import YOU, duel_record, duel_result
from exploding_tui.play.campaign.run import Chest, Duel, Run, RunChoice
from exploding_tui.play.campaign.standing import FOLDER, RUN_FILE
from exploding_tui.storage.folders import make_folder
from exploding_tui.storage.games import MovedOn, SavedGame
from exploding_tui.storage.sealed_files import read_sealed, write_sealed
from exploding_tui.storage.store import Store

LABEL, CHEST = "Campaign: ", "chest"
"""A game's label begins with the first, and a chest's ends with the second."""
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

    def __init__(self, store: Store) -> None:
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
        return self.collection.runs <= 1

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
                return game.record if is_finished(game.record) else None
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
        self._stored = read_sealed(store, folder / RUN_FILE, _Stored, "Your run")
        if not self._stored:
            return
        self._stored = replace(self._stored, run=_with_todays_bosses(self._stored.run))
        self._collect(self._stored)
        if self._deal() and (game := self._stored_game()[1]) and is_finished(game.record):
            self._finish(game.record)

    def _keep(self, stored: _Stored) -> None:
        before, after = self.collection, self.collection.after(stored.run, stored.id)
        kits = (*stored.opened_kits, *after.kits_opened_since(before))
        stake = after.highest_stake if after.highest_stake > before.highest_stake else None
        stored = replace(stored, opened_kits=kits, opened_stake=stake or stored.opened_stake)
        write_sealed(self._store, self._folder / RUN_FILE, stored)
        self._stored = stored
        self._collect(stored)

    def _collect(self, stored: _Stored) -> None:
        if (collection := self.collection.after(stored.run, stored.id)) != self.collection:
            write_sealed(self._store, self._folder / _COLLECTION_FILE, collection)
            self.collection = collection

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
        return _deal(self.run, self._store.settings.values.name) if self.run else None

    def _stored_game(self) -> tuple[str, SavedGame | None]:
        """A game that was damaged in the database must not end the run, so it begins again."""
        stored, attempts = self._current(), count(1)
        while True:
            token = f"campaign {stored.id} {stored.run.rolls} {next(attempts)}"
            try:
                return token, self._store.games.find(token)
            except BadInput:
                continue


def _deal(run: Run, name: str) -> Record | None:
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
    return replace(record, origin="campaign", label=f"{LABEL}act {run.act}, {place}")


def _with_todays_bosses(run: Run) -> Run:
    """A boss that has been retired since the run began gives way to one of today's."""
    pairs = zip(run.bosses, offers.bosses_for(run.seed), strict=True)
    return replace(run, bosses=tuple(old if old in BOSSES else new for old, new in pairs))
