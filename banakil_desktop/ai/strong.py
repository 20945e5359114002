"""Hard and Expert: how each chooses among the options that the networks have valued."""

from random import Random

from banakil_desktop.ai.appraisal import Appraiser, Option
from banakil_desktop.engine.cards import FACES
from banakil_desktop.engine.moves import Discard, Move
from banakil_desktop.engine.view import View

# The standard deviation, in points, by which Hard misjudges each card as a discard.
_SLIP_WITH_TWO, _SLIP_WITH_MORE = 1.85, 1.35


def plan_expert(view: View) -> list[Move]:
    return list(Appraiser(view, expert=True).options()[0].moves)


def plan_hard(view: View, random: Random) -> list[Move]:
    options = Appraiser(view, expert=False).options()
    if options[0].goes_out or not view.stock_size:
        return list(options[0].moves)
    spread = _SLIP_WITH_TWO if view.rules.players == 2 else _SLIP_WITH_MORE
    # Near enough to normal, but bounded, so that no slip is ever a blunder.
    slips = {card: spread * (2 * sum(random.random() for _ in range(3)) - 3) for card in FACES}

    def as_judged(option: Option) -> float:
        last = option.moves[-1]
        return round(option.value + (slips[last.card] if isinstance(last, Discard) else 0), 3)

    return list(max(options, key=as_judged).moves)
