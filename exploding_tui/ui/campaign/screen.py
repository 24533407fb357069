"""A run between its duels."""

from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.engine.record import Record
from exploding_tui.narration.faces import faces_at
from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.chest import as_a_puzzle
from exploding_tui.play.campaign.content import STAKES
from exploding_tui.play.campaign.games import YOU
from exploding_tui.play.campaign.reducer import GO_ON
from exploding_tui.play.campaign.run import RunChoice
from exploding_tui.play.campaign.saving import Campaign
from exploding_tui.present.campaign.ending import kit_title
from exploding_tui.present.campaign.rivals import boss_notice
from exploding_tui.present.campaign.stage import status
from exploding_tui.present.campaign.teaching import BASICS
from exploding_tui.protocol.table import SeatInfo
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.effects import explosion
from exploding_tui.ui.campaign.belongings import draw_belongings
from exploding_tui.ui.campaign.board import BoardPage
from exploding_tui.ui.campaign.notices import draw_basics
from exploding_tui.ui.campaign.path import draw_path
from exploding_tui.ui.campaign.sheet import Hotspot, Sheet
from exploding_tui.ui.campaign.stages import draw_stage
from exploding_tui.ui.campaign.step import BEGIN, COLLECTION, NEW_RUN, TO_THE_DAILY, step_of
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.guard import MOMENT
from exploding_tui.ui.kit.keys import bind_fixed
from exploding_tui.ui.kit.sizes import is_narrow, is_touched
from exploding_tui.ui.kit.timing import SkippableWait

_SECONDS_TO_DEAL, _SECONDS_TO_TURN = 0.35, 0.45


class RunScreen(BoardPage):
    HELP = (
        f"{' '.join(BASICS[:-1])}\n\n{BASICS[-1]}\n\n"
        "At the top is your path: ✓ is a duel won, × one lost, ▶ where you are, and ◆ a boss. "
        "Beside it are your lives ♥ and your coins ●. At the bottom are your charms and your "
        "deck.\n\n"
        "Point at any charm or card to read it, with the arrows or a click. A second click on "
        "something that is on offer chooses it. In a shop, point at a charm of yours to sell it. "
        "Every choice is saved, so you can leave at any time."
    )
    BINDINGS = [
        bind_fixed("s", "story"),
        bind_fixed("r", "review"),
        bind_fixed("c", "copy"),
        bind_fixed("v", "collection"),
        bind_fixed("n", "give_up"),
    ]

    def __init__(
        self, context: Context, campaign: Campaign, wanted: requests.StartRun | None = None
    ) -> None:
        """`wanted` is a new run, for which the player is asked to give up this one."""
        super().__init__(context)
        self._campaign, self._wanted = campaign, wanted
        self._announced_act = 0
        self._step = self._shown = step_of(campaign, self._announced_act)
        """They differ while a card is being turned, which the words must not give away."""
        self._progress = 1.0
        self._blast: Canvas | None = None
        self._wait = SkippableWait()
        self._is_leaving = False
        self._last_game = self._game_just_ended()
        self.start_at(self._step.first)

    @property
    def _is_an_aside(self) -> bool:
        """Then going back undoes the choice that led here."""
        return isinstance(self._step.run.stage, at.Removing | at.MakingRoom)

    def show_body(self) -> None:
        self.BACK = "Back" if self._is_an_aside else "Daily" if self._campaign.day else "Menu"
        super().show_body()

    def heading(self) -> Title:
        run = self._step.run
        stake = f"stake {run.stake}" + f", {STAKES[run.stake - 1].title}" * (run.stake > 1)
        return Title(
            "Daily run" if self._campaign.day else "Campaign", f"{kit_title(run.kit)} · {stake}"
        )

    def question(self) -> object:
        return self._step.run, self._step.preface

    def spoken(self) -> Iterable[str]:
        words = self._shown.words
        yield f"{status(self._shown.run)}."
        if self._shown.preface == "basics":
            yield from BASICS
        elif self._shown.preface:
            yield from boss_notice(self._shown.run)
        else:
            yield from (f"{words.title}.", words.lead, words.teaching)
        yield from (f"{self.pointed.title}.", self.pointed.text)

    def shortcuts(self) -> Iterable[Shortcut]:
        if not (is_touched(self) or is_narrow(self)):
            yield Shortcut("Point", "left", "right")
        yield from super().shortcuts()
        if self._last_game and isinstance(self._step.run.stage, at.Chest):
            yield Shortcut("Solution", "s")
        elif self._last_game:
            yield from (Shortcut("Story", "s"), Shortcut("Review", "r"))
        if self._step.ending:
            yield Shortcut("Copy", "c")
        elif not self._last_game:
            yield from (Shortcut("Collection", "v"), Shortcut("Give up", "n"))

    def further_shortcuts(self) -> Iterable[Shortcut]:
        if self._last_game and not self._step.ending:
            yield Shortcut("Give up", "n")

    def draw(self, sheet: Sheet) -> None:
        step, settings = self._shown, self.context.settings
        [face] = faces_at([SeatInfo(settings.name, None, settings.portrait)])
        if step.preface == "basics":
            draw_basics(sheet, sheet.inside, step)
            return
        room = draw_path(sheet, sheet.inside, step.run, face)
        # A small screen has no room to show the deck twice.
        if sheet.is_roomy or not isinstance(step.run.stage, at.Removing):
            room = draw_belongings(sheet, room, step.run, step.charms)
        draw_stage(sheet, room, step, self._progress)
        if self._blast:
            sheet.canvas.paste(0, 0, self._blast)

    def on_mount(self) -> None:
        self.context.guard.arm()
        if self.context.animated and isinstance(self._step.run.stage, at.Rewards):
            self._turn_cards(_SECONDS_TO_DEAL)
        if wanted := self._wanted:
            self._ask_to_give_up(
                partial(self._campaign.start, wanted.kit, wanted.stake, wanted.seed)
            )

    async def get_ready_for_input(self) -> None:
        await self._wait.cut_short()
        await super().get_ready_for_input()

    def choose(self, spot: Hotspot) -> None:
        choice = spot.choice
        if spot == BEGIN:
            self._announced_act = self._step.run.act
            self._catch_up()
        elif spot == NEW_RUN:
            self.post_message(requests.Open("campaign"))
        elif spot == TO_THE_DAILY:
            self.post_message(requests.Open("daily"))
        elif spot == COLLECTION:
            self.action_collection()
        elif spot.refusal:
            self.point_at(spot._replace(text=spot.refusal))
        elif choice is None:
            self._change(self._sit_down)
        elif spot in self._step.charms:
            sell = partial(self._change, partial(self._choose, choice))
            offers = [requests.Offer("Keep it"), requests.Offer("Sell it", sell, "y")]
            self.post_message(requests.AskToChoose(f"Sell {spot.title}?", spot.text, offers))
        else:
            self._change(partial(self._choose, choice))

    def action_back(self) -> None:
        if self._is_an_aside and not self.pops_up(self.pointed):
            self._change(partial(self._choose, GO_ON))
        elif self._campaign.day and not self.pops_up(self.pointed):
            self.post_message(requests.Open("daily"))
        else:
            super().action_back()

    def action_story(self) -> None:
        # At the table these keys play cards, so they may come just too late.
        if self._last_game and self.context.guard.allows():
            if isinstance(stage := self._step.run.stage, at.Chest):
                self.post_message(requests.ShowSolution(as_a_puzzle(stage, self._last_game)))
            else:
                self.post_message(requests.ShowResult(self._last_game))

    def action_review(self) -> None:
        is_a_duel = not isinstance(self._step.run.stage, at.Chest)
        if self._last_game and is_a_duel and self.context.guard.allows():
            self.post_message(requests.ShowReview(self._last_game, YOU))

    def action_copy(self) -> None:
        if self._step.ending:
            self.post_message(requests.Copy(self._step.ending.share))

    def action_collection(self) -> None:
        if self.context.guard.allows():
            self.post_message(requests.Open("collection"))

    def action_give_up(self) -> None:
        if not self._step.ending and self.context.guard.allows():
            self._ask_to_give_up(self._campaign.give_up)

    def _ask_to_give_up(self, ending: Callable[[], object]) -> None:
        give_up = partial(self._change, ending)
        about = f"{status(self._step.run)}. It cannot be taken up again. Your collection is kept."
        offers = [requests.Offer("Play on"), requests.Offer("Give up", give_up, "y")]
        self.post_message(requests.AskToChoose("Give up this run?", about, offers))

    def _choose(self, choice: RunChoice) -> None:
        self._campaign.choose(choice)
        if choice.kind in ("face", "open"):
            self._sit_down()

    def _sit_down(self) -> None:
        self.post_message(requests.Play(self._campaign.game()))
        self._is_leaving = True

    def _change(self, change: Callable[[], object]) -> None:
        self._is_leaving = False
        try:
            change()
        except BadInput as error:
            self.app.clear_notifications()
            self.post_message(requests.Warn(error))
        if self._campaign.run is None:
            self.post_message(requests.Open("campaign"))
        elif self._is_leaving:
            self.context.guard.arm()
        elif self._campaign.run != self._step.run:
            self._catch_up()

    def _catch_up(self) -> None:
        before, step = self._step, step_of(self._campaign, self._announced_act)
        self._step = self._shown = step
        self._last_game = self._game_just_ended()
        old, new = before.run.stage, step.run.stage
        # The wares close ranks after a purchase, so the pointer waits where it can buy nothing.
        is_still_shopping = isinstance(new, at.Shop) and isinstance(
            old, at.Shop | at.Removing | at.MakingRoom
        )
        self.start_at(step.offers[-1] if is_still_shopping else step.first)
        is_the_same_place = type(old) is type(new) and not before.preface
        if self.context.animated and isinstance(new, at.Vault | at.Wager) and is_the_same_place:
            self._shown = before._replace(run=replace(before.run, stage=new))
            self._turn_cards(_SECONDS_TO_TURN * (2 if isinstance(new, at.Wager) else 1))
        elif self.context.animated and isinstance(new, at.Doors) and not step.preface:
            self._turn_cards(_SECONDS_TO_DEAL)
        self.update()

    def _turn_cards(self, seconds: float) -> None:
        async def turn() -> None:
            async for progress in self._wait.frames(seconds):
                self._progress = progress
                self.board.repaint()
            self._progress, stage = 1.0, self._step.run.stage
            if isinstance(stage, at.Vault) and stage.exploded and not self._wait.was_cut:
                effect = explosion(self.board.size, self.board.palette)
                async for progress in self._wait.frames(effect.seconds):
                    self._blast = effect.frame(progress)[1]
                    self.board.repaint()
            if self._shown is not self._step:  # a key that hurried this has not seen the result
                self.context.guard.arm(MOMENT if self._wait.was_cut else 0)
            self._shown, self._blast = self._step, None
            self.update()

        self._progress = 0.0
        self.work(turn, "animation")

    def _game_just_ended(self) -> Record | None:
        run = self._step.run
        match run.stage:
            case at.Rewards(beaten=at.Matchup()) | at.Defeat() | at.Chest(state="failed"):
                return self._campaign.last_game()
            case at.Over() if run.won or not run.lives:
                return self._campaign.last_game()
        return None
