"""Why a record is refused: a code and its facts, for the interface to put into words."""

from collections.abc import Sequence
from enum import StrEnum, auto

from banakil_desktop.engine.rules import Rules


class Problem(StrEnum):
    NOT_A_MATCH = auto()
    NEWER_VERSION = auto()  # subject: the version
    MISSING_KEY = auto()  # subject: the key
    BAD_VALUE = auto()  # subject: the key; `allowed` may list its values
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
        self.seat: int | None = None  # from 0, as in a record
        self.allowed: Sequence[object] = ()
        # Whether a later release may have written it, so that it must not be taken for damage.
        self.may_be_newer = code in (Problem.NEWER_VERSION, Problem.UNKNOWN_RULE)

    @property
    def allowed_text(self) -> str:
        """The allowed values as a file spells them, such as ``1..2000`` or ``true, false``."""
        if isinstance(self.allowed, range):
            return f"{self.allowed[0]}..{self.allowed[-1]}"
        return ", ".join(str(value).lower() for value in self.allowed)

    def __str__(self) -> str:
        places = (("seat", self.seat), ("round", self.round), ("move", self.move))
        where = ", ".join(f"{name} {number}" for name, number in places if number is not None)
        what = self.code.replace("_", " ") + (f" {self.subject!r}" if self.subject else "")
        if self.allowed:
            what += f" (allowed: {self.allowed_text})"
        return ": ".join(part for part in (where, what, self.reason) if part)
