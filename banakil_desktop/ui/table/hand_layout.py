"""Lays out the hand at the bottom, and says where in it a dragged card would go."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from banakil_desktop.controller.play.arrangement import Spot
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.snapshot import GroupShot
from banakil_desktop.ui.art.cards import ASPECT
from banakil_desktop.ui.table.geometry import Box, CardSize, Curve, Place, around, card_sizes

# In layout units, which are pixels in a 1280×640 window.
_CARD_WIDTH, _NARROWEST_APART, _NARROWEST_IN_ONE_ROW = 92, 72, 52
_LIFT, _HANDLE, _GROUP_GAP, _SAG, _REACH = 14, 18, 10, 14, 400
_LOOSEST = 0.56


class Handle(NamedTuple):
    """The bar along a group's foot, by which all of it is picked up."""

    group: GroupShot
    box: Box


@dataclass(frozen=True)
class HandLayout:
    box: Box
    lift: float  # how far a selected card rises
    cards: dict[int, Place]
    handles: tuple[Handle, ...]
    groups: tuple[Ids, ...]
    rows: tuple[Ids, ...]
    curve: Curve

    def spot_for(self, dragged: Ids, held: Box) -> tuple[Spot, Box] | None:
        """Where cards held at ``held`` would go, and the line that marks the place."""
        rest = {card: place.box for card, place in self.cards.items() if card not in dragged}
        if not rest:
            return None
        rows = filter(None, ([card for card in row if card in rest] for row in self.rows))
        row = min(rows, key=lambda row: abs(rest[row[0]].y - held.y))
        left = next((card for card in reversed(row) if rest[card].x < held.x), None)
        right = next((card for card in row if rest[card].x >= held.x), None)
        width = rest[row[0]].w

        def marked(spot: Spot, x: float) -> tuple[Spot, Box]:
            return spot, rest[spot[0]]._replace(x=x, w=0)

        together = any(left in group and right in group for group in self.groups)
        if right is not None and (together or held.x > rest[right].x - width * 0.3):
            return marked(Spot(right, after=False), rest[right].x)
        if left is None:
            assert right is not None
            apart = held.x < rest[right].x - width * 0.65
            return marked(Spot(right, False, apart), rest[right].x - self.lift * apart)
        apart = held.x > rest[left].x + width * 0.65
        return marked(Spot(left, True, apart), rest[left].right + self.lift / 2 * apart)


class _Packing(NamedTuple):
    size: CardSize
    between: float  # from the right edge of a group to the next: less than 0 if they overlap
    most_rows: int


def lay_out_hand(
    groups: Sequence[GroupShot], box: Box, middle: float, unit: float, large_index: bool
) -> HandLayout:
    """The hand within ``box``, which it never outgrows, and as near ``middle`` as it can be."""
    lift, handle = _LIFT * unit, _HANDLE * unit
    floor = box._replace(x=box.x + lift / 2, w=box.w - lift)  # the end cards lean outwards
    for size, between, most_rows in _packings(box, unit, large_index):
        rows = _rows(groups, size, floor.w, between)
        if len(rows) <= most_rows:
            break
    spare = box.h - lift - size.height - handle / 2
    sag = min(max(_SAG * unit, spare / 2), spare) if len(rows) == 1 else 0
    cards: dict[int, Place] = {}
    handles = []
    for number, row in enumerate(rows):
        fixed = len(row) * (size.width + between) - between
        steps = sum(len(piece) - 1 for _, piece in row)
        centred = 2 * min(middle - floor.x, floor.right - middle)
        step = max(size.strip, min(size.width * _LOOSEST, (centred - fixed) / max(steps, 1)))
        width = fixed + steps * step
        x = max(floor.x, min(middle - width / 2, floor.right - width))
        y = box.y + lift + ((spare - sag) / 2 if sag else number * (box.h - lift) / len(rows))
        curve = Curve(x + width / 2, max((width - size.width) / 2, _REACH * unit * 0.7), sag)
        for group, piece in row:
            boxes = [size.at(x + step * place, y) for place in range(len(piece))]
            places = [curve.place(each, size.large_index) for each in boxes]
            cards.update(zip(piece, places, strict=True))
            span = around(boxes)
            if len(group.cards) > 1 and (len(groups) > 1 or group.points is not None):
                shown = span.w + min(between, 0) * (piece is not row[-1][1])
                foot = span.bottom + curve.drop(x + shown / 2)
                handles.append(Handle(group, Box.about(x + shown / 2, foot, shown, handle)))
            x = span.right + between
    return HandLayout(
        box,
        lift,
        cards,
        tuple(handles),
        tuple(group.cards for group in groups),
        tuple(tuple(card for _, piece in row for card in piece) for row in rows),
        curve,
    )


def _packings(box: Box, unit: float, large_index: bool) -> Iterator[_Packing]:
    """From the most comfortable down: groups apart, groups overlapping, then more rows."""
    gap, sizes = _GROUP_GAP * unit, list(card_sizes(_CARD_WIDTH * unit, large_index))
    yield from (_Packing(size, gap, 1) for size in sizes if size.width >= _NARROWEST_APART * unit)
    for size in sizes:
        if _NARROWEST_IN_ONE_ROW * unit <= size.width <= _CARD_WIDTH * 0.9 * unit:
            yield _Packing(size, size.strip + gap * 1.4 - size.width, 1)
    for rows in count(2):
        height = (box.h - _LIFT * unit) / rows - _HANDLE * unit * 0.6
        size = CardSize.of(max(height / ASPECT, 8), large_index)
        yield _Packing(size, gap, rows)
        yield _Packing(size, size.strip + gap - size.width, rows)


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
