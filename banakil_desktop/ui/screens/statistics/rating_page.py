"""The player's rating, and how it has moved among the levels."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from banakil_desktop.storage.anchors import level_ratings
from banakil_desktop.storage.rating import Rating
from banakil_desktop.ui.screens.statistics.chart import MARGIN, Chart, Scale, ticks_over
from banakil_desktop.ui.widgets.controls import Label, divider, panel
from banakil_desktop.ui.widgets.fitting import page_of
from banakil_desktop.ui.widgets.reading_area import ReadingArea
from banakil_desktop.ui.words.library import day_text
from banakil_desktop.ui.words.text import level_name, number, points, translate

_ROUGH_DEVIATION = 100  # The range then takes in most of the levels.
_MOST_DOTS = 40


def standing_text(rating: Rating) -> str:
    """Where it lies among the levels."""
    if rating.deviation > _ROUGH_DEVIATION:
        return translate("Statistics", "A first guess")
    levels = level_ratings()
    nearest = min(levels, key=lambda level: abs(levels[level] - rating.value))
    if abs(levels[nearest] - rating.value) <= rating.deviation / 2:
        return translate("Statistics", "About as strong as {level}").format(
            level=level_name(nearest)
        )
    for lower, higher in pairwise(levels):
        if levels[lower] < rating.value < levels[higher]:
            text = translate("Statistics", "Between {lower} and {higher}")
            return text.format(lower=level_name(lower), higher=level_name(higher))
    if rating.value > levels[nearest]:
        return translate("Statistics", "Above {level}").format(level=level_name(nearest))
    return translate("Statistics", "On the way to {level}").format(level=level_name(nearest))


class RatingPage(QWidget):
    def __init__(self, history: Sequence[Rating]) -> None:
        super().__init__()
        self.value = Label(role="figure")
        self.standing = Label(role="heading", wrap=True)
        self.range = Label(wrap=True)
        self._basis = Label(role="muted", wrap=True)
        name = Label(translate("Statistics", "Your rating"), "muted")
        words = QWidget()
        column = QVBoxLayout(words)
        column.setContentsMargins(4, 0, 4, 0)
        column.addStretch()
        for part in (name, self.value, self.standing, divider(), self.range, self._basis):
            if isinstance(part, Label):
                part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(part)
        column.addStretch()
        area = ReadingArea(words)
        area.setAccessibleName(translate("Statistics", "Your rating"))
        card = panel()
        QVBoxLayout(card).addWidget(area)

        title = translate("Statistics", "Your rating after each match")
        self.chart = RatingChart(history)
        self.chart.setAccessibleName(title)
        framed = panel()
        inside = QVBoxLayout(framed)
        inside.addWidget(Label(title, "heading", wrap=True))
        inside.addWidget(self.chart)
        layout = QHBoxLayout(page_of(self))
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setSpacing(10)
        layout.addWidget(card, 1)
        layout.addWidget(framed, 2)
        self._describe(history)

    def _describe(self, history: Sequence[Rating]) -> None:
        if not history:
            self.value.say("–")
            self.standing.say(translate("Statistics", "No rating yet"))
            self.range.say(translate("Statistics", "Finish a round without a hint to get one."))
            return
        rating = history[-1]
        low, high = (number(round(end / 10) * 10) for end in rating.interval)
        self.value.say(number(round(rating.value)))
        self.standing.say(standing_text(rating))
        text = translate("Statistics", "Very likely from {low} to {high}")
        self.range.say(text.format(low=low, high=high))
        basis = translate(
            "Statistics",
            "From %Ln match(es). The shaded band is that range: it narrows as you play.",
            None,
            len(history),
        )
        self._basis.say(basis)


class RatingChart(Chart):
    """A line inside the band of its doubt, across a line for each level."""

    def __init__(self, history: Sequence[Rating]) -> None:
        super().__init__()
        self.history = [*history] * 2 if len(history) == 1 else history  # A band needs two ends.
        levels = level_ratings().items()
        self._levels = {value: f"{level_name(name)} {number(value)}" for name, value in levels}
        self.setAccessibleDescription(". ".join(self._levels.values()))

    def paintEvent(self, event: QPaintEvent) -> None:
        # The first bands are very wide. They are cut off, or they would squeeze the rest.
        values = [*self._levels, *(each.value for each in self.history)]
        values += self.history[-1].interval if self.history else ()
        ticks = ticks_over(min(values) - 20, max(values) + 20)
        metrics = self.fontMetrics()
        left = max(metrics.horizontalAdvance(points(tick)) for tick in ticks) + MARGIN
        right = max(map(metrics.horizontalAdvance, self._levels.values())) + 2 * MARGIN
        top = max(MARGIN, metrics.height() / 2)
        area = QRectF(self.rect()).adjusted(left, top, -right, -metrics.height() - MARGIN)
        scale = Scale(area, ticks[0], ticks[-1], max(len(self.history) - 1, 1))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw_levels(painter, scale, {tick: points(tick) for tick in ticks})
            self._draw_anchors(painter, scale)
            if self.history:
                self.draw_steps(painter, scale, lambda step: day_text(self.history[step].when))
                self._draw_history(painter, scale)

    def _draw_anchors(self, painter: QPainter, scale: Scale) -> None:
        """Names that would overlap are moved up, and joined to their lines."""
        height, free = self.fontMetrics().height() * 0.9, math.inf
        start = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
        flags = start | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        painter.setLayoutDirection(self.layoutDirection())
        for value, name in self._levels.items():
            level = scale.level(value)
            free = min(level.y2(), free - height)
            painter.setPen(QPen(self.palette().dark().color(), 1, Qt.PenStyle.DashLine))
            painter.drawLine(level)
            painter.setPen(self.palette().dark().color())
            painter.drawLine(level.p2(), QPointF(level.x2() + MARGIN, free))
            painter.setPen(self.palette().text().color())
            box = QRectF(level.x2() + MARGIN + 4, free - height / 2, self.width(), height)
            painter.drawText(box, flags, name)

    def _draw_history(self, painter: QPainter, scale: Scale) -> None:
        shown = list(enumerate(self.history))[:: -scale.stride(3)]
        line = [scale.place(step, each.value) for step, each in shown]
        lows = [scale.place(step, max(each.interval[0], scale.low)) for step, each in shown]
        highs = [scale.place(step, min(each.interval[1], scale.high)) for step, each in shown]
        accent = self.palette().accent().color()
        shade = QColor(accent)
        shade.setAlpha(42)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        painter.drawPolygon(lows + highs[::-1])
        painter.setPen(QPen(accent, 2, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(line)
        painter.setBrush(accent)
        for centre in line[1:] if 2 < len(line) <= _MOST_DOTS else ():
            painter.drawEllipse(centre, 2, 2)
        painter.setPen(QPen(self.palette().base().color(), 2))
        painter.drawEllipse(line[0], 6, 6)
