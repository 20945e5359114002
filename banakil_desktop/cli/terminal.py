"""What a command may print, and whether anyone is there to read it."""

import os
import re
import stat
import sys
from contextlib import suppress
from typing import TextIO

# Control codes, line separators, and the marks that turn the direction of all that follows.
_OBEYED = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """A player's text, with nothing that a terminal would obey."""
    return _OBEYED.sub(" ", text)


def complain(cause: str) -> None:
    """One line on stderr."""
    with suppress(OSError):
        print("banakil:", printable(cause), file=sys.stderr)


def drop_unwritten(stream: TextIO | None) -> None:
    """Give up what a stream cannot take, or Python would try again at exit and print its error."""
    try:
        if stream:
            stream.flush()
    except OSError:
        assert stream
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def has_listener() -> bool:
    """Whether someone would read a line on stderr: a terminal, or a script."""
    if os.environ.get("QT_QPA_PLATFORM") in ("offscreen", "minimal"):
        return True
    try:
        return sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)
    except (AttributeError, OSError):  # a windowed program on Windows has no stderr
        return False


def lacks_display() -> bool:
    chosen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))
    return sys.platform not in ("win32", "darwin") and not chosen
