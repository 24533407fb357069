"""The page for each place that the menu or a game leads to, imported when it is first opened."""

from exploding_tui.play.kinds import kind_of
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.requests import Place, ShowResult


def page_at(place: Place, context: Context) -> Page:
    match place:
        case "menu":
            from exploding_tui.ui.screens.menu import MenuScreen

            return MenuScreen(context)
        case "daily":
            from exploding_tui.ui.screens.daily import DailyScreen

            return DailyScreen(context)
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
        case "story":
            from exploding_tui.ui.screens.result import ResultScreen

            return ResultScreen(context, request.record, request.series, request.people)
        case "puzzle":
            from exploding_tui.ui.screens.puzzle_result import PuzzleResultScreen

            return PuzzleResultScreen(context, request.record)
