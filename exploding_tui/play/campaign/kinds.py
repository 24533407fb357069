"""A run's duels and chests, as kinds of game."""

from collections.abc import Callable

from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.engine import Move
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import is_finished, last_state
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.story import story
from exploding_tui.play import daily
from exploding_tui.play.campaign.games import YOU
from exploding_tui.play.campaign.saving import CHEST, Campaign, day_of
from exploding_tui.play.campaign.standing import standing
from exploding_tui.play.game_kind import Exit, GameKind, Heading
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.store import Store


class CampaignDuel(GameKind):
    cost_of_giving_up = "The duel counts as lost, and costs a life."
    why_secret = "it belongs to a run, which must not see ahead"
    table_exit = result_exit = Exit("Campaign", "campaign")
    result_screen = "campaign"

    def __init__(self, label: str) -> None:
        super().__init__(label)
        self._title, _, self.place = label.rpartition(": ")
        self._day = day_of(label)
        if self._day:
            self.table_exit = self.result_exit = daily.EXIT

    @property
    def title(self) -> str:
        return self._title or "Campaign"

    @classmethod
    def labelled(cls, label: str) -> "CampaignDuel":
        return CampaignChest(label) if label.endswith(CHEST) else CampaignDuel(label)

    def begin(self, store: Store, record: Record) -> SavedGame:
        return Campaign(store, self._day).game()

    def note_result(self, store: Store, record: Record) -> None:
        try:
            campaign = Campaign(store, self._day)  # which takes the result of a finished game
            if not is_finished(record):
                campaign.forfeit(record)
        except BadInput as error:  # the last move must still be shown
            store.announce(sentence(error))

    def result_heading(self, record: Record) -> Heading:
        return Heading(self.title, self.place)

    def ending_lines(self, store: Store, record: Record) -> list[str]:
        if self._day:
            return [*self.account(record), "`exploding-tui campaign --daily` goes on with the run."]
        if standing(store):
            return [*self.account(record), "`exploding-tui campaign` goes on with the run."]
        return [*self.account(record), "`exploding-tui campaign --status` tells how the run ended."]

    def account(self, record: Record) -> list[str]:
        """How it was won or lost, in a few lines."""
        return [passage.told(None) for passage in story(record, Narrator(record.names, YOU))]

    def rematch(self, record: Record) -> None:
        return None


class CampaignChest(CampaignDuel):
    """It does not say which puzzle it is, which could be rehearsed, and it is not rated."""

    brief = introduction = (
        "Win to open the chest. Every card is shown, and only one first move wins."
    )
    open_hands = True
    is_coached = False
    why_no_hints = "A chest has no hints, and one try."
    cost_of_giving_up = "The chest stays shut."

    def rival_strategy(self) -> Callable[[Record], Move]:
        from exploding_tui.puzzles.study import rivals_move

        return rivals_move

    def loss_check(self) -> Callable[[Record], bool]:
        from exploding_tui.puzzles.study import has_slipped

        return has_slipped

    def account(self, record: Record) -> list[str]:
        from exploding_tui.narration.solutions import account

        is_solved = last_state(record).winner == YOU
        return ["Solved!" if is_solved else f"Not solved. {account(record).slip}"]
