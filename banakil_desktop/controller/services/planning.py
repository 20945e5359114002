"""What the computer's worker process runs. It is apart from `thinker`, which imports Qt."""

from banakil_desktop.ai import make_player
from banakil_desktop.engine import Match, Move, View

_LAST_CARD = {
    "format": "banakil-match",
    "version": 1,
    "rules": {"players": 2},
    "seats": [{"name": name, "player": "medium"} for name in ("A", "B")],
    "rounds": [
        {
            "start": {"hands": ["3S", "4H"], "stock": "5D", "pile": "", "turn": 0, "phase": "play"},
            "moves": [],
        }
    ],
}


def load_levels(*levels: str) -> None:
    """Have each level play a trivial turn, since it loads what it needs only when first asked."""
    view = Match.from_record(_LAST_CARD).view()
    for level in levels:
        plan_moves(level, 0, view)


def plan_moves(level: str, seed: int, view: View, style: str | None = None) -> list[Move]:
    return list(make_player(level, seed, style).plan(view))
