"""Running the app in a guest's process."""

from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.net.guests.config import GuestConfig
from exploding_tui.net.guests.packets import Inbox
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.store import Store
from exploding_tui.ui.guest.app import GuestApp
from exploding_tui.ui.guest.driver import tell_the_server
from exploding_tui.ui.kit.keys import check_keys


def visit_on_screen(config: GuestConfig, folders: Folders, inbox: Inbox) -> None:
    with Store(folders, check_keys) as store:
        app = GuestApp(store, SubprocessExecutor(), config, inbox)
        error = app.run(size=config.size)
    if error or app.return_code:
        message = str(error or "the game has failed, but every move is saved")
        tell_the_server({"type": "farewell", "message": message})
