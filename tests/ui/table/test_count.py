"""A round's end on the table, played with the mouse."""

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QPainter

from banakil_desktop.controller.play.gestures import PILE
from banakil_desktop.ui.screens.score.parts import Medal
from banakil_desktop.ui.screens.score.sheet import ScoreSheet
from banakil_desktop.ui.table import people
from banakil_desktop.ui.table.count_slips import CountSlips, Step
from banakil_desktop.ui.table.decor import Decor
from support.matches import play, position, sample, traditional
from support.screens import plain

LAST_MELD, OUT = "meld 5H 6H 7H", "discard KS"
FELT = QPoint(640, 420)


def partners(*melds, **rules):
    """Layla has only to discard."""
    hands = "5H 6H 7H KS", "4C", "9D KC", "QC"
    return play(traditional(*hands, melds=melds, partnership=True, **rules), LAST_MELD)


def usual():
    return partners((0, "AS AH AD"), (1, "3S 4S 5S 6S"))


def go_out(table):
    table.drag(table.on("KS"), table.at(PILE))
    assert table.match.round.ending


def written(table, monkeypatch):
    """The words of each step of the count."""
    scene, steps, words = table.scene, {}, []
    monkeypatch.setattr(Decor, "write", lambda *args, **_: words.append(plain(args[3])))
    for piece in CountSlips(
        scene.snapshot, scene.snapshot.count, scene.layout, scene.decor
    ).pieces():
        steps.setdefault(piece.step, []).extend(words)
        words.clear()
    return {step: " ".join(steps[step]) for step in sorted(steps)}


def test_the_count_follows_the_steps_of_the_rules(launch, monkeypatch):
    assert written(launch(play(usual(), OUT)), monkeypatch) == {
        Step.MELDS: "Melds +6½ Melds +2",
        Step.HANDS: "In hand −½ No meld −20 No meld −20",
        Step.BONUS: "Going out +20",
        Step.PLAYERS: "+26½ +1½ −20 −20",
        Step.SIDES: "Layla +26½ Sami +1½ Nour −20",
        Step.CROSSING: "Less Khaled’s −20 +20",
        Step.ROUNDING: "Rounded up +½ Rounded up +½",
        Step.SUMS: "Us +27 Them +2",
        Step.TO_THE_SCORE: "+27 +2",
    }


@pytest.mark.parametrize("language", ["en", "ar"])
def test_no_word_or_figure_of_the_count_is_cut_short(launch, monkeypatch, language):
    table, drawn = launch(sample("traditional/finished-partners"), language=language), []
    monkeypatch.setattr(QPainter, "drawText", lambda *args: drawn.append(plain(args[-1])))
    for size in (QSize(900, 472), QSize(1280, 612), QSize(1920, 1052)):
        table.scene.fit(size, 1, sharp=False)
    assert drawn.count("+43½") == 6 and not [text for text in drawn if "…" in text]


def test_someone_playing_alone_is_rounded_on_their_own_slip(launch, monkeypatch):
    match = traditional("5H 6H 7H KS", "JK 4C", melds=[(0, "AS AH AD")])
    steps = written(launch(play(match, LAST_MELD, OUT)), monkeypatch)
    assert (steps[Step.ROUNDING], steps[Step.SUMS]) == ("Rounded up +½", "+27 −20")


def test_a_doubled_damoon_without_a_count_lists_no_cards(launch, monkeypatch):
    match = position("5H 6H 7H KS", damoon_doubles=True, damoon_counts_cards=False)
    steps = written(launch(play(match, LAST_MELD, OUT)), monkeypatch)
    assert (steps[Step.MELDS], steps[Step.BONUS]) == ("", "Damoon, doubled +102")


def test_a_damoon_that_scores_as_going_out_says_why(launch, monkeypatch):
    remarks = []
    monkeypatch.setattr(
        "banakil_desktop.ui.table.count_slips._height_of",
        lambda text, *_: remarks.append(text) or 9,
    )
    launch(play(partners((1, "3S 4S 5S")), OUT))
    assert "No Damoon score: an opponent had a meld." in remarks


def test_nothing_on_the_table_moves_when_the_round_ends(launch):
    table = launch(usual(), show_log=True)
    before = table.scene.layout
    go_out(table)
    after = table.scene.layout
    assert (after.stock, after.pile, after.melds) == (before.stock, before.pile, before.melds)
    assert after.chairs == before.chairs
    assert all(after.held[seat].holds(*before.held[seat].centre) for seat in (1, 2, 3))


def test_the_partners_score_crosses_before_the_totals_move_and_a_click_skips(launch, monkeypatch):
    table, shown = launch(usual(), speed="slow"), []
    go_out(table)
    show, layout = table.page.count_show, table.scene.layout
    monkeypatch.setattr(table.scene, "show_score", lambda totals, _: shown.append(totals))
    (flying,) = (p.item for p, _ in show._pieces if p.step is Step.CROSSING and p.origin)
    path = []
    for hundredth in range(80):
        show.setCurrentTime(show.duration() * hundredth // 100)
        path += [flying.sceneBoundingRect().center().toTuple()] * (flying.opacity() > 0)
    assert layout.notes(2).grown(30).holds(*path[0])
    assert layout.regions.ledgers[1].holds(*path[-1])
    assert show.playing and not shown
    table.click(FELT)
    assert not show.playing and shown == [[27, 2]]


def test_escape_skips_the_count(launch):
    table = launch(usual(), speed="slow")
    go_out(table)
    assert table.page.count_show.playing
    table.key(Qt.Key.Key_Escape)
    assert not table.page.count_show.playing


def test_with_reduced_motion_the_count_is_whole_at_once(launch):
    table = launch(usual(), speed="normal", reduced_motion=True)
    go_out(table)
    show = table.page.count_show
    assert not show.playing and {piece.item.opacity() for piece, _ in show._pieces} == {1}


@pytest.mark.parametrize("won", [True, False])
def test_only_a_won_match_has_a_trophy(launch, monkeypatch, won):
    medals, medal = [], people._medal
    monkeypatch.setattr(people, "_medal", lambda *args: medals.append(args[-1]) or medal(*args))
    melds = [(0, "AS AH AD"), (1, "3S 4S 5S")] + [(1, "9S TS JS QS JK")] * (not won)
    table = launch(position("KS", "4C", melds=melds, target=5, out_bonus=2), speed="fast")
    go_out(table)
    table.page.count_show.skip()
    celebration = table.page.celebration
    assert table.match.winner == (0 if won else 1)
    assert any(medals) == won == (celebration.state() is celebration.State.Running)
    assert bool(ScoreSheet(table.match, table.window).findChildren(Medal)) == won
