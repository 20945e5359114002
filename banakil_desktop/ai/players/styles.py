"""The ways in which Hard and Expert lean, whatever the networks forecast."""

from typing import NamedTuple

from banakil_desktop.engine.cards import PACK

_ALWAYS = 100.0  # more points than any choice is worth


class Style(NamedTuple):
    """The amounts are in points of expected lead."""

    hold_cost: float  # against keeping back cards that could be laid,
    nearly_there: float  # unless a Damoon is open and the deadwood is at most this:
    damoon_appeal: float  # then this is in favour of it
    take_appeal: float = 0  # for each card taken from under the top one
    reach: float = len(PACK)  # how deep into the pile it looks
    feed_cost: float = 0  # against a discard that fits a meld of the next player's side

    def hold_bias(self, damoon_open: bool, deadwood: int) -> float:
        tempted = damoon_open and deadwood <= self.nearly_there
        return self.damoon_appeal if tempted else -self.hold_cost


EXPERT = Style(hold_cost=0.75, nearly_there=-1, damoon_appeal=0)
HARD = Style(hold_cost=_ALWAYS, nearly_there=3, damoon_appeal=3, reach=4, feed_cost=2)


def style_of(level: str, name: str | None) -> Style:
    own = EXPERT if level == "expert" else HARD
    match name:
        case "open":
            return own._replace(hold_cost=_ALWAYS, nearly_there=-1)
        case "patient":
            return own._replace(nearly_there=7, damoon_appeal=6)
        case "bold":
            return own._replace(take_appeal=1.8, reach=len(PACK))
    return own
