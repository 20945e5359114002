"""The player's record, worked out afresh from the summaries, so nothing can count twice."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from banakil_desktop.engine.scoring import Ending
from banakil_desktop.engine.seats import LEVELS
from banakil_desktop.storage.summary import Summary

K = TypeVar("K")

Z_95 = 1.96  # standard deviations each way, to hold 19 in 20


class Outcome(NamedTuple):
    """A match that counts, from the player's side."""

    summary: Summary
    side: int
    level: str  # of the strongest opponent
    won: bool | None  # None while it is unfinished
    rounds: int  # that were scored
    rounds_won: int  # with more points than every other side

    @classmethod
    def of(cls, summary: Summary) -> "Outcome | None":
        """None unless it counts."""
        own = summary.side
        if own is None or not summary.counts:
            return None
        sided = [(summary.rules.side_of(at), seat) for at, seat in enumerate(summary.seats)]
        level = max((seat.player for side, seat in sided if side != own), key=LEVELS.index)
        scored = [each.points for each in summary.results if any(each.points)]
        led = sum(
            points[own] == max(points) and points.count(points[own]) == 1 for points in scored
        )
        return cls(summary, own, level, summary.won, len(scored), led)


class Tally(NamedTuple):
    matches: int
    matches_won: int
    rounds: int
    rounds_won: int

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> "Tally":
        return cls(
            matches=sum(each.won is not None for each in outcomes),
            matches_won=sum(bool(each.won) for each in outcomes),
            rounds=sum(each.rounds for each in outcomes),
            rounds_won=sum(each.rounds_won for each in outcomes),
        )


class Statistics:
    """The record with help (``assisted``) or without it; or that of known deals, either way.

    ``matches`` are oldest first. ``outcomes`` are those that have a round or a result.
    """

    def __init__(
        self, summaries: Iterable[Summary], *, assisted: bool = False, known_deals: bool = False
    ) -> None:
        counted = (
            Outcome.of(each)
            for each in summaries
            if (known_deals or each.assisted == assisted) and each.is_known_deal == known_deals
        )
        self.matches = sorted(filter(None, counted), key=lambda each: each.summary.updated)
        self.outcomes = [e for e in self.matches if e.summary.results or e.won is not None]
        self.finished = [each for each in self.outcomes if each.won is not None]
        self.unfinished = len(self.matches) - len(self.finished)
        self.overall = Tally.of(self.outcomes)

        rounds = [(each.side, result) for each in self.outcomes for result in each.summary.results]
        self.damoons = sum(r.ending is Ending.DAMOON and r.ended_by == side for side, r in rounds)
        self.best_round = max((result.points[side] for side, result in rounds), default=None)

        runs = groupby(each.won for each in self.finished)
        streaks = [len(list(run)) if won else 0 for won, run in runs] or [0]
        self.current_streak, self.longest_streak = streaks[-1], max(streaks)

    def by(self, key: Callable[[Outcome], K]) -> dict[K, Tally]:
        groups: dict[K, list[Outcome]] = {}
        for outcome in self.outcomes:
            groups.setdefault(key(outcome), []).append(outcome)
        return {name: Tally.of(group) for name, group in groups.items()}
