"""The facts and small tools that every build step shares."""

import contextlib
import os
import runpy
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
RESOURCES = ROOT / "resources"
ICONS = RESOURCES / "icons"

_identity = runpy.run_path(str(ROOT / "banakil_desktop" / "__init__.py"))
VERSION: str = _identity["__version__"]
APP_ID: str = _identity["APP_ID"]
MIME_TYPE = "application/x-banakil-match"

_LONGEST_STEP_SECONDS = 1800


class BuildError(Exception):
    """The build cannot go on, or what it made does not work."""


@dataclass(frozen=True)
class Host:
    """Starts programs on the system that a package is for. This one is the machine itself."""

    prefix: tuple[str, ...] = ()
    environment: Mapping[str, str] = field(default_factory=dict)
    scratch: Path | None = None

    def path(self, path: Path) -> str:
        """`path` as programs there must spell it."""
        return str(path)

    def command(self, *words: str | Path) -> list[str]:
        return [*self.prefix, *(self.path(w) if isinstance(w, Path) else w for w in words)]

    def run(self, *words: str | Path, **variables: str) -> str:
        return run(*self.command(*words), **self.environment, **variables)


def say(message: str) -> None:
    print(message, flush=True)


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise BuildError(complaint)


def run(*command: str | Path, **variables: str) -> str:
    """Run a tool, with these extra environment variables, and give its output."""
    require(shutil.which(str(command[0])), f"{command[0]} is missing. Install it and try again.")
    # Only the first words are shown, since a signing tool's later ones hold a password.
    return _output(f"`{shlex.join(map(str, command[:2]))} ...`", command, variables)


def run_in_shell(name: str, line: str) -> str:
    """Run a line in the system's shell. A failure gives `name`: the line may hold a password."""
    return _output(name, line, {})


def _output(name: str, command: str | Sequence[str | Path], variables: Mapping[str, str]) -> str:
    try:
        output = subprocess.check_output(
            command,
            shell=isinstance(command, str),
            env={**os.environ, **variables},
            stdin=subprocess.DEVNULL,
            stderr=subprocess.STDOUT,
            timeout=_LONGEST_STEP_SECONDS,
        )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        said = (error.output or b"").decode(errors="replace")
        raise BuildError(f"{name} failed:\n{said}") from None
    return output.decode(errors="replace")


def empty_folder(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def freeze(work: Path, host: Host, python: Path = Path(sys.executable)) -> Path:
    """Run PyInstaller, and give the folder that holds its results."""
    say("Freezing the game with PyInstaller")
    results = empty_folder(work / "frozen")
    folders = ("--distpath", results, "--workpath", empty_folder(work / "pyinstaller"))
    host.run(python, "-m", "PyInstaller", "--noconfirm", *folders, PACKAGING / "banakil.spec")
    return results


@contextlib.contextmanager
def virtual_screen() -> Iterator[str]:
    """Run an X server on a free display, and give that display's name."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            require(number, "Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()
