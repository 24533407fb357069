"""The page for each place that the menu or a game leads to, imported when it is first opened."""

from exploding_tui.play.kinds import kind_of
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.requests import Place, ShowResult


def page_at(place: Place, context: Context) -> Page:
    """Raises BadInput if what the page shows cannot be read."""
    match place:
        case "menu":
            from exploding_tui.ui.screens.menu import MenuScreen

            return MenuScreen(context)
        case "campaign":
            from exploding_tui.ui.campaign.pages import campaign_page

            return campaign_page(context)
        case "collection":
            from exploding_tui.ui.campaign.pages import collection_page

            return collection_page(context)
        case "daily":
            from exploding_tui.ui.screens.daily import DailyScreen

            return DailyScreen(context)
        case "daily run":
            from exploding_tui.ui.campaign.pages import daily_run_page

            return daily_run_page(context)
        case "ideas":
            from exploding_tui.ui.screens.puzzles import IdeasScreen

            return IdeasScreen(context)
        case "rush":
            from exploding_tui.play.rush import Rush
            from exploding_tui.ui.screens.rush import RushScreen

            return RushScreen(context, Rush(context.store.key_values))
        case "puzzles":
            from exploding_tui.ui.screens.puzzles import PuzzlesScreen

            return PuzzlesScreen(context)
        case "setup":
            from exploding_tui.ui.screens.setup import SetupScreen

            return SetupScreen(context)
        case "history":
            from exploding_tui.ui.screens.history import HistoryScreen

            return HistoryScreen(context)
        case "statistics":
            from exploding_tui.ui.screens.statistics import StatisticsScreen

            return StatisticsScreen(context)
        case "settings":
            from exploding_tui.ui.screens.settings import SettingsScreen

            return SettingsScreen(context)


def result_page(context: Context, request: ShowResult) -> Page:
    match kind_of(request.record).result_screen:
        case "campaign" if request.series:
            from exploding_tui.ui.campaign.pages import after_a_game

            return after_a_game(context, request.record)
        case "story" | "campaign":
            from exploding_tui.ui.screens.result import ResultScreen

            return ResultScreen(context, request.record, request.series, request.people)
        case "puzzle":
            from exploding_tui.ui.screens.puzzle_result import PuzzleResultScreen

            return PuzzleResultScreen(context, request.record)
