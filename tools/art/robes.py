"""What the courts wear from the shoulders, at y = 45, to the waist, at y = 68."""

from typing import NamedTuple

from . import faces
from .svg import (
    GOLD,
    GREEN,
    INK,
    IVORY,
    MOON,
    PALE_GOLD,
    RED,
    TEAL,
    along,
    both,
    box,
    dots,
    flat,
    line,
    lozenges,
    oval,
    placed,
    shape,
    star,
    stitches,
    symmetric,
)


class Dress(NamedTuple):
    robe: str
    trim: str
    wash: str


# The four-colour deck replaces the robe and wash of diamonds and clubs: use them nowhere else.
DRESS = {
    "spades": Dress("#232f5c", RED, "#dfe3ec"),
    "hearts": Dress("#b3182d", GREEN, "#f9dfd6"),
    "diamonds": Dress("#c23a2b", TEAL, "#fbe5c4"),
    "clubs": Dress("#26323c", RED, "#e3e6dc"),
}
_SHOULDERS = symmetric("M0 48 L6 45 C12 48.5 21 49 25.5 52.5 C31 57 33 62 34.5 68 L0 68")


def king_robe(dress: Dress) -> str:
    """An abaya with gold bands over a striped coat."""
    band = shape("M6 45 L12.5 47.6 C15 54 15.6 61 15.6 68 L9 68 C9 60 8.6 52 6 45Z", GOLD)
    gems = flat(lozenges([(10.6, 51), (11.8, 57), (12.3, 63)], 1.7, 2.5), dress.robe)
    brocade = flat(star(21.5, 56, 2.6, 0.55) + star(27, 62.4, 2.6, 0.55) + oval(20, 63, 0.9), GOLD)
    return (
        shape(_SHOULDERS, dress.robe)
        + flat(box(-9.5, 47, 19, 21), dress.trim)
        + line("M-6 48 V68 M-2 48 V68 M2 48 V68 M6 48 V68", PALE_GOLD, 0.7)
        + both(band + gems + brocade)
    )


def queen_robe(dress: Dress) -> str:
    """A thobe with its embroidered chest panel."""
    sleeve = line("M19 51.5 C21 57 21.6 62 21.6 68", GOLD, 2.6) + flat(
        lozenges(
            [(24.6, 56.5), (26.4, 60.4), (27.4, 64.3), (15.8, 54), (16.6, 59), (17, 64)], 1.3, 1.8
        ),
        IVORY,
    )
    return (
        placed(shape(_SHOULDERS, dress.robe), 0, 4.1, 0.94)
        + both(sleeve)
        + shape(symmetric("M0 49 L6 46.4 L12.6 49 L12.6 68 L0 68"), dress.trim)
        + shape(symmetric("M0 49 L6 46.4 L10.2 48.2 L10.2 68 L0 68"), IVORY, GOLD, 0.7)
        + stitches(MOON, [(0, 59.6)], 0.92, {"a": RED, "b": INK})
        + both(flat(lozenges([(7.9, y) for y in (54, 57.4, 60.8, 64.2)], 1.2, 1.7), INK))
        + faces.neck()
        + shape(dots(along((-6.4, 47.4), (0, 56), (6.4, 47.4), 7), 1.15), GOLD, width=0.35)
    )


def jack_robe(dress: Dress) -> str:
    """A braided waistcoat over a striped shirt."""
    stripes = line("M23.5 52 Q26 60 26 68 M27.5 55 Q30 62 30 68", dress.trim, 1.3)
    vest = shape(
        "M6.4 45.2 Q12 48.6 20.4 50.2 C19 57 21 62 22.4 68 H5 C4 60 8 53 6.4 45.2Z",
        dress.robe,
    )
    braid = line("M8.4 48 C9.4 54 6 60 6.8 67 M11 56 h5.4 M10.4 59.8 h6.4 M10.4 63.6 h7", GOLD, 1)
    return (
        shape(_SHOULDERS, IVORY)
        + faces.neck()
        + shape(symmetric("M0 49.5 L5.4 45 L8 48 L8 68 L0 68"), dress.trim)
        + flat(dots([(0, 53.5), (0, 57.5), (0, 61.5)], 1), PALE_GOLD)
        + both(stripes + vest + braid)
    )
