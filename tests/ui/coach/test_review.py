from PySide6.QtCore import Qt

from banakil_desktop.controller.coach import review
from support.matches import play, position

Key = Qt.Key


def blundered(players=None):
    """Seat 0 could go out in its first turn, but throws a Joker."""
    start = position(
        "5H 6H 9S TS JS JK", "9D 4C QC KH", stock="KD 4S 8D", phase="draw", players=players
    )
    return play(start, "draw", "discard JK", "draw", "discard 4S", "draw", "discard KD")


def await_findings(table):
    page = table.window.page
    table.wait(lambda: not page.review.busy)
    return page


def test_the_costliest_turn_is_on_the_table_with_both_moves_and_the_reason(launch):
    table = launch(blundered(), size=(1024, 540))
    table.push(table.page.count.review_button)
    page = await_findings(table)
    findings = page.findings
    assert (findings.graph.current, next(iter(findings.worst))) == (0, 0)
    assert not page.played.marked and "could have gone out" in page.scene.prompt[0]
    assert len(page.better.marked.cards) == 6
    *_, way_out, discard = findings.faults.buttons
    assert way_out.isChecked() and discard.text().startswith("The discard")
    discard.setFocus()
    table.key(Key.Key_Space)
    assert str(page.played.marked.move) == "discard JK"
    assert "keeps Joker in hand" in page.scene.prompt[0].replace("\u2066", "").replace("\u2069", "")
    assert not page.seat_box.isVisible()
    assert not page.scene.snapshot.seats[1].is_open
    findings.setFocus()
    table.key(Key.Key_Right)
    assert "turn 2" in findings.title.text()
    table.push(findings.way_out_button)
    assert "turn 1" in findings.title.text()
    table.click(findings.graph.mapTo(page, findings.graph.column(1).center().toPoint()))
    assert not findings.worst[0].isChecked()
    table.click(findings.graph.mapTo(page, findings.graph.column(0).center().toPoint()))
    assert findings.worst[0].isChecked()
    assert len(list((table.home / "reviews").iterdir())) == 1
    table.push(page.practice_button)
    assert (table.window.page, table.moves) == (table.page, ["draw"])


def test_each_person_can_be_reviewed_in_either_language(launch):
    table = launch(blundered(["human", "human"]))
    table.key(Key.Key_F4)
    page = table.window.page
    page.seat_box.setFocus()
    table.key(Key.Key_Down)
    await_findings(table)
    assert [str(turn.played[-1]) for turn in page.review.turns] == ["discard 4S"]
    assert page.scene.snapshot.bottom == 1
    table.key(Key.Key_F8)
    table.wait(lambda: "الجولة" in page.findings.title.text())


def test_cancel_stops_the_work_and_returns_to_the_table(launch):
    table = launch(blundered())
    table.window.menu_actions["review"].trigger()
    page = table.window.page
    assert page.review.busy
    page.cancel_button.click()
    assert (page.review.busy, table.window.page) == (False, table.page)


def test_a_failure_is_told_and_can_be_tried_again(launch, monkeypatch):
    table = launch(blundered())
    with monkeypatch.context() as patch:
        patch.setattr(review, "review_rounds", divmod)
        table.key(Key.Key_F4)
    page = await_findings(table)
    assert "could not be finished" in page.notice.text()
    table.push(page.retry_button)
    assert len(await_findings(table).review.turns) == 2
