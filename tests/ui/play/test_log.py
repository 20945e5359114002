import re

from support.matches import play, position, sample


def test_the_log_names_the_meld_that_was_changed(launch):
    melds = [(0, "4H 5H 6H"), (0, "5S 6S JK 8S 9S")]
    match = position("7H 7S KD 4C", melds=melds)
    table = launch(play(match, "extend 0 4H 5H 6H 7H", "swap 1 7S"), show_log=True)
    log = table.page.log.text
    assert re.findall(r"\w+", log.toPlainText())[1:] == [
        *("added", "7", "to", "4", "5", "6"),
        *("swapped", "7", "for", "the", "Joker", "in", "5", "6", "8", "9"),
    ]


def test_the_log_stays_at_its_newest_line(launch):
    table = launch(sample("long-pile"), show_log=True, size=(1280, 800))
    bar = table.page.log.text.verticalScrollBar()
    table.wait(lambda: bar.value() == bar.maximum() > 0)
    before = bar.maximum()
    table.window.resize(1000, 520)
    table.settle()
    assert bar.value() == bar.maximum() > before
    bar.setValue(0)
    table.key("d")
    assert bar.value() == bar.maximum()
