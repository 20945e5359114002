import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QScrollArea

from banakil_desktop.controller.coach.lessons import all_lessons
from banakil_desktop.engine import parse_move
from banakil_desktop.ui.coach.lesson_panel import LessonList
from banakil_desktop.ui.table.decor import Tone
from support.matches import sample
from support.screens import plain


def open_lesson(table, name=None):
    table.window.commands["lessons"].trigger()
    dialog = table.dialog(LessonList)
    if name:
        dialog.list.setCurrentRow([lesson.name for lesson in all_lessons()].index(name))
    QTest.mouseClick(dialog.start_button, Qt.MouseButton.LeftButton)
    table.activate()
    table.settle()
    return table.window.coach.tutor


def make(table, *moves):
    for move in moves:
        table.make(parse_move(move), by_drag=True)


def fits(table, panel):
    table.settle()
    return panel.findChild(QScrollArea).verticalScrollBar().maximum() == 0


@pytest.mark.parametrize(("language", "by_drag"), [("en", False), ("ar", True)])
def test_every_lesson_is_played_through_by_following_its_arrows(launch, language, by_drag):
    table = launch(size=(1024, 540), language=language)
    tutor, marks = open_lesson(table), table.window.coach.marks
    for lesson in all_lessons():
        assert tutor.lesson is lesson
        assert fits(table, tutor.panel)
        for move in lesson.solution:
            assert marks.cue.move == move
            assert not tutor.panel.next_button.isVisible()
            table.make(move, by_drag)
        assert marks.cue is None
        assert "{" not in tutor.panel.text.sentence
        assert fits(table, tutor.panel)
        table.push(tutor.panel.next_button)
        table.settle()
    assert table.window.page is table.window.welcome
    assert not table.window.welcome.offer.isVisible()
    assert table.window.preferences.settings.lessons_done == tuple(n.name for n in all_lessons())
    assert not list(table.home.rglob("*.banakil"))


def test_another_way_to_the_goal_is_guided_and_accepted(launch):
    table = launch()
    tutor = open_lesson(table, "damoon")
    make(table, "draw", "meld AS AD AC")
    assert table.prompt == "Select 4♠ 5♠ 6♠, then click “New meld”."
    make(table, "meld 9H TH 2C QH", "meld 4S 5S 6S", "discard 8D")
    assert tutor.panel.next_button.isVisible()
    assert all(figure in plain(tutor.panel.text.sentence) for figure in ("count 11", "scores 40"))


def test_a_dead_end_is_told_and_can_be_undone_retried_or_skipped(launch):
    table = launch()
    tutor = open_lesson(table, "pile")
    make(table, "draw")
    assert "out of reach" in table.prompt
    assert table.scene.prompt[1] is Tone.WARNING
    assert not table.window.commands["hint"].isEnabled()
    table.tool("undo")
    assert table.prompt == "Click 7♥ in the pile to take it and all above it."
    make(table, "take 2")
    table.push(tutor.panel.retry_button)
    assert table.moves == []
    table.push(tutor.panel.skip_button, times=2)
    assert tutor.lesson.name == "two"
    assert table.window.preferences.settings.lessons_done == ()


def test_hint_plays_the_lessons_move_and_is_not_counted(launch):
    table = launch()
    open_lesson(table, "pile")
    table.tool("hint")
    assert (table.moves, table.game.saved.hints_used) == (["take 3"], 0)


def test_the_list_shows_progress_and_offers_the_first_lesson_not_done(launch):
    table = launch(lessons_done=("turn", "runs", "pile"))
    assert open_lesson(table).lesson.name == "sets"


def test_someone_who_did_the_first_releases_lessons_is_offered_only_the_new_ones(launch):
    done = ("turn", "runs", "sets", "pile", "two", "joker", "partner", "damoon")
    assert {lesson.name for lesson in all_lessons()} - set(done) == {"wilds", "no-meld"}
    assert open_lesson(launch(lessons_done=done)).lesson.name == "wilds"


def test_leaving_returns_to_the_match_as_it_was(launch):
    table = launch(sample("finished-modern").at(2, 24), show_tracker=True)
    saved, coach = table.game.saved, table.window.coach
    tutor = open_lesson(table)
    assert not coach.tracker.isVisible()
    table.key(Qt.Key.Key_F8)
    table.wait(lambda: "البناكل" in tutor.panel.text.sentence)
    assert table.prompt == "انقر الرزمة لتسحب ورقة."
    table.push(tutor.panel.leave_button)
    assert (table.game.saved.id, table.match.position) == (saved.id, saved.match.position)
    assert (tutor.panel, coach.marks.cue) == (None, None)
    assert coach.tracker.isVisible()
