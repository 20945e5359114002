"""Chooses a sentence's Arabic form by Qt's disambiguation: who is spoken to, or who acted.

Qt falls back on a string's plain entry, which holds the masculine and all of English.
"""

from collections.abc import Sequence
from enum import StrEnum

from PySide6.QtCore import QCoreApplication

from banakil_desktop.characters import Gender, gender_at, is_called_you
from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.engine.seats import Seat

TO_A_WOMAN = "to a woman"


class Doer(StrEnum):
    """Whom a sentence tells of. Each value is a disambiguation in the Arabic file."""

    HE = ""
    SHE = "she"
    YOU_MAN = "you, a man"
    YOU_WOMAN = "you, a woman"


class _Reader:
    gender: Gender = "male"


def address_as(gender: Gender) -> None:
    """For text made from now on."""
    _Reader.gender = gender


def addressed_as() -> Gender:
    return _Reader.gender


def you() -> Doer:
    return Doer.YOU_WOMAN if _Reader.gender == "female" else Doer.YOU_MAN


def doer_at(table: Snapshot | Sequence[Seat], chair: int) -> Doer:
    seats = [shot.seat for shot in table.seats] if isinstance(table, Snapshot) else table
    if is_called_you(seats[chair]):
        return you()
    return Doer.SHE if gender_at(seats, chair, _Reader.gender) == "female" else Doer.HE


def translate(context: str, source: str, doer: Doer | None = None, count: int = -1) -> str:
    """In the form for ``doer`` if there is one, else in the form for the reader."""
    form = TO_A_WOMAN if doer is None and _Reader.gender == "female" else doer
    return QCoreApplication.translate(context, source, str(form or ""), count)
