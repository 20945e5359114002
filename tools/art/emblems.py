"""What the courts hold. Each is gripped at the origin and rises from there."""

from .svg import (
    BLUE,
    CEDAR,
    GOLD,
    GREEN,
    INK,
    IVORY,
    OLD_GOLD,
    OLIVE,
    PALE_GOLD,
    PAPER,
    RED,
    ROSE,
    TEAL,
    WALNUT,
    WINE,
    cord,
    dots,
    flat,
    leaf,
    line,
    lozenges,
    oval,
    placed,
    ring,
    shape,
    star,
    symmetric,
)

_STEEL = "#dde5ea"


def sword() -> str:
    return (
        shape("M-2.3 -6 C-2 -22 -2 -34 5 -48 C5.5 -34 3 -22 2.3 -6Z", _STEEL)
        + line("M0 -8 C0.3 -22 0.6 -32 3.6 -42", "#8696a3", 0.6)
        + cord("M0 -5 L0 5", WINE, 2.4)
        + cord("M-6.5 -4.2 Q-5 -6.4 0 -6 Q5 -5.6 6.5 -7.8", GOLD, 1.6)
        + shape(lozenges([(0, -6.4)], 2, 3), GOLD)
    )


def sceptre() -> str:
    return (
        cord("M0 7 L0 -28", GOLD, 1.8)
        + shape(dots([(0, -12), (0, -25)], 2), GOLD)
        + shape(star(0, -36, 9), GOLD)
        + shape(star(0, -36, 5.6, 0.6), RED, width=0.4)
        + flat(oval(0, -36, 1.6), PAPER)
    )


def coffee_pot() -> str:
    body = "M0 -25 L4 -25 C3.6 -21 2.4 -19 2.8 -16 C4 -12 7.4 -9 6.4 -3 L0 -3"
    lid = "M0 -37 L1.2 -33.5 L0.6 -31.5 C2 -29 4 -28 4.4 -25 L0 -25"
    return (
        cord("M3.6 -23.5 C11 -27 10.5 -16 5.6 -9", OLD_GOLD, 1.1)
        + shape("M-3 -15 C-8 -17 -6 -24 -12.5 -24 C-9 -29 -5 -27 -2.6 -21Z", GOLD)
        + shape(symmetric(body), GOLD)
        + shape(symmetric(lid), GOLD)
        + line("M-2.7 -17 L2.7 -17 M-6.3 -5 L6.3 -5", WALNUT, 0.7)
        + flat(star(0, -10, 2.8, 0.6), WINE)
        + line("M-11 -29 C-14 -33 -8 -35 -10.5 -40 M-7 -32 C-9 -35 -4 -38 -6 -42", "#a3937c", 0.7)
    )


def olive_branch() -> str:
    shoots = [(0.2, -10), (0.8, -17), (1, -24), (0.8, -31), (0.4, -36)]
    return (
        cord("M0 7 C-1 -10 2 -22 0.3 -38", WALNUT, 0.7)
        + shape("".join(leaf(x, y, 11, -42) for x, y in shoots), OLIVE, width=0.4)
        + shape("".join(leaf(x, y - 2, 11, 40) for x, y in shoots), GREEN, width=0.4)
        + shape(leaf(0.3, -37, 10, 0), OLIVE, width=0.4)
        + shape(oval(4, -10, 1.8, 2.4) + oval(-3.4, -23, 1.8, 2.4), "#40284a", width=0.4)
    )


def _stem(height: float) -> str:
    leaves = leaf(0, -8, 12, 42, 0.42) + leaf(0, -13, 11, -44, 0.42)
    return cord(f"M0 7 C-1 -6 1 -14 0 {-height}", GREEN, 0.8) + shape(leaves, GREEN, width=0.45)


def pomegranate() -> str:
    crown = symmetric("M0 -43.5 L1.3 -41 L3.6 -42.6 L2.2 -37 L0 -37")
    seeds = [(0, -34), (-1.3, -31.8), (1.3, -31.8), (-1.3, -29.2), (1.3, -29.2), (0, -27)]
    return (
        _stem(24)
        + shape(crown, RED)
        + shape(oval(0, -30.5, 8.4, 7.8), RED)
        + shape(leaf(0, -24.2, 12.6, 0, 0.55), PALE_GOLD, width=0.35)
        + flat(dots(seeds, 1.1), WINE)
    )


def damask_rose() -> str:
    petals = "".join(shape(oval(x, y, 4.1), ROSE, width=0.45) for x, y in ring(0, -31, 5, 6))
    heart = "".join(shape(oval(x, y, 2.7), "#d9506c", WINE, 0.4) for x, y in ring(0, -31, 2.9, 5))
    return _stem(24) + petals + heart + shape(oval(0, -31, 1.8), GOLD, WINE, 0.4)


def black_iris() -> str:
    falls = "M0 -29 C5 -34 11 -29 8.5 -21 C4 -21 1.5 -25 0 -29 C-1.5 -25 -4 -21 -8.5 -21"
    return (
        shape(leaf(0, -2, 20, 20, 0.17) + leaf(0, -2, 18, -22, 0.17), GREEN, width=0.45)
        + cord("M0 7 L0 -26", GREEN, 0.9)
        + shape(leaf(0, -29, 13, 33, 0.5) + leaf(0, -29, 13, -33, 0.5), "#7c54a8")
        + shape(leaf(0, -28, 17, 0, 0.5), "#9d79c6")
        + shape(f"{falls} C-11 -29 -5 -34 0 -29Z", "#43265f")
        + shape(leaf(0, -30, 11, 180, 0.55), "#43265f")
        + flat("".join(leaf(0, -29.5, 6, turn) for turn in (110, 180, 250)), GOLD)
    )


def wheat() -> str:
    grains = "".join(
        leaf(0, -21 - 3.3 * row, 5.4, turn, 0.45) for row in range(5) for turn in (-36, 36)
    )
    ear = cord("M0 7 L0 -34", GOLD, 0.5) + shape(grains + leaf(0, -36, 7, 0), GOLD, width=0.4)
    return placed(ear, 0, 0, 0.88, -13) + placed(ear, 0, 0, 0.88, 13) + placed(ear, 0, 0, 1.06)


def oud() -> str:
    bowl = symmetric("M0 -22 L1.7 -22 C4 -16 11 -11 11 -2.5 C11 4.5 6 8.5 0 8.5")
    return (
        line("M-1 -40 l4 2.4 M1 -42.6 l4 2.6 M3 -45 l4 2.6", INK, 1.1)
        + cord("M0 -36 L6 -44.5", CEDAR, 2.2)
        + shape("M-1.6 -37 L1.6 -37 L2 -18 L-2 -18Z", WALNUT)
        + shape(bowl, WALNUT)
        + placed(flat(bowl, "#efc784"), 0, -0.5, 0.87)
        + flat(oval(0, -8.5, 4) + dots([(-5.4, -1.6), (5.4, -1.6)], 1.8), WALNUT)
        + flat(star(0, -8.5, 3.2, 0.55), IVORY)
        + line("M-3.4 3.6 L3.4 3.6", WALNUT, 1.5)
        + line("M-0.7 -36 L-1.2 3 M0.7 -36 L1.2 3", PAPER, 0.3)
    )


def lance() -> str:
    return (
        shape("M0 -33 C5 -35 7 -30 12 -31 L8 -26 L12 -21 C7 -20 5 -25 0 -23Z", RED)
        + cord("M0 8 L0 -36", CEDAR, 1.4)
        + shape(leaf(0, -35, 14, 0, 0.42), _STEEL)
        + line("M0 -37 L0 -46", "#8696a3")
        + shape(oval(0, -35, 2, 1.4), GOLD)
    )


def goblet_drum() -> str:
    body = "M0 -31 L9.5 -31 C10 -22 4 -19 3 -14 C2.6 -8 3 -2 5.6 7 L0 7"
    return (
        shape(symmetric(body), TEAL)
        + flat(lozenges([(x, -25) for x in (-5.4, -1.8, 1.8, 5.4)], 1.8, 2.6), IVORY)
        + line("M-5.2 -19.4 Q0 -18 5.2 -19.4 M-3 -13 L3 -13", GOLD, 1.1)
        + shape(oval(0, -31.5, 9.6, 3), IVORY)
    )


def lantern() -> str:
    return (
        cord("M0 8 L0 -9", OLD_GOLD, 1.4)
        + shape(oval(0, -41.5, 2), "none", OLD_GOLD, 1)
        + shape(symmetric("M0 -40 C2 -37 6 -36 6.4 -32 L8.4 -30 L0 -30"), GOLD)
        + shape(symmetric("M0 -30 L7.8 -30 L5.2 -14 L0 -14"), BLUE)
        + shape(symmetric("M0 -30 L3.8 -30 L2.6 -14 L0 -14"), PALE_GOLD)
        + flat(leaf(0, -16, 10, 0, 0.38), RED)
        + shape(symmetric("M0 -14 L6.4 -14 L2 -8.5 L0 -8.5"), GOLD)
    )
