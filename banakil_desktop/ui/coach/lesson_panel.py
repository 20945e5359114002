"""A lesson's text and buttons beside the table, and the list of lessons."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QProgressBar,
    QVBoxLayout,
    QWidget,
)

from banakil_desktop.characters import GENDERS
from banakil_desktop.controller.coach.lessons import Lesson, all_lessons
from banakil_desktop.controller.play.gestures import Moves
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.engine.round import Round
from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.coach.exercise_panel import ExercisePanel
from banakil_desktop.ui.widgets.controls import Button, Label, OnceButton, Segments, fit_dialog
from banakil_desktop.ui.widgets.fitting import Row, page_of
from banakil_desktop.ui.words.characters import address_texts
from banakil_desktop.ui.words.language import is_arabic
from banakil_desktop.ui.words.lessons import afterword, lesson_text
from banakil_desktop.ui.words.text import number, translate


class LessonPanel(ExercisePanel):
    def __init__(self, lesson: Lesson) -> None:
        place, count = all_lessons().index(lesson) + 1, len(all_lessons())
        where = translate("Lessons", "Lesson {number} of {count}")
        super().__init__(
            where.format(number=number(place), count=number(count)),
            lesson_text(lesson, "title"),
            to_list=translate("Lessons", "All lessons"),
            to_leave=translate("Lessons", "Leave the lessons"),
        )
        self._lesson = lesson
        self.retry_button = Button(translate("Lessons", "Retry"))
        self.skip_button = OnceButton(translate("Lessons", "Skip"))
        onward, last = translate("Lessons", "Next"), translate("Lessons", "Play an easy match")
        self.next_button = Button(last if place == count else onward, "primary")
        self.add_row(self.retry_button, self.skip_button, self.next_button, stretched=3)

    def show_progress(self, state: Round, route: Moves | None) -> None:
        lesson, met = self._lesson, route == ()
        text = afterword(lesson, state) if met else lesson_text(lesson, "teaching")
        self.text.set_sentence(text.replace("\n", "\n\n"))
        if met:
            self.status.say(translate("Lessons", "Well done! Goal met."))
        else:
            goal = translate("Lessons", "Goal: {goal}")
            self.status.say(goal.format(goal=lesson_text(lesson, "goal")))
        self.next_button.setVisible(met)
        self.skip_button.setVisible(not met)


class LessonList(QDialog):
    chosen = Signal(object)  # a Lesson

    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        done = preferences.settings.lessons_done
        self.setWindowTitle(translate("Lessons", "Lessons"))
        lessons = all_lessons()
        finished = sum(lesson.name in done for lesson in lessons)
        tally = translate("Lessons", "{done} of {count} done").format(
            done=number(finished), count=number(len(lessons))
        )
        bar = QProgressBar(maximum=len(lessons), value=finished, textVisible=False)
        bar.setFixedHeight(10)
        bar.setAccessibleName(tally)
        self.list = QListWidget()
        self.list.setAccessibleName(self.windowTitle())
        for place, lesson in enumerate(lessons, 1):
            self.list.addItem(self._item(place, lesson, lesson.name in done))
        self.list.setCurrentRow(
            next((n for n, lesson in enumerate(lessons) if lesson.name not in done), 0)
        )
        self.list.itemDoubleClicked.connect(self.accept)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.start_button = Button(translate("Lessons", "Start the lesson"), "primary")
        buttons.addButton(self.start_button, QDialogButtonBox.ButtonRole.AcceptRole)
        self.start_button.setDefault(True)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(self._announce)
        column = QVBoxLayout(page_of(self))
        column.setContentsMargins(18, 14, 18, 16)
        column.setSpacing(8)
        column.addWidget(Label(translate("Lessons", "Banakil in ten minutes"), "title", wrap=True))
        for widget in (Label(tally, "muted"), bar, self.list):
            column.addWidget(widget)
        if is_arabic():  # a newcomer comes here before the Settings
            column.addLayout(self._address_row(preferences))
        column.addWidget(buttons)
        fit_dialog(self, 440, 500)

    def _address_row(self, preferences: Preferences) -> QHBoxLayout:
        question, answers = address_texts()
        self.gender = Segments(GENDERS)
        self.gender.set_texts(question, answers)
        self.gender.set_value(preferences.settings.gender)
        self.gender.chosen.connect(lambda gender: preferences.change(gender=gender))
        row = Row()
        row.addWidget(Label(question))
        row.addWidget(self.gender, 1)
        return row

    def _item(self, place: int, lesson: Lesson, is_done: bool) -> QListWidgetItem:
        title = translate("Lessons", "{number}. {title}").format(
            number=number(place), title=lesson_text(lesson, "title")
        )
        blank = QPixmap(24, 24)
        blank.fill(Qt.GlobalColor.transparent)
        tick = icon("check", self.palette().accent().color())
        item = QListWidgetItem(tick if is_done else QIcon(blank), title)
        if is_done:
            spoken = translate("Lessons", "{title}: done").format(title=title)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        return item

    def _announce(self) -> None:
        self.chosen.emit(all_lessons()[self.list.currentRow()])
