"""Why the table has changed."""

from enum import Enum, auto


class Cause(Enum):
    DEAL = auto()
    MOVE = auto()
    UNDO = auto()
    VIEW = auto()  # the match is as it was, but it looks different
