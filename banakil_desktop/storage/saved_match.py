"""A match together with what the game remembers about it."""

import hashlib
import os
import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum, auto
from typing import Any

from banakil_desktop.engine.match import Match
from banakil_desktop.engine.record import MAX_NAME, read_round_list
from banakil_desktop.storage.json_file import optional
from banakil_desktop.storage.marks import UNMARKED, Marks, Occasion

# All of the game's optional keys but `id` and `seed` lie under one, to clash with nobody's.
OWN_KEY = "banakil"

_ID_LENGTH = 32
_OWN_ID = re.compile(f"[0-9a-f]{{{_ID_LENGTH}}}")
_YEARS = range(1971, 3000)  # Windows cannot give the local time of others.
_MOST_HINTS = 10**6


class Origin(StrEnum):
    PLAYED = auto()
    IMPORTED = auto()
    PRACTICE = auto()


def now() -> datetime:
    return datetime.now(UTC)


def read_date(text: str) -> datetime | None:
    try:
        date = datetime.fromisoformat(text)
    except ValueError:
        return None
    return date.replace(tzinfo=date.tzinfo or UTC) if date.year in _YEARS else None


def derived_id(*parts: object) -> str:
    """An id that is the same whenever ``parts`` are."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:_ID_LENGTH]


def fingerprint(match: Match) -> str:
    """The same for two matches exactly when the same people have made the same moves."""
    rounds = [(each.start.to_dict(), list(map(str, each.moves))) for each in match.rounds]
    return derived_id(
        match.rules.to_stored(), [seat[:2] for seat in match.seats], match.seed, rounds
    )


@dataclass(frozen=True, slots=True)
class SavedMatch:
    """``table`` is JSON that belongs to the controller. Replace it; never change it in place."""

    id: str
    match: Match
    title: str = ""
    origin: Origin = Origin.PLAYED
    assisted: bool = False
    hints_used: int = 0
    created: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)
    table: dict[str, Any] = field(default_factory=dict)
    marks: Marks = UNMARKED

    @classmethod
    def new(
        cls, match: Match, origin: Origin = Origin.PLAYED, marks: Marks = UNMARKED
    ) -> "SavedMatch":
        return cls(os.urandom(_ID_LENGTH // 2).hex(), match, origin=origin, marks=marks)

    @property
    def is_over(self) -> bool:
        return self.marks.resigned or self.match.winner is not None

    @property
    def occasion(self) -> Occasion | None:
        """What it is played for here. A copy from a file is played for nothing."""
        return self.marks.occasion if self.origin is Origin.PLAYED else None

    @property
    def is_at_stake(self) -> bool:
        return self.origin is Origin.PLAYED and self.marks.has_stakes and not self.is_over

    @property
    def marks_once_aided(self) -> Marks:
        """Its marks for when a hint, an undo or a copy comes: the rounds before it still count."""
        if self.assisted or self.hints_used or self.marks.known_deal:
            return self.marks
        finished = sum(each.ending is not None for each in self.match.rounds)
        return self.marks._replace(unaided_rounds=finished)

    def resigned(self) -> "SavedMatch":
        return self if self.is_over else replace(self, marks=self.marks._replace(resigned=True))

    @classmethod
    def from_record(cls, record: Any) -> "SavedMatch":
        """Raises :class:`RecordError`, but never for an optional key: an odd one is ignored."""
        match = Match.from_record(record)
        own = optional(record, OWN_KEY, dict[str, Any]())
        origin = optional(own, "origin", "")
        updated = read_date(optional(own, "updated", "")) or now()
        known = {
            "title": optional(own, "title", "")[:MAX_NAME],
            "origin": Origin(origin) if origin in list(Origin) else Origin.IMPORTED,
            "assisted": optional(own, "assisted", False),
            "hints_used": min(max(optional(own, "hints_used", 0), 0), _MOST_HINTS),
            "created": read_date(optional(own, "created", "")) or updated,
            "updated": updated,
            "table": optional(own, "table", dict[str, Any]()),
        }
        marks = Marks.from_dict(own)
        read = known.keys() | marks.to_dict().keys()
        unknown = {key: value for key, value in own.items() if key not in read}
        bare = match.with_extras(**{"id": None, OWN_KEY: unknown or None})
        match_id = _read_id(record.get("id"), match)
        return cls(match_id, bare, marks=marks, **known)  # type: ignore[arg-type]

    def to_record(self) -> dict[str, Any]:
        """Raises :class:`RecordError` rather than give a record that would be refused."""
        own = optional(self.match.extras, OWN_KEY, dict[str, Any]()) | {
            "title": self.title,
            "origin": self.origin.value,
            "assisted": self.assisted,
            "hints_used": self.hints_used,
            "created": self.created.isoformat(),
            "updated": self.updated.isoformat(),
            "table": self.table,
            **self.marks.to_dict(),
        }
        record = self.match.with_extras(**{"id": self.id, OWN_KEY: own}).to_record()
        read_round_list(record)
        return record


def _read_id(stated: object, match: Match) -> str:
    # An id becomes a file's name, so only one of our own form is taken as it is.
    if isinstance(stated, str) and _OWN_ID.fullmatch(stated):
        return stated
    return fingerprint(match) if stated is None else derived_id(stated)
