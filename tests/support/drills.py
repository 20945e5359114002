"""Mistakes for tests."""

from datetime import date

from banakil_desktop.engine import parse_move
from banakil_desktop.storage.drills import Mistake
from support.matches import play, traditional

TODAY = date(2027, 3, 1)


def thrown_joker(loss=9.0, other_hand="9D 4C QC KH"):
    """Seat 0 has drawn and could go out, but threw the Joker."""
    start = traditional("5H 6H 9S TS JS JK", other_hand, stock="KD 4S 8D", phase="draw")
    return Mistake.new(play(start, "draw"), (parse_move("discard JK"),), loss, TODAY)
