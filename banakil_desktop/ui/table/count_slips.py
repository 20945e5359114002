"""Draws a round's count: a slip beside each player and, for partners, each side's sum."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF
from PySide6.QtWidgets import QGraphicsItem

from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.engine.scoring import Item, ItemKind, RoundCount, total
from banakil_desktop.ui.table.decor import END, OVER_CARDS, SLIP, START, Decor, in_reading_order
from banakil_desktop.ui.table.geometry import Box
from banakil_desktop.ui.table.last_turn import placed
from banakil_desktop.ui.table.layout import TableLayout
from banakil_desktop.ui.table.painting import DARK_INK, faded, painting
from banakil_desktop.ui.table.regions import Edge
from banakil_desktop.ui.table.scoreboard import score_rows, side_names
from banakil_desktop.ui.table.text_sizes import Text
from banakil_desktop.ui.words.count import Line, crosses, item_name, player_lines, term_line
from banakil_desktop.ui.words.text import points, translate

# In text units.
_LINE, _SUM, _PADDING, _WIDEST_SLIP, _WIDEST_TERM = 16, 27, 7, 230, 124
_SQUEEZE = 0.86  # of its width, to which a line narrows before the slip takes smaller letters
_CROSSING = "#8fe3ff"  # the partner's score, both where it is counted and where it goes
_CENTRED_WORDS = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Step(IntEnum):
    """The count in the order of the rules."""

    MELDS = auto()
    HANDS = auto()
    BONUS = auto()
    PLAYERS = auto()
    SIDES = auto()
    CROSSING = auto()
    ROUNDING = auto()
    SUMS = auto()
    TO_THE_SCORE = auto()
    TOTALS = auto()


_STEPS = {
    ItemKind.MELDS: Step.MELDS,
    ItemKind.HAND: Step.HANDS,
    ItemKind.NO_MELD: Step.HANDS,
    ItemKind.PLAYER: Step.SIDES,
    ItemKind.WINNERS_PARTNER: Step.CROSSING,
    ItemKind.ROUNDING: Step.ROUNDING,
}


class Piece(NamedTuple):
    item: QGraphicsItem
    step: Step
    origin: QPointF | None = None  # the point from which it flies, if it does


class CountSlips:
    def __init__(
        self, snapshot: Snapshot, count: RoundCount, layout: TableLayout, decor: Decor
    ) -> None:
        self._snapshot, self._count, self._layout, self._decor = snapshot, count, layout, decor
        self._seats = [shot.seat for shot in snapshot.seats]
        self._player_sums: dict[int, QPointF] = {}
        self._side_sums: dict[int, QPointF] = {}

    def pieces(self) -> Iterator[Piece]:
        snapshot, regions = self._snapshot, self._layout.regions
        for seat in range(snapshot.rules.players):
            yield from self._slip(seat)
        names = side_names(snapshot)
        if snapshot.rules.partnership:
            for (side, name), room in zip(names.items(), regions.ledgers, strict=True):
                yield from self._ledger(side, name, room)
        for side, row in score_rows(snapshot, regions.score, regions.text_unit).items():
            gain = points(self._count.points[side], signed=True)
            token = self._decor.tag(gain, *row.centre, size=Text.FIGURE)
            yield Piece(token, Step.TO_THE_SCORE, self._side_sums[side])

    def _lines(self, seat: int) -> list[Line]:
        """Someone who plays alone is their own side, so their slip has its rounding too."""
        snapshot, count = self._snapshot, self._count
        lines = list(player_lines(count, seat, self._seats, snapshot.ending))
        if not snapshot.rules.partnership:
            rounding = (item for item in count.sides[seat] if item.kind is ItemKind.ROUNDING)
            lines += (term_line(item, self._seats) for item in rounding)
        return lines

    def _slip(self, seat: int) -> Iterator[Piece]:
        """Its sum is under the lines at the sides of the table, and beside them elsewhere."""
        room, edge = self._layout.notes(seat), self._layout.chairs[seat].edge
        lines, tall = self._lines(seat), edge in (Edge.LEFT, Edge.RIGHT)
        terms = [line for line in lines if line.points is not None]
        remark = " ".join(line.words for line in lines if line.points is None)
        alone, crossing = not self._snapshot.rules.partnership, crosses(self._count, seat)
        scored = self._count.points[seat] if alone else total(self._count.players[seat])
        for decor in self._decor.ever_smaller():
            unit = decor.text_unit
            padding, sum_width = _PADDING * unit, _figure_width(scored, decor)
            longest = max((_row_width(line, decor) for line in terms), default=0)
            wanted = _WIDEST_SLIP * unit if tall or remark else longest + sum_width + 3 * padding
            width = min(room.w, wanted)
            inner = Box(padding, padding / 2, width - 2 * padding, _LINE * unit)
            listed = inner._replace(h=max(len(terms) * inner.h, 0 if tall else _SUM * unit))
            sum_box = inner._replace(y=listed.bottom, h=_SUM * unit)
            if not tall:
                sum_box = listed._replace(x=listed.right - sum_width, w=sum_width)
                listed = listed._replace(w=sum_box.x - listed.x - padding)
            below = inner._replace(y=sum_box.bottom, h=_height_of(remark, inner.w, decor))
            if below.bottom + padding / 2 <= room.h and longest * _SQUEEZE <= listed.w:
                break
        slip = placed(width, below.bottom + padding / 2, room, edge)

        def on_slip(box: Box) -> Box:
            return in_reading_order(box, width).shifted(slip.x, slip.y)

        yield Piece(_ground(slip, decor), Step.MELDS)
        step = Step.MELDS
        for row, line in enumerate(terms):
            box = listed._replace(y=listed.y + row * listed.h / len(terms), h=listed.h / len(terms))
            step = _STEPS.get(line.kind, Step.BONUS) if line.kind else step
            yield Piece(_term_in_a_row(line, on_slip(box), decor), step)
        figure = _figure(scored, on_slip(sum_box), decor, _CROSSING if crossing else "")
        yield Piece(figure, Step.SUMS if alone else Step.PLAYERS)
        if remark:
            ink = _CROSSING if crossing else decor.theme.muted_ink
            yield Piece(
                _remark(remark, on_slip(below), decor, ink), Step.CROSSING if crossing else step
            )
        (self._side_sums if alone else self._player_sums)[seat] = QPointF(*on_slip(sum_box).centre)

    def _ledger(self, side: int, name: str, room: Box) -> Iterator[Piece]:
        items = self._count.sides[side]
        captions = [item_name(item, self._seats) for item in items]
        for decor in self._decor.ever_smaller():
            unit, padding = decor.text_unit, _PADDING * decor.text_unit
            widths = [
                max(
                    min(decor.width(caption, Text.CAPTION), _WIDEST_TERM * unit) + padding,
                    _figure_width(item.points, decor),
                )
                for item, caption in zip(items, captions, strict=True)
            ]
            sum_width = _figure_width(self._count.points[side], decor) + padding
            width = sum(widths) + sum_width + padding
            if width <= room.w - padding:
                break
        slip = Box.about(*room.centre, width, room.h)

        def on_slip(x: float, w: float) -> Box:
            return in_reading_order(Box(x, 0, w, slip.h), width).shifted(slip.x, slip.y)

        yield Piece(_ground(slip, decor), Step.SIDES)
        for place, item in enumerate(items):
            box = on_slip(padding / 2 + sum(widths[:place]), widths[place])
            origin = None if item.seat is None else self._player_sums[item.seat]
            yield Piece(_term(item, captions[place], box, decor), _STEPS[item.kind], origin)
        end = on_slip(width - sum_width, sum_width)
        yield Piece(_side_sum(name, self._count.points[side], end, decor), Step.SUMS)
        self._side_sums[side] = QPointF(*end.centre)


def _ink(value: float, decor: Decor) -> str:
    return decor.theme.warning if value < 0 else decor.theme.ink


def _ground(box: Box, decor: Decor) -> QGraphicsItem:
    pixmap = decor.blank(box.w, box.h)
    with painting(pixmap) as painter:
        decor.draw_slip(painter, box._replace(x=0, y=0))
    return decor.item(pixmap, box.x, box.y, OVER_CARDS)


def _figure_width(value: float, decor: Decor) -> float:
    return decor.width(points(value, signed=True), Text.FIGURE, bold=True) + 8 * decor.text_unit


def _words(line: Line) -> str:
    return translate("Table", "In hand") if line.kind is ItemKind.HAND else line.words


def _row_width(line: Line, decor: Decor) -> float:
    return decor.width(f"{_words(line)}   {line.figure}", Text.LABEL)


def _term_in_a_row(line: Line, box: Box, decor: Decor) -> QGraphicsItem:
    words, row, pixmap = _words(line), box._replace(x=0, y=0), decor.blank(box.w, box.h)
    name = row._replace(w=row.w - decor.width(line.figure, Text.LABEL) - 3 * decor.text_unit)
    ink = _ink(line.points or 0, decor)
    with painting(pixmap) as painter:
        decor.write(painter, in_reading_order(name, row.w), words, Text.LABEL, ink, at=START)
        decor.write(painter, row, line.figure, Text.LABEL, ink, at=END)
    return decor.item(pixmap, box.x, box.y, OVER_CARDS + 1)


def _figure(value: float, box: Box, decor: Decor, ink: str) -> QGraphicsItem:
    pixmap, ink = (
        decor.blank(box.w, box.h),
        ink or (decor.theme.warning if value < 0 else decor.theme.accent),
    )
    plaque = Box.about(box.w / 2, box.h / 2, box.w, min(box.h, _SUM * decor.text_unit) - 3)
    with painting(pixmap) as painter:
        painter.setBrush(faded(ink, 0.16))
        painter.drawRoundedRect(QRectF(*plaque), 5 * decor.unit, 5 * decor.unit)
        decor.write(painter, plaque, points(value, signed=True), Text.FIGURE, ink, bold=True)
    return decor.item(pixmap, box.x, box.y, OVER_CARDS + 1)


def _height_of(text: str, width: float, decor: Decor) -> float:
    metrics = QFontMetricsF(decor.font(Text.CAPTION))
    return (
        metrics.boundingRect(QRectF(0, 0, width, 0), _CENTRED_WORDS, text).height() if text else 0
    )


def _remark(text: str, box: Box, decor: Decor, ink: str) -> QGraphicsItem:
    pixmap = decor.blank(box.w, box.h)
    with painting(pixmap) as painter:
        painter.setFont(decor.font(Text.CAPTION))
        painter.setPen(QColor(ink))
        painter.drawText(QRectF(0, 0, box.w, box.h), _CENTRED_WORDS, text)
    return decor.item(pixmap, box.x, box.y, OVER_CARDS + 1)


def _captioned(
    caption: str, value: float, box: Box, decor: Decor, ground: QColor, inks: tuple[str, str]
) -> QGraphicsItem:
    """It has a ground of its own, so that it can be read while it flies over the cards."""
    pixmap, inner = decor.blank(box.w, box.h), box._replace(x=0, y=0).grown(-2 * decor.text_unit)
    above = inner._replace(h=inner.h * 0.44)
    below = Box.between(inner.x, above.bottom, inner.right, inner.bottom)
    with painting(pixmap) as painter:
        painter.setBrush(ground)
        painter.drawRoundedRect(QRectF(*inner), 6 * decor.unit, 6 * decor.unit)
        decor.write(painter, above, caption, Text.CAPTION, inks[0])
        decor.write(painter, below, points(value, signed=True), Text.FIGURE, inks[1], bold=True)
    return decor.item(pixmap, box.x, box.y, OVER_CARDS + 2)


def _term(item: Item, caption: str, box: Box, decor: Decor) -> QGraphicsItem:
    inks = decor.theme.muted_ink, _ink(item.points, decor)
    if item.kind is ItemKind.WINNERS_PARTNER:
        inks = _CROSSING, _CROSSING
    return _captioned(caption, item.points, box, decor, QColor(SLIP), inks)


def _side_sum(name: str, value: float, box: Box, decor: Decor) -> QGraphicsItem:
    return _captioned(name, value, box, decor, QColor(decor.theme.accent), (DARK_INK, DARK_INK))
