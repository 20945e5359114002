"""Summaries made from their results alone, with no match played."""

import json
from datetime import UTC, datetime, timedelta
from functools import cache

from banakil_desktop.characters import REGULARS
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import Ending, match_winner
from banakil_desktop.engine.seats import HUMAN, LEVELS, Seat
from banakil_desktop.storage.anchors import TABLES
from banakil_desktop.storage.marks import Marks
from banakil_desktop.storage.saved_match import Origin
from banakil_desktop.storage.summary import RoundResult, Summary
from support.matches import DATA

WIN, LOSS, UNFINISHED = [("out", 0, (150, 3))], [("out", 1, (3, 150))], [("out", 0, (40, 3))]


def summary(rounds, players=("human", "medium"), day=1, partners=False, **marks):
    """A player may be a regular's id."""
    rules = Rules(len(players), partners, 150)
    seats = tuple(REGULARS[p].seat("") if p in REGULARS else Seat("", p) for p in players)
    results = tuple(RoundResult(Ending(ending), *rest) for ending, *rest in rounds)
    date = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days=day)
    made = Summary("", Origin.PLAYED, False, date, rules, seats, len(results), results, None)
    return made._replace(marks=Marks(**marks))


@cache
def _measured():
    return json.loads((DATA / "measured_rounds.json").read_bytes())


def resampled_match(level, table, rng, day, target=None):
    """``level`` in the person's seat, against a neighbouring level, in rounds that were played."""
    rules = Rules.traditional(*TABLES[table])
    rules = Rules(rules.players, rules.partnership, target or rules.target)
    rank = LEVELS.index(level)
    step = rng.choice([each for each in (rank - 1, rank) if 0 <= each < len(LEVELS) - 1])
    players = [LEVELS[step + (rules.side_of(seat) == 0)] for seat in range(rules.players)]
    players[rng.choice([seat for seat, each in enumerate(players) if each == level])] = HUMAN
    rounds, totals = [], [0] * rules.sides
    while match_winner(totals, rules, len(rounds)) is None:
        points = tuple(rng.choice(_measured()[table][step]))
        rounds.append(("out", 0, points))
        totals = [total + gain for total, gain in zip(totals, points, strict=True)]
    return summary(rounds, players, day, rules.partnership)._replace(rules=rules)
