"""The player's matches: a file each, and a summary each that outlives the match's file."""

import errno
import json
import os
import re
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from banakil_desktop.engine.match import Match
from banakil_desktop.engine.record import MAX_NAME
from banakil_desktop.storage.atomic import move, previous_copy, write_atomically
from banakil_desktop.storage.files import SUFFIX, read_match, write_match
from banakil_desktop.storage.json_file import encode
from banakil_desktop.storage.recovery import FILE_PROBLEMS, FileProblem, GuardedFile, Recovery
from banakil_desktop.storage.saved_match import Origin, SavedMatch, derived_id, fingerprint
from banakil_desktop.storage.summary import Summary

DELETED_KEPT_SECONDS = 30 * 24 * 3600

_LONGEST_SUMMARY = 120_000  # bytes; enough for the most rounds that a match may have
_PLAIN_NAME = re.compile(r"[^./\\:\0][^/\\:\0]*")


class Loaded(NamedTuple):
    saved: SavedMatch
    recovery: Recovery | None = None


class Entry(NamedTuple):
    """A line of the list. With both a summary and a problem, the previous copy will open."""

    id: str
    summary: Summary | None
    problem: FileProblem | None = None
    stale: bool = False  # The file has changed since its summary: ask `Library.examine`.


class Library:
    """Everything under the game's home ``folder`` but the settings.

    Making one touches no file. It is for one thread at a time. With ``read_only``, saves last
    only in memory and damaged files stay where they are.
    """

    def __init__(self, folder: Path, *, read_only: bool = False) -> None:
        self.folder = folder
        self._read_only = read_only
        self._files: dict[str, GuardedFile[SavedMatch]] = {}
        self._unsaved: dict[str, SavedMatch] = {}
        # A save that was already on its way must not undo a rename or a deletion.
        self._titles: dict[str, str] = {}
        self._deleted: set[str] = set()

    @property
    def unsaved(self) -> list[SavedMatch]:
        """The matches whose latest save failed. They open from memory meanwhile."""
        return [saved for saved in self._unsaved.values() if saved.id not in self._deleted]

    def save(self, saved: SavedMatch) -> None:
        saved = replace(saved, title=self._titles.get(saved.id, saved.title))
        self._unsaved[saved.id] = saved
        if not self._read_only:
            self._write(saved)

    def load(self, match_id: str) -> Loaded:
        """Open a match, from its previous copy if need be. Raises RecordError or OSError."""
        return self._repaired(*self._read(match_id))

    def import_file(self, path: Path, content: SavedMatch | None = None) -> Loaded:
        """Read an outside file as a match of this library, ready for :meth:`save`.

        If the library has that match already, at the same point or further on, it is that match.
        Give ``content`` if the file has been read already.
        """
        incoming = content or read_match(path)
        match_id, moves = incoming.id, fingerprint(incoming.match)
        while self._is_taken(match_id):
            with suppress(*FILE_PROBLEMS):
                own, problem = self._read(match_id)
                if _leads_to(incoming.match, own.match):
                    return self._repaired(own, problem)
            match_id = derived_id(match_id, moves)
        return Loaded(replace(incoming, id=match_id, origin=Origin.IMPORTED))

    def export(self, match_id: str, path: Path) -> None:
        write_match(path, self._read(match_id)[0])

    def rename(self, match_id: str, title: str) -> str:
        """Give a match a title, and return it as it was kept."""
        title = title.strip()[:MAX_NAME]
        self._write(replace(self._read(match_id)[0], title=title))
        self._titles[match_id] = title
        return title

    def delete(self, match_id: str) -> None:
        """Take a match off the list. Its result stays, and :meth:`restore` brings it back."""
        if summary := self.examine(match_id).summary:
            self._write_summary(match_id, summary, durable=True)
        self._forget_old_deletions()
        # The previous copy goes first: left alone by a crash, it would pass for a recovery.
        for listed, deleted in reversed(self._deletion_pairs(match_id)):
            if listed.exists():
                move(listed, deleted)
                with suppress(OSError):
                    os.utime(deleted)
        self._deleted.add(match_id)

    def restore(self, match_id: str) -> None:
        for listed, deleted in self._deletion_pairs(match_id):
            if deleted.exists():
                move(deleted, listed)
        self._deleted.discard(match_id)

    def entries(self) -> list[Entry]:
        """Every match, in no order. It replays none, so some may be stale."""
        found = {saved.id: Entry(saved.id, Summary.of(saved)) for saved in self.unsaved}
        for match_id, file in _scan(self.folder / "matches", SUFFIX):
            if match_id not in found:
                summary, stamp = self._read_summary(match_id)
                stale = summary is None or stamp != _stamp(file)
                found[match_id] = Entry(match_id, summary, stale=stale)
        return list(found.values())

    def examine(self, match_id: str) -> Entry:
        """Replay a match and bring its summary up to date. The match's file is left as it is."""
        try:
            saved, problem = self._read(match_id)
        except FILE_PROBLEMS as error:
            return Entry(match_id, None, error)
        summary = Summary.of(saved)
        if not problem and not self._read_only:
            with suppress(OSError):
                self._write_summary(match_id, summary, durable=False)
        return Entry(match_id, summary, problem)

    def summaries(self) -> list[Summary]:
        """One summary for every match there has been, deleted or not."""
        ids = (match_id for match_id, _ in _scan(self.folder / "summaries", ".json"))
        found = {match_id: self._read_summary(match_id)[0] for match_id in ids}
        found |= {saved.id: Summary.of(saved) for saved in self.unsaved}
        return [summary for summary in found.values() if summary]

    def _read(self, match_id: str) -> tuple[SavedMatch, FileProblem | None]:
        if match_id in self._unsaved and match_id not in self._deleted:
            return self._unsaved[match_id], None
        saved, problem = self._file(match_id).read()
        if saved.id != match_id:  # A copy that someone put in the folder must not count twice.
            saved = replace(saved, id=match_id, origin=Origin.IMPORTED)
        return saved, problem

    def _repaired(self, saved: SavedMatch, problem: FileProblem | None) -> Loaded:
        if not problem:
            return Loaded(saved)
        file = self._file(saved.id)
        kept_at = file.path
        if not self._read_only:
            with suppress(OSError):  # The next save tries again.
                kept_at = file.repair()
        return Loaded(saved, Recovery(problem, kept_at))

    def _write(self, saved: SavedMatch) -> None:
        if saved.id in self._deleted:
            write_match(self._deleted_path(saved.id), saved)
        else:
            self._file(saved.id).write(encode(saved.to_record()))
        self._unsaved.pop(saved.id, None)
        with suppress(OSError):  # A missing summary is made again from the match.
            self._write_summary(saved.id, Summary.of(saved), bool(saved.match.round.ending))

    def _file(self, match_id: str) -> GuardedFile[SavedMatch]:
        if match_id not in self._files:
            path = self._path("matches", match_id, SUFFIX)
            self._files[match_id] = GuardedFile(path, read_match, self.folder / "damaged")
        return self._files[match_id]

    def _path(self, subfolder: str, match_id: str, suffix: str) -> Path:
        if not _PLAIN_NAME.fullmatch(match_id):
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), match_id)
        return self.folder / f"{subfolder}/{match_id}{suffix}"

    def _deleted_path(self, match_id: str) -> Path:
        return self._path("deleted", match_id, SUFFIX)

    def _summary_path(self, match_id: str) -> Path:
        return self._path("summaries", match_id, ".json")

    def _deletion_pairs(self, match_id: str) -> list[tuple[Path, Path]]:
        listed, deleted = self._file(match_id).path, self._deleted_path(match_id)
        return [(listed, deleted), (previous_copy(listed), previous_copy(deleted))]

    def _is_taken(self, match_id: str) -> bool:
        # A deleted match keeps its id, or an import would replace its result.
        places = (*self._deletion_pairs(match_id)[0], self._summary_path(match_id))
        return match_id in self._unsaved or any(map(os.path.exists, places))

    def _read_summary(self, match_id: str) -> tuple[Summary | None, object]:
        # Not `read_json`: nobody types these, and its care would double the time a list takes.
        try:
            with self._summary_path(match_id).open("rb", buffering=0) as file:
                content = json.loads(file.read(_LONGEST_SUMMARY))
            return Summary.from_dict(content), content.get("stamp")
        except (OSError, ValueError, RecursionError):
            return None, None

    def _write_summary(self, match_id: str, summary: Summary, durable: bool) -> None:
        path = self._summary_path(match_id)
        path.parent.mkdir(parents=True, exist_ok=True)
        stamp = None if match_id in self._unsaved else _stamp(self._file(match_id).path)
        write_atomically(path, encode(summary.to_dict() | {"stamp": stamp}), durable=durable)

    def _forget_old_deletions(self) -> None:
        with suppress(OSError):
            for path in (self.folder / "deleted").iterdir():
                if time.time() - path.stat().st_mtime > DELETED_KEPT_SECONDS:
                    path.unlink()


def _scan(folder: Path, suffix: str) -> list[tuple[str, os.DirEntry[str]]]:
    try:
        with os.scandir(folder) as files:
            named = [(f.name.removesuffix(suffix), f) for f in files if f.name.endswith(suffix)]
    except (FileNotFoundError, NotADirectoryError):
        return []
    return [(name, file) for name, file in named if _PLAIN_NAME.fullmatch(name)]


def _stamp(file: Path | os.DirEntry[str]) -> str | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return f"{status.st_size}:{status.st_mtime_ns}"


def _leads_to(earlier: Match, later: Match) -> bool:
    """Whether ``later`` is ``earlier`` with no or more moves played."""
    if len(earlier.rounds) > len(later.rounds):
        return False
    rewound = later.at(len(earlier.rounds) - 1, len(earlier.round.history))
    return fingerprint(rewound) == fingerprint(earlier)
