"""What the player is pointing at or holding, and its lights. Mouse and keyboard share it."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from banakil_desktop.controller.play.arrangement import Spot
from banakil_desktop.controller.play.gestures import (
    HAND,
    PILE,
    STOCK,
    Target,
    Zone,
)
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.viewer import Viewer
from banakil_desktop.engine.moves import Draw, Move, Take
from banakil_desktop.engine.position import Phase
from banakil_desktop.ui.table.geometry import Box
from banakil_desktop.ui.table.hits import Hit
from banakil_desktop.ui.table.lights import keep_joker_button, light_frames, open_slots
from banakil_desktop.ui.table.motion import Destination
from banakil_desktop.ui.table.scene import TableScene
from banakil_desktop.ui.words.text import translate


class Attention(NamedTuple):
    """What is being carried, if anything, and what is under the pointer or has the focus."""

    held: Hit | None = None
    over: Hit | None = None


class PlayerInput(QObject):
    selection_changed = Signal()

    def __init__(self, scene: TableScene, viewer: Viewer) -> None:
        super().__init__(scene)
        self.viewer = viewer
        self.lit: list[Target] = []
        self.keep_joker_buttons: dict[Target, Box] = {}
        self._scene = scene
        self._attention = Attention()
        scene.laid_out.connect(self._redraw)

    def reset(self, viewer: Viewer) -> None:
        self.viewer, self._attention = viewer, Attention()

    def forget_aim(self) -> None:
        """After a move, what was under the pointer may have gone."""
        self._attention = self._attention._replace(over=None)

    @property
    def selected(self) -> Ids:
        return self.viewer.selected

    def select(self, cards: Iterable[int]) -> None:
        self.viewer.select(cards)

    def show_selection(self) -> None:
        self._redraw()
        self.selection_changed.emit()

    def attend(self, attention: Attention) -> None:
        if attention != self._attention:
            self._attention = attention
            self._redraw()

    def click(self, hit: Hit) -> None:
        table = self.viewer.snapshot
        if hit.target == HAND:
            selected, clicked = set(self.selected), set(hit.cards)
            self.select(selected - clicked if selected >= clicked else selected | clicked)
        elif hit.target == STOCK or (hit.target == PILE and table.phase is Phase.DRAW):
            if hit.cards or not table.pile:
                self.pick_up(hit)
        else:
            self.put(self.selected, hit)

    def pick_up(self, hit: Hit, spot: Spot | None = None) -> None:
        self.viewer.play(_picking_up(hit), spot)

    def put(self, cards: Ids, hit: Hit) -> None:
        self.viewer.put(cards, hit.target, hit.high, hit.keep_joker)

    def can_pick_up(self, hit: Hit) -> bool:
        return self.viewer.can_play(_picking_up(hit))

    def keep_joker_at(self, x: float, y: float) -> Hit | None:
        buttons = self.keep_joker_buttons.items()
        return next((Hit(meld, keep_joker=True) for meld, box in buttons if box.holds(x, y)), None)

    def _redraw(self) -> None:
        scene, (held, over) = self._scene, self._attention
        if scene.snapshot is not self.viewer.snapshot:
            return  # the scene is about to be laid out afresh
        cards = self.selected if not held else held.cards if held.target == HAND else ()
        self.lit = self._legal_targets(held, cards)
        previews = {
            target.meld: self._preview(cards, target, over)
            for target in self.lit
            if target.zone is Zone.MELD and cards
        }
        if held and held.target.zone is Zone.MELD and over:
            previews[held.target.meld] = over.cards
        untagged = {card: () for meld in previews for card in scene.snapshot.melds[meld].cards}
        scene.preview_stand_ins(untagged | scene.snapshot.stand_ins_in(previews.values()))
        moved, items = open_slots(scene, previews)
        self.keep_joker_buttons = {}
        for meld in self.viewer.joker_choices(cards):
            aimed = over == Hit(meld, keep_joker=True)
            button, self.keep_joker_buttons[meld] = keep_joker_button(scene, meld.meld, aimed)
            items.append(button)
        accent = scene.look.theme.accent
        items += light_frames(scene, self.lit, over.target if over else None, accent)
        coming = held or over
        offered = (
            coming.cards if coming and coming.target == PILE and self.can_pick_up(coming) else ()
        )
        if offered and not held:
            box = scene.layout.cards[offered[0]].box
            words = translate("Table", "Take %Ln card(s)", None, len(offered))
            items.append(scene.decor.tag(words, box.centre[0], box.bottom))
        scene.set_layer("lights", items)
        scene.outline({*self.selected, *offered}, accent)
        hovered = over.cards if over and over.target == HAND and not held else ()
        lift = scene.layout.hand.lift
        for group, rise in ((hovered, lift / 3), (offered, lift / 3), (self.selected, lift)):
            for card in group:
                box = scene.layout.cards[card].box.shifted(0, -rise)
                moved[card] = Destination(box, scene.depth(card))
        scene.displace(moved)

    def _legal_targets(self, held: Hit | None, cards: Ids) -> list[Target]:
        if cards:
            return self.viewer.targets_for(cards)
        if held and held.target.zone is Zone.MELD:
            return [held.target]
        if held:
            return [HAND] if self.can_pick_up(held) else []
        sources = (Hit(STOCK), Hit(PILE, self._scene.snapshot.pile[-1:]))
        return [source.target for source in sources if self.can_pick_up(source)]

    def _preview(self, cards: Ids, target: Target, over: Hit | None) -> Ids:
        """The meld as it would stand with ``cards`` put on it."""
        aim = over if over and over.target == target else Hit(target)
        return self.viewer.melds_after(cards, target, aim.high, aim.keep_joker)[target.meld]


def _picking_up(hit: Hit) -> Move:
    return Draw() if hit.target == STOCK else Take(len(hit.cards))
