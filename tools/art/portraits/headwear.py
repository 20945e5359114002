"""Hats, headcloths, glasses and earrings."""

from ..svg import (
    GOLD,
    INK,
    PAPER,
    RED,
    WINE,
    along,
    both,
    dots,
    flat,
    line,
    lozenges,
    oval,
    placed,
    shape,
    symmetric,
)
from .brush import darker, inked, lighter, shadow, strokes
from .features import TURN, Face
from .hair import SILVER, Hair, parted


def hatta(thread: str) -> Hair:
    """A chequered headcloth under its black cord."""
    cloth = symmetric("M0 12 C13 12 21 17 23 29 C25 44 28 62 35 84 L0 84")
    fall = (
        "M0 12 C13 12 21 17 23 29 C25 44 28 62 35 84 C31 90 26 94 19 96"
        " C21 80 19 62 17.6 46 C17 38 12 33.4 0 31.4"
    )
    checks = [
        *along((20.4, 37), (22, 62), (25.4, 89), 13),
        *along((23.9, 48), (25.6, 66), (30, 86), 10),
        *along((2.2, 15.6), (10, 15.6), (16, 20), 4),
    ]
    cords = "M-22 28 Q0 17.6 22 28", "M-20.6 24 Q0 14.6 20.6 24"
    return Hair(
        shadow("M-18 46 Q-16 35 0 34 Q16 35 18 46 L18 30 H-18Z", 0.14)
        + inked(symmetric(fall), PAPER)
        + both(
            flat(lozenges(checks, 1.6, 2.1), thread)
            + flat(lozenges(along((2.4, 28), (10, 28.6), (16, 33), 4), 1.6, 1.5), thread)
            + strokes("18.6 48 22 72 20.6 94", INK, 1.6, 0.14)
        )
        + "".join(line(cord, INK, 3.7) + line(cord, "#4d434a", 0.6) for cord in cords),
        inked(cloth, "#9c8c88"),
    )


def tarboush() -> str:
    hat = (
        shadow("M-17.6 1 Q0 6 17.6 1 V-2 H-17.6Z", 0.16)
        + inked("M-18 0 Q0 3.6 18 0 L14.4 -20 Q0 -23.4 -14.4 -20Z", RED)
        + flat("M9 1 L17.5 -0.3 L14 -19.7 L7.4 -20.9Z", WINE, 0.55)
        + strokes("-10 -18 -11.4 -10 -12.4 -2", PAPER, 2.2, 0.22)
        + line("M1 -21.6 C10 -23.4 17 -21 19 -13", INK, 1.1)
        + flat("M19 -14 L24 0 Q21 2 17.8 1Z", INK)
        + flat(oval(19.2, -13, 1.5), GOLD)
    )
    return placed(hat, -0.4, 30.4, 1, -3)


def flat_cap(colour: str) -> str:
    crown = "M-19 33 C-26 28 -20 17 -3 15.6 C13 14.6 24 22 22.6 30 L19.4 37 Q4 28 -19 33Z"
    peak = "M-23 35 C-18 25.6 6 25 17 34 C6 36.6 -12 33.6 -23 35Z"
    tweed = (
        "-8 16.6 -15 20 -16 28, 0 16 -3 21 -3 27, 8 17 10 23 8 29,"
        " 16 21 19 27 16 32, -19 24 0 17 21.6 27"
    )
    return (
        shadow("M-18 34 H18 V38 Q0 37 -18 38.6Z", 0.16)
        + inked(crown, colour)
        + strokes(tweed, lighter(colour), 0.7)
        + inked(peak, darker(colour))
    )


def hijab(cloth: str, cap: str, print_colour: str | None = None) -> Hair:
    hood = symmetric("M0 13 C15 13 23.6 23 24 40 C24.4 54 23 64 19 73 C14 81 6 83 0 83")
    opening = symmetric("M0 25 C-9 26 -16.6 34 -16.8 46 C-16.8 60 -9 71.4 0 71.4")
    wrap = "M23 56 C21 72 6 80 -17 76 C-20 78 -22 80 -23 82 C-6 96 24 86 24.6 70Z"
    folds = "-3 19 -19 25 -20.4 48, 4 18 19 24 21 46, -20 56 -17 70 -6 76"
    drape = "21.6 68 12 84 -14 81, 22 76 12 88 -6 87"
    sprigs = [
        (-12, 21),
        (-19.6, 33),
        (-21, 52),
        (-16, 69),
        (0, 17.4),
        (12, 21),
        (19.6, 33),
        (21, 51),
    ]
    sprigs += [(-12, 82), (-1, 84), (10, 81), (19, 74)]
    return Hair(
        shadow("M-17 42 Q0 25 17 42 V26 H-17Z", 0.12)
        + inked("M-17 40 Q0 22.6 17 40 L14 24 H-14Z", cap)
        + inked(hood + opening, cloth)
        + strokes(folds, darker(cloth), 1.3)
        + strokes("-6 16.4 -18 20 -21.6 34", lighter(cloth), 1.3)
        + inked(wrap, lighter(cloth, 0.1))
        + strokes(drape, darker(cloth), 1.2)
        + (flat(lozenges(sprigs, 1.2, 1.6), print_colour) if print_colour else "")
        + shape(oval(21.6, 62, 1.3), GOLD, width=0.4)
    )


def shawl(hem: str) -> Hair:
    """White muslin, laid loosely over the hair and thrown over a shoulder."""
    hood = symmetric("M0 12.6 C16 12.6 24 22 25.6 38 C27 54 27 66 29 80 L12 88 L0 88")
    opening = symmetric("M0 21.6 C-12 21.6 -19.6 31 -19.6 46 C-19.6 64 -12 79 0 79")
    thrown = (
        "M26.8 58 C22 80 0 83 -20 73 C-27 75 -32 81 -34 86"
        " C-10 102 26 96 29 80 C28 74 27.2 66 26.8 58Z"
    )
    edge = along((1.8, 19.2), (21, 20), (22, 46), 11)
    return Hair(
        placed(parted(darker(SILVER, 0.36)), 0, 1)
        + inked(hood + opening, PAPER)
        + both(flat(dots(edge, 0.85), hem) + strokes("23.4 50 24 62 21 72", "#d6cabe", 1.3))
        + inked(thrown, PAPER)
        + strokes("25 72 10 91 -22 79, 24 82 4 96 -22 86", "#d6cabe", 1.3)
        + flat(dots(along((24.6, 69), (12, 89.6), (-20, 76), 14), 0.85), hem),
        flat(oval(0, 58, 22, 24), "#8c7c78"),
    )


def glasses(colour: str, lens: str, width: float) -> str:
    """`lens` is the outline of the one on the right."""
    side = flat(lens, PAPER, 0.07) + line(lens + "M14.6 44.6 L16.4 44.2", colour, width)
    return placed(
        both(side) + line("M-2.2 45.4 Q0 43.8 2.2 45.4 M16.4 44.2 L19 43.8", colour, width),
        TURN * 0.7,
    )


ROUND_LENS = oval(8.4, 47, 6.1, 5.6)
SWEPT_LENS = (
    "M2.3 44.6 C5 42.2 11 42 15.2 42.6 C15.4 48 13.6 51.6 8.6 51.6 C4.6 51.6 2.4 49 2.3 44.6Z"
)


def hoops(face: Face) -> str:
    hoop = oval(face.width + 1.2, 59, 3.2, 4.2)
    return both(line(hoop, INK, 1.9) + line(hoop, GOLD, 1.1))


def drops(face: Face, colour: str) -> str:
    x = face.width + 1.2
    return both(
        shape(oval(x, 54.6, 0.9), GOLD, width=0.35)
        + shape(oval(x, 58, 1.8, 2.3), colour, width=0.45)
    )
