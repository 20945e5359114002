"""Finds room by a portrait for a bubble that points at it. Pure geometry."""

from collections.abc import Iterable, Iterator, Sequence
from math import cos, hypot, radians, sin

from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.ui.table.geometry import Box, around
from banakil_desktop.ui.table.layout import TableLayout

_TAIL, _MARGIN = 9, 3  # layout units
_TAG_WIDTH, _TAG_HEIGHT = 70, 20  # text units
_DEGREES_APART = 15
_RIM = 0.14  # of a portrait's width, which has no face in it
# What it costs to cover a pixel of something, where a pixel of felt costs nothing.
_NAME, _BACKS, _NOTES, _COUNT = 3.0, 2.0, 6.0, 12.0
_DISTANCE, _LATER_SHAPE = (
    1.5,
    500,
)  # for a pixel from the table's middle; for each shape passed over


def kept_clear(snapshot: Snapshot, layout: TableLayout) -> list[Box]:
    """The face-up cards, the faces, and whatever the player reads or presses in a turn."""
    regions = layout.regions
    boxes = [*layout.melds.values(), layout.stock, layout.pile, layout.hand.box]
    boxes += [box for seat, box in layout.held.items() if snapshot.seats[seat].is_open]
    boxes += [chair.portrait.grown(-chair.portrait.w * _RIM) for chair in layout.chairs.values()]
    if snapshot.ending:
        boxes += [*regions.ledgers, *map(layout.notes, layout.chairs)]  # the count
    boxes += [regions.score, regions.tools, regions.corner, regions.prompt]
    return [*boxes, layout.new_meld] if layout.new_meld else boxes


def find_room(
    snapshot: Snapshot,
    layout: TableLayout,
    seat: int,
    shapes: Sequence[tuple[float, float]],
    taken: Iterable[Box] = (),
) -> tuple[int, Box, bool]:
    """Which of ``shapes`` to use, where, and whether it leaves clear all that must be."""
    clear, unit = [*kept_clear(snapshot, layout), *taken], layout.unit
    costly = [(chair.plate, _NAME) for chair in layout.chairs.values()]
    costly += [(box, _BACKS) for box in layout.held.values()]
    tag = _TAG_WIDTH * layout.regions.text_unit, _TAG_HEIGHT * layout.regions.text_unit
    costly += [(Box.about(*layout.count_at(each), *tag), _COUNT) for each in layout.held]
    costly += [(layout.notes(each), _NOTES) for each in layout.chairs]
    middle_x, middle_y = layout.regions.middle.centre

    def cost(choice: tuple[int, Box]) -> tuple[float, float]:
        shape, box = choice
        x, y = box.centre
        covered = sum(box.overlap(other) * weight for other, weight in costly) / unit**2
        far = hypot(x - middle_x, y - middle_y) / unit
        return sum(map(box.overlap, clear)), covered + far * _DISTANCE + shape * _LATER_SHAPE

    choices = (
        (shape, box) for shape, size in enumerate(shapes) for box in _ring(layout, seat, *size)
    )
    best = min(choices, key=cost)
    return *best, not cost(best)[0]


def _ring(layout: TableLayout, seat: int, width: float, height: float) -> Iterator[Box]:
    """Boxes all round the portrait, a tail's length from it, and within the table's stage."""
    regions, portrait = layout.regions, layout.chairs[seat].portrait
    stage = around([regions.score, regions.tools, layout.hand.box])
    stage = stage.grown(regions.score.x - _MARGIN * layout.unit)
    (x, y), reach = portrait.centre, portrait.w / 2 + _TAIL * layout.unit
    for degrees in range(0, 360, _DEGREES_APART):
        across, down = cos(radians(degrees)), sin(radians(degrees))
        longer = max(abs(across), abs(down))
        left = x + across / longer * (reach + width / 2) - width / 2
        top = y + down / longer * (reach + height / 2) - height / 2
        left = min(max(left, stage.x), stage.right - width)
        yield Box(left, max(top, stage.y), width, height)
    plate = layout.chairs[seat].plate  # the last resort, on which no card ever lies
    yield Box(plate.centre[0] - width / 2, plate.bottom - height, width, height)
