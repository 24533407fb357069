"""Prints each dependency pinned to the lowest version that we declare, one a line."""

import tomllib
from pathlib import Path

if __name__ == "__main__":
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    for requirement in project["dependencies"]:
        name, lowest = requirement.partition(",")[0].split(">=")
        print(f"{name}=={lowest}")
