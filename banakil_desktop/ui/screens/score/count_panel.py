"""The count at a round's end."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from banakil_desktop.engine import Match
from banakil_desktop.engine.scoring import Ending, RoundCount
from banakil_desktop.engine.seats import Seat
from banakil_desktop.ui.screens.score.parts import (
    Honour,
    figure_row,
    target_bar,
    total_text,
    winner_banner,
)
from banakil_desktop.ui.widgets.controls import Button, Label, panel, scrolled_text
from banakil_desktop.ui.words.count import Level, Line, side_lines
from banakil_desktop.ui.words.score import ending_text, short_seats, winner_title
from banakil_desktop.ui.words.text import isolate, number, points, side_name, translate

WIDTH = 300
_INDENT = 12
_MARGIN = 6  # twice over, so that the focus ring runs between the edge and the count


class CountPanel(QFrame):
    """For a match whose last round is over. ``sizeHint`` is the height that shows all of it."""

    next_requested = Signal()
    again_requested = Signal()
    sheet_requested = Signal()
    review_requested = Signal()

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._match = match
        self._seats = short_seats(match)
        self._count = self._build_count()
        self._scroll = scrolled_text(self._count)
        self._scroll.setAccessibleName(translate("Score", "The count"))
        self._scroll.setAccessibleDescription(self.spoken())
        self.main_button = Button(role="primary")
        self.main_button.setMinimumHeight(38)
        self.sheet_button = Button(translate("Score", "Score sheet"))
        self.review_button = Button(translate("Score", "Review"))
        self._buttons = self._build_buttons()
        column = QVBoxLayout(self)
        column.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        column.setSpacing(0)
        column.addWidget(self._scroll, 1)
        column.addWidget(self._buttons)
        self.setAccessibleName(self._scroll.accessibleName())
        self.setFocusProxy(self.main_button)

    def sizeHint(self) -> QSize:
        self.ensurePolished()
        frames = 2 * (self.frameWidth() + _MARGIN + self._scroll.frameWidth())
        count = self._count.heightForWidth(WIDTH - frames)
        return QSize(WIDTH, count + self._buttons.sizeHint().height() + frames)

    def offer(self, button: str, line: str) -> None:
        """Name the way on from a finished match."""
        self.main_button.setText(button)

    def spoken(self) -> str:
        """The whole count as sentences, for a screen reader."""
        match = self._match
        names = [side_name(match.seats, match.rules, side) for side in range(match.rules.sides)]
        lines = [ending_text(match, match.round)]
        for side, gained in enumerate(match.round.points or ()):
            line = translate("Score", "{side}: {points}, making {total}")
            total = total_text(match, side)
            lines.append(line.format(side=names[side], points=points(gained), total=total))
            terms = self._lines(side, match.seats)
            lines += (f"{term.words} {term.figure}".rstrip(". ") for term in terms)
        if match.winner is not None:
            lines.append(f"{winner_title(match)}: {names[match.winner]}")
        return ". ".join(lines)

    def _build_buttons(self) -> QWidget:
        if self._match.winner is None:
            self.main_button.setText(translate("Score", "Next round"))
            self.main_button.clicked.connect(self.next_requested)
        else:
            self.main_button.setText(translate("Score", "Play again"))
            self.main_button.clicked.connect(self.again_requested)
        self.sheet_button.clicked.connect(self.sheet_requested)
        self.review_button.clicked.connect(self.review_requested)
        others = QHBoxLayout()
        others.addWidget(self.sheet_button)
        others.addWidget(self.review_button)
        buttons = QWidget()
        column = QVBoxLayout(buttons)
        column.setContentsMargins(_MARGIN, 2, _MARGIN, _MARGIN)
        column.addWidget(self.main_button)
        column.addLayout(others)
        if not any(seat.is_human for seat in self._seats):
            self.review_button.hide()
        return buttons

    def _build_count(self) -> QWidget:
        match = self._match
        count = QWidget()
        column = QVBoxLayout(count)
        column.setContentsMargins(*[_MARGIN - 2] * 4)
        column.setSpacing(8)
        column.addLayout(self._headline())
        if tally := match.round.tally:
            for side in range(match.rules.sides):
                column.addWidget(self._side_card(side, tally))
        if match.winner is None and max(match.totals) >= match.rules.target:
            tie = translate("Score", "The lead is shared, so another round decides.")
            column.addWidget(Label(tie, "banner", wrap=True))
        column.addStretch()
        return count

    def _headline(self) -> QVBoxLayout:
        match = self._match
        ending = ending_text(match, match.round)
        title = translate("Score", "Round {number}").format(number=number(len(match.rounds)))
        lines = QVBoxLayout()
        lines.setSpacing(0)
        if match.winner is not None:
            lines.addWidget(winner_banner(match, match.winner))
            lines.addSpacing(8)
            lines.addWidget(Label(f"{title} — {ending}", wrap=True))
        elif match.round.ending is Ending.DAMOON:
            name = isolate(self._seats[match.position.turn].name)
            lines.addWidget(Honour(translate("Score", "Damoon!"), f"{title} — {name}", cup=False))
        else:
            lines.addWidget(Label(title, "muted"))
            lines.addWidget(Label(ending, "heading", wrap=True))
        return lines

    def _side_card(self, side: int, tally: RoundCount) -> QFrame:
        match = self._match
        card = panel()
        rows = QVBoxLayout(card)
        rows.setContentsMargins(12, 6, 12, 10)
        rows.setSpacing(0)
        name = Label(side_name(self._seats, match.rules, side), wrap=True, bold=True)
        rows.addLayout(figure_row(name, Label(points(tally.points[side], signed=True), "heading")))
        for line in self._lines(side, self._seats):
            rows.addSpacing(0 if line.level is Level.PLAYER else 3)
            rows.addLayout(self._row(line))
        rows.addSpacing(3)
        total = Label(total_text(match, side), bold=True)
        rows.addLayout(figure_row(Label(translate("Score", "Total")), total))
        rows.addSpacing(2)
        rows.addWidget(target_bar(match, side))
        return card

    def _lines(self, side: int, seats: Sequence[Seat]) -> list[Line]:
        played = self._match.round
        tally = played.tally
        return list(side_lines(tally, side, seats, played.rules, played.ending)) if tally else []

    def _row(self, line: Line) -> QHBoxLayout:
        role = "muted" if line.level is Level.PLAYER else ""
        # Brackets, as in accounts, set apart a figure that is not in the sum.
        figure = f"({line.figure})" if line.level is Level.ASIDE else line.figure
        indent = _INDENT if line.level is Level.PLAYER and self._match.rules.partnership else 0
        row = QHBoxLayout()
        row.addSpacing(indent)
        row.addWidget(Label(line.words, role, wrap=True), 1)
        if figure:
            row.addWidget(Label(figure, role))
            row.addSpacing(3 * indent)
        return row
