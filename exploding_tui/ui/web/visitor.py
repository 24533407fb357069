"""One visitor's app, with a folder that lasts as long as the visit."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from exploding_tui.storage.folders import Folders
from exploding_tui.ui.launch import launch

if __name__ == "__main__":
    with TemporaryDirectory(dir=sys.argv[1], ignore_cleanup_errors=True) as folder:
        launch(folders=Folders(Path(folder), Path(folder)))
