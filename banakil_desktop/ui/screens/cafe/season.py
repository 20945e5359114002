"""The season: a ladder to climb, and the table chosen on it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from banakil_desktop.characters import REGULARS
from banakil_desktop.controller.cafe.host import Host
from banakil_desktop.controller.cafe.ladders import LADDERS
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.storage.head_to_head import Meetings, head_to_head
from banakil_desktop.storage.marks import SeasonTable
from banakil_desktop.storage.progress import LadderProgress
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.screens.cafe.page import CafePage
from banakil_desktop.ui.screens.cafe.stairs import Stairs, Standing, StepLook
from banakil_desktop.ui.widgets.controls import Label, Segments, panel
from banakil_desktop.ui.widgets.faces import Face
from banakil_desktop.ui.widgets.fitting import Row
from banakil_desktop.ui.words.cafe import record_text, score_text, table_title
from banakil_desktop.ui.words.characters import regular_line, regular_name
from banakil_desktop.ui.words.text import listed, number, regular_title, translate

_RUNGS = len(LADDERS["two"])


class _Person(QWidget):
    """A regular at the chosen table."""

    def __init__(self) -> None:
        super().__init__()
        self.face = Face(56)
        self.name, self.line = Label(bold=True, wrap=True), Label(wrap=True)
        self.record = Label(role="muted", wrap=True)
        row, words = QHBoxLayout(self), QVBoxLayout()
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.face)
        row.addLayout(words, 1)
        words.setSpacing(0)
        words.addStretch()
        for label in (self.name, self.line, self.record):
            words.addWidget(label)
        words.addStretch()

    def introduce(self, regular: str, meetings: Meetings, *, partner: bool) -> None:
        title = regular_title(REGULARS[regular])
        self.face.show_portrait(regular)
        self.name.say(
            translate("Season", "Partner: {name}").format(name=title) if partner else title
        )
        self.line.say(regular_line(regular))
        self.setToolTip(regular_line(regular))
        self.record.say(record_text(meetings, as_partner=partner))
        self.record.setVisible(any(meetings.beside if partner else meetings.against))


class SeasonPage(CafePage):
    LOOK = """
    _Person QLabel, Stairs * {{ font-size: {small}px; }}
    #card {{ border-top-left-radius: 0; border-top-right-radius: 0; }}
    """

    def __init__(self, host: Host, preferences: Preferences) -> None:
        super().__init__(host, preferences)
        self.table = SeasonTable("two", 0)
        self._ladder_is_chosen = self._rung_is_chosen = False
        self._progress, self._records = LadderProgress({}), head_to_head(())
        self.ladders = Segments(tuple(LADDERS), role="table")
        self.stairs = Stairs(_RUNGS)
        self._standing = Label(role="felt")
        self._heading, self._terms = (
            Label(role="heading", wrap=True),
            Label(role="muted", wrap=True),
        )
        self._people = [_Person() for _ in range(3)]
        self._corner, self._panel = QWidget(), panel()
        self._grid, self._card = QGridLayout(self.page), QVBoxLayout(self._panel)
        self._lay_out()
        self.ladders.chosen.connect(self._choose_ladder)
        self.stairs.chosen.connect(self._choose_rung)
        self.play_button.clicked.connect(self._sit_down)
        self.setFocusProxy(self.play_button)
        self.refresh()

    @property
    def unfinished(self) -> Summary | None:
        return self._progress.in_play

    def open_at(self, table: SeasonTable | None) -> None:
        """At the step to play next: on this table's ladder, or else on the one last played."""
        self._ladder_is_chosen = table is not None and table.ladder in LADDERS
        self._rung_is_chosen = False
        if table and self._ladder_is_chosen:
            self.table = SeasonTable(table.ladder, self.table.rung)
        self.follow_record()

    def follow_record(self) -> None:
        summaries = self.host.summaries or []
        ladder, rung = self.table
        if not self._ladder_is_chosen:
            played = (
                (each.updated, table.ladder)
                for each in summaries
                if isinstance(table := each.marks.occasion, SeasonTable) and table.ladder in LADDERS
            )
            ladder = max(played, default=(None, ladder))[1]
        self._progress, self._records = self.host.progress(ladder), head_to_head(summaries)
        if not self._rung_is_chosen:
            rung = self._progress.open_rung if self._rung_in_play is None else self._rung_in_play
        self.table = SeasonTable(ladder, min(rung, _RUNGS - 1))
        self.refresh()

    @property
    def _rung_in_play(self) -> int | None:
        table = self.unfinished.marks.occasion if self.unfinished else None
        return table.rung if isinstance(table, SeasonTable) else None

    def _sit_down(self) -> None:
        if not self.host.busy:  # or the table on show may not yet be the one to play
            self.host.sit_down(self.table)

    def _choose_ladder(self, ladder: str) -> None:
        self.open_at(SeasonTable(ladder, 0))

    def _choose_rung(self, rung: int) -> None:
        self._ladder_is_chosen = self._rung_is_chosen = True
        self.table = self.table._replace(rung=rung)
        self.refresh()

    def _lay_out(self) -> None:
        # The stairs leave a corner empty, above their foot.
        lines = QVBoxLayout(self._corner)
        lines.setContentsMargins(0, 0, 0, 0)
        self.header.addWidget(self.ladders)
        lines.addLayout(self.header)
        lines.addWidget(self._standing)
        self._grid.setSpacing(0)
        self._grid.addWidget(self.stairs, 1, 0)
        self._grid.addWidget(self._panel, 2, 0)
        self._grid.setRowStretch(1, 1)
        words, people, top = QVBoxLayout(), Row(least=190), Row(least=240)
        words.setSpacing(0)
        words.addWidget(self._heading)
        words.addWidget(self._terms)
        for person in self._people:
            people.addWidget(person, 1)
        top.addLayout(words, 1)
        top.addWidget(self.resign_button)
        top.addWidget(self.play_button)
        self._card.addLayout(top)
        self._card.addLayout(people)
        self._panel.setObjectName("card")

    def fit_content(self, zoom: float, *, narrow: bool) -> None:
        across = 18 if narrow else max(round(28 * zoom), (self.width() - round(1180 * zoom)) // 2)
        down = 14 if narrow else round(22 * zoom)
        corner = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeading
        self._grid.removeWidget(self._corner)
        self._grid.addWidget(self._corner, 0 if self.stacked else 1, 0, corner)
        self.stairs.setMinimumHeight(round((130 if self.stacked else 250) * zoom))
        self._grid.setContentsMargins(across, down, across, down)
        inside = 8 if narrow else round(12 * zoom)
        self._card.setContentsMargins(inside * 3 // 2, inside, inside * 3 // 2, inside)
        self._card.setSpacing(inside * 2 // 3)
        self.play_button.setMinimumWidth(round((150 if narrow else 220) * zoom))
        side = round((44 if narrow else 72) * zoom)
        for person in self._people:
            person.face.setFixedSize(side, side)
            person.line.setHidden(narrow and self.table.ladder == "partners")

    def show_content(self) -> None:
        super().show_content()
        self.title.say(translate("Season", "The season"))
        names = {
            "two": translate("Season", "Two players"),
            "partners": translate("Season", "Partners"),
        }
        self.ladders.set_texts(translate("Season", "Ladder"), names)
        self.ladders.set_value(self.table.ladder)
        if self.host.summaries is not None:
            self._show_stairs()
            self._show_table()

    def _show_stairs(self) -> None:
        ladder, reached = self.table.ladder, self._progress.open_rung
        words = {
            Standing.WON: translate("Season", "Won"),
            Standing.OPEN: translate("Season", "Open"),
            Standing.LOCKED: translate("Season", "Locked"),
        }
        looks = []
        for rung, table in enumerate(LADDERS[ladder]):
            later = Standing.OPEN if rung == reached else Standing.LOCKED
            standing = Standing.WON if rung < reached else later
            names = listed([regular_name(each) for each in table.opponents])
            spoken = f"{table_title(SeasonTable(ladder, rung))}. {names}. {words[standing]}"
            looks.append(StepLook(table.opponents, standing, spoken))
        if reached >= _RUNGS:
            line = translate("Season", "Every table won: you are the champion of the café!")
        elif reached:
            line = translate("Season", "Tables won: {won} of {all}")
        else:
            line = translate("Season", "Win at a table to open the next.")
        line = line.format(won=number(reached), all=number(_RUNGS))
        self._standing.say(line)
        cup = StepLook((), Standing.WON if reached >= _RUNGS else Standing.LOCKED, line)
        self.stairs.show_steps([*looks, cup], self.table.rung)

    def _show_table(self) -> None:
        table = LADDERS[self.table.ladder][self.table.rung]
        self._heading.say(table_title(self.table))
        seated = [each for each in (*table.opponents, table.partner) if each]
        for place, person in enumerate(self._people):
            person.setVisible(place < len(seated))
            if place < len(seated):
                who = seated[place]
                person.introduce(who, self._records[who], partner=who == table.partner)
        terms = translate("Season", "To {target}.").format(target=number(table.target))
        state, action = self._state()
        self._terms.say(f"{terms} {state}")
        self.play_button.setText(action or translate("Season", "Locked"))
        self.play_button.setEnabled(bool(action))
        names = [person.name.text() for person in self._people[: len(seated)]]
        facts = [table_title(self.table), *names, f"{terms} {state}"]
        self.play_button.setAccessibleDescription(". ".join(facts))

    def _state(self) -> tuple[str, str]:
        """How things stand at the chosen table, and what its button does, if anything."""
        rung, progress = self.table.rung, self._progress
        if self.unfinished and self._rung_in_play is not None:
            state = (
                translate("Season", "Your match here stands at {score}.")
                if rung == self._rung_in_play
                else translate("Season", "First finish or resign your match at table {number}.")
            )
            score, place = score_text(self.unfinished.totals), number(self._rung_in_play + 1)
            return state.format(score=score, number=place), translate("Welcome", "Continue match")
        if rung > progress.open_rung:
            state = translate("Season", "Win at table {number} to open it.")
            return state.format(number=number(rung)), ""
        state = translate("Season", "No hints and no going back. You can leave and return.")
        if rung < progress.open_rung:
            return state, translate("Score", "Play again")
        if progress.losses(rung):
            return state, translate("Season", "Try again")
        return state, translate("Season", "Take your seat")
