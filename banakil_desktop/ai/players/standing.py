"""What a position is worth to a seat, for telling luck from play.

Values are the expected lead of the seat's side in this round, in plain points, whatever the match
score. Like every player, they rest on the seat's view alone.
"""

from dataclasses import replace

from banakil_desktop.ai.players.appraisal import Appraiser, any_two
from banakil_desktop.engine.cards import Card
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.view import View


def _appraiser(view: View) -> Appraiser:
    if view.phase is Phase.OVER:
        raise ValueError("the round is over")
    return Appraiser(view, expert=True, plays_to_score=False)


def standing(view: View) -> float:
    """The value of the best way to play on. A seat that is waiting is valued as about to draw."""
    if view.turn != view.seat:
        return _appraiser(replace(view, turn=view.seat)).draw().value
    return max(option.value for option in _appraiser(view).options())


def draw_values(view: View) -> dict[Card, float]:
    """For a seat about to draw: its standing after each card that it has not seen.

    Weigh them by their copies in ``track(view).unseen``. One call costs about as much as one of
    the Expert's turns.
    """
    appraiser = _appraiser(view)
    outcomes = appraiser.after_each_draw()
    return {card: outcomes[any_two(card)].value for card in appraiser.outlook.tracker.unseen}
