"""The least that a Textual app can be."""

from textual.app import App
from textual.widgets import Footer, Header


class Bare(App):
    BINDINGS = [("q", "quit", "Quit")]

    def compose(self):
        yield Header()
        yield Footer()


if __name__ == "__main__":
    Bare().run()
