"""What the players wear, from the collar to the medallion's rim."""

from ..svg import (
    GOLD,
    GREEN,
    INK,
    IVORY,
    MOON,
    PAPER,
    RED,
    along,
    both,
    cord,
    dots,
    flat,
    leaf,
    line,
    lozenges,
    oval,
    placed,
    shape,
    stitches,
    symmetric,
)
from .brush import darker, inked, lighter, shadow, strokes


def top(colour: str, neckline: float = 84, collar: float = 10) -> str:
    """Shoulders, with a round neck that dips to `neckline`."""
    half = (
        f"M0 {neckline} C{collar * 0.6} {neckline} {collar} {neckline - 4} {collar} 76"
        " C17 80 28 80 35 85 C40 89 42 95 43 102 L0 102"
    )
    return inked(symmetric(half), colour) + shadow("M24 81 Q34 82 40 92 L26 100Z", 0.14)


def shirt(colour: str, opening: float = 81) -> str:
    collar = f"M10.6 73 L14 77.6 L9 {opening + 5} L0.2 {opening} Q8 78 10.6 73Z"
    return (
        top(colour, opening, 10)
        + line(f"M0 {opening} V100", darker(colour, 0.4), 0.6)
        + flat(dots([(1.6, opening + 6), (1.6, opening + 11)], 0.7), darker(colour, 0.5))
        + both(inked(collar, lighter(colour)))
    )


def jacket(colour: str) -> str:
    side = "M11.6 76 C18 80 28 79.6 35 84.6 C40 89 42 95 43 102 L4 102 C8 94 11 85 11.6 76Z"
    lapel = "M11.6 75.6 L19.6 83 L16 86 L19 88.6 L7 102 L4 102 C8 94 11 85 11.6 75.6Z"
    return both(inked(side, colour) + inked(lapel, lighter(colour, 0.13)))


def tie(colour: str) -> str:
    return inked("M-1.8 85 H1.8 L3.8 100 H-3.8Z", colour) + inked(
        "M0 81 L3 83 L1.8 86.4 H-1.8 L-3 83Z", colour
    )


def jasmine() -> str:
    petals = "".join(
        shape(leaf(-19, 85, 4, turn, 0.6), PAPER, width=0.3) for turn in range(10, 370, 72)
    )
    return flat(leaf(-19, 85, 7, 150), GREEN) + petals + flat(oval(-19, 85, 0.7), GOLD)


def abaya(colour: str) -> str:
    """A cloak edged with gold, over a collarless shirt."""
    side = "M11 76 C18 80 28 79.6 35 84.6 C40 89 42 95 43 102 L8 102Z"
    return (
        top(IVORY, 80, 9)
        + line("M-9.6 79 Q0 87 9.6 79 M0 83 V100", darker(IVORY, 0.45), 0.6)
        + both(inked(side, colour) + cord("M11.6 77.6 L9 100", GOLD, 1.8))
    )


def thobe(colour: str) -> str:
    """With its embroidered chest panel."""
    stitched = [
        *along((15.6, 82.6), (15.6, 90), (15.6, 97), 5),
        *along((25, 84), (25.6, 87), (26, 91), 3),
    ]
    return (
        top(colour, 81, 9)
        + both(
            line("M12.4 78.6 V100 M19 81 V100", RED, 1.5)
            + flat(lozenges(stitched, 1.4, 1.7), IVORY)
        )
        + stitches(MOON, [(0, 89.4)], 1.05, {"a": "#e8404a", "b": GOLD})
        + line("M-9.6 77.4 C-8 83.4 8 83.4 9.6 77.4", RED, 1.4)
    )


def hoodie(colour: str) -> str:
    hood = "M9 71 C16 70 22 75 22 80 C18 87 8 89 0 88 L0 83 C6 82 9.6 77 9 71Z"
    return top(colour, 83) + both(
        inked(hood, darker(colour, 0.14)) + cord("M4 88 L4.6 96", PAPER, 0.8)
    )


def headphones() -> str:
    cup = inked(oval(0, 0, 5, 6.4), "#33303a") + shape(oval(1, 0.4, 3.5, 5), IVORY, width=0.5)
    return both(cord("M10 70 Q17 72 15 78", "#33303a", 2) + placed(cup, 11.6, 81, 1, 32))


def necklace(colour: str, dip: float = 91) -> str:
    return shape(dots(along((-8.4, 78), (0, dip), (8.4, 78), 9), 1.25), colour, width=0.35)


def pendant(colour: str) -> str:
    return line("M-7.6 77 Q-5 82 0 84 Q5 82 7.6 77", "#b98a2c", 0.6) + shape(
        lozenges([(0, 85.6)], 1.7, 2.3), colour, width=0.4
    )


def scarf(thread: str) -> str:
    """A keffiyeh wound about the neck, with one end hanging."""
    end = "M6 82 L19 79 L23 102 H8Z"
    loop = (
        "M-10 70 C-6 78 6 78 10 70 C17 71 20 76 19 81 C10 90 -10 90 -19 81 C-20 76 -17 71 -10 70Z"
    )
    hanging = [(x + y / 9 - 10, y) for x in (10.6, 14.6, 18.4) for y in (87, 90.6, 94.2)]
    wound = [
        *along((-14.6, 74.6), (0, 85), (14.6, 74.6), 9),
        *along((-16, 80), (0, 90), (16, 80), 10),
    ]
    return (
        inked(end, IVORY)
        + flat(lozenges(hanging, 1.8), thread)
        + inked(loop, PAPER)
        + flat(lozenges(wound, 1.8), thread)
        + strokes("-18 76.6 0 88 18 76.6", INK, 0.7, 0.6)
    )
