"""The score sheet's banner and totals."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from banakil_desktop.controller.play.snapshot import is_our_win
from banakil_desktop.engine import Match
from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.art.shapes import star_path
from banakil_desktop.ui.widgets.controls import Label
from banakil_desktop.ui.words.score import short_seats, winner_title
from banakil_desktop.ui.words.text import number, points, side_name, translate

_PALE_GOLD, _GOLD, _ENGRAVING = "#fbe3a0", "#d39c30", "#4a3208"


class Medal(QWidget):
    """A gold star with a cup."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = self.width() / 2
        gold = QLinearGradient(0, -radius, 0, radius)
        gold.setColorAt(0, QColor(_PALE_GOLD))
        gold.setColorAt(1, QColor(_GOLD))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(radius, radius)
            painter.rotate(22.5)
            painter.fillPath(star_path(0, 0, radius * 0.94), QColor(_GOLD).darker(118))
            painter.rotate(-22.5)
            painter.fillPath(star_path(0, 0, radius), gold)
            painter.strokePath(star_path(0, 0, radius * 0.84), QPen(QColor(_GOLD).darker(130), 1))
            box = QRectF(-0.45 * radius, -0.45 * radius, 0.9 * radius, 0.9 * radius)
            icon("trophy", _ENGRAVING).paint(painter, box.toRect())


def winner_banner(match: Match, winner: int) -> QWidget:
    """Who won, with a medal unless everybody at this computer lost."""
    names = side_name(short_seats(match, letters=14), match.rules, winner)
    words = QVBoxLayout()
    words.setSpacing(0)
    words.addStretch()
    words.addWidget(Label(winner_title(match), "muted"))
    words.addWidget(Label(names, "heading", wrap=True))
    words.addStretch()
    banner = QWidget()
    row = QHBoxLayout(banner)
    row.setContentsMargins(10, 8, 10, 8)
    row.setSpacing(12)
    if is_our_win(winner, match.seats, match.rules):
        row.addWidget(Medal(64))
    row.addLayout(words, 1)
    banner.setProperty("role", "banner")
    banner.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
    return banner


def total_text(match: Match, side: int) -> str:
    if match.rules.rounds:  # the target plays no part
        return points(match.totals[side])
    return translate("Score", "{total} of {target}").format(
        total=points(match.totals[side]), target=number(match.rules.target)
    )


def target_bar(match: Match, side: int) -> QProgressBar:
    """How far a side has come towards the target."""
    bar = QProgressBar()
    bar.setRange(0, match.rules.target)
    bar.setValue(max(0, min(match.rules.target, int(match.totals[side]))))
    bar.setTextVisible(False)
    bar.setFixedHeight(10)
    bar.setAccessibleName(total_text(match, side))
    return bar
