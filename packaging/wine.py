"""A private Windows, with its own Python, for building and testing on Linux."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from project import BUILD, PACKAGING, Host, run, say, virtual_screen

_PYTHON = "3.11"


@dataclass(frozen=True)
class Wine(Host):
    def path(self, path: Path) -> str:
        return "Z:" + str(path).replace("/", "\\")


@contextlib.contextmanager
def windows(prefix: Path) -> Iterator[Wine]:
    """Boot the Wine prefix, making it if need be, on a screen of its own."""
    is_new = not (prefix / "system.reg").exists()
    prefix.mkdir(parents=True, exist_ok=True)
    with virtual_screen() as display:
        variables = {
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        }

        def control(*command: str) -> None:
            # With no pipes: Wine's services would hold them open for as long as they run.
            quiet = subprocess.DEVNULL
            environment = {**os.environ, **variables}
            subprocess.call(command, env=environment, stdin=quiet, stdout=quiet, stderr=quiet)

        say("Starting Wine")
        control("wineserver", "--kill")  # One left by an interrupted build has lost its screen.
        control("wineserver", "--persistent")
        try:
            control("wine", "wineboot")
            if is_new:
                control("wine", "winecfg", "-v", "win10")
            yield Wine(("wine",), variables)
        finally:
            control("wineserver", "--kill")
            control("wineserver", "--wait")


def windows_python() -> Path:
    """conda-forge's Python for Windows, with the pinned wheels. It is kept between builds."""
    folder = BUILD / "windows-python"
    stamp, pins = folder / "pins.txt", _wine_pins()
    if not stamp.exists() or stamp.read_text().split() != pins:
        say("Fetching Python and the game's libraries for Windows")
        shutil.rmtree(folder, ignore_errors=True)
        source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
        run("micromamba", "create", "--yes", "--prefix", folder, *source, f"python={_PYTHON}")
        # micromamba lays out pure-Python packages as for Linux, and Wine confuses lib with Lib.
        shutil.rmtree(folder / "lib", ignore_errors=True)
        wheels = ("--platform=win_amd64", f"--python-version={_PYTHON}", "--only-binary=:all:")
        target = ("--target", folder / "Lib/site-packages", "--no-deps", "--no-compile")
        run(sys.executable, "-m", "pip", "install", *wheels, *target, *pins)
        stamp.write_text("\n".join(pins))
    return folder / "python.exe"


def _wine_pins() -> list[str]:
    return list((_pins("constraints.txt") | _pins("constraints-wine.txt")).values())


def _pins(file: str) -> dict[str, str]:
    """Each pin, by the name of its library."""
    lines = (PACKAGING / file).read_text(encoding="utf-8").splitlines()
    return {line.partition("==")[0]: line for line in lines if line and not line.startswith("#")}
