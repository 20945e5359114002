"""Boxes, fans of cards, and rows that wrap."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from banakil_desktop.ui.art.cards import ASPECT, Deck, index_metrics

# A narrower card would have a rank under 11 px tall, so it gets the large-index face.
_NARROWEST_STANDARD_CARD = 52
_INDEX_CLEARANCE = 0.02


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlap(self, other: "Box") -> float:
        width = min(self.right, other.right) - max(self.x, other.x)
        height = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(width, 0) * max(height, 0)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def shifted(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)


def around(boxes: Sequence[Box]) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(b.right for b in boxes) - x, max(b.bottom for b in boxes) - y)


class CardSize(NamedTuple):
    """A card's width, and how much of it must show for its rank and suit to be read."""

    width: int
    large_index: bool

    @classmethod
    def of(cls, width: float, large_index: bool) -> "CardSize":
        return cls(round(width), large_index or round(width) < _NARROWEST_STANDARD_CARD)

    @property
    def height(self) -> float:
        return self.width * ASPECT

    @property
    def strip(self) -> int:
        index = index_metrics(Deck(large_index=self.large_index))
        return ceil(self.width * (index.width + _INDEX_CLEARANCE))

    @property
    def head(self) -> int:
        index = index_metrics(Deck(large_index=self.large_index))
        return ceil(self.width * (index.height + _INDEX_CLEARANCE))

    def at(self, x: float, y: float) -> Box:
        return Box(x, y, self.width, self.height)


class Place(NamedTuple):
    """Where one card lies. Later places lie over earlier ones."""

    box: Box
    large_index: bool = False
    buried: bool = False  # wholly under others, so not worth drawing


def fan(count: int, size: CardSize, width: float, loosest: float) -> list[Box]:
    """Cards from the origin within ``width``. They tighten, then wrap in overlapping rows."""
    if not count:
        return []
    room = max(width - size.width, 0)
    rows = ceil(count / (int(room // size.strip) + 1))
    per_row = ceil(count / rows)
    step = max(size.strip, min(loosest, room / max(per_row - 1, 1)))
    return [size.at(n % per_row * step, n // per_row * size.head) for n in range(count)]


def flow(sizes: Sequence[tuple[float, float]], width: float, gap: float, lead: float) -> list[Box]:
    """Blocks from the origin, left to right, ``gap`` apart, in rows ``lead`` apart."""
    boxes = []
    x = y = tallest = 0.0
    for w, h in sizes:
        if x and x + w > width:
            x, y, tallest = 0.0, y + tallest + lead, 0.0
        boxes.append(Box(x, y, w, h))
        x, tallest = x + w + gap, max(tallest, h)
    return boxes
