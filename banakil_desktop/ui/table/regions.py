"""Shares out the window. No card comes into it, so no move can shift a region."""

from enum import Enum, auto
from typing import NamedTuple

from banakil_desktop.ui.table.geometry import Box, around
from banakil_desktop.ui.table.text_sizes import PROMPT_HEIGHT, prompt_unit, text_unit

# In layout units, which are pixels in a 1280×640 window less its menu bar.
_WIDTH, _HEIGHT, _WIDTH_BESIDE_A_PANEL = 1280, 612, 1120
_MARGIN, _GAP, _PANEL_WIDTH = 10, 8, 300
_HAND_HEIGHT, _PORTRAIT, _SIDE_SEAT_HEIGHT = 164, 78, 326
# In text units.
_COLUMN, _CORNER, _LEDGER_HEIGHT = 128, 166, 42
_PLATE_WIDTH, _PLATE_HEIGHT, _DEALER_TAG = 116, 38, 12
_SCORE_WIDTH, _SCORE_HEIGHT, _TOOLS_WIDTH, _TOOLS_HEIGHT = 204, 90, 180, 47
_STACKED_TOOLS_WIDTH, _LEAST_NOTES = 86, 120
_LEAST_LEDGERS, _LEAST_AROUND_PROMPT = 310, 600  # for both sides' sums
# For larger text the panel grows to this share of the window, or to these pixels in a small one.
_PANEL_SHARE, _WIDE_PANEL = 0.36, 330
_PROMPT_SHARE = 0.25  # of its row, between the two sides' sums
_SIDE_SHARE = 0.208  # of the width between the side seats, for the melds of each


class PanelRoom(Enum):
    NONE = auto()
    ABOVE_HAND = auto()
    FULL_HEIGHT = auto()  # in place of the corner's buttons too


class Edge(Enum):
    BOTTOM = auto()
    RIGHT = auto()
    TOP = auto()
    LEFT = auto()


_EDGES = {
    2: (Edge.BOTTOM, Edge.TOP),
    3: (Edge.BOTTOM, Edge.RIGHT, Edge.LEFT),
    4: tuple(Edge),
}


class Chair(NamedTuple):
    """Where a player sits, and the room for what is theirs."""

    edge: Edge
    portrait: Box
    plate: Box  # the name
    cards: Box  # for the held cards
    notes: Box  # the last turn or the count, less whatever the held cards take
    melds: Box

    @property
    def person(self) -> Box:
        return around([self.portrait, self.plate])

    @property
    def at_side(self) -> bool:
        return self.edge in (Edge.LEFT, Edge.RIGHT)


class Regions(NamedTuple):
    unit: float
    text_unit: float
    hand_unit: float
    table: Box  # along its rail
    middle: Box  # for the stock and the pile
    prompt: Box
    ledgers: tuple[Box, Box]  # for each side's sum, at a round's end
    score: Box
    tools: Box  # for buttons, in the top corner
    corner: Box  # for buttons, beside the hand
    panel: Box
    chairs: tuple[Chair, ...]  # from the bottom, in the order of play


def share_out(
    width: float, height: float, players: int, room: PanelRoom, text_scale: float
) -> Regions:
    unit = max(min(width / _WIDTH, height / _HEIGHT), 0.5)
    hand_unit = unit * (1 + min(max(height / unit - _HEIGHT, 0), 180) / 900)
    inside = Box(0, 0, width, height).grown(-_MARGIN * unit)
    panel_width = _PANEL_WIDTH * min(max(unit, 1), 1.3)
    panel_width = max(
        panel_width, min(panel_width * text_scale, max(width * _PANEL_SHARE, _WIDE_PANEL))
    )
    panel, stage = inside._replace(x=inside.right - panel_width, w=panel_width), inside
    if room is not PanelRoom.NONE:
        stage = inside._replace(w=inside.w - panel_width - _GAP * unit)
        unit = max(min(unit, stage.w / _WIDTH_BESIDE_A_PANEL), 0.45)
    text, gap = text_unit(unit, hand_unit, text_scale), _GAP * unit
    floor = height - _HAND_HEIGHT * hand_unit
    corner = Box.between(inside.right - _CORNER * text, floor + gap, inside.right, inside.bottom)
    if room is PanelRoom.FULL_HEIGHT:
        corner = corner._replace(x=stage.right + gap, w=0)
    elif room is PanelRoom.ABOVE_HAND:
        panel = panel._replace(h=floor - panel.y)
    hand = Box.between(inside.x + _CORNER * text + gap, floor, corner.x - gap, height)
    score_width = min(_SCORE_WIDTH * text, stage.w / 2 - 2 * _PORTRAIT * unit)
    score = Box(stage.x, stage.y, score_width, _SCORE_HEIGHT * text)
    edges, reach = _EDGES[players], _COLUMN * text + gap
    tools = _tools(stage, unit, text, Edge.TOP in edges)
    between = Box.between(stage.x + reach, stage.y, stage.right - reach, floor)
    prompt_height = PROMPT_HEIGHT * prompt_unit(unit, text_scale)
    prompt = between._replace(y=floor - prompt_height, h=prompt_height)
    ledgers = between._replace(y=floor - (_LEDGER_HEIGHT - 6) * text, h=_LEDGER_HEIGHT * text)
    side_width = between.w * _SIDE_SHARE if Edge.LEFT in edges else score.right - between.x
    top = max(stage.y + _PORTRAIT * unit, (_DEALER_TAG + _PLATE_HEIGHT) * text)
    bottom = min(ledgers.y, prompt.y)
    centre = Box.between(
        between.x + side_width + gap, top, between.right - side_width - gap, bottom
    )
    far, middle, near = _rows(
        centre, (0.32, 0.35, 0.33) if Edge.TOP in edges else (0.2, 0.42, 0.38)
    )
    plan = _Seating(stage, score, tools, floor, unit, text)
    side = Box.between(between.x, score.bottom + gap / 2, between.x + side_width, bottom)
    chairs = {
        Edge.BOTTOM: plan.nearest(hand, near),
        Edge.TOP: plan.opposite(far),
        Edge.LEFT: plan.beside(Edge.LEFT, side, middle),
        Edge.RIGHT: plan.beside(Edge.RIGHT, side._replace(x=between.right - side.w), middle),
    }
    rail = _COLUMN * text / 2
    table = Box.between(
        stage.x + rail, (stage.y + top) / 2 - gap, stage.right - rail, floor + hand.h * 0.42
    )
    seated = tuple(chairs[edge] for edge in edges)
    sums = _both_ends(ledgers, (1 - _PROMPT_SHARE) / 2)
    return Regions(
        unit, text, hand_unit, table, middle, prompt, sums, score, tools, corner, panel, seated
    )


def for_the_count(regions: Regions, with_ledgers: bool) -> Regions:
    """The count comes first: on a narrow table it covers a name, and lifts the prompt."""
    chairs, prompt, ledgers = list(regions.chairs), regions.prompt, regions.ledgers
    for place, chair in enumerate(chairs):
        if chair.edge is Edge.TOP and chair.notes.w < _LEAST_NOTES * regions.text_unit:
            notes = chair.plate._replace(w=chair.notes.right - chair.plate.x)
            chairs[place] = chair._replace(notes=notes)
    if with_ledgers and prompt.w < _LEAST_AROUND_PROMPT * regions.text_unit:
        row = around(list(ledgers))
        width = max(row.w, _LEAST_LEDGERS * regions.text_unit)
        ledgers = _both_ends(Box.about(*row.centre, width, row.h), 0.5)
        prompt = prompt._replace(y=row.y - prompt.h)
        for place, chair in enumerate(chairs):
            height = min(chair.melds.h, prompt.y - chair.melds.y)
            chairs[place] = chair._replace(melds=chair.melds._replace(h=height))
    elif with_ledgers:
        prompt = Box.about(*prompt.centre, prompt.w * _PROMPT_SHARE, prompt.h)
    return regions._replace(chairs=tuple(chairs), prompt=prompt, ledgers=ledgers)


def _both_ends(row: Box, share: float) -> tuple[Box, Box]:
    left = row._replace(w=row.w * share)
    return left, left._replace(x=row.right - left.w)


def _tools(stage: Box, unit: float, text: float, beside_a_seat: bool) -> Box:
    """A row, or a column where a row would leave the player opposite no room for notes."""
    spare = (stage.w - _PORTRAIT * unit) / 2 - (_PLATE_WIDTH + _TOOLS_WIDTH) * text
    width, height = _TOOLS_WIDTH, _TOOLS_HEIGHT
    if beside_a_seat and spare < _LEAST_NOTES * text:
        width, height = _STACKED_TOOLS_WIDTH, _SCORE_HEIGHT
    return Box(stage.right - width * text, stage.y, width * text, height * text)


def _rows(box: Box, shares: tuple[float, ...]) -> list[Box]:
    return [
        box._replace(y=box.y + box.h * sum(shares[:row]), h=box.h * share)
        for row, share in enumerate(shares)
    ]


class _Seating(NamedTuple):
    stage: Box
    score: Box
    tools: Box
    floor: float  # where the hand begins
    unit: float
    text: float

    def nearest(self, hand: Box, melds: Box) -> Chair:
        side, gap = _PORTRAIT * 0.76 * self.unit, _GAP * self.unit
        portrait = Box(self.stage.x + gap * 0.6, self.floor + 1.5 * gap, side, side)
        plate = Box(0, 0, hand.x - gap - portrait.right + side * 0.1, _PLATE_HEIGHT * self.text)
        plate = plate.shifted(portrait.right - side * 0.1, portrait.centre[1] - plate.h / 2)
        notes = Box.between(self.stage.x, portrait.bottom + gap / 2, plate.right, self.stage.bottom)
        return Chair(Edge.BOTTOM, portrait, plate, hand, notes, melds)

    def opposite(self, melds: Box) -> Chair:
        side, gap, top = (_PORTRAIT - 2) * self.unit, _GAP * self.unit, self.stage.y - 3 * self.unit
        portrait = Box(self.stage.centre[0] - side / 2, top, side, side)
        plate = Box(
            portrait.right - side * 0.1, 0, _PLATE_WIDTH * self.text, _PLATE_HEIGHT * self.text
        )
        plate = plate._replace(y=max(portrait.centre[1] - plate.h / 2, _DEALER_TAG * self.text))
        cards = Box.between(self.score.right + gap, top, portrait.x - gap, melds.y)
        notes = Box.between(plate.right + gap, top, self.tools.x - gap / 2, melds.y)
        return Chair(Edge.TOP, portrait, plate, cards, notes, melds)

    def beside(self, edge: Edge, melds: Box, middle: Box) -> Chair:
        side, width, gap = _PORTRAIT * self.unit, _COLUMN * self.text, _GAP * self.unit
        x = self.stage.x if edge is Edge.LEFT else self.stage.right - width
        top = min(middle.centre[1] - side, self.floor - _SIDE_SEAT_HEIGHT * self.unit)
        top = max(top, self.score.bottom + 1.5 * gap)
        portrait = Box(x + (width - side) / 2, top, side, side)
        plate = Box(
            0, portrait.bottom - side * 0.1, _PLATE_WIDTH * self.text, _PLATE_HEIGHT * self.text
        )
        plate = plate._replace(x=x + (width - plate.w) / 2)
        notes = Box.between(x, plate.bottom + gap / 2, x + width, self.floor + gap)
        cards = notes._replace(h=notes.h * 0.56)
        return Chair(edge, portrait, plate, cards, notes, melds)
