"""The command palette. Textual's own commands are left out: one of them writes files."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.app import SystemCommand
from textual.message import Message
from textual.screen import Screen

from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.screens.entries import menu_entries


def palette_commands(
    context: Context, screen: Screen[object], post: Callable[[Message], object]
) -> Iterator[SystemCommand]:
    def command(title: str, about: str, request: Callable[[], Message]) -> SystemCommand:
        return SystemCommand(title, about, lambda: post(with_care(request())))

    def with_care(request: Message) -> Message:
        is_settings = isinstance(request, requests.Open) and request.place == "settings"
        stays = is_settings or isinstance(request, requests.ChangeSetting)
        return request if stays else requests.Depart(request)

    for entry in menu_entries(context):
        about = entry.pitch.partition(". ")[0]
        yield command(entry.title, about, partial(entry.request, entry.usual_players))
    theme = "light" if context.settings.theme == "dark" else "dark"
    switch = partial(requests.ChangeSetting, "theme", theme)
    yield command("Theme", f"Switch to the {theme} theme", switch)
    if isinstance(screen, Page):
        yield SystemCommand("Help", "Explain this screen and its keys", screen.action_help)
    menu = partial(requests.Open, "menu")
    yield command("Menu", "Go back to the menu. A game in progress is kept", menu)
    yield command("Quit", "Leave. A game in progress is kept", requests.Quit)
