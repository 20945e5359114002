from support.matches import play, position, sample


def test_the_log_names_the_meld_that_was_changed(launch):
    melds = [(0, "4H 5H 6H"), (0, "5S 6S JK 8S 9S")]
    match = position("7H 7S KD 4C", melds=melds)
    table = launch(play(match, "extend 0 4H 5H 6H 7H", "swap 1 7S"), show_log=True)
    (turn,) = (text for _, text in table.page.log.text.lines())
    assert turn == (
        "Layla: added 7 of hearts to 4, 5, 6 of hearts, "
        "swapped 7 of spades for the Joker in 5, 6 of spades up to 8, 9 of spades"
    )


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
