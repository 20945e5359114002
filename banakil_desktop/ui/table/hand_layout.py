"""Lays out the hand at the bottom, and says where in it a dragged card would go."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from banakil_desktop.controller.play.arrangement import Spot
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.snapshot import GroupShot
from banakil_desktop.ui.table.geometry import Box, CardSize, Place, around

# In layout units, which are pixels in a 1280×640 window.
_CARD_WIDTH, _LIFT, _HANDLE, _GROUP_GAP = 88, 14, 18, 12
_LOOSEST = 0.56


class Handle(NamedTuple):
    """The bar under a group, by which all of it is picked up."""

    group: GroupShot
    box: Box


@dataclass(frozen=True)
class HandLayout:
    box: Box
    lift: float  # how far a selected card rises
    cards: dict[int, Place]
    handles: tuple[Handle, ...]
    groups: tuple[Ids, ...]

    def spot_for(self, dragged: Ids, held: Box) -> tuple[Spot, Box] | None:
        """Where cards held at ``held`` would go, and the line that marks the place."""
        rest = {card: place.box for card, place in self.cards.items() if card not in dragged}
        if not rest:
            return None
        row_y = min({box.y for box in rest.values()}, key=lambda y: abs(y - held.y))
        row = [card for card, box in rest.items() if box.y == row_y]
        left = next((card for card in reversed(row) if rest[card].x < held.x), None)
        right = next((card for card in row if rest[card].x >= held.x), None)
        width, height = rest[row[0]].w, rest[row[0]].h

        def marked(spot: Spot, x: float) -> tuple[Spot, Box]:
            return spot, Box(x, row_y, 0, height)

        together = any(left in group and right in group for group in self.groups)
        if right is not None and (together or held.x > rest[right].x - width * 0.3):
            return marked(Spot(right, after=False), rest[right].x)
        if left is None:
            assert right is not None
            apart = held.x < rest[right].x - width * 0.65
            return marked(Spot(right, False, apart), rest[right].x - self.lift * apart)
        apart = held.x > rest[left].x + width * 0.65
        return marked(Spot(left, True, apart), rest[left].right + self.lift / 2 * apart)


def lay_out_hand(
    groups: Sequence[GroupShot], floor: Box, unit: float, large_index: bool
) -> HandLayout:
    """The hand standing on the bottom of ``floor``. It grows upwards if it needs more rows."""
    gap, lift, handle = _GROUP_GAP * unit, _LIFT * unit, _HANDLE * unit
    for most_rows, scale in _attempts():
        size = CardSize.of(_CARD_WIDTH * unit * scale, large_index)
        rows = _rows(groups, size, floor.w, gap)
        if len(rows) <= most_rows:
            break
    row_height = size.height + handle + lift / 2
    height = max(len(rows) * row_height + lift / 2, hand_height(unit))
    box = Box(floor.x, floor.bottom - height, floor.w, height)
    cards: dict[int, Place] = {}
    handles = []
    for number, row in enumerate(rows):
        fixed = len(row) * (size.width + gap) - gap
        steps = sum(len(piece) - 1 for _, piece in row)
        step = min(size.width * _LOOSEST, (floor.w - fixed) / max(steps, 1))
        x = floor.x + (floor.w - fixed - steps * step) / 2
        y = box.bottom - (len(rows) - number) * row_height + lift / 2
        for group, piece in row:
            boxes = [size.at(x + step * place, y) for place in range(len(piece))]
            cards |= {
                card: Place(b, size.large_index) for card, b in zip(piece, boxes, strict=True)
            }
            span = around(boxes)
            if len(group.cards) > 1 and (len(groups) > 1 or group.points is not None):
                handles.append(Handle(group, Box(span.x, span.bottom, span.w, handle)))
            x = span.right + gap
    return HandLayout(box, lift, cards, tuple(handles), tuple(group.cards for group in groups))


def hand_height(unit: float) -> float:
    """The height of a hand in one row."""
    return CardSize.of(_CARD_WIDTH * unit, False).height + (_LIFT + _HANDLE) * unit


def _attempts() -> Iterator[tuple[int, float]]:
    """Rows allowed and card scale, from the most comfortable down."""
    yield from ((1, 1.0), (1, 0.93), (1, 0.86), (1, 0.79), (1, 0.72), (2, 0.72), (2, 0.62))
    yield from ((rows, 0.5) for rows in count(2))


def _rows(
    groups: Sequence[GroupShot], size: CardSize, width: float, gap: float
) -> list[list[tuple[GroupShot, Ids]]]:
    """Groups packed tightly into rows. One too long for a row of its own is cut evenly."""
    most = max(int((width - size.width) // size.strip) + 1, 1)
    rows: list[list[tuple[GroupShot, Ids]]] = [[]]
    used = 0.0
    for group in filter(lambda group: group.cards, groups):
        pieces = -(-len(group.cards) // most)
        each = -(-len(group.cards) // pieces)
        for start in range(0, len(group.cards), each):
            piece = group.cards[start : start + each]
            needed = size.width + size.strip * (len(piece) - 1)
            if rows[-1] and used + needed > width:
                rows.append([])
                used = 0.0
            rows[-1].append((group, piece))
            used += needed + gap
    return rows
