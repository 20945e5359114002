"""Draws who sits where: portraits, names, and the light on whoever is to move."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPen, QPixmap, QRadialGradient
from PySide6.QtWidgets import QGraphicsItem

from banakil_desktop.characters import portraits_at
from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.engine.rules import CALLED_HAND_SIZES
from banakil_desktop.engine.scoring import Ending, ItemKind
from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.art.portraits import Mood, portrait_image
from banakil_desktop.ui.art.shapes import star_path
from banakil_desktop.ui.table.decor import SLIP, UNDER_CARDS, Decor
from banakil_desktop.ui.table.geometry import Box
from banakil_desktop.ui.table.layout import TableLayout
from banakil_desktop.ui.table.painting import DARK_INK, blank, faded, painting, rect
from banakil_desktop.ui.table.regions import Chair, Edge
from banakil_desktop.ui.table.text_sizes import Text
from banakil_desktop.ui.words.grammar import doer_at
from banakil_desktop.ui.words.text import (
    last_cards,
    level_name,
    number,
    points,
    short_name,
    translate,
)

_LAMP_Z, _PLATE_Z, _PORTRAIT_Z = -5.0, UNDER_CARDS + 0.2, UNDER_CARDS + 0.4
_LAMP_REACH, _SHADOW_REACH = 4.6, 1.24  # in portrait widths


class People:
    """It keeps the pictures that are slow to draw, so it lives and dies with the scene."""

    def __init__(self) -> None:
        self.face = lru_cache(24)(_face)
        self._halo = lru_cache(4)(_halo)
        self._hand_light = lru_cache(1)(_hand_light)

    def items(
        self, snapshot: Snapshot, layout: TableLayout, decor: Decor, moods: Mapping[int, Mood]
    ) -> Iterator[QGraphicsItem]:
        portraits = portraits_at([shot.seat for shot in snapshot.seats])
        if snapshot.seats[snapshot.bottom].to_move:
            hand = layout.hand.box
            pool = Box.about(layout.regions.middle.centre[0], hand.centre[1], hand.w, hand.h * 1.9)
            light = self._hand_light(pool.w, pool.h, decor.theme.accent, decor.pixel_ratio)
            yield decor.item(light, pool.x, pool.y, _LAMP_Z)
        for seat, chair in layout.chairs.items():
            shot, box, ratio = snapshot.seats[seat], chair.portrait, decor.pixel_ratio
            won = snapshot.is_our_win and snapshot.rules.side_of(seat) == snapshot.winner
            halo = self._halo(
                round(box.w), decor.theme.accent if shot.to_move or won else "", ratio
            )
            around = Box.about(*box.centre, *halo.deviceIndependentSize().toTuple())
            yield decor.item(halo, around.x, around.y, _LAMP_Z)
            mood = moods.get(seat) or _mood(snapshot, seat)
            face = self.face(portraits[seat], round(box.w * ratio), mood, ratio)
            yield decor.item(face, box.x, box.y, _PORTRAIT_Z)
            yield _plate(snapshot, seat, chair, decor)
            yield from _badges(snapshot, seat, layout, decor, won)


def _face(portrait: str, pixels: int, mood: Mood, pixel_ratio: float) -> QPixmap:
    pixmap = QPixmap.fromImage(portrait_image(portrait, pixels, mood))
    pixmap.setDevicePixelRatio(pixel_ratio)
    return pixmap


def _halo(side: int, light: str, pixel_ratio: float) -> QPixmap:
    """A portrait's shadow, or a pool of ``light`` with a star that stands out behind the face."""
    reach = side * (_LAMP_REACH if light else _SHADOW_REACH) / 2
    pixmap, centre = blank(2 * reach, 2 * reach, pixel_ratio), QPointF(reach, reach)
    glow = QRadialGradient(centre, reach)
    stops = ((0.2, 0.62), (0.36, 0.3), (0.62, 0.1), (1, 0)) if light else ((0.72, 0.6), (1, 0))
    glow.setStops([(at, faded(light or "black", opacity)) for at, opacity in stops])
    with painting(pixmap) as painter:
        painter.setBrush(glow)
        painter.drawEllipse(centre, reach, reach)
        if light:
            painter.translate(centre)
            for colour in (QColor(light).darker(125), QColor(light).lighter(112)):
                painter.rotate(22.5)
                painter.fillPath(star_path(0, 0, side * 0.66, 0.8), colour)
    return pixmap


def _hand_light(width: float, height: float, light: str, pixel_ratio: float) -> QPixmap:
    glow = QRadialGradient(0.5, 0.5, 0.5)
    glow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    glow.setStops([(at, faded(light, share)) for at, share in ((0, 0.36), (0.6, 0.15), (1, 0))])
    pixmap = blank(width, height, pixel_ratio)
    with painting(pixmap) as painter:
        painter.fillRect(rect(Box(0, 0, width, height)), glow)
    return pixmap


def _mood(snapshot: Snapshot, seat: int) -> Mood:
    """Calm in play. At the end, pleased on the side that did best."""
    side, gained = snapshot.rules.side_of(seat), snapshot.count.points if snapshot.count else ()
    if snapshot.winner is not None:
        return "pleased" if side == snapshot.winner else "rueful"
    if len(set(gained)) < 2:
        return "calm"
    return "pleased" if gained[side] == max(gained) else "rueful"


def hand_cost_text(snapshot: Snapshot) -> str:
    """What the bottom hand would cost if the round ended now."""
    cost = None if snapshot.ending else snapshot.hand_cost()
    if not cost:
        return ""
    if cost.kind is ItemKind.NO_MELD:
        return translate("Table", "No meld {points}").format(points=points(cost.points))
    return translate("Table", "In hand {points}").format(points=points(cost.points))


def _is_beside(chair: Chair) -> bool:
    """Whether the name lies beside the portrait, partly under it, and not across its foot."""
    return chair.edge in (Edge.TOP, Edge.BOTTOM)


def _plate(snapshot: Snapshot, seat: int, chair: Chair, decor: Decor) -> QGraphicsItem:
    shot, rules, theme = snapshot.seats[seat], snapshot.rules, decor.theme
    beside = _is_beside(chair)
    if seat == snapshot.bottom:
        details = [hand_cost_text(snapshot)]
    else:
        doer = doer_at(snapshot, seat)
        is_partner = rules.side_of(seat) == rules.side_of(snapshot.bottom)
        details = [translate("Table", "Partner", doer)] * is_partner
        details += [translate("Table", "Dealer", doer)] * (shot.is_dealer and not beside)
        details += [] if shot.seat.is_human else [level_name(shot.seat.player)]
    detail, box = translate("Text", ", ").join(details), chair.plate._replace(x=0, y=0)
    words = Box.between(box.h * (0.26 if beside else 0.16), 1, box.w - box.h * 0.14, box.h - 2)
    pixmap = decor.blank(box.w, box.h)
    with painting(pixmap) as painter:
        decor.draw_slip(painter, box)
        if shot.to_move:
            painter.setBrush(QColor(theme.accent))
            painter.drawRoundedRect(rect(box.grown(-0.5)), 8 * decor.unit, 8 * decor.unit)
        ink, muted = (DARK_INK, DARK_INK) if shot.to_move else (theme.ink, theme.muted_ink)
        name = words._replace(h=words.h * 0.58) if detail else words
        decor.write(painter, name, short_name(shot.seat), Text.NAME, ink, bold=True)
        below = Box.between(words.x, name.bottom, words.right, words.bottom)
        decor.write(painter, below, detail, Text.CAPTION, muted)
    return decor.item(
        pixmap, chair.plate.x, chair.plate.y, _PLATE_Z if beside else _PORTRAIT_Z + 0.1
    )


def _badges(
    snapshot: Snapshot, seat: int, layout: TableLayout, decor: Decor, won: bool
) -> Iterator[QGraphicsItem]:
    shot, chair, unit = snapshot.seats[seat], layout.chairs[seat], decor.unit
    portrait = chair.portrait
    if won or (snapshot.ending is Ending.DAMOON and snapshot.turn == seat):
        side = portrait.w * 0.46
        yield _medal(
            Box(portrait.right - side * 0.8, portrait.y - 4 * unit, side, side), decor, won
        )
    elif shot.is_dealer and _is_beside(chair):
        x, y = chair.plate.centre[0], chair.plate.y - 7 * unit
        dealer = translate("Table", "Dealer", doer_at(snapshot, seat))
        yield decor.tag(dealer, x, y, bright=False, size=Text.CAPTION)
    if seat in layout.held and not shot.is_open:
        few = len(shot.cards) in CALLED_HAND_SIZES
        words = last_cards(len(shot.cards)) if few else number(len(shot.cards))
        yield decor.tag(words, *layout.count_at(seat), bright=few)


def _medal(box: Box, decor: Decor, with_cup: bool) -> QGraphicsItem:
    """A gold star: with a cup for the match, and plain for a Damoon."""
    pixmap, radius = decor.blank(box.w, box.h), box.w / 2
    with painting(pixmap) as painter:
        painter.setBrush(QColor(decor.theme.accent))
        painter.setPen(QPen(QColor(SLIP), decor.unit))
        painter.drawPath(star_path(radius, radius, radius - decor.unit))
        if with_cup:
            cup = rect(Box.about(radius, radius, radius * 1.05, radius * 1.05)).toRect()
            icon("trophy", DARK_INK).paint(painter, cup)
        else:
            painter.fillPath(star_path(radius, radius, radius * 0.5, 0.54), QColor(DARK_INK))
    return decor.item(pixmap, box.x, box.y, _PORTRAIT_Z + 0.2)
