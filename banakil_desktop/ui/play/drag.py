"""Cards in the pointer's grip: where they would land, and where they are drawn meanwhile."""

from PySide6.QtCore import QDeadlineTimer, QPointF

from banakil_desktop.controller.play.arrangement import Spot
from banakil_desktop.controller.play.gestures import HAND, PILE, STOCK, Zone
from banakil_desktop.engine.cards import Cards
from banakil_desktop.ui.play.player_input import Attention, PlayerInput
from banakil_desktop.ui.table.geometry import Box, CardSize, around
from banakil_desktop.ui.table.hits import Hit, drop_target, wild_drop
from banakil_desktop.ui.table.scene import TableScene

_WIDEST_FAN = 5  # card widths
_CARRIED_WIDTH = 0.74  # of a card in the hand
_DIP = 0.06  # how much of a carried card may hang over the hand
_DODGED_SCALE = 0.62  # so that it fits between my melds and my hand
_DODGE = 0.4  # of a glide, for stepping out of the way


class Drag:
    """It aims by the card as it was gripped, but draws it clear of whatever shows its landing."""

    def __init__(self, scene: TableScene, player: PlayerInput, hit: Hit, origin: QPointF) -> None:
        self._scene, self._player, self._origin = scene, player, origin
        boxes, selected = scene.layout.cards, player.selected
        self._held, self._grip = hit, hit.cards[0]
        if hit.target == HAND:
            left = (card for card in reversed(hit.cards) if boxes[card].box.x <= origin.x())
            self._grip = next(left, self._grip)
            if set(hit.cards) <= set(selected):
                self._held = Hit(HAND, selected)
        self._box = boxes[self._grip].box
        if origin.y() > self._box.bottom:  # by its group's bar
            self._box = self._box.shifted(0, self._box.h / 4)
        elif self._grip in selected:
            self._box = self._box.shifted(0, -scene.layout.hand.lift)
        self._layouts: tuple[Cards, ...] = ()  # those that a held wild's run could take instead
        if hit.target.zone is Zone.MELD and scene.snapshot.faces[self._grip].is_wild:
            self._layouts = player.viewer.other_layouts(hit.target.meld)
        self._aim: Hit | None = None
        self._spot: Spot | None = None
        self._dodged: Box | None = None
        self._dodging = QDeadlineTimer(round(scene.look.glide_ms * _DODGE))

    @property
    def held(self) -> Hit | None:
        """None if this card cannot be moved."""
        return self._held if self._layouts or self._held.target.zone is not Zone.MELD else None

    def move_to(self, at: QPointF, *, inside: bool) -> None:
        shift, held = at - self._origin, self._held
        box = self._box.shifted(shift.x(), shift.y())
        self._player.attend(Attention(held, self._aim, self._spot))  # lights the legal targets
        self._aim = self._aim_at(box, at) if inside else None
        in_hand = self._aim and self._aim.target == HAND
        self._spot = self._scene.layout.hand.spot_for(held.cards, box) if in_hand else None
        self._player.attend(Attention(held, self._aim, self._spot))
        self._draw(box, at)

    def drop(self) -> None:
        held, aim, player = self._held, self._aim, self._player
        if not aim:
            return
        if held.target in (STOCK, PILE):
            player.pick_up(held, self._spot)
        elif held.target != HAND:
            player.viewer.rearrange(held.target.meld, self._scene.snapshot.faces_of(aim.cards))
        elif aim.target != HAND:
            player.put(held.cards, aim)
        elif self._spot:
            player.viewer.move_in_hand(held.cards, self._spot)
            player.select(tuple(card for card in player.selected if card not in held.cards))

    def _aim_at(self, box: Box, at: QPointF) -> Hit | None:
        snapshot, layout = self._scene.snapshot, self._scene.layout
        if self._held.target == HAND:
            return self._player.keep_joker_at(at.x(), at.y()) or drop_target(
                snapshot, layout, box, self._player.lit
            )
        if self._held.target in (STOCK, PILE):
            return Hit(HAND) if box.bottom > layout.hand.box.y else None
        return wild_drop(snapshot, layout, self._held, box, self._layouts)

    def _draw(self, box: Box, at: QPointF) -> None:
        scene, cards, hand = self._scene, self._held.cards, self._scene.layout.hand
        scale = min(1, _CARRIED_WIDTH * hand.card_width / box.w)
        x, y = at.x() + (box.x - at.x()) * scale, at.y() + (box.y - at.y()) * scale
        box = Box(x, y, box.w * scale, box.h * scale)
        row = hand.cards[self._spot.anchor].box.y if self._spot else hand.box.y + hand.lift
        box = box._replace(y=min(box.y, row - box.h * (1 - _DIP)))
        size = CardSize(round(box.w), scene.layout.cards[self._grip].large_index)
        step = min(size.strip, box.w * _WIDEST_FAN / len(cards))
        boxes = [box.shifted(step * (n - cards.index(self._grip)), 0) for n in range(len(cards))]
        fan, preview = around(boxes), self._player.aimed_preview
        dodged = preview if preview and fan.overlap(preview) else None
        if dodged != self._dodged:
            self._dodged = dodged
            self._dodging.setRemainingTime(round(scene.look.glide_ms * _DODGE))
        if dodged:
            middle, k = fan.centre[0], _DODGED_SCALE
            boxes = [
                Box(middle + (b.x - middle) * k, dodged.bottom, b.w * k, b.h * k) for b in boxes
            ]
        scene.hold(dict(zip(cards, boxes, strict=True)), self._dodging.remainingTime())
