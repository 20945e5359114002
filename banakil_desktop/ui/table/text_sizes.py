"""Every size of text on the table."""

from enum import IntEnum

# Text stops shrinking with the window sooner than cards do.
_SMALLEST_TEXT_UNIT = 0.88


class Text(IntEnum):
    """Heights in text units, which are pixels in a 1280×640 window."""

    CAPTION = 11
    LABEL = 12
    SMALL_PROMPT = 13
    NAME = 14
    PROMPT = 15
    FIGURE = 17
    TOTAL = 22


def text_unit(unit: float, scale: float) -> float:
    """What text, and any box that is there to hold it, is measured in."""
    return max(unit, _SMALLEST_TEXT_UNIT) * scale
