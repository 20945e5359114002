"""What a match was played for, and whatever else decides how it counts.

A match's file and its summary hold these under the same keys. A key is left out while it has
nothing to say, so that an ordinary match is written as release 1.0 wrote it.
"""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from enum import StrEnum, auto
from typing import Any, NamedTuple

from banakil_desktop.engine.record import MAX_ROUNDS
from banakil_desktop.storage.json_file import optional

_KEYS = ("season", "daily", "resigned", "known_deal", "unaided_rounds")


class SeasonTable(NamedTuple):
    ladder: str
    rung: int  # from 0


class DailyDeal(NamedTuple):
    day: date


Occasion = SeasonTable | DailyDeal


class KnownDeal(StrEnum):
    """Why the player may have seen the cards."""

    TYPED = auto()  # as a deal number
    REPEATED = auto()  # an earlier match here had the same deal
    COPIED = auto()  # a second copy was opened in mid-match


class Marks(NamedTuple):
    occasion: Occasion | None = None
    resigned: bool = False  # by the people at the table
    known_deal: KnownDeal | None = None
    unaided_rounds: int = 0  # finished before the first hint, undo or copy, if there was one

    @property
    def has_stakes(self) -> bool:
        """A match of the season, or a first attempt at a daily deal."""
        return self.occasion is not None and self.known_deal is not KnownDeal.REPEATED

    @classmethod
    def from_dict(cls, content: Mapping[str, Any]) -> "Marks":
        """An odd value is ignored."""
        if content.keys().isdisjoint(_KEYS):
            return UNMARKED
        known = optional(content, "known_deal", "")
        return cls(
            _read_occasion(content),
            optional(content, "resigned", False),
            KnownDeal(known) if known in tuple(KnownDeal) else None,
            min(max(optional(content, "unaided_rounds", 0), 0), MAX_ROUNDS),
        )

    def to_dict(self) -> dict[str, Any]:
        occasion = self.occasion
        keys = {
            "season": isinstance(occasion, SeasonTable) and occasion._asdict(),
            "daily": isinstance(occasion, DailyDeal) and occasion.day.isoformat(),
            "resigned": self.resigned,
            "known_deal": self.known_deal and self.known_deal.value,
            "unaided_rounds": self.unaided_rounds,
        }
        return {key: value for key, value in keys.items() if value}


UNMARKED = Marks()


def _read_occasion(content: Mapping[str, Any]) -> Occasion | None:
    if table := optional(content, "season", dict[str, Any]()):
        ladder, rung = optional(table, "ladder", ""), optional(table, "rung", -1)
        if ladder and rung >= 0:
            return SeasonTable(ladder, rung)
    if day := optional(content, "daily", ""):
        with suppress(ValueError):
            return DailyDeal(date.fromisoformat(day))
    return None
