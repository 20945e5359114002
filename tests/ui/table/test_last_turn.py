from banakil_desktop.engine.cards import format_cards
from banakil_desktop.ui.table.last_turn import turn_slip
from banakil_desktop.ui.words.grammar import Doer
from banakil_desktop.ui.words.moves import turn_parts
from support.matches import play, position

MELDS = ("3H 4H 5H 6H 7H 8H 9H TH", "7C 8C 9C", "AS AH AD", "9D TD JD", "3S 3D 3C", "9S TS JS")


def busy_turn():
    hands = " ".join(MELDS) + " 4D QD KS 5C", "4C", "5D", "6D"
    match = position(*hands, melds=[(0, "3D JK 5D")], phase="draw")
    laying = (f"meld {cards}" for cards in MELDS)
    return play(match, "take 1", *laying, "swap 0 4D", "extend 4 9D TD JD QD", "discard KS")


def test_no_meld_is_left_out_of_a_turn(qapp):
    done = [
        (deed.caption, format_cards(deed.cards))
        for deed in turn_parts(busy_turn().round.history, Doer.HE)
    ]
    assert done == [
        ("Took", "8C"),
        *(("Laid", cards) for cards in MELDS),
        ("Swapped", "4D JK"),
        ("Added", "QD"),
        ("Threw", "KS"),
    ]


def test_the_busiest_turn_keeps_to_its_seat(launch):
    scene = launch(busy_turn(), size=(900, 500), speed="slow").scene
    turn, edge = scene.snapshot.seats[0].last_turn, scene.layout.chairs[0].edge
    (slip,) = turn_slip(turn, Doer.HE, scene.layout.notes(0), edge, scene.decor, scene.look.deck)
    room = scene.layout.notes(0).grown(2)
    drawn = slip.sceneBoundingRect()
    assert room.holds(*drawn.topLeft().toTuple()) and room.holds(*drawn.bottomRight().toTuple())
