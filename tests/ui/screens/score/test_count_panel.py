import pytest
from PySide6.QtCore import Qt

from banakil_desktop.ui.screens.score.count_panel import CountPanel
from support.matches import play, position, sample, traditional
from support.screens import (
    click,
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


def test_the_whole_count_is_spoken(count):
    hands, melds = ("5H 6H 7H KS", "4C", "9D KC", "QC"), [(0, "AS AH AD"), (1, "3S 4S 5S 6S")]
    panel = count(play(traditional(*hands, melds=melds, partnership=True), *OUT))
    assert plain(panel.spoken()) == (
        "Layla went out. Layla and Khaled: 27, making 27 of 150"
        ". Layla +26½. Melds +6½. Going out +20"
        ". Khaled −20. No meld −20. Taken off the other side’s score. Rounded up +½"
        ". Sami and Nour: 2, making 2 of 150. Sami +1½. Melds +2. Cards left in hand −½"
        ". Nour −20. No meld −20. Less Khaled’s −20 +20. Rounded up +½"
    )


@pytest.mark.parametrize(
    ("rule", "title"), [("void", "The stock ran out: no score"), ("count", "The stock ran out")]
)
def test_the_stock_running_out_says_whether_it_scores(count, rule, title):
    match = position("5H 9S", stock="QD", phase="draw", stock_out=rule)
    said = count(play(match, "draw", "discard QD")).spoken()
    assert said.startswith(f"{title}.") and ("Cards left in hand" in said) == (rule == "count")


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
    assert plain(last.spoken()).endswith("Winners of the match: Sami and Nour")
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
