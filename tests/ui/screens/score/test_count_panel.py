from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from banakil_desktop.engine.seats import Seat
from banakil_desktop.ui.screens.score.count_panel import CountPanel
from support.matches import play, position, sample, traditional
from support.screens import (
    click,
    cut_off,
    dressed,
    opened,
    plain,
    press,
    tab_stops,
    unnamed,
    words_on,
)

OUT = ("meld 5H 6H 7H", "discard KS")


@pytest.fixture
def count(qtbot):
    with dressed():
        yield lambda match: opened(qtbot, CountPanel(match))


def test_going_out_is_itemised_for_each_side(count):
    panel = count(play(position("5H 6H 7H KS", "JK 4C", melds=[(0, "AS AH AD")]), *OUT))
    assert " | ".join(filter(None, words_on(panel))) == (
        "Round 1 | Layla went out"
        " | Layla | +26½ | Melds | +6½ | Going out | +20"
        " | Total | 26½ of 150"
        " | Sami | −4½ | Cards left in hand | −4½ | Total | −4½ of 150"
    )
    assert "Sami: −4½, making −4½ of 150" in plain(panel.spoken())


def partners(*melds):
    hands = "5H 6H 7H KS", "4C", "9D KC", "QC"
    return play(traditional(*hands, melds=melds, partnership=True), *OUT)


def test_each_partner_is_counted_alone_and_the_winners_partner_crosses_over(count):
    panel = count(partners((0, "AS AH AD"), (1, "3S 4S 5S 6S")))
    assert " | ".join(filter(None, words_on(panel))) == (
        "Round 1 | Layla went out"
        " | Layla and Khaled | +27"
        " | Layla | +26½ | Melds | +6½ | Going out | +20"
        " | Khaled | (−20) | No meld | −20 | Taken off the other side’s score."
        " | Rounded up | +½ | Total | 27 of 150"
        " | Sami and Nour | +2"
        " | Sami | +1½ | Melds | +2 | Cards left in hand | −½"
        " | Nour | −20 | No meld | −20"
        " | Less Khaled’s −20 | +20 | Rounded up | +½ | Total | 2 of 150"
    )
    assert "Nour −20. No meld −20. Less Khaled’s −20 +20" in plain(panel.spoken())


def test_a_damoon_that_scores_as_going_out_says_why(count):
    remark = "No Damoon score: an opponent had a meld."
    assert {"Going out", remark} <= set(words_on(count(partners((1, "3S 4S 5S")))))
    assert {"Damoon", "+40"} <= set(words := words_on(count(partners()))) and remark not in words


def test_a_doubled_damoon_without_a_count_lists_no_cards(count):
    match = position("5H 6H 7H KS", damoon_doubles=True, damoon_counts_cards=False)
    words = words_on(count(play(match, *OUT)))
    assert {"Damoon!", "Damoon, doubled", "+102"} <= set(words) and "Melds" not in words


@pytest.mark.parametrize(
    ("rule", "title"), [("void", "The stock ran out: no score"), ("count", "The stock ran out")]
)
def test_the_stock_running_out_says_whether_it_scores(count, rule, title):
    match = position("5H 9S", stock="QD", phase="draw", stock_out=rule)
    words = words_on(count(play(match, "draw", "discard QD")))
    assert title in words and ("Cards left in hand" in words) == (rule == "count")


def test_a_shared_lead_at_the_target_is_explained(count):
    melds = [(0, "9S TS JS"), (1, "9H TH JH")]
    match = position("5H", "5C", melds=melds, stock="QD", phase="draw", stock_out="count", target=2)
    panel = count(play(match, "draw", "discard QD"))
    assert "The lead is shared, so another round decides." in words_on(panel)
    assert panel.main_button.text() == "Next round"


def test_enter_deals_the_next_round_or_plays_again(qtbot, count):
    won = sample("finished-modern")
    between = count(won.at(0, len(won.rounds[0].history)))
    between.setFocus()
    with qtbot.waitSignal(between.next_requested), qtbot.assertNotEmitted(between.again_requested):
        press(Qt.Key.Key_Return)
    last = count(won)
    assert words_on(last)[:2] == ["Winners of the match", "Sami and Nour"]
    last.setFocus()
    assert not unnamed(tab_stops())
    with qtbot.waitSignal(last.again_requested), qtbot.assertNotEmitted(last.next_requested):
        press(Qt.Key.Key_Return)


def test_review_is_offered_only_when_a_person_played(qtbot, count):
    played = count(play(position("5H 6H 7H KS"), *OUT))
    with qtbot.waitSignals([played.review_requested, played.sheet_requested]):
        click(played.review_button)
        click(played.sheet_button)
    watched = count(play(position("5H 6H 7H KS", players=["easy", "hard"]), *OUT))
    assert not watched.review_button.isVisible()


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("name", ["finished-modern", "finished-three-players"])
def test_long_names_fit_and_the_size_hint_needs_no_scrolling(qtbot, language, name):
    match = sample(name)
    match = replace(match, seats=tuple(Seat("W" * 200, seat.player) for seat in match.seats))
    with dressed(language):
        panel = CountPanel(match)
        opened(qtbot, panel, panel.sizeHint())
        assert not cut_off(panel)
        assert panel.findChild(QScrollArea).verticalScrollBar().maximum() == 0
        panel.resize(300, 300)
        assert not cut_off(panel) and panel.size().toTuple() == (300, 300)
