"""Grades a seat's turns against the Expert's, from what that seat could see at the time."""

import math
import statistics
from collections.abc import Callable, Iterator, Sequence

from banakil_desktop.ai.analysis.explain import explain
from banakil_desktop.ai.analysis.reasons import Reason, Turn
from banakil_desktop.ai.players.appraisal import Appraiser, Option
from banakil_desktop.ai.solver.laying import Laying
from banakil_desktop.engine.match import Match
from banakil_desktop.engine.moves import Discard, Draw, Move, Take
from banakil_desktop.engine.round import Round
from banakil_desktop.engine.view import View, view_of

# The networks learnt from the same games, so their agreement alone would overstate their accuracy.
_LEAST_NOISE = 1.0


def review_round(
    match: Match, round_index: int, seat: int, progress: Callable[[int, int], None] | None = None
) -> list[Turn]:
    """The seat's finished turns, in order. ``progress`` gets the turns done and their number."""
    if not 0 <= seat < match.rules.players:
        raise ValueError(f"there is no seat {seat}: choose from 0 to {match.rules.players - 1}")
    totals = match.at(round_index, 0).totals
    turns = [t for t in _turns(match.rounds[round_index]) if t[0].position.turn == seat]
    graded: list[Turn] = []
    for states in turns:
        graded.append(_grade(states, totals, round_index))
        if progress:
            progress(len(graded), len(turns))
    return graded


def _turns(whole: Round) -> Iterator[list[Round]]:
    """For each finished turn, the round before it and after each of its moves."""
    states: list[Round] = []
    for state in whole.states():
        states.append(state)
        if state.ending or state.position.turn != states[0].position.turn:
            yield states
            states = [state]


def _loss(best: Option, played: Option) -> float:
    """The mean gap between two options, or 0 if it is within two standard errors."""
    gaps = (best.values - played.values).tolist()
    gap, error = statistics.fmean(gaps), statistics.stdev(gaps) / math.sqrt(len(gaps))
    return gap if gap > max(_LEAST_NOISE, 2 * error) else 0


def _grade(states: Sequence[Round], totals: tuple[float, ...], round_index: int) -> Turn:
    seat, start = states[0].position.turn, len(states[0].history)
    played = tuple(event.move for event in states[-1].history[start:])

    def appraiser_after(moves: int) -> Appraiser:
        return Appraiser(view_of(states[moves], seat, totals), expert=True)

    appraiser = appraiser_after(0)
    options = appraiser.options()
    best, loss, shown_from = options[0].moves, 0.0, appraiser
    if isinstance(played[0], Draw):
        # Two decisions, since the card drawn was luck: whether to draw, and what to do after it.
        loss = _loss(options[0], next(each for each in options if each.moves == (Draw(),)))
        appraiser = appraiser_after(1)
        options = appraiser.options()
    finish_loss = _loss(options[0], _as_played(appraiser, played, states))
    drew = isinstance(played[0], Draw) and (finish_loss > loss or not loss)
    if drew:
        best, shown_from = options[0].moves, appraiser
    reason = _first_difference(shown_from.view, best, played)
    best = (Draw(), *best) if drew else best
    return Turn(round_index, start, played, best, round(loss + finish_loss, 1), reason)


def _as_played(appraiser: Appraiser, played: Sequence[Move], states: Sequence[Round]) -> Option:
    first, last = played[0], played[-1]
    discard = last.card if isinstance(last, Discard) else None
    position = states[-2 if discard else -1].position
    laying = Laying((), position.hands[position.turn], position.melds)
    start = appraiser.start(first.count if isinstance(first, Take) else 0)
    return appraiser.appraise(start, laying, discard)


def _first_difference(view: View, best: Sequence[Move], played: Sequence[Move]) -> Reason:
    reasons = explain(view, best)
    return next(
        (r for move, r in zip(best, reasons, strict=True) if move not in played), reasons[-1]
    )
