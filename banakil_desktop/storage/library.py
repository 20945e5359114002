"""The player's matches: a file each, and a summary each that outlives the match's file."""

import errno
import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from banakil_desktop.engine.match import Match
from banakil_desktop.engine.record import MAX_NAME
from banakil_desktop.storage.atomic import move, previous_copy
from banakil_desktop.storage.files import SUFFIX, read_match, write_match
from banakil_desktop.storage.json_file import encode
from banakil_desktop.storage.marks import KnownDeal
from banakil_desktop.storage.progress import with_forfeits
from banakil_desktop.storage.recovery import FILE_PROBLEMS, FileProblem, GuardedFile, Recovery
from banakil_desktop.storage.saved_match import Origin, SavedMatch, derived_id, fingerprint
from banakil_desktop.storage.summary import Summary
from banakil_desktop.storage.summary_files import SummaryFiles

DELETED_KEPT_SECONDS = 30 * 24 * 3600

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
        self._summaries = SummaryFiles(folder / "summaries")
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
        saved, problem = self._read(match_id)
        stored = self._summaries.read(match_id)[0]
        was_resigned = stored is not None and stored.marks.resigned
        return self._repaired(saved.resigned() if was_resigned else saved, problem)

    def import_file(self, path: Path, content: SavedMatch | None = None) -> Loaded:
        """Read an outside file as a match of this library, ready for :meth:`save`.

        If the library has that match already, at the same point or further on, it is that match.
        Give ``content`` if the file has been read already.
        """
        incoming = content or read_match(path)
        match_id, moves = incoming.id, fingerprint(incoming.match)
        while self._is_taken(match_id):
            with suppress(*FILE_PROBLEMS):
                own = self._read(match_id)[0]
                if _leads_to(incoming.match, own.match):
                    return self.load(match_id)
                if own.match.seed == incoming.match.seed:
                    self._note_copy(own)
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

    def resign_unopened(self, match_id: str) -> None:
        """Give up a match whose file cannot be read. Its summary alone holds the result."""
        summary, stamp = self._summaries.read(match_id)
        if summary and not summary.is_over and not self._read_only:
            self._summaries.write_with_spare(summary.resigned(), stamp)

    def delete(self, match_id: str) -> None:
        """Take a match off the list. Its result stays, and :meth:`restore` brings it back."""
        if summary := self.examine(match_id).summary:
            self._summaries.write_with_spare(summary, self._stamp_of(match_id))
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
                summary, stamp = self._summaries.read(match_id)
                stale = summary is None or stamp != _stamp(file)
                found[match_id] = Entry(match_id, summary, stale=stale)
        return list(found.values())

    def examine(self, match_id: str) -> Entry:
        """Replay a match and bring its summary up to date. The match's file is left as it is."""
        try:
            saved, problem = self._read(match_id)
        except FILE_PROBLEMS as error:
            return Entry(match_id, None, error)
        summary = self._summarise(saved)
        if not problem and not self._read_only:
            with suppress(OSError):
                self._summaries.write(summary, self._stamp_of(match_id), durable=False)
        return Entry(match_id, summary, problem)

    def summaries(self, listed: Iterable[Entry] = ()) -> list[Summary]:
        """One summary for every match there has been, deleted or not.

        Those of the sound entries in ``listed`` are not read again.
        """
        found = {each.id: each.summary for each in listed if not (each.stale or each.problem)}
        for match_id, _ in _scan(self._summaries.folder, ".json"):
            if match_id not in found:
                found[match_id] = self._summaries.read(match_id)[0]
        found |= {saved.id: Summary.of(saved) for saved in self.unsaved}
        return with_forfeits([summary for summary in found.values() if summary], self._is_kept)

    def fill_in(self, match_id: str) -> Summary | None:
        """Add to a summary of release 1.0 what it lacks. None if its match cannot be read."""
        stored, stamp = self._summaries.read(match_id)
        if stored is None:
            return None
        for path in self._deletion_pairs(match_id)[0]:
            with suppress(*FILE_PROBLEMS):
                return self._filled_in(stored, stamp, Summary.of(read_match(path)))
        return None

    def _filled_in(self, stored: Summary, stamp: object, fresh: Summary) -> Summary:
        filled = stored._replace(
            seats=fresh.seats,
            marks=fresh.marks,
            created=fresh.created,
            seed=fresh.seed,
            dealt=fresh.dealt,
        )
        if not self._read_only:
            with suppress(OSError):
                self._summaries.write(filled, stamp, durable=True)
        return filled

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
            durable = bool(saved.match.round.ending) or saved.marks.resigned
            self._summaries.write(self._summarise(saved), self._stamp_of(saved.id), durable=durable)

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

    def _deletion_pairs(self, match_id: str) -> list[tuple[Path, Path]]:
        listed, deleted = self._file(match_id).path, self._deleted_path(match_id)
        return [(listed, deleted), (previous_copy(listed), previous_copy(deleted))]

    def _is_taken(self, match_id: str) -> bool:
        # A deleted match keeps its id, or an import would replace its result.
        places = (*self._deletion_pairs(match_id)[0], self._summaries.path(match_id))
        return match_id in self._unsaved or any(map(os.path.exists, places))

    def _is_kept(self, match_id: str) -> bool:
        path = self._file(match_id).path
        is_unsaved = match_id in self._unsaved and match_id not in self._deleted
        return is_unsaved or path.exists() or previous_copy(path).exists()

    def _summarise(self, saved: SavedMatch) -> Summary:
        return self._summaries.with_standing_result(Summary.of(saved))

    def _stamp_of(self, match_id: str) -> str | None:
        return None if match_id in self._unsaved else _stamp(self._file(match_id).path)

    def _note_copy(self, own: SavedMatch) -> None:
        """A second copy of a match in play can be played ahead, to see the cards to come."""
        if Summary.of(own).counts and not own.is_over and not own.marks.known_deal:
            marks = own.marks_once_aided._replace(known_deal=KnownDeal.COPIED)
            with suppress(OSError):  # It is among the unsaved.
                self.save(replace(own, marks=marks))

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
