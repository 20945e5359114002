"""What the one prominent button offers now."""

from enum import Enum, auto
from typing import NamedTuple

from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.gestures import NEW_MELD, PILE, ends_round
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.engine.moves import Lay
from banakil_desktop.engine.position import Phase


class Deed(Enum):
    DRAW = auto()
    LAY = auto()
    LAY_ALL = auto()
    ADD = auto()
    DISCARD = auto()
    GO_OUT = auto()


class Offer(NamedTuple):
    deed: Deed
    ready: bool = True  # if not, it is what comes next
    melds: int = 0  # how many would be laid


def offer(game: Game, selected: Ids) -> Offer:
    if not game.my_turn or game.match.position.phase is Phase.DRAW:
        return Offer(Deed.DRAW, ready=game.my_turn)
    if game.going_out() and len(selected) in (0, len(game.hand)):
        return Offer(Deed.GO_OUT)
    if not selected:
        melds = len(game.marked_melds())
        return Offer(Deed.LAY_ALL, melds=melds) if melds else Offer(Deed.DISCARD, ready=False)
    targets = game.targets_for(selected)
    if isinstance(moves := game.outcome(selected, NEW_MELD), tuple):
        if len(selected) == len(game.hand) and ends_round(game.match.round, moves):
            return Offer(Deed.GO_OUT)
        melds = sum(isinstance(move, Lay) for move in moves)
        return Offer(Deed.LAY if melds else Deed.ADD, melds=melds)
    if any(target != PILE for target in targets):
        return Offer(Deed.ADD)
    return Offer(Deed.DISCARD if len(selected) == 1 else Deed.LAY, ready=bool(targets))
