"""Who sits at the table."""

from collections.abc import Iterable
from typing import NamedTuple

HUMAN = "human"
LEVELS = ("easy", "medium", "hard", "expert")
STYLES = ("open", "patient", "bold")


class Seat(NamedTuple):
    """``player`` is ``"human"`` or a computer level.

    The rest are kept as written: a value that this release lacks counts as none.
    """

    name: str
    player: str
    style: str | None = None
    character: str | None = None
    gender: str | None = None  # "female" or "male": how Arabic addresses a person

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN

    def to_dict(self) -> dict[str, str]:
        return {key: value for key, value in self._asdict().items() if value is not None}


def people_at(seats: Iterable[Seat]) -> tuple[int, ...]:
    return tuple(number for number, seat in enumerate(seats) if seat.is_human)
