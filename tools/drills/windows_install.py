"""The game's wheel, installed in a Windows Python under Wine."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import click

_PYTHON = "3.12"
_PINS = ("numpy==1.26.4", "cryptography==42.0.8", "asyncssh==2.21.0")
"""Later versions need parts of Windows that Wine 8 lacks."""
_PROGRAMS = {"wine": "apt-get install wine wine64", "micromamba": "see conda-forge.org/download"}


class WindowsInstall:
    """Everything is kept in one folder, and a step that has finished is not done again."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._scripts = self._folder / "venv" / "Scripts"
        self.command = ("wine", str(self._scripts / "exploding-tui.exe"))
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "PIP_"))}
        self.environment = inherited | {
            "WINEPREFIX": str(self._folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=d",  # no downloads, no menus
        }

    def install(self, source: Path) -> None:
        for program, how in _PROGRAMS.items():
            if not shutil.which(program):
                raise click.ClickException(f"this drill needs {program}: {how}")
        self._folder.mkdir(parents=True, exist_ok=True)
        self._once("prefix", self._make_prefix)
        self._once("python", self._fetch_python)
        self._once("venv", self._make_venv)
        self._install_wheel(source)

    def _once(self, name: str, make: Callable[[Path], None]) -> None:
        made, done = self._folder / name, self._folder / f"{name}.done"
        if not done.exists():
            click.echo(f"Setting up {made}")
            shutil.rmtree(made, ignore_errors=True)
            make(made)
            done.touch()

    def _make_prefix(self, _: Path) -> None:
        self._wine("winecfg", "-v", "win10")

    def _fetch_python(self, python: Path) -> None:
        where = ("--prefix", python, "--platform", "win-64")
        channel = ("--override-channels", "--channel", "conda-forge")
        _run("micromamba", "create", "--yes", *where, *channel, f"python={_PYTHON}")
        (python / "DLLs" / "_wmi.pyd").unlink()  # it crashes Wine, and `platform` does without

    def _make_venv(self, venv: Path) -> None:
        self._wine(self._folder / "python" / "python.exe", "-m", "venv", windows_path(venv))

    def _install_wheel(self, source: Path) -> None:
        """Only this system's pip uses the network. The one under Wine is given the files."""
        click.echo(f"Building and installing {source}")
        built, wheels = self._folder / "built", self._folder / "wheels"
        shutil.rmtree(built, ignore_errors=True)
        pip = (sys.executable, "-m", "pip")
        _run(*pip, "wheel", "--no-deps", "--wheel-dir", built, source.resolve())
        (wheel,) = built.iterdir()
        (wheels / wheel.name).unlink(missing_ok=True)  # or pip would read the last build's needs
        windows = ("--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary", ":all:")
        _run(*pip, "download", "--dest", wheels, *windows, wheel, *_PINS)
        install = (self._scripts / "python.exe", "-m", "pip", "install", "--no-index")
        self._wine(*install, "--force-reinstall", "--no-deps", windows_path(wheel))
        self._wine(*install, "--find-links", windows_path(wheels), "exploding-tui", *_PINS)

    def _wine(self, *command: str | Path) -> None:
        _run("wine", *command, environment=self.environment)


def windows_path(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


def _run(*command: str | Path, environment: dict[str, str] | None = None) -> None:
    """Through pipes, since Python under Wine cannot write to a file that it inherits."""
    result = subprocess.run(
        command, input="", capture_output=True, text=True, errors="replace", env=environment
    )
    if result.returncode:
        line = " ".join(map(str, command))
        raise click.ClickException(f"`{line}` failed:\n{result.stdout}{result.stderr}")
