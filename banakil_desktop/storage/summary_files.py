"""The folder of summaries. A result that has been written there stands."""

import json
import os
from pathlib import Path

from banakil_desktop.storage.atomic import previous_copy, write_atomically
from banakil_desktop.storage.json_file import encode
from banakil_desktop.storage.summary import Summary

SUFFIX = ".json"

_LONGEST = 120_000  # bytes; enough for the most rounds that a match may have


class SummaryFiles:
    """A summary's ``stamp`` tells which state of the match's file it was made from."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, match_id: str) -> Path:
        return self.folder / (match_id + SUFFIX)

    def read(self, match_id: str) -> tuple[Summary | None, object]:
        """The summary and its stamp. A spare copy has no stamp."""
        summary, stamp = _read(f"{self.folder}{os.sep}{match_id}{SUFFIX}", match_id)
        if summary is None and (path := self.path(match_id)).exists():
            return _read(previous_copy(path), match_id)[0], None
        return summary, stamp

    def with_standing_result(self, summary: Summary) -> Summary:
        """An older file put in the match's place, or its previous copy, changes no result."""
        stored = self.read(summary.id)[0]
        if not (stored and stored.counts and stored.is_over):
            return summary
        if (stored.results, stored.marks.resigned) == (summary.results, summary.marks.resigned):
            return summary._replace(origin=stored.origin)
        if summary.marks.resigned and not stored.marks.resigned:
            return summary  # Release 1.0 drops the mark from a summary, but not from the match.
        return stored._replace(title=summary.title)

    def write(self, summary: Summary, stamp: object, *, durable: bool) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path(summary.id), _encoded(summary, stamp), durable=durable)

    def write_with_spare(self, summary: Summary, stamp: object) -> None:
        """For a match that is going, and so cannot be summarised again."""
        self.write(summary, stamp, durable=True)
        write_atomically(previous_copy(self.path(summary.id)), _encoded(summary, None))


def _encoded(summary: Summary, stamp: object) -> bytes:
    return encode(summary.to_dict() | {"stamp": stamp})


def _read(path: Path | str, match_id: str) -> tuple[Summary | None, object]:
    # Not `read_json`: nobody types these, and its care would double the time a list takes.
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123  A Path costs a tenth more.
            content = json.loads(file.read(_LONGEST))
        return Summary.from_dict(content, match_id), content.get("stamp")
    except (OSError, ValueError, RecursionError):
        return None, None
