"""Who sits at the table."""

from typing import NamedTuple

HUMAN = "human"
LEVELS = ("easy", "medium", "hard", "expert")


class Seat(NamedTuple):
    """``player`` is ``"human"`` or a computer level."""

    name: str
    player: str

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN
