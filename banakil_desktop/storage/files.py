"""A ``.banakil`` file, wherever it lies."""

from pathlib import Path

from banakil_desktop.storage.atomic import write_chosen_file
from banakil_desktop.storage.json_file import encode, read_json
from banakil_desktop.storage.saved_match import SavedMatch

SUFFIX = ".banakil"


def read_match(path: Path) -> SavedMatch:
    """Raises :class:`RecordError` or OSError. It never writes."""
    return SavedMatch.from_record(read_json(path))


def write_match(path: Path, saved: SavedMatch) -> None:
    """Write it whole or not at all. Raises OSError, or :class:`RecordError` past a limit."""
    write_chosen_file(path, encode(saved.to_record()))
