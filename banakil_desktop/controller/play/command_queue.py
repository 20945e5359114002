"""Holds each command back until the last move has been written, or has failed to be."""

from collections import deque
from collections.abc import Callable


class CommandQueue:
    """A command is judged when it runs, since those before it may have changed the match."""

    def __init__(self, is_saving: Callable[[], bool]) -> None:
        self._is_saving = is_saving
        self._waiting: deque[Callable[[], object]] = deque()
        self._deciding = False

    @property
    def idle(self) -> bool:
        return not self._waiting and not self._is_saving()

    def add(self, command: Callable[[], object]) -> None:
        """What a running command asks for is part of it, and keeps its place in the order."""
        if self._deciding:
            self._waiting.appendleft(command)
        else:
            self._waiting.append(command)
            self.run()

    def run(self, *, even_if_saving: bool = False) -> None:
        while self._waiting and not self._deciding and (even_if_saving or not self._is_saving()):
            self._deciding = True
            try:
                self._waiting.popleft()()
            finally:
                self._deciding = False
