"""Reading a file that may be damaged, with its previous good copy to fall back on."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from banakil_desktop.engine.record_error import RecordError
from banakil_desktop.storage.atomic import move, previous_copy, set_aside, write_atomically

T = TypeVar("T")

FileProblem = RecordError | OSError
FILE_PROBLEMS = (RecordError, OSError)


class Recovery(NamedTuple):
    """The file could not be read, so something older is in use."""

    problem: FileProblem
    kept_at: Path  # where the unreadable file now lies
    from_previous: bool = True  # False: there was no good copy either


def is_newer(problem: FileProblem) -> bool:
    return isinstance(problem, RecordError) and problem.may_be_newer


class GuardedFile(Generic[T]):
    """A file that keeps its previous content, and whose damaged content is never overwritten."""

    def __init__(self, path: Path, reader: Callable[[Path], T], damaged_folder: Path) -> None:
        self.path = path
        self._reader = reader
        self._damaged_folder = damaged_folder
        self._damaged: list[Path] = []

    def read(self) -> tuple[T, FileProblem | None]:
        """The content, and what is wrong with the file if it came from the previous copy.

        Nothing is written. If there is no good copy, the file's own problem is raised.
        """
        self._damaged = []
        try:
            return self._reader(self.path), None
        except FILE_PROBLEMS as problem:
            if is_newer(problem):
                raise
            self._mark_damaged(self.path)
            try:
                return self._reader(previous_copy(self.path)), problem
            except FILE_PROBLEMS as earlier:
                if is_newer(earlier) and self._damaged:
                    self._damaged = []  # Both are for the release that wrote them to mend.
                    raise earlier from None
                self._mark_damaged(previous_copy(self.path))
                raise problem from None

    def repair(self) -> Path:
        """Set aside what :meth:`read` found damaged, and return where the file went."""
        present = filter(os.path.lexists, self._damaged)
        places = [set_aside(path, self._damaged_folder) for path in present]
        if not self.path.exists() and previous_copy(self.path).exists():
            move(previous_copy(self.path), self.path)
        self._damaged = []
        return places[0] if places else self.path

    def write(self, data: bytes) -> None:
        self.repair()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, data, keep_previous=True)

    def _mark_damaged(self, path: Path) -> None:
        if os.path.lexists(path):
            self._damaged.append(path)
