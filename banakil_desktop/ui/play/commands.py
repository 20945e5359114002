"""The table's commands, for the menus, the keys and the buttons beside the hand."""

from functools import partial

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton

from banakil_desktop.controller.play import arrangement
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.gestures import HAND, NEW_MELD, PILE, STOCK, Target, Zone
from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.play.keyboard import Keyboard
from banakil_desktop.ui.play.player_input import PlayerInput
from banakil_desktop.ui.table.frame import TableFrame
from banakil_desktop.ui.table.hits import Hit
from banakil_desktop.ui.widgets.actions import Actions
from banakil_desktop.ui.widgets.messages import ask
from banakil_desktop.ui.words.text import translate

_BUTTONS = ("meld", "discard", "arrange", "sort", "undo", "redo", "hint", "log")


class TableCommands(QObject):
    def __init__(
        self, frame: TableFrame, actions: Actions, player: PlayerInput, keyboard: Keyboard
    ) -> None:
        super().__init__(frame)
        self._frame, self._actions, self._player, self._keyboard = frame, actions, player, keyboard
        self._handlers = {
            "draw": lambda: player.pick_up(Hit(STOCK)),
            "take": lambda: player.pick_up(Hit(PILE, frame.scene.snapshot.pile[-1:])),
            "meld": self._meld,
            "keep_joker": self._keep_joker,
            "discard": self._discard,
            "move_wild": self._move_wild,
            "undo": self._undo,
            "redo": lambda: self._game.redo(),  # noqa: PLW0108 - the game changes
            "arrange": self._arrange,
            "sort": self._sort,
            "sort_by_rank": lambda: self._sort(by_rank=True),
            "group": self._group,
        }
        for name, handler in self._handlers.items():
            actions.bind(name, handler)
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

    @property
    def _game(self) -> Game:
        return self._player.game

    def update(self, active: bool) -> None:
        """Enable what makes sense now. A wrong choice of cards stays possible, to be explained."""
        enabled = dict.fromkeys(self._handlers, active and self._game.holder is not None)
        if active:
            game = self._game
            enabled |= dict.fromkeys(("draw", "take"), game.my_turn)
            enabled |= dict.fromkeys(
                ("meld", "discard"), game.my_turn and bool(self._player.selected)
            )
            enabled["undo"] = game.can_undo_freely or game.last_decision is not None
            enabled["redo"] = game.can_redo
            enabled["keep_joker"] = bool(self._player.joker_choices(self._player.selected))
            enabled["move_wild"] = game.my_turn
        for name, is_enabled in enabled.items():
            self._actions[name].setEnabled(is_enabled)

    def _meld(self) -> None:
        """Lay the selection, or else add it to the first meld that it fits."""
        cards = self._player.selected
        fitting = [target for target in self._player.targets_for(cards) if target != PILE]
        self._player.put(cards, Hit(NEW_MELD if NEW_MELD in fitting or not fitting else fitting[0]))

    def _discard(self) -> None:
        self._player.put(self._player.selected, Hit(PILE))

    def _keep_joker(self) -> None:
        choices = self._player.joker_choices(self._player.selected)
        for target in ([each for each in choices if each == self._focused_meld()] or choices)[:1]:
            self._player.put(self._player.selected, Hit(target, keep_joker=True))

    def _move_wild(self) -> None:
        """In the meld that has the focus, or else the latest in which a wild can move."""
        focused = self._focused_meld()
        indices = [focused.meld] if focused else range(len(self._frame.scene.snapshot.melds))
        for index in reversed(indices):
            if layouts := self._game.rearrangements(index):
                self._game.rearrange(index, next(iter(layouts)))
                return

    def _focused_meld(self) -> Target | None:
        stop = self._keyboard.focused
        return stop.hit.target if stop and stop.hit and stop.hit.target.zone is Zone.MELD else None

    def _undo(self) -> None:
        game = self._game

        def once_saved() -> None:
            if game.can_undo_freely:
                game.undo()
            elif game.saved.assisted:
                game.go_back()
            elif game.last_decision is not None:
                question = translate(
                    "Commands",
                    "Going back past a draw or a discard marks this match as assisted, "
                    "and the statistics show it apart.",
                )
                ask(self._frame, question, translate("Commands", "Go back"), game.go_back)

        game.when_saved(once_saved)

    def _arrange(self) -> None:
        game = self._game
        game.regroup(
            partial(arrangement.by_melds, places=game.state.places, rules=game.match.rules)
        )

    def _sort(self, by_rank: bool = False) -> None:
        """By suit; a hand already in that order is sorted by rank."""
        places, hand = self._game.state.places, self._frame.scene.snapshot.hand
        in_suits = arrangement.by_suit(hand, places) == self._frame.scene.layout.hand.groups
        order = arrangement.by_rank if by_rank or in_suits else arrangement.by_suit
        self._game.regroup(partial(order, places=places))

    def _group(self) -> None:
        """Make the selected cards, or the one with the focus, a group at the hand's left."""
        stop = self._keyboard.focused
        cards = self._player.selected or (
            stop.hit.cards if stop and stop.hit and stop.hit.target == HAND else ()
        )
        others = [card for card in self._frame.scene.snapshot.hand if card not in cards]
        if cards and others:
            self._game.move_in_hand(cards, arrangement.Spot(others[0], after=False, apart=True))
            self._player.select(())
