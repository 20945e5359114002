"""The Joker: a feast-day jester who dances the dabke with a tambourine."""

from collections.abc import Iterator

from . import faces
from .courts import portrait
from .svg import (
    GOLD,
    INK,
    IVORY,
    PALE_GOLD,
    PAPER,
    PURPLE,
    RED,
    SKIN,
    TEAL,
    both,
    box,
    cord,
    document,
    dots,
    flat,
    line,
    lozenges,
    oval,
    pip,
    placed,
    ring,
    shape,
    star,
    symmetric,
)

_WASH = "#ece0f4"


def _head() -> str:
    horn = "M1 20 C3 9 15 5 16.4 18 C13 14.6 11 17 10.8 22Z"
    collar = "M0 42 L7 42 L17 48.6 L10.4 50 L10 57 L4.2 52.6 L0 59.6"
    bells = [(-17, 49), (-10, 57.4), (0, 60), (10, 57.4), (17, 49)]
    return (
        shape(symmetric(collar), IVORY)
        + shape(dots(bells, 1.4), GOLD, width=0.4)
        + faces.man(gaze=-0.7)
        + faces.short_hair(faces.BLACK_HAIR)
        + faces.goatee(faces.BLACK_HAIR)
        + faces.grin()
        + faces.curled_moustache(faces.BLACK_HAIR)
        + both(shape(horn, PURPLE))
        + shape("M-6 20 C-6 11 -3 4 4 1 C2.6 8 6 12 6 20Z", RED)
        + shape(dots([(-15.8, 19.4), (15.8, 19.4), (4.6, 0.8)], 1.8), GOLD, width=0.45)
        + cord("M-10 21.4 Q0 18.4 10 21.4", GOLD, 2.6)
        + flat(lozenges([(-7, 20.6), (-2.4, 20), (2.4, 20), (7, 20.6)], 1.3, 1.1), PURPLE)
    )


def _tambourine() -> str:
    return (
        shape(dots(ring(0, 0, 9, 8, 0.5), 1.7), GOLD, width=0.4)
        + shape(oval(0, 0, 8.6), RED)
        + shape(oval(0, 0, 6.6), IVORY, width=0.4)
        + flat(star(0, 0, 4.8, 0.55), TEAL)
    )


def _fan() -> str:
    return "".join(
        placed(
            shape(box(-4, -16, 8, 14, 1.2), PAPER, width=0.45) + pip(suit, -0.4, -12, 4.6, ink),
            turn=turn,
        )
        for suit, ink, turn in (("C", INK, -22), ("H", RED, 4), ("S", INK, 30))
    )


def _dancer() -> str:
    slipper = shape("M3 -2 L3.4 3.4 L-7 3.4 C-11 3.4 -12.6 -1 -10.4 -3.4 C-9.4 0 -6 0 -3 -2Z", RED)
    sirwal = (
        "M42 84 C32 85 22 90 22.6 98 C23 102 26 106 28 111 L34.6 109 L34 103"
        " C39 108 44 110 50 110 L53 121 L60 121 C62 112 71 100 63 84Z"
    )
    return (
        cord("M31 108 L33 115 M56.4 119 L56.4 127", IVORY, 4)
        + placed(slipper, 33.4, 117.4, 1, -18)
        + placed(slipper, 56.4, 129)
        + shape(sirwal, PURPLE)
        + line(
            "M45 90 C38 92 33 96 34 103 M51 91 Q48 100 50 110 M58 91 Q62 101 57 113", "#9a6cc0", 0.7
        )
        + cord("M28 110.6 L34.4 108.8 M53.2 120.6 L59.8 120.6", GOLD, 1.5)
        + placed(_tambourine(), 84, 34)
        + cord("M63 61 Q76 66 79.6 59 L83 49", RED, 6)
        + cord("M43 61 Q37 76 31 78.6 L23 78", TEAL, 6)
        + placed(_fan(), 16.6, 76, 1, -6)
        + shape(oval(84, 44, 3, 3.6), SKIN)
        + shape("M21 75 L17.6 74.6 C16 70.6 13.6 72 14.6 75 C12 79 16 82 21 80.6Z", SKIN)
        + cord("M80 47.2 L86.4 49.2 M21.4 74.6 L21 81.2", GOLD, 1.5)
        + shape("M53 54 L42 57 C39 66 42 74 42 82 L53 82Z", RED)
        + shape("M53 54 L64 57 C67 66 63 74 63 82 L53 82Z", TEAL)
        + flat(lozenges([(x, y) for x in (47, 58.6) for y in (68, 75)], 2.2, 3.2), PALE_GOLD)
        + shape("M62 82 C70 79 73 83 79 78 C79 86 70 88 62 85Z", GOLD)
        + shape("M41.4 79.6 Q52 82 63.6 79.6 L64 86 Q52 89 41 86Z", GOLD)
        + flat(lozenges([(44.6, 83.4), (50, 84), (55.4, 84), (60.6, 83.4)], 1.8), RED)
        + placed(_head(), 49.6, 7.8, 1.04, -5)
    )


def pictures() -> Iterator[tuple[str, str]]:
    """The Joker's file name and SVG, for both decks."""
    halo = flat(oval(50, 70, 29.4), _WASH) + flat(lozenges(ring(50, 70, 26.4, 32), 1.1), GOLD)
    sparks = flat(star(73, 12, 3.6, 0.5) + star(88, 16, 2.6, 0.5) + star(12, 124, 3.6, 0.5), GOLD)
    yield "joker", document(halo + flat(oval(49, 132.6, 17, 2), _WASH) + sparks + _dancer())
    shoulder = "M0 45 L8 45 C20 49 30 52 33 68 L0 68Z"
    diamonds = flat(lozenges([(20, 58), (14, 65), (26, 65)], 2.4, 3.4), PALE_GOLD)
    bust = both(shape(shoulder, PURPLE) + diamonds) + placed(_head(), 0, 2.6, 0.96)
    yield "joker-large", portrait(bust, _WASH)
