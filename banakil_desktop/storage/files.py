"""A ``.banakil`` file, wherever it lies."""

import gc
from pathlib import Path

from banakil_desktop.storage.atomic import write_atomically
from banakil_desktop.storage.json_file import encode, read_json
from banakil_desktop.storage.saved_match import SavedMatch

SUFFIX = ".banakil"


def read_match(path: Path) -> SavedMatch:
    """Raises :class:`RecordError` or OSError. It never writes."""
    record = read_json(path)
    # Replaying makes no cycles, yet the collector would go over a long match again and again.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return SavedMatch.from_record(record)
    finally:
        if was_collecting:
            gc.enable()


def write_match(path: Path, saved: SavedMatch) -> None:
    """Write it whole or not at all. Raises OSError, or :class:`RecordError` past a limit."""
    write_atomically(path, encode(saved.to_record()))
