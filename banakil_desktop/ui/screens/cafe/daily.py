"""The daily deal: a calendar, and the day chosen in it."""

from dataclasses import replace
from datetime import date

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from banakil_desktop.characters import portraits_at
from banakil_desktop.controller.cafe import daily
from banakil_desktop.controller.cafe.expert_scores import ExpertScores
from banakil_desktop.controller.cafe.host import Host, today
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.storage.marks import DailyDeal
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.art.portraits import Mood
from banakil_desktop.ui.screens.cafe.calendar import Calendar, as_date
from banakil_desktop.ui.screens.cafe.comparison import ResultCard
from banakil_desktop.ui.screens.cafe.invitation import Invitation
from banakil_desktop.ui.screens.cafe.page import CafePage
from banakil_desktop.ui.widgets.announcer import Rank, announce
from banakil_desktop.ui.widgets.controls import Button, Label, OnceButton, panel
from banakil_desktop.ui.words import cafe as words
from banakil_desktop.ui.words.characters import regular_name
from banakil_desktop.ui.words.text import number, short_name, translate

_BODY = QSize(960, 520)


class DailyPage(CafePage):
    LOOK = """
    #lead {{ font-size: {large}px; font-weight: 700; color: palette(accent); }}
    """

    own_replay_requested = Signal(str)  # a match's id
    replay_requested = Signal(object)  # the Expert's Match

    def __init__(self, host: Host, preferences: Preferences) -> None:
        super().__init__(host, preferences)
        self.experts = ExpertScores(self)
        self._attempts: dict[date, Summary] = {}
        self._heading, self._line = Label(role="heading"), Label(wrap=True)
        self._note, self._missed = Label(role="muted", wrap=True), Label(role="muted", wrap=True)
        self._verdict = Label(role="heading", wrap=True)
        self._invitation = Invitation()
        self.own, self.expert = ResultCard(), ResultCard()
        self.copy_button, self.again_button = OnceButton(role="gold"), Button()
        self.calendar = Calendar()
        self._body, self._panels = QWidget(), (panel(), panel())
        self._lay_out()
        self.calendar.days.selectionChanged.connect(self.refresh)
        self.experts.changed.connect(self.refresh)
        for button in (self.play_button, self.again_button):
            button.clicked.connect(lambda: host.sit_down(DailyDeal(self.day)))
        self.copy_button.clicked.connect(self._copy)
        self.own.replay_button.clicked.connect(
            lambda: self.own_replay_requested.emit(self._attempts[self.day].id)
        )
        self.expert.replay_button.clicked.connect(self._replay_expert)
        self.setFocusProxy(self.play_button)
        self.open_at(None)

    @property
    def day(self) -> date:
        return as_date(self.calendar.days.selectedDate())

    @property
    def unfinished(self) -> Summary | None:
        attempt = self._attempts.get(self.day)
        return attempt if attempt and not attempt.is_over else None

    def open_at(self, day: date | None) -> None:
        """By default, today."""
        days = self.calendar.days
        days.setMaximumDate(words.qt_date(today()))
        days.setSelectedDate(words.qt_date(day or today()))
        days.showSelectedDate()
        self.follow_record()

    def follow_record(self) -> None:
        self._attempts = self.host.days
        self.refresh()

    def _lay_out(self) -> None:
        cards, buttons = QHBoxLayout(), QHBoxLayout()
        for part in (self._invitation, self.own, self.expert):
            cards.addWidget(part, 1)
        for main, other in (
            (self.play_button, self.resign_button),
            (self.copy_button, self.again_button),
        ):
            buttons.addWidget(main, 1)
            buttons.addWidget(other)
        day, month = (QVBoxLayout(each) for each in self._panels)
        for label in (self._heading, self._line, self._verdict, self._note, self._missed):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        day.addWidget(self._heading)
        day.addLayout(cards, 1)
        day.addWidget(self._line)
        day.addWidget(self._verdict)
        day.addWidget(self._note)
        day.addLayout(buttons)
        month.addWidget(self.calendar, 1)
        month.addWidget(self._missed)
        self._columns = QHBoxLayout()
        self._columns.addWidget(self._panels[0], 6)
        self._columns.addWidget(self._panels[1], 5)
        self.header.addStretch()
        body = QVBoxLayout(self._body)
        body.setContentsMargins(0, 0, 0, 0)
        body.addLayout(self.header)
        body.addLayout(self._columns, 1)
        page = QHBoxLayout(self.page)
        page.setContentsMargins(18, 14, 18, 16)
        page.addWidget(self._body)

    def fit_content(self, zoom: float, *, narrow: bool) -> None:
        ways = QHBoxLayout.Direction
        self._columns.setDirection(ways.TopToBottom if self.stacked else ways.LeftToRight)
        self._body.setMaximumSize(QSize(_BODY.width(), _BODY.height() * (1 + self.stacked)) * zoom)
        self._invitation.setMinimumHeight(round(70 * zoom))
        self.calendar.days.setMinimumHeight(round(220 * zoom))
        self._columns.setSpacing(10 if narrow else round(20 * zoom))
        margin = 8 if narrow else round(16 * zoom)
        for each in self._panels:
            each.setContentsMargins(margin, margin // 2, margin, margin // 2)
        for card in (self.own, self.expert):
            side = round((40 if narrow else 96) * zoom)
            card.face.setFixedSize(side, side)

    def show_content(self) -> None:
        super().show_content()
        self.title.say(translate("Daily", "The daily deal"))
        self._missed.say(translate("Daily", "Missed a day? Choose it, and play it now."))
        self.calendar.show_attempts(self._attempts)
        self._heading.say(words.day_name(self.day))
        attempt = self._attempts.get(self.day)
        is_over = attempt is not None and attempt.is_over
        had_focus = self.play_button.hasFocus()
        for part in (self.own, self.expert, self._verdict, self.copy_button, self.again_button):
            part.setVisible(is_over)
        for other in (self._invitation, self._line, self.play_button):
            other.setVisible(not is_over)
        if attempt and is_over:
            self._show_result(attempt)
        elif self.host.summaries is not None:
            self._invite()
        main = self.copy_button if is_over else self.play_button
        line = self._verdict if is_over else self._line
        summary = f"{self._heading.text()}. {line.text()}"
        main.setAccessibleDescription(summary)
        if self.calendar.days.hasFocus():  # its cells say only their numbers
            announce(self, summary, Rank.PROMPT)
        self.setFocusProxy(main if main.isEnabled() else self.again_button)
        if had_focus:
            self.setFocus()

    def _invite(self) -> None:
        host = daily.host_of(self.day).id
        self._invitation.portrait, self._invitation.theme = host, self.theme
        self._invitation.update()
        line = translate(
            "Daily", "Three rounds against {name}. Everyone who plays this day gets the same cards."
        )
        self._line.say(line.format(name=regular_name(host)))
        if self.unfinished:
            note = translate("Daily", "You are in round {round}, at {score}.").format(
                round=number(self.unfinished.round_number),
                score=words.score_text(self.unfinished.totals),
            )
            self.play_button.setText(translate("Welcome", "Continue match"))
        else:
            note = translate(
                "Daily",
                "Only your first attempt counts, with no hints. Then see what the Expert scored.",
            )
        self._note.say(note)

    def _show_result(self, attempt: Summary) -> None:
        if self.isVisible():
            self.experts.ask(self.day)
        experts, resigned = self.experts.matches.get(self.day), attempt.marks.resigned
        moods: tuple[Mood, Mood] = ("calm", "calm")
        verdict = ""
        if experts and not resigned:
            verdict = words.verdict_text(attempt.totals, experts.totals)
            ahead = words.lead_of(attempt.totals) >= words.lead_of(experts.totals)
            moods = ("pleased", "rueful") if ahead else ("calm", "pleased")
        self._verdict.say(verdict)
        note = translate("Daily", "The lead over {name}, from the same seat with the same cards.")
        note = note.format(name=regular_name(daily.host_of(self.day).id))
        self._note.say(words.known_deal_text() if attempt.marks.known_deal else note)

        name, portrait = short_name(attempt.seats[0]), portraits_at(attempt.seats)[0]
        self.own.show_player(name, portrait, moods[0], translate("Daily", "Replay mine"))
        rounds = [each.points for each in attempt.results]
        self.own.show_rounds(rounds, translate("Daily", "Resigned") if resigned else "")
        name, portrait = translate("Daily", "The Expert"), portraits_at([daily.EXPERT])[0]
        self.expert.show_player(name, portrait, moods[1], translate("Daily", "See how"))
        if experts:
            self.expert.show_rounds([each.points or () for each in experts.rounds])
        elif self.experts.failed == self.day:
            self.expert.show_rounds((), translate("Daily", "No result. Open this page again."))
        else:
            self.expert.show_rounds((), translate("Daily", "Playing your cards…"))

        self.copy_button.setText(translate("Daily", "Copy my result"))
        self.copy_button.setEnabled(not resigned)
        self.again_button.setText(translate("Daily", "Practise"))
        self.again_button.setToolTip(translate("Daily", "Play these cards again. It won’t count."))

    def _copy(self) -> None:
        experts = self.experts.matches.get(self.day)
        totals = experts.totals if experts else None
        line = words.result_line(self.day, self._attempts[self.day], totals)
        QGuiApplication.clipboard().setText(line)
        self.copy_button.setText(translate("Daily", "Copied"))

    def _replay_expert(self) -> None:
        match = self.experts.matches[self.day]
        expert = match.seats[0]._replace(name=translate("Daily", "The Expert"))
        self.replay_requested.emit(replace(match, seats=(expert, *match.seats[1:])))

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self.experts.stop()
