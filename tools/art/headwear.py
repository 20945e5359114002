"""Crowns, hats, veils and long hair, placed to fit the heads in faces.py."""

from .svg import (
    GOLD,
    INK,
    PALE_GOLD,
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
    star,
    symmetric,
)


def crown(jewel: str) -> str:
    half = "M0 7.6 L3.9 15 L7.6 9.6 L9.4 15.6 L14.2 11.4 L11.2 21 L0 21"
    pearls = [(0, 7.6), (-7.6, 9.4), (7.6, 9.4), (-14.2, 11.2), (14.2, 11.2)]
    return shape(symmetric(half), GOLD) + shape(dots(pearls, 1.3), PAPER, width=0.4) + band(jewel)


def band(jewel: str) -> str:
    gems = lozenges(along((-8.4, 20.9), (0, 19.1), (8.4, 20.9), 5), 1.6, 1.4)
    return shape("M-11.6 19.4 Q0 16.4 11.6 19.4 L11 23.4 Q0 20.6 -11 23.4Z", PALE_GOLD) + flat(
        gems, jewel
    )


def turban(cloth: str, folds: str) -> str:
    """A turban wound about a crown."""
    wrap = "M0 21.6 C4 21.6 8 23 10.6 26.5 C17.5 23 17 14.5 10 13.6 L0 14.6"
    creases = (
        "M-11 24 C-5 18 4 16 12 15 M-14 20 C-11 17 -8 16 -4 15 M4 19.6 C8 18.6 12 18.6 14.6 19.6"
    )
    points = "M0 6 L3.2 10.6 L6.2 7.2 L7.6 11.4 L11.6 8.6 L9.6 16 L0 16"
    return (
        shape(symmetric(points), GOLD)
        + shape(symmetric(wrap), cloth)
        + line(creases, folds, 0.6)
        + shape(star(0, 17.4, 3.9), GOLD, width=0.4)
        + flat(oval(0, 17.4, 1.7), RED)
    )


def locks(hair: str) -> str:
    return shape(symmetric("M0 18 L11 19 C14 26 13 33 16 39 C18 45 12 48 8 46 L0 46"), hair)


def headcloth(cloth: str) -> str:
    """The part of a keffiyeh that hangs behind the head."""
    return shape(
        symmetric("M0 11.6 C8 11.6 12.6 15 13.6 23 C14.6 34 16.6 43 20 51 L10 54 L0 44"), cloth
    )


def keffiyeh(thread: str) -> tuple[str, str]:
    """A chequered keffiyeh and its cord: what goes behind the face, and what goes over it."""
    checks = [
        *along((12, 26), (12.4, 38), (17, 49.4), 8),
        *along((10.4, 39), (11, 44), (13.6, 50.6), 4),
        *along((7.6, 44), (8.4, 47), (10.4, 50.6), 3),
        *along((1.7, 13.6), (6, 13.8), (8.6, 15.6), 3),
    ]
    behind = headcloth(PAPER) + both(flat(lozenges(checks, 1.4, 1.5), thread))
    brow = symmetric("M0 16.5 L11.6 18 L11 32 C9.6 26 7 23 0 21.6")
    over = (
        shape(brow, PAPER, width=0.45)
        + both(flat(lozenges([(6.4, 22.2), (9.2, 24.2)], 1.1), thread))
        + line("M-12.4 18.4 Q0 14.6 12.4 18.4 M-13 20.9 Q0 17.2 13 20.9", INK, 1.9)
    )
    return behind, over


def veil(cloth: str, hem: str, top: float) -> str:
    half = f"M0 {top} C8 {top} 12 {top + 2} 13.6 21 C15 32 21 40 23.5 56 L0 56"
    return shape(symmetric(half), cloth) + both(line("M12.6 24 C14 34 19 41 21 53", hem, 1.1))


def tresses(hair: str) -> str:
    return shape(symmetric("M0 18 L10 19 C13.6 28 12 36 14.6 43 C15.6 48 12 51 8 50 L0 50"), hair)


def coins(y: float) -> str:
    return shape(
        dots(along((-10, y + 1.8), (0, y - 1.8), (10, y + 1.8), 9), 1.25), GOLD, width=0.35
    )


def tarboush(tilt: float) -> str:
    hat = (
        shape("M-10.6 0 Q0 -2.6 10.6 0 L8.2 -13.4 Q0 -15.2 -8.2 -13.4Z", RED)
        + flat("M5.6 -1.3 L10.2 -0.4 L7.9 -13.2 L4.6 -13.7Z", WINE, 0.5)
        + line("M0 -14.4 C-7 -15.4 -11 -13 -11.8 -8", INK, 0.8)
        + flat("M-11.8 -9 L-9.8 -1 Q-12.4 0.4 -15 -1.6Z", INK)
        + flat(oval(-11.8, -8.4, 1.1), GOLD)
    )
    return placed(hat, 0, 22.2, 1, tilt)
