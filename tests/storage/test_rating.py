import random
from dataclasses import replace

import pytest

from banakil_desktop.engine.seats import LEVELS
from banakil_desktop.storage.anchors import TABLES, level_ratings
from banakil_desktop.storage.marks import KnownDeal
from banakil_desktop.storage.rating import rating_history
from banakil_desktop.storage.saved_match import Origin
from support.summaries import resampled_match, summary

AHEAD, BEHIND, LEVEL = (("out", 0, points) for points in ((40, 10), (10, 40), (20, 20)))


def rating(*summaries):
    return rating_history(summaries)[-1]


@pytest.mark.parametrize("table", TABLES)
def test_twenty_matches_put_each_level_at_its_own_rating(table):
    rng, inside = random.Random(1), []
    for level in LEVELS * 15:
        last = rating(*(resampled_match(level, table, rng, day) for day in range(20)))
        inside.append(last.interval[0] <= level_ratings()[level] <= last.interval[1])
    assert sum(inside) >= 0.85 * len(inside)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_holding_a_level_to_a_draw_for_long_earns_its_rating(level, players):
    even = [("out", 0, (5,) * players)] * 20
    matches = [summary(even, ("human", *[level] * (players - 1)), day) for day in range(100)]
    last = rating(*matches)
    assert abs(last.value - level_ratings()[level]) < last.deviation < 80


def test_a_strong_partner_takes_some_of_the_credit():
    def beside(partner):
        return rating(summary([AHEAD] * 5, ("human", "medium", partner, "medium"), partners=True))

    assert beside("easy").value > beside("medium").value > beside("expert").value


def test_a_short_match_weighs_less():
    short, long = rating(summary([AHEAD])), rating(summary([AHEAD] * 4))
    assert level_ratings()["medium"] < short.value < long.value
    assert short.deviation > long.deviation


def test_leaving_or_taking_a_hint_keeps_the_rounds_already_lost():
    left = summary([BEHIND] * 3)
    helped = summary([BEHIND] * 3 + [AHEAD] * 2, unaided_rounds=3)._replace(assisted=True)
    assert rating(helped) == rating(left) and rating(left).value < level_ratings()["medium"]
    assert rating(summary([BEHIND] * 3, resigned=True)).value < rating(left).value


def test_what_is_not_rated():
    plain = summary([AHEAD])
    unrated = [
        summary([]),
        summary([AHEAD], known_deal=KnownDeal.TYPED),
        summary([AHEAD], ("human", "human")),
        plain._replace(assisted=True),
        plain._replace(origin=Origin.IMPORTED),
        plain._replace(rules=replace(plain.rules, out_bonus=200)),
    ]
    assert rating_history(unrated) == []


def test_it_follows_the_dates_and_a_player_who_improves():
    matches = [summary([BEHIND if day < 200 else LEVEL] * 5, day=day) for day in range(500)]
    assert rating(*reversed(matches)) == rating(*matches)
    low, high = rating(*matches).interval
    assert low < level_ratings()["medium"] < high
