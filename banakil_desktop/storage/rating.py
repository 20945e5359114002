"""The player's rating, worked out afresh from the summaries.

It is a Kalman filter on the lead in points a round, as Glicko is on wins. The levels are spaced
differently at each table, so the step from a rating to a lead bends, and the filter is the
unscented kind. docs/records.md gives the method and its checks.
"""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence
from datetime import datetime
from statistics import fmean
from typing import NamedTuple

from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import lead
from banakil_desktop.storage.anchors import Anchors, anchors_for, level_ratings
from banakil_desktop.storage.statistics import Z_95
from banakil_desktop.storage.summary import Summary

_FIRST_DEVIATION = 250
_DRIFT_A_ROUND = 2  # so that the rating can follow a player who improves
_WILDEST_LEAD = 4  # spreads
_MOST_OUT_BONUS, _MOST_DAMOON_POINTS = 40, 102  # twice the presets'
_SIGMA_POINTS = ((0.0, 2 / 3), (-math.sqrt(3), 1 / 6), (math.sqrt(3), 1 / 6))  # offset, weight


class Rating(NamedTuple):
    value: float
    deviation: float
    when: datetime

    @property
    def interval(self) -> tuple[float, float]:
        """It holds the player's strength 19 times in 20."""
        return self.value - Z_95 * self.deviation, self.value + Z_95 * self.deviation


def rating_history(summaries: Iterable[Summary]) -> list[Rating]:
    """The rating after each match that bears on it, oldest first."""
    value, variance = float(level_ratings()["medium"]), float(_FIRST_DEVIATION**2)
    history = []
    for summary in sorted(summaries, key=lambda each: each.updated):
        if leads := _leads(summary):
            variance += len(leads) * _DRIFT_A_ROUND**2
            value, variance = _updated(value, variance, summary, leads)
            history.append(Rating(value, math.sqrt(variance), summary.updated))
    return history


def _is_comparable(rules: Rules) -> bool:
    return rules.out_bonus <= _MOST_OUT_BONUS and rules.damoon_points <= _MOST_DAMOON_POINTS


def _leads(summary: Summary) -> list[float]:
    """In each round that was played unaided. To resign is to lose one more, by a usual margin."""
    side, marks, rules = summary.side, summary.marks, summary.rules
    if side is None or not summary.counts or not _is_comparable(rules):
        return []
    aided = summary.assisted or marks.known_deal is not None
    results = summary.results[: marks.unaided_rounds] if aided else summary.results
    spread, leads = anchors_for(rules).spread, (lead(each.points, side) for each in results)
    most = _WILDEST_LEAD * spread
    resignation = [-spread] if marks.resigned and not aided else []
    return [min(max(lead, -most), most) for lead in leads] + resignation


def _updated(
    value: float, variance: float, summary: Summary, leads: Sequence[float]
) -> tuple[float, float]:
    anchors, deviation = anchors_for(summary.rules), math.sqrt(variance)
    share, computers = _line_up(summary, anchors)
    points = [
        (offset * deviation, share * _strength(value + offset * deviation, anchors), weight)
        for offset, weight in _SIGMA_POINTS
    ]
    expected = sum(weight * lead for _, lead, weight in points)
    covariance = sum(weight * step * (lead - expected) for step, lead, weight in points)
    doubt = sum(weight * (lead - expected) ** 2 for _, lead, weight in points)
    gain = covariance / (doubt + anchors.spread**2 / len(leads))
    return value + gain * (fmean(leads) - expected - computers), variance - gain * covariance


def _line_up(summary: Summary, anchors: Anchors) -> tuple[float, float]:
    """The people's share of their side, and the lead that is due to the computers' levels.

    A side is as strong as the mean of its seats, and leads by that less the mean of the others.
    """
    rules = summary.rules
    own = rules.players // rules.sides
    share = computers = 0.0
    for at, seat in enumerate(summary.seats):
        weight = 1 / own if rules.side_of(at) == summary.side else -1 / (rules.players - own)
        if seat.is_human:
            share += weight
        else:
            computers += weight * anchors.strengths[seat.player]
    return share, computers


def _strength(rating: float, anchors: Anchors) -> float:
    """Straight from level to level, and at the mean slope beyond the first and the last."""
    ratings, strengths = list(level_ratings().values()), list(anchors.strengths.values())
    above = bisect(ratings, rating)
    low, high = (above - 1, above) if 0 < above < len(ratings) else (0, -1)
    slope = (strengths[high] - strengths[low]) / (ratings[high] - ratings[low])
    return strengths[low] + slope * (rating - ratings[low])
