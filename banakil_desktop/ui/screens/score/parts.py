"""The pieces that the count and the score sheet share."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from banakil_desktop.engine import Match
from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.art.shapes import star_path
from banakil_desktop.ui.widgets.controls import Label
from banakil_desktop.ui.words.score import short_seats, winner_title
from banakil_desktop.ui.words.text import number, points, side_name, translate

_PALE_GOLD, _GOLD, _ENGRAVING = "#fbe3a0", "#d39c30", "#4a3208"


class Medal(QWidget):
    """A gold star: with a cup for the winner, and plain for a Damoon."""

    def __init__(self, side: int, *, cup: bool) -> None:
        super().__init__()
        self._cup = cup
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
            if self._cup:
                box = QRectF(-0.45 * radius, -0.45 * radius, 0.9 * radius, 0.9 * radius)
                icon("trophy", _ENGRAVING).paint(painter, box.toRect())
            else:
                painter.fillPath(star_path(0, 0, radius * 0.48, 0.54), QColor(_ENGRAVING))


class Honour(QWidget):
    """A medal beside a short title and the names that earned it."""

    def __init__(self, title: str, names: str, *, cup: bool) -> None:
        super().__init__()
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(Label(title, "muted" if cup else "title"))
        words.addWidget(Label(names, "heading" if cup else "", wrap=True))
        words.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 8, 10, 8)
        row.setSpacing(12)
        row.addWidget(Medal(64 if cup else 52, cup=cup))
        row.addLayout(words, 1)
        self.setProperty("role", "banner")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)


def winner_banner(match: Match, winner: int) -> Honour:
    return Honour(
        winner_title(match),
        side_name(short_seats(match, letters=14), match.rules, winner),
        cup=True,
    )


def figure_row(name: Label, figure: Label) -> QHBoxLayout:
    row = QHBoxLayout()
    row.addWidget(name, 1)
    row.addWidget(figure)
    return row


def total_text(match: Match, side: int) -> str:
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
