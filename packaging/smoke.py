"""Uses a frozen build as a player would, with no Python in reach. A failure fails the build."""

import contextlib
import dataclasses
import json
import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from project import RESOURCES, VERSION, BuildError, Host, require, run, say

PATIENCE_SECONDS = 120
_DRAG_STEPS = 12


def smoke_test(
    host: Host, game: Path, folder: Path, console: Path | None = None, picture: Path | None = None
) -> None:
    """Test `game`, whose files are under `folder`. `console` is its twin that can print."""
    say(f"Smoke-testing {game}")
    _check_resources(folder)
    console = console or game
    with tempfile.TemporaryDirectory(dir=host.scratch, ignore_cleanup_errors=True) as temporary:
        scratch = Path(temporary).resolve()
        home = scratch / "منزل اللعبة"
        host = _isolated(host, home)
        require(VERSION in host.run(console, "--version"), "The version is wrong.")
        report = host.run(console, "self-check").splitlines()
        say("\n".join(f"  {line}" for line in report if line.startswith("ok")))
        _check_hand_over(host, game, scratch, home)
        if "DISPLAY" in host.environment:
            _check_drag(host, console, home)
        drawn = scratch / "table.png"
        host.run(game, "--lang", "ar", "--screenshot", drawn)
        require(drawn.exists(), "The resumed match was not drawn.")
        if picture:
            picture.write_bytes(drawn.read_bytes())
        complaints = "".join(log.read_text(encoding="utf-8") for log in home.rglob("*.log"))
        require("ERROR" not in complaints, f"The game logged an error:\n{complaints}")


def write_match(file: Path, name: str) -> Path:
    """A short match in which the Expert moves first, and then the player has a card to draw."""
    start = {
        "hands": ["3S 9D KC 6H", "5H 6H 7H KS 4D TC"],
        "stock": "QD 4S 8S JC 9H 3D",
        "pile": "8C",
        "turn": 1,
        "phase": "draw",
    }
    record = {
        "format": "banakil-match",
        "version": 1,
        "id": _match_id(name),
        "rules": {"players": 2},
        "seats": [{"name": "ليلى", "player": "human"}, {"name": "Sami", "player": "expert"}],
        "rounds": [{"start": start, "moves": []}],
    }
    file.write_text(json.dumps(record), encoding="utf-8")
    return file


def saved_file(home: Path, name: str) -> Path:
    return home / "matches" / f"{_match_id(name)}.banakil"


def saved_moves(home: Path, name: str) -> list[str]:
    try:
        record = json.loads(saved_file(home, name).read_bytes())
    except OSError:
        return []
    return list(record["rounds"][0]["moves"])


def wait_for_the_experts_turn(home: Path, name: str) -> None:
    wait_until(
        lambda: any(move.startswith("discard") for move in saved_moves(home, name)),
        f"The Expert's turn in the {name} match was never saved.",
    )


def wait_until(condition: Callable[[], object], complaint: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        require(time.monotonic() < deadline, complaint)
        time.sleep(0.1)


@contextlib.contextmanager
def running(host: Host, *words: str | Path) -> Iterator["subprocess.Popen[bytes]"]:
    """Start a program, and kill it afterwards as a crash would."""
    with subprocess.Popen(
        host.command(*words),
        env={**os.environ, **host.environment},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        try:
            yield process
        except BuildError as error:
            process.kill()
            output = process.communicate()[0].decode(errors="replace")
            raise BuildError(f"{error}\n{output}") from None
        finally:
            process.kill()


def _match_id(name: str) -> str:
    return name.encode().hex().ljust(32, "0")


def _isolated(host: Host, home: Path) -> Host:
    variables = {**host.environment, "BANAKIL_HOME": host.path(home), "WAYLAND_DISPLAY": ""}
    if not host.prefix:  # Wine and a chroot have no Python to hide.
        variables["PATH"] = os.path.expandvars(r"%SystemRoot%\System32") if os.name == "nt" else ""
    if "DISPLAY" in variables and "WINEPREFIX" not in variables:
        variables["QT_QPA_PLATFORM"] = "xcb"
    return dataclasses.replace(host, environment=variables)


def _check_resources(folder: Path) -> None:
    bundled = next(folder.rglob("_resources"))
    files = [file.relative_to(RESOURCES) for file in RESOURCES.rglob("*") if file.is_file()]
    for file in files:
        copy = bundled / file
        same = copy.exists() and copy.read_bytes() == (RESOURCES / file).read_bytes()
        require(same, f"resources/{file} is not in the build.")
    say(f"  ok: all {len(files)} files of resources/")


def _check_hand_over(host: Host, game: Path, scratch: Path, home: Path) -> None:
    with running(host, game, write_match(scratch / "first.banakil", "first")) as first:
        wait_for_the_experts_turn(home, "first")
        host.run(game, write_match(scratch / "مباراة ثانية.banakil", "second"))
        wait_for_the_experts_turn(home, "second")
        require(first.poll() is None, "The first launch did not stay.")
    say("  ok: a file opens, play is saved, and a second launch hands over its file")


def _check_drag(host: Host, game: Path, home: Path) -> None:
    """Resume the match that was just killed, and drag its stock's top card into the hand."""
    before = saved_moves(home, "second")
    with running(host, game, "self-check", "--locate") as process:
        give_up = threading.Timer(PATIENCE_SECONDS, process.kill)
        give_up.start()
        lines = (line.split() for line in process.stdout or ())
        places = next((words[1:] for words in lines if words[:1] == [b"drag"]), None)
        give_up.cancel()
        require(places, "The match was not resumed.")
        x, y, to_x, to_y = map(int, places or ())
        gesture = f"mousemove {x} {y} sleep 0.2 mousedown 1"
        for step in range(1, _DRAG_STEPS + 1):
            at = (
                start + (end - start) * step // _DRAG_STEPS for start, end in ((x, to_x), (y, to_y))
            )
            gesture += " sleep 0.03 mousemove {} {}".format(*at)
        run("xdotool", *gesture.split(), "mouseup", "1", DISPLAY=host.environment["DISPLAY"])
        wait_until(
            lambda: saved_moves(home, "second") == [*before, "draw"], "The drag did nothing."
        )
    say("  ok: the match resumes after a kill, and a real drag draws a card")
