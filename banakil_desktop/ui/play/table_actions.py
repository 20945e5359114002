"""The table's actions, for the menus, the keys and the buttons beside the hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton

from banakil_desktop.controller.play.gestures import HAND, PILE, Target, Zone
from banakil_desktop.engine.moves import Draw, Take
from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.play.keyboard import Keyboard
from banakil_desktop.ui.play.player_input import PlayerInput
from banakil_desktop.ui.table.frame import TableFrame
from banakil_desktop.ui.widgets.actions import Actions

TURN_ACTIONS = (
    "draw", "take", "meld", "keep_joker", "discard", "move_wild", "undo", "redo", "arrange",
    "sort", "sort_by_rank", "group",
)  # fmt: skip
_BUTTONS = ("meld", "discard", "arrange", "sort", "undo", "redo", "hint", "log")


class TableActions(QObject):
    def __init__(
        self,
        frame: TableFrame,
        actions: Actions,
        player: PlayerInput,
        keyboard: Keyboard,
    ) -> None:
        super().__init__(frame)
        self._frame, self._actions, self._player, self._keyboard = frame, actions, player, keyboard
        for name in TURN_ACTIONS:
            actions.bind(name, partial(self._run, name))
        self.buttons = {name: self._button(name) for name in _BUTTONS}
        grid = QGridLayout(frame.corner)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(4)
        for place, button in enumerate(self.buttons.values()):
            grid.addWidget(button, *divmod(place, 2))
        frame.scene.laid_out.connect(self._size_icons)

    def _button(self, name: str) -> QToolButton:
        button = QToolButton()
        button.setProperty("role", "table")
        self._actions[name].setIcon(icon(name, self._frame.scene.look.theme.ink))
        self._actions[name].setIconVisibleInMenu(False)
        button.setDefaultAction(self._actions[name])
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        return button

    def _size_icons(self) -> None:
        side = round(16 * max(self._frame.scene.layout.unit, 1))
        for button in self.buttons.values():
            button.setIconSize(QSize(side * 4 // 3, side))  # the spare width parts it from the text

    def update(self, active: bool) -> None:
        """Enable what makes sense now. A wrong choice of cards stays possible, to be explained."""
        viewer = self._player.viewer
        enabled = dict.fromkeys(TURN_ACTIONS, viewer.holds_cards)
        enabled |= dict.fromkeys(("draw", "take", "move_wild"), viewer.my_turn)
        enabled |= dict.fromkeys(("meld", "discard"), viewer.my_turn and bool(viewer.selected))
        enabled |= {"undo": viewer.undo_policy.can_undo, "redo": viewer.undo_policy.can_redo}
        enabled["keep_joker"] = bool(viewer.joker_choices(viewer.selected))
        for name, is_enabled in enabled.items():
            self._actions[name].setEnabled(active and is_enabled)

    def _run(self, name: str) -> None:
        viewer = self._player.viewer
        commands: dict[str, Callable[[], None]] = {
            "draw": partial(viewer.play, Draw()),
            "take": partial(viewer.play, Take(1)),
            "meld": partial(viewer.meld, viewer.selected),
            "discard": partial(viewer.put, viewer.selected, PILE),
            "keep_joker": self._keep_joker,
            "move_wild": self._move_wild,
            "undo": viewer.undo_policy.undo,
            "redo": viewer.undo_policy.redo,
            "arrange": viewer.arrange,
            "sort": viewer.sort,
            "sort_by_rank": partial(viewer.sort, by_rank=True),
            "group": self._group,
        }
        commands[name]()

    def _keep_joker(self) -> None:
        viewer, focused = self._player.viewer, self._focused_meld()
        if choices := viewer.joker_choices(viewer.selected):
            target = focused if focused and focused in choices else choices[0]
            viewer.put(viewer.selected, target, keep_joker=True)

    def _move_wild(self) -> None:
        """In the meld that has the focus, or else the latest in which a wild can move."""
        viewer, focused = self._player.viewer, self._focused_meld()
        for index in [focused.meld] if focused else reversed(range(len(viewer.snapshot.melds))):
            if layouts := viewer.other_layouts(index):
                viewer.rearrange(index, layouts[0])
                return

    def _focused_meld(self) -> Target | None:
        stop = self._keyboard.focused
        return stop.hit.target if stop and stop.hit and stop.hit.target.zone is Zone.MELD else None

    def _group(self) -> None:
        """The selected cards, or else the one with the focus."""
        stop = self._keyboard.focused
        focused = stop.hit.cards if stop and stop.hit and stop.hit.target == HAND else ()
        self._player.viewer.group(self._player.viewer.selected or focused)
