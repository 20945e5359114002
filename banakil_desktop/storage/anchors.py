"""How strong each level was measured to be at each table. The rating is anchored to this."""

import json
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.seats import LEVELS
from banakil_desktop.resources import resource_path

ANCHORS_FILE = resource_path("ai", "anchors.json")  # made by tools/measure_levels.py
TABLES = {"two": (2, False), "partners": (4, True), "three": (3, False), "four": (4, False)}

_MEDIUM_RATING = 1200
_RATING_A_POINT = 15  # of lead a round, with two players
_LEAST_STEP = 0.5  # A short measurement may find no gap between two levels.


class Anchors(NamedTuple):
    """In points of lead a round."""

    strengths: dict[str, float]  # each level's over Easy
    spread: float  # the standard deviation of one round


def anchors_for(rules: Rules) -> Anchors:
    return _anchors()[rules.players, rules.partnership]


@cache
def level_ratings() -> dict[str, int]:
    strengths = _anchors()[TABLES["two"]].strengths
    return {
        level: _MEDIUM_RATING + round(_RATING_A_POINT * (strength - strengths["medium"]))
        for level, strength in strengths.items()
    }


@cache
def _anchors() -> dict[tuple[int, bool], Anchors]:
    found = {}
    for name, measured in json.loads(ANCHORS_FILE.read_bytes()).items():
        steps = (max(step, _LEAST_STEP) for step in measured["steps"])
        strengths = dict(zip(LEVELS, accumulate(steps, initial=0.0), strict=True))
        found[TABLES[name]] = Anchors(strengths, measured["spread"])
    return found
