"""Why a record is refused: a code and its facts, for the interface to put into words."""

from enum import StrEnum, auto

from banakil_desktop.engine.rules import Rules


class Problem(StrEnum):
    NOT_A_MATCH = auto()
    NEWER_VERSION = auto()  # subject: the version
    MISSING_KEY = auto()  # subject: the key
    BAD_VALUE = auto()  # subject: the key
    UNKNOWN_RULE = auto()  # subject: the key
    OVER_LIMIT = auto()  # subject: what there is too much of
    UNREADABLE = auto()  # subject: the text of the card or move
    ILLEGAL_MOVE = auto()  # subject: the move; reason: its refusal code
    EMPTY_HAND = auto()
    EMPTY_STOCK = auto()
    INVALID_MELD = auto()  # subject: its cards
    TOO_MANY_COPIES = auto()  # subject: the card
    STARTS_OVER = auto()
    UNFINISHED_ROUND = auto()
    ROUND_AFTER_WIN = auto()
    NOT_A_FRESH_DEAL = auto()
    WRONG_STARTER = auto()
    # Found while reading a file, before there is a record.
    NOT_A_FILE = auto()
    EMPTY_FILE = auto()
    NOT_UNICODE = auto()
    CUT_SHORT = auto()
    BAD_JSON_AT_LINE = auto()
    REPEATED_KEY = auto()  # subject: the key
    NOT_A_NUMBER = auto()  # subject: its text


_LONGEST_SUBJECT = 60


class RecordError(ValueError):
    """A record that cannot be played. ``round`` and ``move`` count from 1, as people do."""

    def __init__(
        self, code: Problem, subject: object = "", reason: str = "", rules: Rules | None = None
    ) -> None:
        super().__init__(code, str(subject)[:_LONGEST_SUBJECT], reason)
        self.code = code
        self.subject: str = self.args[1]
        self.reason = reason
        self.rules = rules  # those that gave the reason
        self.round: int | None = None
        self.move: int | None = None

    def __str__(self) -> str:
        places = (("round", self.round), ("move", self.move))
        where = ", ".join(f"{name} {number}" for name, number in places if number)
        what = self.code.replace("_", " ") + (f" {self.subject!r}" if self.subject else "")
        return ": ".join(part for part in (where, what, self.reason) if part)
