"""The rules of Banakil, with no Qt and no I/O.

The names in ``__all__`` are public; the modules under this package are private.

>>> seats = [{"name": "Layla", "player": "human"}, {"name": "Sami", "player": "medium"}]
>>> match = Match.new({"players": 2}, seats, seed=42)
>>> match = match.play(parse_move("draw"))
>>> len(match.view().hand)
19
"""

from banakil_desktop.engine.cards import NotationError
from banakil_desktop.engine.match import Match
from banakil_desktop.engine.moves import Move, parse_move
from banakil_desktop.engine.record_error import RecordError
from banakil_desktop.engine.refusals import IllegalMove
from banakil_desktop.engine.view import View

__all__ = ["IllegalMove", "Match", "Move", "NotationError", "RecordError", "View", "parse_move"]
