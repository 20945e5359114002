"""Who sits at the table."""

from collections.abc import Iterable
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


def people_at(seats: Iterable[Seat]) -> tuple[int, ...]:
    return tuple(number for number, seat in enumerate(seats) if seat.is_human)
