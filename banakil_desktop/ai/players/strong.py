"""Hard and Expert: how each chooses among the options that the networks have valued."""

import math
from random import Random

from banakil_desktop.ai.players.appraisal import Appraiser, Option
from banakil_desktop.engine.cards import FACES
from banakil_desktop.engine.moves import Discard, Move
from banakil_desktop.engine.view import View

# The standard deviation, in points, by which Hard misjudges each card as a discard.
_SLIP_WITH_TWO, _SLIP_WITH_MORE = 1.75, 1.55
_SLIP_IN_THE_DARK = 3.6  # with two players, until either has laid a meld


def plan_expert(view: View) -> list[Move]:
    return list(Appraiser(view, expert=True).options()[0].moves)


def plan_hard(view: View, random: Random) -> list[Move]:
    appraiser = Appraiser(view, expert=False)
    options = appraiser.options()
    if options[0].goes_out or not view.stock_size:
        return list(options[0].moves)
    spread = _SLIP_WITH_MORE
    if view.rules.players == 2:
        spread = _SLIP_WITH_TWO if view.melds else _SLIP_IN_THE_DARK
    # Near enough to normal, but bounded, and the same on every machine.
    slips = {card: spread * (2 * sum(random.random() for _ in range(3)) - 3) for card in FACES}

    def as_judged(option: Option) -> float:
        last = option.moves[-1]
        if not isinstance(last, Discard):
            return round(option.appeal, 3)
        if option is not options[0] and appraiser.outlook.feeds_next_seat(last.card):
            return -math.inf  # No slip throws a card that the next player is seen to need.
        return round(option.appeal + slips[last.card], 3)

    return list(max(options, key=as_judged).moves)
