"""How a round's ending and a match's result are put into words."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics

from banakil_desktop.engine import Match
from banakil_desktop.engine.round import Round
from banakil_desktop.engine.scoring import Ending, cards_are_counted
from banakil_desktop.engine.seats import Seat
from banakil_desktop.ui.words.characters import seat_name
from banakil_desktop.ui.words.grammar import doer_at
from banakil_desktop.ui.words.text import isolate, one_line, translate


def short_seats(match: Match, letters: int = 17) -> list[Seat]:
    """The seats, with any name that would crowd a narrow panel cut to about ``letters``."""
    bold = QFont()
    bold.setBold(True)
    metrics = QFontMetrics(bold)
    room = metrics.horizontalAdvance("n") * letters
    return [
        seat._replace(
            name=metrics.elidedText(one_line(seat_name(seat)), Qt.TextElideMode.ElideRight, room)
        )
        for seat in match.seats
    ]


def ending_text(match: Match, played: Round) -> str:
    """Such as "Sami went out"."""
    if played.ending is None:
        return translate("Score", "In play")
    if played.ending is Ending.STOCK_OUT:
        if cards_are_counted(played.ending, match.rules):
            return translate("Score", "The stock ran out")
        return translate("Score", "The stock ran out: no score")
    name = isolate(short_seats(match)[played.position.turn].name)
    doer = doer_at(match.seats, played.position.turn)
    if played.ending is Ending.DAMOON:
        return translate("Score", "{name} made a Damoon", doer).format(name=name)
    return translate("Score", "{name} went out", doer).format(name=name)


def winner_title(match: Match) -> str:
    """What goes above the winning side's names."""
    if match.rules.partnership:
        return translate("Score", "Winners of the match")
    return translate("Score", "Winner of the match", doer_at(match.seats, match.winner or 0))
