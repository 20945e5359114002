"""The table's actions, for the menus, the keys and the buttons beside the hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QToolButton

from banakil_desktop.controller.play.gestures import HAND, NEW_MELD, PILE, Target, Zone
from banakil_desktop.engine.moves import Draw, Take
from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.play.keyboard import Keyboard
from banakil_desktop.ui.play.main_button import ACTION_FOR, MainButton
from banakil_desktop.ui.play.player_input import PlayerInput
from banakil_desktop.ui.table.frame import TableFrame
from banakil_desktop.ui.widgets.actions import QUESTIONS, TURN_ACTIONS, Actions

_QUIET_BUTTONS = ("arrange", "sort", "undo", "redo")
_TOOLS = ("show_again", "hint", "log")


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
        self.buttons = {name: self._button(name) for name in (*_QUIET_BUTTONS, *_TOOLS)}
        for name, button in self.buttons.items():
            (frame.tools if name in _TOOLS else frame.corner).add(button)
        self.buttons |= dict.fromkeys(ACTION_FOR.values(), frame.corner.main)
        self.main = MainButton(frame.corner.main, actions)

    def _button(self, name: str) -> QToolButton:
        button = QToolButton()
        self._actions[name].setIcon(icon(name, self._frame.scene.look.theme.ink))
        self._actions[name].setIconVisibleInMenu(False)
        button.setDefaultAction(self._actions[name])
        return button

    def update(self, active: bool) -> None:
        """Enable what makes sense now. A wrong choice of cards stays possible, to be explained."""
        viewer = self._player.viewer
        enabled = dict.fromkeys(TURN_ACTIONS, viewer.holds_cards)
        enabled |= dict.fromkeys(("draw", "take", "move_wild"), viewer.my_turn)
        enabled |= dict.fromkeys(("meld", "discard"), viewer.my_turn and bool(viewer.selected))
        enabled |= {"undo": viewer.undo_policy.can_undo, "redo": viewer.undo_policy.can_redo}
        enabled["keep_joker"] = bool(viewer.joker_choices(viewer.selected))
        enabled |= {"lay_all": viewer.can_lay_all, "go_out": viewer.can_go_out}
        enabled |= {"arrange": viewer.can_arrange, "show_again": viewer.can_show_again}
        enabled |= dict.fromkeys(QUESTIONS, True)
        for name, is_enabled in enabled.items():
            self._actions[name].setEnabled(active and is_enabled)
        self.main.show_offer(viewer.offer)

    def _run(self, name: str) -> None:
        viewer = self._player.viewer
        commands: dict[str, Callable[[], None]] = {
            "draw": partial(viewer.play, Draw()),
            "take": partial(viewer.play, Take(1)),
            "meld": self._meld,
            "lay_all": viewer.lay_all,
            "go_out": viewer.go_out,
            "select_all": partial(viewer.select, viewer.snapshot.hand),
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

    def _meld(self) -> None:
        """If several melds would take the cards, the focus goes to one, and then chooses."""
        viewer, focused = self._player.viewer, self._focused_meld()
        cards, choices = viewer.selected, viewer.melds_for(viewer.selected)
        if focused and focused in choices:
            viewer.put(cards, focused)
            return
        if len(choices) > 1 and NEW_MELD not in viewer.targets_for(cards):
            self._keyboard.focus_on(choices[0])
        viewer.meld(cards)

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
