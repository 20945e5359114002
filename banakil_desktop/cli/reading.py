"""Reads a match for a command, whose one line of error names the file."""

from pathlib import Path

from banakil_desktop.engine import RecordError
from banakil_desktop.storage.files import read_match
from banakil_desktop.storage.saved_match import SavedMatch


def read_named(path: Path) -> SavedMatch:
    try:
        return read_match(path)
    except RecordError as error:
        cause = str(error)
    except OSError as error:
        cause = error.strerror or str(error)
    raise ValueError(f"{path}: {cause}")
