"""Turns mouse events on the table into clicks and drags."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QMouseEvent

from banakil_desktop.controller.play.arrangement import Spot
from banakil_desktop.controller.play.gestures import HAND, PILE, STOCK, Zone
from banakil_desktop.engine.cards import Cards
from banakil_desktop.ui.play.player_input import Attention, PlayerInput
from banakil_desktop.ui.table.decor import OVER_CARDS
from banakil_desktop.ui.table.geometry import Box, CardSize
from banakil_desktop.ui.table.hits import Hit, drop_target, hit_at, wild_drop
from banakil_desktop.ui.table.painting import faded
from banakil_desktop.ui.table.scene import TableScene
from banakil_desktop.ui.table.view import TableView
from banakil_desktop.ui.widgets.controls import double_click_ms
from banakil_desktop.ui.words.text import translate

_DRAG_THRESHOLD = 4
_CLICK_SLACK = 12  # a drag that ends within this many pixels was a click with an unsteady hand
_WIDEST_FAN = 5  # card widths
_INTERRUPTIONS = (
    QEvent.Type.FocusOut,
    QEvent.Type.WindowDeactivate,
    QEvent.Type.Resize,
    QEvent.Type.Hide,
)


@dataclass
class _Press:
    hit: Hit | None
    origin: QPointF
    repeats_a_click: bool
    held: Hit | None = None  # set once it is a drag
    grip: int = 0  # the held card that is under the pointer
    grip_box: Box = Box(0, 0, 0, 0)  # noqa: RUF009 - immutable
    layouts: tuple[Cards, ...] = ()  # those that a held wild's run could take instead
    aim: Hit | None = None
    spot: tuple[Spot, Box] | None = None


class Pointer(QObject):
    def __init__(self, view: TableView, scene: TableScene, player: PlayerInput) -> None:
        super().__init__(view)
        self._view, self._scene, self._player = view, scene, player
        self._press: _Press | None = None
        self._last_click = (0, QPointF(-99, -99))
        view.installEventFilter(self)
        view.viewport().installEventFilter(self)

    @property
    def dragging(self) -> bool:
        return bool(self._press and self._press.held)

    def cancel(self) -> None:
        """End any press or drag without a move."""
        if self._press:
            self._press = None
            self._scene.hold({})
            self._scene.set_layer("spot", [])
            self._player.attend(Attention())
            self._view.viewport().unsetCursor()

    def follow_move(self) -> None:
        """The match has changed. Only cards that are still in my hand stay in my grip."""
        viewer = self._player.viewer
        if hit := self._press and (self._press.held or self._press.hit):
            hand = viewer.snapshot.hand if viewer.holds_cards else ()
            if hit.target != HAND or not set(hit.cards) <= set(hand):
                self.cancel()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QMouseEvent) and watched is not self._view:
            if self._scene.ready:
                self._mouse(event)
            return True
        if kind in _INTERRUPTIONS:
            self.cancel()
        elif kind == QEvent.Type.Leave and not self._press and self._scene.ready:
            self._player.attend(Attention())
        return False

    def _mouse(self, event: QMouseEvent) -> None:
        kind, at, left = event.type(), event.position(), Qt.MouseButton.LeftButton
        if kind == QEvent.Type.MouseMove:
            if not event.buttons() & left:
                self.cancel()  # the release may have gone to another window
                self._hover(at)
            elif self._press:
                self._move(self._press, at)
        elif event.button() != left:
            if self._press:
                self.cancel()
            elif kind == QEvent.Type.MouseButtonPress:
                self._player.select(())
        elif kind != QEvent.Type.MouseButtonRelease:
            self.cancel()
            self._press = _Press(self._hit(at), at, self._repeats_a_click(event))
        elif self._press:
            self._release(self._press, at)

    def _repeats_a_click(self, event: QMouseEvent) -> bool:
        """Qt marks the second press of a double click, but not the third of a triple."""
        (then, there), now = self._last_click, event.timestamp()
        self._last_click = now, event.position()
        soon = now - then < double_click_ms()
        near = (event.position() - there).manhattanLength() <= _CLICK_SLACK
        return (soon and near) or event.type() == QEvent.Type.MouseButtonDblClick

    def _hit(self, at: QPointF) -> Hit | None:
        return self._player.keep_joker_at(at.x(), at.y()) or hit_at(
            self._scene.snapshot, self._scene.layout, at.x(), at.y(), self._player.selected
        )

    def _hover(self, at: QPointF) -> None:
        hit = self._hit(at)
        self._player.attend(Attention(over=hit))
        live = hit and (hit.target == HAND or hit.target in self._player.lit)
        shape = Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor
        self._view.viewport().setCursor(shape)

    def _move(self, press: _Press, at: QPointF) -> None:
        shift = at - press.origin
        if not press.held and shift.manhattanLength() >= _DRAG_THRESHOLD:
            self._pick_up(press)
        if not press.held:
            return
        cards, box = press.held.cards, press.grip_box.shifted(shift.x(), shift.y())
        size = CardSize(round(box.w), self._scene.layout.cards[press.grip].large_index)
        step = min(size.strip, box.w * _WIDEST_FAN / len(cards))
        first = box.shifted(-step * cards.index(press.grip), 0)
        self._scene.hold({card: first.shifted(step * n, 0) for n, card in enumerate(cards)})
        self._aim(press, press.held, box, at)

    def _pick_up(self, press: _Press) -> None:
        hit, viewer, selected = press.hit, self._player.viewer, self._player.selected
        if not hit or not hit.cards or not viewer.holds_cards:
            return
        if hit.target.zone is Zone.MELD:
            wild = self._scene.snapshot.faces[hit.cards[0]]
            press.layouts = viewer.other_layouts(hit.target.meld) if wild.is_wild else ()
            if not press.layouts:
                return
        press.held, press.grip = hit, hit.cards[0]
        if hit.target == HAND:
            boxes = self._scene.layout.cards
            press.grip = next(
                (c for c in reversed(hit.cards) if boxes[c].box.x <= press.origin.x()), press.grip
            )
            if set(hit.cards) <= set(selected):
                press.held = Hit(HAND, selected)
        press.grip_box = self._scene.layout.cards[press.grip].box
        if press.origin.y() > press.grip_box.bottom:  # by its group's handle
            press.grip_box = press.grip_box.shifted(0, press.grip_box.h / 4)
        elif press.grip in selected:
            press.grip_box = press.grip_box.shifted(0, -self._scene.layout.hand.lift)
        self._player.attend(Attention(press.held))
        self._view.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)

    def _aim(self, press: _Press, held: Hit, box: Box, at: QPointF) -> None:
        layout = self._scene.layout
        if not self._view.viewport().rect().contains(at.toPoint()):
            press.aim = None
        elif held.target == HAND:
            press.aim = self._player.keep_joker_at(at.x(), at.y()) or drop_target(
                self._scene.snapshot, layout, box, self._player.lit
            )
        elif held.target in (STOCK, PILE):
            press.aim = Hit(HAND) if box.bottom > layout.hand.box.y else None
        else:
            press.aim = wild_drop(self._scene.snapshot, layout, held, box, press.layouts)
        self._player.attend(Attention(held, press.aim))
        in_hand = press.aim and press.aim.target == HAND
        spot = layout.hand.spot_for(held.cards, box) if in_hand else None
        if spot != press.spot:
            press.spot = spot
            self._mark_spot(spot)

    def _mark_spot(self, found: tuple[Spot, Box] | None) -> None:
        items = []
        if found:
            (spot, line), decor, unit = found, self._scene.decor, self._scene.layout.unit
            bar = Box(line.x - 2 * unit, line.y - 10 * unit, 4 * unit, line.h + 20 * unit)
            items.append(decor.frame(bar, faded(decor.theme.accent, 1), radius=2, z=OVER_CARDS))
            if spot.apart:
                words = translate("Table", "New group")
                items.append(decor.tag(words, line.x, line.bottom + 9 * unit))
        self._scene.set_layer("spot", items)

    def _release(self, press: _Press, at: QPointF) -> None:
        self._move(press, at)
        is_click = (at - press.origin).manhattanLength() < _CLICK_SLACK
        if not is_click and not press.held and press.hit:
            is_click = (now := self._hit(at)) is not None and now.target == press.hit.target
        # The grip ends first, so that a move's snapshot finds no card held.
        self.cancel()
        if not is_click:
            if press.held and press.aim:
                self._drop(press.held, press.aim, press.spot[0] if press.spot else None)
        elif not press.hit:
            self._player.select(())
        elif press.hit.target == HAND or not press.repeats_a_click:
            self._player.click(press.hit)

    def _drop(self, held: Hit, aim: Hit, spot: Spot | None) -> None:
        viewer = self._player.viewer
        if held.target in (STOCK, PILE):
            self._player.pick_up(held, spot)
        elif held.target != HAND:
            viewer.rearrange(held.target.meld, self._scene.snapshot.faces_of(aim.cards))
        elif aim.target != HAND:
            self._player.put(held.cards, aim)
        elif spot:
            viewer.move_in_hand(held.cards, spot)
            self._player.select(tuple(c for c in self._player.selected if c not in held.cards))
