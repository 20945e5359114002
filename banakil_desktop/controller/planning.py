"""What the computer's worker process runs. It is apart from `thinker`, which imports Qt."""

from banakil_desktop.ai import make_player
from banakil_desktop.engine import Move, View


def load_levels(*levels: str) -> None:
    for level in levels:
        make_player(level, 0)


def plan_moves(level: str, seed: int, view: View) -> list[Move]:
    return list(make_player(level, seed).plan(view))
