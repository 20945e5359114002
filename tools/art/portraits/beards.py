"""Beards and moustaches."""

from ..svg import INK, both, flat, placed, shape, symmetric
from .brush import inked, lighter, mixed, strokes
from .features import TURN, Face


def _jaw(face: Face, out: float, cheek: float) -> str:
    w, jaw, chin = face.width + out * 0.15, face.jaw + out * 0.6, face.chin + out
    return symmetric(
        f"M0 {chin} C{jaw * 0.44} {chin} {jaw * 0.76} {chin - 2.6} {jaw} {chin - 7.4}"
        f" C{(w + jaw) / 2 + 1} 62 {w} 55 {w} 46 L{w - 1.8} 46"
        f" C{w - 2.4} {cheek} 12 {cheek + 2} 8 {cheek + 2.6} C5 57.6 3 57.4 0 57.8"
    )


def stubble(face: Face) -> str:
    return flat(_jaw(face, 0, 56), "#3a2c28", 0.12)


def beard(face: Face, colour: str, length: float) -> str:
    y = face.chin - 9.8
    lips = f"M0 {y - 2} L7.4 {y - 2.2} C8.6 {y + 2} 5 {y + 5} 2 {y + 4.8} L0 {y + 4.2}"
    combed = (
        f"15.4 58 15 63 12.6 67, 10.6 66 9.6 70 7 {70.6 + length * 0.6},"
        f" 3.4 70 3.2 72 2 {71 + length}"
    )
    return (
        inked(_jaw(face, length, 56), colour)
        + placed(flat(symmetric(lips), mixed(face.skin, colour, 0.25)), TURN)
        + both(strokes(combed, mixed(colour, "#8a7468", 0.45), 0.7))
    )


def trim_moustache(colour: str) -> str:
    return flat(symmetric("M0 58.2 C3 57.2 7.6 57.6 9 61.6 C6.6 59.6 3 60.8 0 60.6"), colour)


def full_moustache(colour: str, droop: float = 0) -> str:
    half = f"M0 57.8 C4 56 9 57 11.4 {61 + droop} C8 {62 + droop * 0.7} 3 62.6 0 60.6"
    combed = f"1.8 58.4 3.4 59.2 4.2 61.2, 4.8 58.4 7.4 59.4 8.4 {61 + droop * 0.5}"
    return shape(symmetric(half), colour, mixed(colour, INK, 0.65), 0.5) + both(
        strokes(combed, mixed(colour, "#8a7c78", 0.55), 0.5)
    )


def waxed_moustache(colour: str) -> str:
    half = "M0 58.2 C3 56.4 6 58.8 9.4 58.8 C11 58.8 12.4 58 13 56.6 C13.4 62 5 63 0 60.4"
    return shape(symmetric(half), colour, width=0.5) + both(
        strokes("2 58.8 6 60.8 10.6 59.8", lighter(colour, 0.4), 0.5)
    )
