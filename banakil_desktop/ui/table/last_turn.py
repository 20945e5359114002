"""Draws each seat's last turn beside it, in small cards: what it took, laid and threw."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from banakil_desktop.engine.round import Event
from banakil_desktop.ui.art.cards import Deck, back_image, draw_small_card
from banakil_desktop.ui.table.decor import Decor, in_reading_order
from banakil_desktop.ui.table.geometry import Box, around, centred_rows, flow
from banakil_desktop.ui.table.painting import painting
from banakil_desktop.ui.table.regions import Edge
from banakil_desktop.ui.table.text_sizes import Text
from banakil_desktop.ui.words.grammar import Doer
from banakil_desktop.ui.words.moves import TurnPart, turn_parts
from banakil_desktop.ui.words.text import number

# In text units.
_CARD_WIDTH, _CARD_HEIGHT, _CARD_STEP, _CAPTION, _GAP, _PADDING = 19, 28, 14.5, 15, 7, 5
# A scale, and the most cards of one deed that are all shown, from the most comfortable down.
_ATTEMPTS = ((1.0, 13), (1.0, 7), *((tenths / 10, 4) for tenths in range(10, 2, -1)))
_back = lru_cache(1)(back_image)


def turn_slip(
    turn: Sequence[Event], doer: Doer, room: Box, edge: Edge, decor: Decor, deck: Deck
) -> Iterator[QGraphicsItem]:
    if not (done := turn_parts(turn, doer)):
        return
    unit = decor.text_unit
    padding = _PADDING * unit
    captions = [decor.width(deed.caption, Text.CAPTION) for deed in done]
    for scale, most in _ATTEMPTS:
        widths = [_width(min(len(deed.cards), most)) * unit for deed in done]
        sizes = [
            (max(pair), (_CAPTION + _CARD_HEIGHT) * unit)
            for pair in zip(widths, captions, strict=True)
        ]
        boxes = flow(sizes, room.w / scale - 2 * padding, _GAP * unit, unit)
        span = around(boxes)
        slip = Box(0, 0, span.w + 2 * padding, span.h + padding * 1.4)
        if slip.w * scale <= room.w + 0.01 and slip.h * scale <= room.h:
            break
    pixmap = decor.blank(slip.w * scale, slip.h * scale)
    with painting(pixmap) as painter:
        painter.scale(scale, scale)
        decor.draw_slip(painter, slip)
        for deed, box in zip(done, centred_rows(boxes, slip.w / 2), strict=True):
            place = in_reading_order(box, slip.w).shifted(0, padding * 0.4)
            _draw_deed(painter, deed, place, most, decor, deck)
    yield decor.item(pixmap, *placed(slip.w * scale, slip.h * scale, room, edge)[:2])


def placed(width: float, height: float, room: Box, edge: Edge) -> Box:
    """Where a slip goes in a seat's room for notes: as near to its player as it can be."""
    if edge is Edge.TOP:
        return Box(room.x, room.centre[1] - height / 2, width, height)
    return Box(room.centre[0] - width / 2, room.y, width, height)


def _width(cards: int) -> float:
    return _CARD_WIDTH + _CARD_STEP * (cards - 1)


def _draw_deed(
    painter: QPainter, deed: TurnPart, box: Box, most: int, decor: Decor, deck: Deck
) -> None:
    """More than ``most`` cards show as the first, how many lie between, and the last."""
    unit, theme, cards = decor.text_unit, decor.theme, deed.cards
    caption = box._replace(h=_CAPTION * unit)
    decor.write(painter, caption.grown(1), deed.caption, Text.CAPTION, theme.muted_ink)
    shown = min(len(cards), most)
    first = QRectF(
        round(box.centre[0] - _width(shown) * unit / 2),
        round(caption.bottom),
        _CARD_WIDTH * unit,
        _CARD_HEIGHT * unit,
    )
    places = dict(enumerate(cards)) if len(cards) <= most else {0: cards[0], most - 1: cards[-1]}
    for place, card in places.items():
        at = first.translated(round(place * _CARD_STEP * unit), 0)
        if card:
            draw_small_card(painter, at, card, deck)
        else:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(at, _back(theme, round(2 * at.width() * decor.pixel_ratio)))
    if len(cards) > most:
        between = Box(
            first.right(), first.y(), (_width(most) - 2 * _CARD_WIDTH) * unit, first.height()
        )
        decor.write(painter, between, f"+{number(len(cards) - 2)}", Text.LABEL, theme.ink)
