"""One side's lead, the part that was luck, and what is left."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy

from banakil_desktop.controller.coach.luck import LuckMeter
from banakil_desktop.engine import Match
from banakil_desktop.engine.round import Round
from banakil_desktop.ui.widgets.controls import Label
from banakil_desktop.ui.words.luck import luck_figures, luck_meaning, luck_titles, luck_verdict
from banakil_desktop.ui.words.score import short_seats
from banakil_desktop.ui.words.text import isolate, side_name, translate

_SHARES = (11, 10, 10, 10)  # of the width, whatever the columns hold


class LuckSlip(QFrame):
    """``rows`` gives each line's name and its rounds. The figures come without moving anything."""

    def __init__(
        self, meter: LuckMeter, match: Match, side: int, rows: Mapping[str, Sequence[Round]]
    ) -> None:
        super().__init__()
        self._meter, self._side, self._rows = meter, side, rows
        self._whose = side_name(match.seats, match.rules, side)
        self._grid = QGridLayout(self)
        left, right = (1, 6) if self.isRightToLeft() else (6, 1)  # names start at the edge
        self._grid.setContentsMargins(left, 2, right, 2)
        self._grid.setSpacing(0)
        self.setProperty("role", "slip")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # for a screen reader
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        for column, title in enumerate((_short_name(match, side), *luck_titles())):
            self._add(title, 0, column, "muted")
            self._grid.setColumnStretch(column, _SHARES[column])
        self.figures: list[list[Label]] = []
        for row, name in enumerate(rows, 1):
            self._add(name, row, 0, "muted")
            self.figures.append([self._add("", row, n, "") for n in range(1, len(_SHARES))])
        meter.changed.connect(self._show_figures)
        for rounds in reversed(list(rows.values())):
            meter.ask(rounds)
        self._show_figures()

    def _add(self, text: str, row: int, column: int, role: str) -> Label:
        label = Label(text, role)
        label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        if column:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid.addWidget(label, row, column)
        return label

    def _show_figures(self) -> None:
        failed, spoken, verdicts = self._meter.failed, [self._whose], []
        for (name, rounds), labels in zip(self._rows.items(), self.figures, strict=True):
            split = self._meter.split(rounds, self._side)
            figures = luck_figures(split, failed=failed)
            for label, figure in zip(labels, figures, strict=True):
                label.say(figure)
            verdicts.append(f"{name}: {luck_verdict(split, failed=failed)}")
            spoken += [name, *map(" ".join, zip(luck_titles(), figures, strict=True))]
        self.setAccessibleName(". ".join(spoken))
        self.setAccessibleDescription(" ".join([*verdicts, luck_meaning()]))
        self.setToolTip("".join(f"<p>{line}</p>" for line in (*verdicts, luck_meaning())))


def _short_name(match: Match, side: int) -> str:
    if match.rules.partnership:
        return translate("Luck", "Us")
    return isolate(short_seats(match, letters=5)[side].name)
