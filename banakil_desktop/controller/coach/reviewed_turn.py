"""Finds the moment in a graded turn at which the player and the Expert part ways."""

from collections.abc import Sequence
from typing import NamedTuple

from banakil_desktop.ai.analysis.reasons import Turn
from banakil_desktop.engine import Match, Move

COSTLIEST = 3


class Fork(NamedTuple):
    """Both moves are legal at ``moment``. There is no better one in a turn that lost nothing."""

    moment: Match
    played: Move | None
    better: Move | None


def costliest(turns: Sequence[Turn]) -> list[int]:
    """The places of the few turns that lost most, worst first."""
    losing = (place for place, turn in enumerate(turns) if turn.loss)
    return sorted(losing, key=lambda place: -turns[place].loss)[:COSTLIEST]


def fork_of(match: Match, turn: Turn) -> Fork:
    """The moves that both made, in whatever order, are played first."""
    moment, best = match.at(turn.round, turn.start), turn.best if turn.loss else turn.played
    shared = next((n for n, move in enumerate(best) if move not in turn.played), len(best) - 1)
    for move in best[:shared]:
        moment = moment.play(move)
    rest = [m for m in turn.played if m not in best[:shared] and not moment.round.fault(m)]
    played = min(rest, key=lambda move: move in best, default=None)
    return Fork(moment, played, best[shared] if turn.loss else None)
