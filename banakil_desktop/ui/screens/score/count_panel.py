"""The ways on from a round's end, in the table's corner, and its count for a screen reader."""

from PySide6.QtCore import Signal

from banakil_desktop.controller.coach.luck import LuckMeter
from banakil_desktop.engine import Match
from banakil_desktop.engine.scoring import is_tied_at_target
from banakil_desktop.ui.screens.score.luck_slip import LuckSlip
from banakil_desktop.ui.screens.score.parts import total_text
from banakil_desktop.ui.table.buttons import CornerButtons
from banakil_desktop.ui.widgets.controls import Button
from banakil_desktop.ui.words.count import side_lines
from banakil_desktop.ui.words.score import ending_text, winner_title
from banakil_desktop.ui.words.text import points, side_name, translate


class CountPanel(CornerButtons[Button]):
    """For a match whose last round is over. The table itself draws the count."""

    next_requested = Signal()
    again_requested = Signal()
    sheet_requested = Signal()
    review_requested = Signal()

    def __init__(self, match: Match) -> None:
        super().__init__(Button())
        self._match = match
        self.main_button = self.main
        self.sheet_button = Button(translate("Score", "Score sheet"))
        self.review_button = Button(translate("Score", "Review"))
        if match.winner is None:
            tie = translate("Score", "The lead is shared, so another round decides.")
            is_tied = is_tied_at_target(match.totals, match.rules)
            self.offer(translate("Score", "Next round"), tie if is_tied else "")
            self.main_button.clicked.connect(self.next_requested)
        else:
            self.offer(translate("Score", "Play again"), "")
            self.main_button.clicked.connect(self.again_requested)
        self.sheet_button.clicked.connect(self.sheet_requested)
        self.review_button.clicked.connect(self.review_requested)
        self.add(self.sheet_button)
        self.add(self.review_button)
        if not any(seat.is_human for seat in match.seats):
            self.review_button.hide()
        self.setAccessibleName(translate("Score", "The count"))
        self.setFocusProxy(self.main_button)

    def show_luck(self, meter: LuckMeter, side: int) -> None:
        """That of the round and, if it has had others, of the match. A note leaves room for one."""
        rounds, rows = self._match.rounds, {}
        if len(rounds) == 1 or not self.has_note:
            rows[translate("Luck", "Round")] = rounds[-1:]
        if len(rounds) > 1:
            rows[translate("Luck", "Match")] = rounds
        self.set_slip(LuckSlip(meter, self._match, side, rows))

    def offer(self, button: str, line: str) -> None:
        """Name the way on, with a few words above it."""
        self.main_button.setText(button)
        self.set_note(line)

    def spoken(self) -> str:
        """The whole count as sentences."""
        match, played = self._match, self._match.round
        names = [side_name(match.seats, match.rules, side) for side in range(match.rules.sides)]
        lines = [ending_text(match, played)]
        for side, gained in enumerate(played.points or ()):
            line = translate("Score", "{side}: {points}, making {total}")
            total = total_text(match, side)
            lines.append(line.format(side=names[side], points=points(gained), total=total))
            if played.tally:
                terms = side_lines(played.tally, side, match.seats, match.rules, played.ending)
                lines += (f"{term.words} {term.figure}".rstrip(". ") for term in terms)
        if match.winner is not None:
            lines.append(f"{winner_title(match)}: {names[match.winner]}")
        return ". ".join(lines)
