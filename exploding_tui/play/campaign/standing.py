"""Where the run stands, for the menu, which cannot wait for the campaign to be imported."""

from typing import Any

from exploding_tui.storage.documents import parse_json, read_text
from exploding_tui.storage.store import Store

FOLDER, RUN_FILE = "campaign", "run.json"


def standing(store: Store) -> str:
    """Such as "act 2, duel 1". It is empty unless a run is in progress."""
    try:
        stored: Any = parse_json(read_text(store.folders.data / FOLDER / RUN_FILE))
        run = stored["content"]["run"]
        return "" if run["stage"]["type"] == "over" else f"act {run['act']:d}, duel {run['duel']:d}"
    except (ValueError, LookupError, TypeError):
        return ""  # opening the campaign says what is wrong
