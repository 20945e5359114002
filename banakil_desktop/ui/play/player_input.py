"""What the player is pointing at, has selected or is holding. Mouse and keyboard share it."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDeadlineTimer, QObject, Signal

from banakil_desktop.controller.play.arrangement import Spot
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.gestures import (
    HAND,
    NEW_MELD,
    PILE,
    STOCK,
    Caution,
    Target,
    Zone,
    discard_caution,
    wins_joker,
)
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.engine.moves import Draw, Move, Take
from banakil_desktop.engine.position import Phase
from banakil_desktop.ui.table.geometry import Box
from banakil_desktop.ui.table.hits import Hit
from banakil_desktop.ui.table.lights import keep_joker_button, light_frames, open_slots
from banakil_desktop.ui.table.motion import Destination
from banakil_desktop.ui.table.scene import TableScene
from banakil_desktop.ui.widgets.controls import double_click_ms
from banakil_desktop.ui.words.text import translate


class Attention(NamedTuple):
    """What is being carried, if anything, and what is under the pointer or has the focus."""

    held: Hit | None = None
    over: Hit | None = None


class PlayerInput(QObject):
    selection_changed = Signal()
    cautioned = Signal(object)  # a Caution

    def __init__(self, scene: TableScene, preferences: Preferences) -> None:
        super().__init__(scene)
        self.game: Game
        self.lit: list[Target] = []
        self.keep_joker_buttons: dict[Target, Box] = {}
        self._scene = scene
        self._preferences = preferences
        self._selected: set[int] = set()
        self._attention = Attention()
        self._warned_of: Ids = ()
        self._warning_is_new = QDeadlineTimer(0)
        scene.laid_out.connect(self._redraw)

    def reset(self, game: Game) -> None:
        self.game = game
        self._selected, self._attention, self._warned_of = set(), Attention(), ()

    def forget_played(self) -> None:
        """After a move: drop from the selection what has left the hand."""
        holder = self.game.holder
        playing = holder is not None and not self.game.match.round.ending
        self._selected &= set(self.game.state.places.hands[holder or 0] if playing else ())
        self._attention, self._warned_of = self._attention._replace(over=None), ()

    @property
    def selected(self) -> Ids:
        """In the order of the hand."""
        return tuple(card for card in self._scene.snapshot.hand if card in self._selected)

    def select(self, cards: Ids) -> None:
        self._selected = set(cards)
        self._redraw()
        self.selection_changed.emit()

    def attend(self, attention: Attention) -> None:
        if attention != self._attention:
            self._attention = attention
            self._redraw()

    def click(self, hit: Hit) -> None:
        drawing = self.game.match.position.phase is Phase.DRAW
        if hit.target == HAND:
            if self.game.holder is not None:
                chosen = self._selected.issuperset(hit.cards)
                toggled = (
                    self._selected - set(hit.cards) if chosen else self._selected | set(hit.cards)
                )
                self.select(tuple(toggled))
        elif hit.target == STOCK or (hit.target == PILE and drawing):
            if hit.cards or not self._scene.snapshot.pile:
                self.pick_up(hit)
        else:
            self.put(self.selected, hit)

    def pick_up(self, hit: Hit, spot: Spot | None = None) -> None:
        self.game.play(_picking_up(hit), spot)

    def put(self, cards: Ids, hit: Hit) -> None:
        self.game.when_saved(partial(self._put_or_warn, cards, hit))

    def _put_or_warn(self, cards: Ids, hit: Hit) -> None:
        """A doubtful discard is held back until it is repeated, by more than a double click."""
        caution = self._caution(cards) if hit.target == PILE else None
        if not caution or (cards == self._warned_of and self._warning_is_new.hasExpired()):
            self.game.put(cards, hit.target, hit.high, hit.keep_joker)
        elif cards != self._warned_of:
            self._warned_of = cards
            self._warning_is_new.setRemainingTime(double_click_ms())
            self.select(cards)
            self.cautioned.emit(caution)

    def _caution(self, cards: Ids) -> Caution | None:
        if not self._preferences.settings.warn_discards or not self.allows(cards, PILE):
            return None
        return discard_caution(self.game.match.round, self.game.state.places.faces[cards[0]])

    def allows(self, cards: Ids, target: Target) -> bool:
        return isinstance(self.game.outcome(cards, target), tuple)

    def can_pick_up(self, hit: Hit) -> bool:
        return isinstance(self.game.move_outcome(_picking_up(hit)), tuple)

    def targets_for(self, cards: Ids) -> list[Target]:
        melds = (Target(Zone.MELD, index) for index in range(len(self._scene.snapshot.melds)))
        return [target for target in (*melds, NEW_MELD, PILE) if self.allows(cards, target)]

    def joker_choices(self, cards: Ids) -> list[Target]:
        """The melds whose Joker these cards would win, but could also leave in."""
        return [
            target
            for target in self.targets_for(cards)
            if wins_joker(self.game.outcome(cards, target))
            and isinstance(self.game.outcome(cards, target, keep_joker=True), tuple)
        ]

    def keep_joker_at(self, x: float, y: float) -> Hit | None:
        buttons = self.keep_joker_buttons.items()
        return next((Hit(meld, keep_joker=True) for meld, box in buttons if box.holds(x, y)), None)

    def _redraw(self) -> None:
        scene, (held, over) = self._scene, self._attention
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
        for meld in self.joker_choices(cards):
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
            items.append(scene.decor.tag(words, box.centre[0], box.bottom, size=13))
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
            return self.targets_for(cards)
        if held and held.target.zone is Zone.MELD:
            return [held.target]
        if held:
            return [HAND] if self.can_pick_up(held) else []
        sources = (Hit(STOCK), Hit(PILE, self._scene.snapshot.pile[-1:]))
        return [source.target for source in sources if self.can_pick_up(source)]

    def _preview(self, cards: Ids, target: Target, over: Hit | None) -> Ids:
        """The meld as it would stand with ``cards`` put on it."""
        aim = over if over and over.target == target else Hit(target)
        moves = self.game.outcome(cards, target, aim.high, aim.keep_joker)
        snapshot = self._scene.snapshot
        return snapshot.meld_after(target.meld, cards, moves if isinstance(moves, tuple) else ())


def _picking_up(hit: Hit) -> Move:
    return Draw() if hit.target == STOCK else Take(len(hit.cards))
