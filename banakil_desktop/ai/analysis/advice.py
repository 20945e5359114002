"""Hints: the Expert's next moves and the next best, with reasons."""

from collections.abc import Sequence

from banakil_desktop.ai.analysis.explain import explain
from banakil_desktop.ai.analysis.facts import view_after
from banakil_desktop.ai.analysis.reasons import Advice, Choice
from banakil_desktop.ai.players.appraisal import Appraiser, Option
from banakil_desktop.engine.moves import Discard, Draw, Move
from banakil_desktop.engine.view import View

_MOST_OTHERS = 3


def advise(view: View) -> Advice:
    appraiser = Appraiser(view, expert=True)
    best, *rest = appraiser.options()
    if best.goes_out:  # a draw may go out as well, which a forecast cannot be sure of
        rest = [appraiser.every_draw() if each.moves == (Draw(),) else each for each in rest]
    others = tuple(_instead(view, best, step, rest) for step in range(len(best.moves)))
    return Advice(best.moves, explain(view, best.moves), others)


def _instead(view: View, best: Option, step: int, rest: Sequence[Option]) -> tuple[Choice, ...]:
    """The best options that follow ``best`` for so many moves, and then each go another way."""
    before, advised = best.moves[:step], best.moves[step]
    forks: dict[Move | None, Option] = {}
    for option in rest:
        if option.moves[:step] == before and (move := option.moves[step]) != advised:
            # Where the advice is to lay, to stop laying is one choice, whatever is then thrown.
            stops = isinstance(move, Discard) and not isinstance(advised, Discard)
            forks.setdefault(None if stops else move, option)
    there = view_after(view, before)
    return tuple(
        Choice(
            option.moves[step:],
            explain(there, option.moves[step:]),
            round(max(0, best.lead_over(option)), 1),
        )
        for option in sorted(forks.values(), key=lambda each: -each.value)[:_MOST_OTHERS]
    )
