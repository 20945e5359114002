"""The panel of choices for a new match."""

from dataclasses import replace

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QWidget,
)

from banakil_desktop.characters import gender_at, portraits_at
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.engine.rules import OPTION_VALUES, Rules
from banakil_desktop.engine.seats import Seat
from banakil_desktop.ui.screens.settings.rule_sets import RuleSetBox
from banakil_desktop.ui.screens.welcome.seats import FACE, GAP, SeatCard, seat_line
from banakil_desktop.ui.screens.welcome.setup import Setup
from banakil_desktop.ui.widgets.controls import Button, Label, NumberBox, Segments, divider
from banakil_desktop.ui.widgets.messages import open_dialog
from banakil_desktop.ui.words.text import number, translate

# Western, Arabic-Indic and Persian digits, with the spaces and marks that come along in a paste.
_DEAL_NUMBER = "[0-9٠-٩۰-۹ \u200e\u200f\u2066-\u2069]{0,76}"


def _row(*cells: tuple[QWidget, int]) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(GAP)
    for widget, stretch in cells:
        row.addWidget(widget, stretch)
    return row


class SetupForm(QWidget):
    """Shows ``setup``, and replaces it as the player chooses."""

    changed = Signal()

    def __init__(self, preferences: Preferences, saver: Saver | None) -> None:
        super().__init__()
        self._preferences, self._saver = preferences, saver
        self.setup = Setup.remembered(preferences.settings)
        self._remembered = self.setup
        self._described_seat = 1
        self._heading = Label(role="heading")
        self._rules_label, self._players_label = Label(), Label()
        self._target_label, self._deal_label = Label(), Label()
        self._rules_line = Label(role="muted", wrap=True)
        self._seats_line = Label(role="muted", wrap=True)
        self.rules_box = RuleSetBox()
        self.house_button = Button()
        self.players = Segments(OPTION_VALUES["players"])
        self.partners = QCheckBox()
        self.target = NumberBox(OPTION_VALUES["target"])
        self.deal_number = QLineEdit()
        digits = QRegularExpressionValidator(QRegularExpression(_DEAL_NUMBER), self)
        self.deal_number.setValidator(digits)
        self.deal_number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.seat_cards = [SeatCard(index) for index in range(len(self.setup.chairs))]
        self._seats_line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid = QGridLayout(self)
        self._rows = (
            _row((self.rules_box, 3), (self.house_button, 2)),
            _row((self.players, 3), (self.partners, 2)),
            _row((self.target, 1), (self._deal_label, 0), (self.deal_number, 1)),
        )
        self._lay_out()
        self.rules_box.chosen.connect(self.use_rules)
        self.house_button.clicked.connect(self._edit_house_rules)
        self.players.chosen.connect(self._choose_players)
        self.partners.clicked.connect(self._choose_partners)
        self.target.valueChanged.connect(self._choose_target)
        for card in self.seat_cards:
            card.renamed.connect(self._rename)
            card.handed_over.connect(self._hand_over)
            card.face_clicked.connect(self._choose_face)
            card.pointed_at.connect(self._describe)
            card.name.editingFinished.connect(self.refresh)
        self.refresh()

    @property
    def seed(self) -> int | None:
        digits = "".join(filter(str.isdecimal, self.deal_number.text()))
        return int(digits) if digits else None

    def set_zoom(self, zoom: float, *, narrow: bool, folded: bool) -> None:
        ways = QHBoxLayout.Direction
        for row in self._rows:
            row.setDirection(ways.TopToBottom if folded else ways.LeftToRight)
        margin = 8 if narrow else round(16 * zoom**2)
        self._grid.setContentsMargins(margin, margin * 3 // 4, margin, margin)
        self._grid.setHorizontalSpacing(round(12 * zoom))
        self._grid.setVerticalSpacing(round(6 * zoom**1.5))
        for card in self.seat_cards:
            card.face.set_side(round((56 if narrow else FACE) * zoom))
            card.setMaximumWidth(round(140 * zoom))
        # Room for the longest, so that nothing moves as the pointer passes over the seats.
        self._seats_line.ensurePolished()
        self._seats_line.setMinimumHeight(2 * self._seats_line.fontMetrics().lineSpacing())

    def _lay_out(self) -> None:
        grid, (rules, players, target) = self._grid, self._rows
        grid.setColumnStretch(1, 1)
        grid.addWidget(self._heading, 0, 0, 1, 2)
        grid.addWidget(self._rules_label, 1, 0)
        grid.addLayout(rules, 1, 1)
        grid.addWidget(self._rules_line, 2, 1)
        grid.addWidget(self._players_label, 3, 0)
        grid.addLayout(players, 3, 1)
        grid.addWidget(divider(), 4, 0, 1, 2)
        seats = _row(*((card, 100) for card in self.seat_cards))
        seats.insertStretch(0)
        seats.addStretch()
        grid.addLayout(seats, 5, 0, 1, 2)
        grid.addWidget(self._seats_line, 6, 0, 1, 2)
        grid.setRowStretch(6, 1)
        grid.addWidget(divider(), 7, 0, 1, 2)
        grid.addWidget(self._target_label, 8, 0)
        grid.addLayout(target, 8, 1)

    def remember_seats(self) -> None:
        if self.setup.seats != Setup.remembered(self._preferences.settings).seats:
            self._preferences.change(last_seats=self.setup.seats)

    def refresh(self) -> None:
        """Show the set-up, in the language now in force."""
        self._follow_last_set_up()
        if self.setup.house not in self._preferences.settings.house_rules:
            self.setup = replace(self.setup, house=None)
        rules = self.setup.rules
        self._retranslate()
        self.rules_box.offer(self._preferences.settings.house_rules, rules, self.setup.house)
        self.players.set_value(rules.players)
        self.players.setEnabled(self.setup.preset != "modern")
        self.partners.setChecked(rules.partnership)
        self.partners.setEnabled(self.players.isEnabled() and rules.players == 4)
        self.target.set_value(rules.target)
        for card in self.seat_cards:
            card.show_setup(self.setup)
        self._rules_line.say(self._describe_rules())
        self._seats_line.say(self._describe_seats())

    def _follow_last_set_up(self) -> None:
        """Something other than this form, such as the last lesson, may have set up a match."""
        now = Setup.remembered(self._preferences.settings)
        if now.seats not in (self._remembered.seats, self.setup.seats):
            self.setup = now
        self._remembered = now

    def _retranslate(self) -> None:
        self._heading.say(translate("Welcome", "New match"))
        for label, control, text in (
            (self._rules_label, self.rules_box, translate("Welcome", "Rules")),
            (self._players_label, self.players, translate("Welcome", "Players")),
            (self._target_label, self.target, translate("Welcome", "Target")),
            (self._deal_label, self.deal_number, translate("Welcome", "Deal number")),
        ):
            label.say(text)
            control.setAccessibleName(text)
        counts = {count: number(count) for count in OPTION_VALUES["players"]}
        self.players.set_texts(self.players.accessibleName(), counts)
        self.partners.setText(translate("Welcome", "Partners"))
        self.house_button.setText(translate("Welcome", "House rules…"))
        self.target.setToolTip(translate("Welcome", "The score that wins the match."))
        self.deal_number.setPlaceholderText(translate("Welcome", "Random"))
        self.deal_number.setToolTip(
            translate(
                "Welcome",
                "The same number deals the same cards, on any computer. "
                "The statistics count such a match apart.",
            )
        )

    def _describe_rules(self) -> str:
        return {
            "simple": translate("Welcome", "One wild a meld, and a plain count of cards."),
            "traditional": translate("Welcome", "As played at home across the Levant."),
            "modern": translate("Welcome", "Four players as partners, with a doubled Damoon."),
            None: translate("Welcome", "The way your own table plays."),
        }[self.setup.preset]

    def _describe_seats(self) -> str:
        seats, people = self.setup.named_seats, self.setup.people
        described = seats[min(self._described_seat, len(seats) - 1)]
        if not people:
            return translate("Welcome", "The computer plays every seat while you watch.")
        if len(people) > 1 and described.is_human:
            return translate("Welcome", "Each hand stays hidden until its owner is ready.")
        if described.is_human:
            return translate("Welcome", "Click a portrait to change it, or to choose who you play.")
        return seat_line(described)

    def _choose(self, setup: Setup) -> None:
        self.setup = setup
        self.refresh()
        self.changed.emit()

    def use_rules(self, rules: Rules, house: str | None) -> None:
        self._choose(replace(self.setup, rules=rules, house=house))

    def _choose_players(self, players: int) -> None:
        if players != self.setup.rules.players:
            self._choose(self.setup.with_table(players, partnership=players == 4))

    def _choose_partners(self, partnership: bool) -> None:
        self._choose(self.setup.with_table(self.setup.rules.players, partnership))

    def _choose_target(self, target: int) -> None:
        self._choose(replace(self.setup, rules=replace(self.setup.rules, target=target)))

    def _describe(self, index: int) -> None:
        self._described_seat = index
        self._seats_line.say(self._describe_seats())

    def _rename(self, index: int, name: str) -> None:
        self._choose(self.setup.with_chair(index, self.setup.chairs[index]._replace(name=name)))

    def _hand_over(self, index: int, player: str) -> None:
        self._described_seat = index
        self._choose(self.setup.with_player(index, player))

    def _choose_face(self, index: int) -> None:
        # Imported here to keep them out of the launch.
        from banakil_desktop.ui.screens.welcome.person import PersonDialog
        from banakil_desktop.ui.screens.welcome.regulars import RegularsDialog

        def keep_person(seat: Seat) -> None:
            self._choose(self.setup.with_chair(index, seat))
            self.remember_seats()

        self._described_seat = index
        seat = self.setup.chairs[index]
        if seat.is_human:
            seats = self.setup.named_seats
            unsaid = gender_at(seats, index, self._preferences.settings.gender)
            as_shown = seat._replace(character=portraits_at(seats)[index])
            person = PersonDialog(as_shown, unsaid, self.window())
            person.chosen.connect(keep_person)
            open_dialog(person)
        else:
            regulars = RegularsDialog(self.setup, index, self._saver, self.window())
            regulars.chosen.connect(lambda who: self._choose(self.setup.with_regular(index, who)))
            open_dialog(regulars)

    def _edit_house_rules(self) -> None:
        # Imported here to keep it out of the launch.
        from banakil_desktop.ui.screens.settings.house_rules import HouseRulesDialog

        # It belongs to the window, or it would take on this page's enlarged type.
        editor = HouseRulesDialog(
            self._preferences, self.setup.rules, self.setup.house, self.window()
        )
        editor.saved.connect(self.use_rules)
        open_dialog(editor)
