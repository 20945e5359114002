import pytest

from support.computer import planned
from support.matches import position


@pytest.mark.parametrize(
    ("hand", "pile", "plan"),
    [
        ("5H 6H 9S KS KD", "7H", ["take 1", "meld 5H 6H 7H", "discard 9S"]),
        ("5H 6H 9S KS KD", "7H 8C", ["draw"]),
        ("5H 6H 7H 9S KS KD", "4C", ["draw"]),
    ],
)
def test_it_takes_only_the_top_card_and_only_to_lay_more(hand, pile, plan):
    assert planned(position(hand, pile=pile, phase="draw"), "medium") == plan


@pytest.mark.parametrize(
    ("hand", "melds", "discard"),
    [
        ("5H 6H 9S JS", [], "9S"),  # a neighbour counts for more than a card two ranks away
        ("AH AS 9D JD", [], "9D"),  # and so does an Ace of another suit
        ("4C KD", [], "KD"),  # ties go to the card worth more
        ("4C 4C KD", [], "4C"),  # a duplicate counts against a card
        ("4C KD", [(0, "9D TD JD")], "4C"),  # its side's melds count
        ("4C KD", [(1, "9D TD JD")], "KD"),  # an opponent's do not
        ("2C 4C", [], "4C"),  # a wild goes last
        ("3C 4C 2H 2D 9S", [], "9S"),
    ],
)
def test_it_discards_the_least_connected_card(hand, melds, discard):
    assert planned(position(hand, melds=melds), "medium")[-1] == f"discard {discard}"
