"""Gives every card and area its place. Pure geometry, the same in either language."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from banakil_desktop.controller.play.gestures import Target, Zone
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.engine.position import Phase
from banakil_desktop.ui.table.geometry import Box, CardSize, Place, around, fan, flow
from banakil_desktop.ui.table.hand_layout import HandLayout, hand_height, lay_out_hand

# In layout units, which are pixels in a 1280×640 window less its menu bar.
_WIDTH, _HEIGHT = 1280, 610
_MARGIN, _GAP, _PADDING, _MELD_GAP = 12, 6, 7, 14
_PLATE_WIDTH, _PLATE_HEIGHT, _PLATE_CARD = 184, 58, 22
_PROMPT_HEIGHT, _SCORE_WIDTH, _CORNER_WIDTH, _PANEL_WIDTH = 32, 160, 200, 300
_COMFORTABLE_WIDTHS = (72, 64, 58)
_CROWDED_WIDTHS = (58, 52, 48, 44, 41, 38, 35, 32, 28, 24, 20, 16)
_LOOSE_MELD, _LOOSE_PILE = 0.4, 0.62
_COLUMN_SHARE = 0.21
_STOCK_LAYERS = 5


@dataclass
class TableLayout:
    unit: float
    hand: HandLayout
    prompt: Box
    score: Box
    corner: Box  # for buttons
    panel: Box
    stock: Box = field(init=False)
    pile: Box = field(init=False)
    new_meld: Box | None = None
    cards: dict[int, Place] = field(default_factory=dict)
    areas: dict[int, Box] = field(default_factory=dict)  # by seat
    plates: dict[int, Box] = field(default_factory=dict)
    open_hands: dict[int, Box] = field(default_factory=dict)
    melds: dict[int, Box] = field(default_factory=dict)

    def box_of(self, target: Target, bottom: int) -> Box:
        if target.zone is Zone.MELD:
            return self.melds[target.meld]
        return {
            Zone.HAND: self.hand.box,
            Zone.STOCK: self.stock,
            Zone.PILE: self.pile,
            Zone.NEW_MELD: self.areas[bottom],
        }[target.zone]


class PanelRoom(Enum):
    NONE = auto()
    ABOVE_HAND = auto()
    FULL_HEIGHT = auto()  # in place of the corner's buttons too


def lay_out(
    snapshot: Snapshot, width: float, height: float, *, large_index: bool, room: PanelRoom
) -> TableLayout:
    unit = max(min(width / _WIDTH, height / _HEIGHT), 0.5)
    inside = Box(0, 0, width, height).grown(-_MARGIN * unit)
    gap, low = _GAP * unit, hand_height(unit) - _GAP * unit
    # Text in widgets does not shrink with the table.
    text_unit = max(unit, 0.94)
    score = Box(inside.x, inside.bottom - low, _SCORE_WIDTH * text_unit, low)
    corner_width = _CORNER_WIDTH * text_unit
    panel_width = _PANEL_WIDTH * min(max(unit, 1), 1.2)
    panel = inside._replace(x=inside.right - panel_width, w=panel_width)
    if room is PanelRoom.FULL_HEIGHT:
        inside, corner_width = inside._replace(w=inside.w - panel_width - gap), 0
    corner = Box(inside.right - corner_width, score.y, corner_width, low)
    floor = Box(score.right + 2 * gap, inside.bottom + gap / 2, corner.x - score.right - 4 * gap, 0)
    hand = lay_out_hand(snapshot.seats[snapshot.bottom].groups, floor, unit, large_index)
    prompt = Box(inside.x, hand.box.y - _PROMPT_HEIGHT * unit, inside.w, _PROMPT_HEIGHT * unit)
    upper = Box(inside.x, inside.y, inside.w, prompt.y - inside.y - gap / 2)
    if room is PanelRoom.ABOVE_HAND:
        upper, panel = upper._replace(w=upper.w - panel_width - gap), panel._replace(h=upper.h)
    layout = TableLayout(unit, hand, prompt, score, corner, panel)
    for spread in _spreads(snapshot, unit, large_index):
        regions, fits = spread.share_out(upper)
        if fits:
            break
    spread.place(regions, layout)
    layout.cards |= hand.cards
    return layout


def _spreads(snapshot: Snapshot, unit: float, large_index: bool) -> Iterator["_Spread"]:
    """From the most comfortable down. The side columns give way last, as that moves the stock."""
    for roomy, widths in ((True, _COMFORTABLE_WIDTHS), (False, _CROWDED_WIDTHS)):
        for width in widths:
            size = CardSize.of(width * unit, large_index)
            if roomy:
                yield _Spread(
                    snapshot, unit, size, max(size.strip, size.width * _LOOSE_MELD), roomy
                )
            yield _Spread(snapshot, unit, size, size.strip, roomy)


_MIDDLE = -1  # the stock and pile, among regions that are otherwise keyed by seat


class _Spread(NamedTuple):
    """Everything above the hand, at one size of card."""

    snapshot: Snapshot
    unit: float
    size: CardSize
    step: float
    roomy: bool

    @property
    def padding(self) -> float:
        return _PADDING * self.unit

    def share_out(self, upper: Box) -> tuple[dict[int, Box], bool]:
        """A box for each seat and for the middle, and whether their contents fit."""
        players, bottom = self.snapshot.rules.players, self.snapshot.bottom
        gap = _GAP * self.unit
        regions: dict[int, Box] = {}
        centre, fits = upper, True
        if players > 2:
            left, right = (bottom - 1) % players, (bottom + 1) % players
            left_width, right_width = (self._column_width(seat, upper) for seat in (left, right))
            regions[left] = upper._replace(w=left_width)
            regions[right] = upper._replace(x=upper.right - right_width, w=right_width)
            between = upper.w - left_width - right_width - 2 * gap
            centre = upper._replace(x=upper.x + left_width + gap, w=between)
            fits = all(self._height(seat, box.w) <= box.h for seat, box in regions.items())
        opposite = [(bottom + players // 2) % players] if players % 2 == 0 else []
        heights = {row: self._height(row, centre.w) for row in (*opposite, _MIDDLE, bottom)}
        spare = centre.h - sum(heights.values()) - gap * (len(heights) - 1)
        y = centre.y
        for row, height in heights.items():
            share = min(height, centre.h) + max(spare, 0) / len(heights)
            regions[row] = Box(centre.x, y, centre.w, share)
            y += share + gap
        return regions, fits and spare >= 0

    def _column_width(self, seat: int, upper: Box) -> float:
        narrowest = _PLATE_WIDTH * self.unit + 2 * self.padding
        width = max(narrowest, upper.w * _COLUMN_SHARE if self.roomy else 0)
        while self._height(seat, width) > upper.h and width < upper.w * 0.36:
            width += 12 * self.unit
        return width

    def _height(self, region: int, width: float) -> float:
        inner = width - 2 * self.padding
        if region == _MIDDLE:
            used = around([self.size.at(0, 0), *self._pile_fan(inner)])
        else:
            used = around(self._blocks(region, inner))
        # An empty area keeps room for a row of cards, so that the first meld shifts nothing.
        height = max(used.h, self.size.height) + 2 * self.padding
        return height if used.right <= inner + 0.5 else float("inf")

    def _pile_offset(self) -> float:
        return self.size.width + 2 * self.padding + _MELD_GAP * self.unit

    def _pile_fan(self, inner: float) -> list[Box]:
        offset = self._pile_offset()
        boxes = fan(
            len(self.snapshot.pile), self.size, inner - offset, self.size.width * _LOOSE_PILE
        )
        return [box.shifted(offset, 0) for box in boxes]

    def _open_hand(self, seat: int) -> Ids:
        shot = self.snapshot.seats[seat]
        return shot.cards if shot.is_open and seat != self.snapshot.bottom else ()

    def _melds(self, seat: int) -> dict[int, Ids]:
        return {n: meld.cards for n, meld in enumerate(self.snapshot.melds) if meld.owner == seat}

    def _offers_new_meld(self, seat: int) -> bool:
        snapshot = self.snapshot
        mine = seat == snapshot.bottom and snapshot.seats[seat].seat.is_human
        return mine and snapshot.phase is not Phase.OVER

    def _blocks(self, seat: int, inner: float) -> list[Box]:
        """The seat's plate, its hand if open, its melds, and room for a new one."""
        size = self.size
        plate_width = inner if self._is_in_a_column(seat) else _PLATE_WIDTH * self.unit
        sizes = [(plate_width, _PLATE_HEIGHT * self.unit)]
        if held := self._open_hand(seat):
            span = around(fan(len(held), size, inner, size.strip))
            sizes.append((span.w, span.h))
        melds = self._melds(seat).values()
        sizes += [(size.width + self.step * (len(cards) - 1), size.height) for cards in melds]
        if self._offers_new_meld(seat):
            sizes.append((size.width, size.height))
        return flow(sizes, inner, _MELD_GAP * self.unit, self.padding)

    def _is_in_a_column(self, seat: int) -> bool:
        players = self.snapshot.rules.players
        return 2 * (seat - self.snapshot.bottom) % players != 0

    def place(self, regions: dict[int, Box], layout: TableLayout) -> None:
        self._place_middle(regions.pop(_MIDDLE), layout)
        for seat, area in regions.items():
            layout.areas[seat] = area
            self._place_seat(seat, area.grown(-self.padding), layout)

    def _place_middle(self, region: Box, layout: TableLayout) -> None:
        inner, size, stock = region.grown(-self.padding), self.size, self.snapshot.stock
        layout.stock = size.at(inner.x + self.padding / 2, inner.centre[1] - size.height / 2)
        layers = min(_STOCK_LAYERS, 1 + len(stock) // 6)
        for depth, card in reversed(list(enumerate(stock))):
            below = (min(depth, layers - 1) - (layers - 1) / 2) * 1.2 * self.unit
            layout.cards[card] = Place(layout.stock.shifted(-below, below), buried=depth >= layers)
        left = region.x + self._pile_offset()
        layout.pile = Box(left, region.y, region.right - left, region.h)
        if boxes := self._pile_fan(inner.w):
            self._put(
                self.snapshot.pile, boxes, inner.x, inner.centre[1] - around(boxes).h / 2, layout
            )

    def _place_seat(self, seat: int, inner: Box, layout: TableLayout) -> None:
        blocks = iter([box.shifted(inner.x, inner.y) for box in self._blocks(seat, inner.w)])
        plate = layout.plates[seat] = next(blocks)
        shot = self.snapshot.seats[seat]
        if held := self._open_hand(seat):
            box = layout.open_hands[seat] = next(blocks)
            self._put(held, fan(len(held), self.size, inner.w, 0), box.x, box.y, layout)
        elif seat != self.snapshot.bottom:
            small = CardSize(round(_PLATE_CARD * self.unit), large_index=False)
            step = min(6, 16 / max(len(shot.cards) - 1, 1)) * self.unit
            x = plate.right - 8 * self.unit - small.width - step * (len(shot.cards) - 1)
            y = plate.centre[1] - small.height / 2 + 3 * self.unit
            every = 1 + len(shot.cards) // 6
            for place, card in enumerate(shot.cards):
                buried = (len(shot.cards) - 1 - place) % every != 0
                layout.cards[card] = Place(small.at(x + step * place, y), buried=buried)
        for index, cards in self._melds(seat).items():
            box = layout.melds[index] = next(blocks)
            boxes = [self.size.at(self.step * place, 0) for place in range(len(cards))]
            self._put(cards, boxes, box.x, box.y, layout)
        if self._offers_new_meld(seat):
            layout.new_meld = next(blocks)

    def _put(self, cards: Ids, boxes: list[Box], x: float, y: float, layout: TableLayout) -> None:
        for card, box in zip(cards, boxes, strict=True):
            layout.cards[card] = Place(box.shifted(x, y), self.size.large_index)
