"""Remembers reviews, a file for each. Any of them can be made again, so no fault here matters."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from banakil_desktop.storage.atomic import write_atomically
from banakil_desktop.storage.json_file import encode, read_json
from banakil_desktop.storage.recovery import FILE_PROBLEMS
from banakil_desktop.storage.saved_match import derived_id

MOST_KEPT = 1000


class Reviews:
    """``folder`` is the game's home. A key is a :func:`derived_id` of all that was reviewed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "reviews"

    def recall(self, key: str) -> list[dict[str, Any]] | None:
        """The turns exactly as they were kept, or None."""
        with suppress(*FILE_PROBLEMS):
            match read_json(self._folder / f"{key}.json"):
                case {"turns": list(turns), "check": check} if check == derived_id(key, turns):
                    return turns
        return None

    def keep(self, key: str, turns: list[dict[str, Any]]) -> None:
        with suppress(*FILE_PROBLEMS):
            self._folder.mkdir(parents=True, exist_ok=True)
            content = encode({"check": derived_id(key, turns), "turns": turns})
            write_atomically(self._folder / f"{key}.json", content, durable=False)
            by_age = sorted(self._folder.glob("*.json"), key=lambda path: path.stat().st_mtime)
            for path in by_age[:-MOST_KEPT]:
                path.unlink()
