"""The season and the daily deals, worked out afresh from the summaries."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from banakil_desktop.storage.marks import DailyDeal, KnownDeal, Marks, SeasonTable
from banakil_desktop.storage.summary import Summary


@dataclass(frozen=True)
class LadderProgress:
    """Every loss counts, and every win but one with the cards known."""

    attempts: dict[int, list[Summary]]  # by rung, oldest first

    @classmethod
    def of(cls, summaries: Iterable[Summary], ladder: str) -> "LadderProgress":
        attempts: dict[int, list[Summary]] = {}
        for each in sorted(summaries, key=lambda each: each.started):
            table = each.marks.occasion
            if each.counts and isinstance(table, SeasonTable) and table.ladder == ladder:
                attempts.setdefault(table.rung, []).append(each)
        return cls(attempts)

    @cached_property
    def open_rung(self) -> int:
        """The highest that may be played: the one after the highest won."""
        return max((rung + 1 for rung in self.attempts if self.wins(rung)), default=0)

    @cached_property
    def in_play(self) -> Summary | None:
        """The match to resume or resign. Starting another on this ladder loses it."""
        played = (each for attempts in self.attempts.values() for each in attempts)
        return next((each for each in played if not each.is_over), None)

    @property
    def last_started(self) -> datetime | None:
        """A match dated before this would count as replaced."""
        return max((attempts[-1].started for attempts in self.attempts.values()), default=None)

    def wins(self, rung: int) -> int:
        attempts = self.attempts.get(rung, ())
        return sum(bool(each.won) and not each.marks.known_deal for each in attempts)

    def losses(self, rung: int) -> int:
        return sum(each.won is False for each in self.attempts.get(rung, ()))


def daily_results(summaries: Iterable[Summary]) -> dict[date, Summary]:
    """The attempt that counts on each day: the first, even if unfinished or resigned."""
    first: dict[date, Summary] = {}
    # A repeat is marked as one when it starts, so turning the clock back gains nothing.
    in_order = sorted(
        summaries, key=lambda s: (s.marks.known_deal is KnownDeal.REPEATED, s.started)
    )
    for each in in_order:
        if each.counts and isinstance(each.marks.occasion, DailyDeal):
            first.setdefault(each.marks.occasion.day, each)
    return first


def daily_marks(day: date, seed: int, summaries: Iterable[Summary]) -> Marks:
    """For a new attempt. It is a repeat if any match here, of any kind, has had its deal."""
    seen = any(each.seed == seed for each in summaries)
    return Marks(DailyDeal(day), known_deal=KnownDeal.REPEATED if seen else None)


def with_forfeits(summaries: list[Summary], is_kept: Callable[[str], bool]) -> list[Summary]:
    """An unfinished season's match or daily deal is resigned once it is deleted or replaced."""
    latest: dict[str, Summary] = {}
    for each in sorted(summaries, key=lambda each: each.started):
        if each.counts and isinstance(each.marks.occasion, SeasonTable):
            latest[each.marks.occasion.ladder] = each

    def is_forfeit(summary: Summary) -> bool:
        occasion = summary.marks.occasion
        if not summary.is_lost_if_dropped:
            return False
        replaced = isinstance(occasion, SeasonTable) and latest[occasion.ladder] is not summary
        return replaced or not is_kept(summary.id)

    return [each.resigned() if is_forfeit(each) else each for each in summaries]
