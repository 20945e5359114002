"""Every size of text on the table."""

from enum import IntEnum

# Text stops shrinking with the window sooner than cards do.
_SMALLEST_TEXT_UNIT = 0.88
# Any larger, and names and notes would take the cards' room, and the buttons outgrow the hand.
_LARGEST_TEXT_UNIT, _LARGEST_PROMPT_UNIT = 1.45, 1.8  # layout units
_LARGEST_BESIDE_HAND = 1.18  # the hand's units
PROMPT_HEIGHT = 30  # in its own units


class Text(IntEnum):
    """Heights in text units, which are pixels in a 1280×640 window."""

    CAPTION = 11
    LABEL = 12
    SMALL_PROMPT = 13
    NAME = 14
    PROMPT = 15
    FIGURE = 17
    TOTAL = 22


def text_unit(unit: float, hand_unit: float, scale: float) -> float:
    """What text, and any box that is there to hold it, is measured in."""
    return _enlarged(unit, scale, min(unit * _LARGEST_TEXT_UNIT, hand_unit * _LARGEST_BESIDE_HAND))


def prompt_unit(unit: float, scale: float) -> float:
    """The prompt has a row to itself, so it can grow further."""
    return _enlarged(unit, scale, unit * _LARGEST_PROMPT_UNIT)


def _enlarged(unit: float, scale: float, largest: float) -> float:
    usual = max(unit, _SMALLEST_TEXT_UNIT)
    return max(usual, min(usual * scale, largest))
