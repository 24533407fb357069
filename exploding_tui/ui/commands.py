"""The command palette. Textual's own commands are left out: one of them writes files."""

from collections.abc import Iterator
from functools import partial

from textual.app import SystemCommand
from textual.screen import Screen

from exploding_tui.ui.app import ExplodingApp
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.screens.entries import menu_entries


def palette_commands(app: ExplodingApp, screen: Screen[object]) -> Iterator[SystemCommand]:
    # The palette reads its titles as markup, so games that a user has named are not listed.
    for entry in menu_entries(app, with_saved_games=False):
        yield SystemCommand(entry.title, entry.pitch.partition(". ")[0], partial(entry.run, None))
    theme = "light" if app.settings.theme == "dark" else "dark"
    switch = partial(app.change_setting, "theme", theme)
    yield SystemCommand("Theme", f"Switch to the {theme} theme", switch)
    if isinstance(screen, Page):
        yield SystemCommand("Help", "Explain this screen and its keys", screen.action_help)
    yield SystemCommand("Menu", "Go back to the menu. A game in progress is kept", app.go_home)
    yield SystemCommand("Quit", "Leave. A game in progress is kept", app.exit)
