"""Lays out the cards that the other players hold: a fan of backs, or the same cards turned over."""

from math import cos, radians, sin

from banakil_desktop.ui.table.geometry import (
    Box,
    CardSize,
    Curve,
    Place,
    around,
    card_sizes,
    centred_rows,
    fan,
)
from banakil_desktop.ui.table.regions import Chair, Edge

# In layout units.
_BACK_WIDTH, _FAN_RADIUS, _FAN_WIDTH, _OPEN_WIDTH, _CRAMPED_WIDTH, _OPEN_SAG = (
    33,
    46,
    124,
    42,
    36,
    4,
)
_DEGREES_A_CARD, _WIDEST_FAN = 9, 96


def held_places(
    chair: Chair, count: int, unit: float, *, is_open: bool, large_index: bool
) -> list[Place]:
    if not count:
        return []
    return _faces(chair, count, unit, large_index) if is_open else _backs(chair, count, unit)


def _backs(chair: Chair, count: int, unit: float) -> list[Place]:
    """Every card shows an edge, and each one fewer closes the fan a little."""
    size, radius = CardSize(round(_BACK_WIDTH * unit), large_index=False), _FAN_RADIUS * unit
    x, y = _middle(chair, _FAN_WIDTH * unit), chair.cards.y + size.height / 2 + 2 * unit
    if chair.edge is Edge.TOP:
        y = chair.portrait.centre[1] - 6 * unit
    loose = _DEGREES_A_CARD * (count - 1)
    spread = loose / (1 + (loose / _WIDEST_FAN) ** 2) ** 0.5
    tilts = [spread * (place / max(count - 1, 1) - 0.5) for place in range(count)]
    return [
        Place(
            Box.about(
                x + radius * sin(radians(tilt)),
                y + radius * (1 - cos(radians(tilt))),
                size.width,
                size.height,
            ),
            tilt=tilt,
        )
        for tilt in tilts
    ]


def _faces(chair: Chair, count: int, unit: float, large_index: bool) -> list[Place]:
    room, sag = chair.cards, _OPEN_SAG * unit
    for size in card_sizes(_OPEN_WIDTH * unit, large_index):
        if size.width <= _CRAMPED_WIDTH * unit:  # legibility comes before the room below
            room = room._replace(h=chair.cards.h * (1.5 if chair.edge is Edge.TOP else 1.3))
        boxes = fan(count, size, room.w, size.strip * 1.15)
        span = around(boxes)
        if span.h + sag <= room.h:
            break
    x = _middle(chair, max(span.w, _FAN_WIDTH * unit))
    y = room.y + (max(chair.cards.h - span.h - sag, 0) / 2 if chair.edge is Edge.TOP else unit)
    if span.h > size.height:  # arched rows would cover each other's ranks
        return [Place(box.shifted(x - span.w / 2, y), size.large_index) for box in boxes]
    curve = Curve(x, max((span.w - size.width) / 2, size.width), sag)
    return [curve.place(box.shifted(0, y), size.large_index) for box in centred_rows(boxes, x)]


def _middle(chair: Chair, width: float) -> float:
    """The player opposite holds their cards next to their portrait; the others, below it."""
    return chair.cards.right - width / 2 if chair.edge is Edge.TOP else chair.cards.centre[0]
