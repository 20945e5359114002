"""Hard and Expert. Hard judges with the same networks, but has a person's limits."""

from dataclasses import replace

from banakil_desktop.ai.players.appraisal import Appraiser
from banakil_desktop.ai.players.styles import Style
from banakil_desktop.ai.tracker import Tracker, track
from banakil_desktop.engine.moves import Discard, Move
from banakil_desktop.engine.view import View

_TURNS_REMEMBERED = 4  # of all the seats together
_CARDS_WEIGHED = 90  # so it weighs five takes with 18 cards in hand, and one with 48


def plan_expert(view: View, style: Style) -> list[Move]:
    return list(Appraiser(view, expert=True, style=style).options()[0].moves)


def plan_hard(view: View, style: Style) -> list[Move]:
    appraiser = Appraiser(view, expert=False, style=style, tracker=recent_memory(view))
    return list(appraiser.options(max(1, _CARDS_WEIGHED // len(view.hand)))[0].moves)


def recent_memory(view: View) -> Tracker:
    """The count of the cards by someone who has forgotten all but the latest takes."""
    turn_ends = [at for at, event in enumerate(view.history) if isinstance(event.move, Discard)]
    forgotten = turn_ends[-_TURNS_REMEMBERED - 1] if len(turn_ends) > _TURNS_REMEMBERED else 0
    return track(replace(view, history=view.history[forgotten:]))
