"""Heads for the courts and the Joker: x = 0 is the nose, y = 22 the brow and y = 45 the chin."""

from .svg import (
    INK,
    PAPER,
    RED,
    SKIN,
    SKIN_SHADE,
    both,
    dots,
    flat,
    line,
    oval,
    shape,
    symmetric,
)

BLACK_HAIR, BROWN_HAIR, GREY_HAIR, WHITE_HAIR = "#30232a", "#5d3320", "#b4b0ae", "#f4f0e8"
_BLUSH = "#ec8f78"


def neck() -> str:
    return shape(symmetric("M0 40 L4.6 40 L5 47.5 L0 53"), SKIN) + flat(
        symmetric("M0 40 L4.4 40 L4.5 44 C3 46 2 46.8 0 46.8"), SKIN_SHADE
    )


def _eyes(gaze: float, lashes: bool) -> str:
    white = flat("M2 30.2 C3 27.6 6.4 27.4 7.9 29.7 C6.4 31.5 3.5 31.6 2 30.2Z", PAPER)
    flick = " L9 28.9" if lashes else ""
    lid = line(f"M2 30.1 C3 27.7 6.4 27.5 7.9 29.7{flick}", INK, 0.8 if lashes else 0.65)
    return (
        both(white)
        + flat(dots([(gaze - 4.8, 29.6), (gaze + 4.8, 29.6)], 1.5), INK)
        + flat(dots([(gaze - 4.3, 29.2), (gaze + 5.3, 29.2)], 0.38), PAPER)
        + both(lid)
    )


def _cheeks_and_nose(nose: str) -> str:
    blush = flat(oval(-6, 35, 2.5, 1.9) + oval(6, 35, 2.5, 1.9), _BLUSH, 0.45)
    return blush + line(nose, "#9a5a38", 0.55)


def man(brows: str = BLACK_HAIR, gaze: float = 0.5) -> str:
    outline = symmetric("M0 17 C6 17 10 19 10 23 L10 32 C10 39 5.5 44.5 0 44.5")
    return (
        both(shape(oval(10.2, 31.5, 1.7, 2.8), SKIN))
        + shape(outline, SKIN)
        + _cheeks_and_nose("M1.2 28 C1.1 31 2.7 33 2.4 34.6 C1.6 35.9 -0.8 35.9 -2 34.9")
        + _eyes(gaze, lashes=False)
        + both(flat("M1.6 25.7 C3.5 23.9 7 23.8 9 26.7 C6.5 25.4 4 25.9 1.8 27Z", brows))
    )


def woman(gaze: float = 0.5) -> str:
    outline = symmetric("M0 17 C6 17 9.7 19 9.7 23 L9.7 31 C9.7 38 4 43.8 0 43.8")
    lips = symmetric("M0 38.1 C1 37.2 2 38 3.1 38.4 C2.2 40 1.2 40.6 0 40.6")
    return (
        shape(outline, SKIN)
        + _cheeks_and_nose("M1 30.5 C1.1 32.5 1.9 33.6 1.6 34.7 C1 35.5 -0.5 35.5 -1.3 34.9")
        + _eyes(gaze, lashes=True)
        + both(line("M2 26.3 C3.8 24.9 6.6 24.7 8.3 26.3", BLACK_HAIR, 0.7))
        + flat(lips, RED)
        + line("M-2.8 38.5 Q0 39.5 2.8 38.5", "#7d1020", 0.35)
    )


def smile() -> str:
    return line("M-3 39.2 Q0 41.2 3 39.2", "#9c3a2c", 0.75)


def grin() -> str:
    mouth = shape("M-5 37.8 Q0 39 5 37.8 C4 44 -4 44 -5 37.8Z", "#8a1428", width=0.4)
    return mouth + flat("M-4.4 38.2 Q0 39.3 4.4 38.2 L3.7 39.9 Q0 41 -3.7 39.9Z", PAPER)


def curled_moustache(hair: str) -> str:
    half = "M0 36.4 C2.5 34.9 4.5 36.8 6.8 36.5 C8 36.3 8.8 35.4 9.2 34.2 C9.8 38.6 4 40 0 37.9"
    return shape(symmetric(half), hair, width=0.35)


def drooping_moustache(hair: str) -> str:
    half = "M0 36.2 C3 34.9 6.5 36.5 8.2 41.4 C5 40.6 2 39.6 0 37.9"
    return shape(symmetric(half), hair, width=0.4)


def thin_moustache(hair: str) -> str:
    return flat(symmetric("M0 36.6 C2 35.7 4.5 36.6 5.8 38.4 C3.5 38.2 1.5 38.2 0 37.7"), hair)


def beard(hair: str, strands: str, tip: float, forked: bool = False) -> str:
    end = f"C9 {tip - 4} 6 {tip - 1} 3.6 {tip} L0 {tip - 4}"
    if not forked:
        end = f"C9 {tip - 5} 4 {tip - 2} 0 {tip}"
    outline = symmetric(f"M0 36.5 C5 37 8.8 36 9.3 28 L10.6 27 C12 35 12 40 10.4 44.5 {end}")
    combed = f"M2.2 43.5 Q3.2 47 2 {tip - 4} M5.6 42.5 Q6.6 46 5 {tip - 5} M9 38 Q9.6 41 8.4 45"
    return (
        shape(outline, hair)
        + both(line(combed, strands, 0.45))
        + flat(oval(0, 39.7, 2.7, 1.4), "#c9584c")
    )


def goatee(hair: str) -> str:
    return flat(symmetric("M0 42.4 L3.4 41.8 C3.4 45 1.6 47 0 48"), hair)


def short_hair(hair: str) -> str:
    return both(shape("M6 20 L10.8 20 C11.8 24 11.2 28 9.6 31 C9.4 27 9 23.5 6 20Z", hair))


def parted_hair(hair: str) -> str:
    return both(shape("M0 18 L9 17 C12.5 22 12 30 9.7 35 C10 27 7 24 0 21.5Z", hair))
