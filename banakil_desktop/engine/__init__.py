"""The rules of Banakil, with no Qt and no I/O.

The names in ``__all__`` are public; the modules under this package are private.

>>> seats = [{"name": "Layla", "player": "human"}, {"name": "Sami", "player": "medium"}]
>>> match = Match.new(preset("traditional", players=2), seats, seed=42)
>>> match = match.play(parse_move("draw"))
>>> len(match.view().hand)
19
"""

from banakil_desktop.engine.cards import Card, NotationError
from banakil_desktop.engine.match import Match
from banakil_desktop.engine.moves import Discard, Draw, Extend, Lay, Move, Swap, Take, parse_move
from banakil_desktop.engine.record_error import RecordError
from banakil_desktop.engine.refusals import IllegalMove
from banakil_desktop.engine.rules import Rules, preset
from banakil_desktop.engine.view import View

__all__ = [
    "Card",
    "Discard",
    "Draw",
    "Extend",
    "IllegalMove",
    "Lay",
    "Match",
    "Move",
    "NotationError",
    "RecordError",
    "Rules",
    "Swap",
    "Take",
    "View",
    "parse_move",
    "preset",
]
