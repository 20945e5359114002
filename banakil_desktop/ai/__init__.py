"""The computer players. They see only a ``View``, and import no Qt.

The names in ``__all__`` are public; the modules under this package are private.
"""

from banakil_desktop.ai.players.levels import Player, make_player

__all__ = ["Player", "make_player"]
