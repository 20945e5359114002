"""The page on which a match is played."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from banakil_desktop.controller.play.game import Cause, Change, Game
from banakil_desktop.controller.play.gestures import Caution, Objection
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.engine.refusals import Refusal
from banakil_desktop.engine.scoring import Ending
from banakil_desktop.ui.play import narration
from banakil_desktop.ui.play.commands import TableCommands
from banakil_desktop.ui.play.cues import is_our_win, sounds_for
from banakil_desktop.ui.play.curtain import Curtain
from banakil_desktop.ui.play.keyboard import Keyboard
from banakil_desktop.ui.play.player_input import PlayerInput
from banakil_desktop.ui.play.pointer import Pointer
from banakil_desktop.ui.play.round_log import RoundLog
from banakil_desktop.ui.table.celebration import Celebration
from banakil_desktop.ui.table.decor import Tone
from banakil_desktop.ui.table.frame import TableFrame, widget_rect
from banakil_desktop.ui.table.layout import PanelRoom
from banakil_desktop.ui.table.scene import Arrival
from banakil_desktop.ui.widgets.actions import Actions
from banakil_desktop.ui.widgets.controls import double_click_ms
from banakil_desktop.ui.widgets.sound import Sounds
from banakil_desktop.ui.words.text import translate

if TYPE_CHECKING:
    from banakil_desktop.ui.screens.score.count_panel import CountPanel


class PlayPage(TableFrame):
    again_requested = Signal()
    sheet_requested = Signal()
    review_requested = Signal()
    refreshed = Signal()  # the game, its state or the language has changed

    def __init__(self, preferences: Preferences, actions: Actions, sounds: Sounds) -> None:
        super().__init__(preferences)
        self.game: Game
        self.count: CountPanel | None = None
        self.player = PlayerInput(self.scene, preferences)
        self.pointer = Pointer(self.view, self.scene, self.player)
        self.keyboard = Keyboard(self, self.player)
        self.commands = TableCommands(self, actions, self.player, self.keyboard)
        self.curtain = Curtain(self)
        self.celebration = Celebration(self.scene)
        self.log: RoundLog | None = None
        self._sounds, self._log_action = sounds, actions["log"]
        self._has_game = False
        self.in_lesson = False
        self._paused = False
        # A key or click meant for the turn just ended must not skip the count or show a hand.
        self._stray_presses = QTimer(self, singleShot=True)
        self._stray_presses.timeout.connect(self._offer_way_on)
        self._side = QWidget(self)
        self._side_column = QVBoxLayout(self._side)
        self._side_column.setContentsMargins(0, 0, 0, 0)
        self._side.hide()
        self.setFocusProxy(self.view)
        self.player.selection_changed.connect(self._update_prompt)
        self.player.cautioned.connect(self._object)
        self.curtain.button.clicked.connect(self._reveal)
        self.score_card.clicked.connect(self.sheet_requested)
        actions.about_to_run.connect(self.pointer.cancel)
        preferences.changed.connect(self._follow_log_setting)
        self.commands.update(active=False)

    def set_game(self, game: Game, *, deal: bool = False, lesson: bool = False) -> None:
        """Play ``game`` from now on. Close the one before first."""
        self.pointer.cancel()
        self.game, self._has_game, self.in_lesson = game, True, lesson
        self.player.reset(game)
        self._drop_count()
        self.celebration.clear()
        game.changed.connect(self._follow)
        game.refused.connect(self._object)
        self._follow_log_setting()
        self._log_action.setEnabled(not lesson)
        self.refresh(Arrival.DEAL if deal else Arrival.JUMP)
        if deal:
            self._sounds.play("deal")

    def set_paused(self, paused: bool) -> None:
        """Say so while the computer is held back, or the game would look hung."""
        if paused != self._paused:
            self._paused = paused
            self._update_prompt()

    def show_beside(self, panel: QWidget, visible: bool) -> None:
        """Add a panel to the column beside the table, or hide it. The count covers that column."""
        if panel.parent() is not self._side:
            self._side_column.insertWidget(0 if panel is not self.log else -1, panel)
        panel.setVisible(visible)
        self._choose_panel()
        if self._has_game:
            self.scene.show(self.game.snapshot())

    def refresh(self, arrival: Arrival = Arrival.GLIDE) -> None:
        game = self.game
        if not game.match.round.ending:
            self._drop_count()
        elif not self.in_lesson and not self.count:
            self._add_count()
        self._choose_panel()
        if self.log and not self.log.isHidden():
            self.log.show_round(game.match)
        self.view.setAccessibleName(translate("Access", "Card table"))
        if game.awaited is None:
            self.curtain.hide()
        else:
            self.curtain.draw_for(game.match.seats[game.awaited].name)
        self.scene.show(game.snapshot(), arrival)
        self._offer_way_on()
        self._update_prompt()
        self.refreshed.emit()

    def retranslate(self) -> None:
        if self._has_game:
            self.pointer.cancel()
            self._drop_count()
            self.refresh(Arrival.JUMP)

    def place_widgets(self) -> None:
        super().place_widgets()
        self.curtain.centre_on(widget_rect(self.scene.layout.hand.box))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            if self.pointer.dragging:
                self.pointer.cancel()
            else:
                self.player.select(())
        elif not self.keyboard.handle(event):
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._has_game and not event.spontaneous():
            self._update_prompt()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self.commands.update(active=False)

    def _follow(self, change: Change) -> None:
        game, match = self.game, self.game.match
        if change.cause is Cause.DEAL:
            self.pointer.cancel()
            self.player.reset(game)
        if change.cause is not Cause.VIEW:
            if match.round.ending or game.awaited is not None:
                self._stray_presses.start(double_click_ms())
            self.celebration.clear()
            self.pointer.follow_move()
            self.player.forget_played()
        self.refresh(Arrival.DEAL if change.cause is Cause.DEAL else Arrival.GLIDE)
        for sound in sounds_for(game, change):
            self._sounds.play(sound)
        if (
            change.cause is Cause.MOVE
            and game.my_turn
            and change.before.position.turn == game.holder
        ):
            self.announce(narration.last_move(match))
        if change.cause is Cause.MOVE and match.round.ending:
            if self.count:
                self.announce(self.count.spoken())
            if match.round.ending is Ending.DAMOON:
                self.celebration.play(translate("Table", "Damoon!"), self.devicePixelRatioF())
            elif is_our_win(game):
                self.celebration.play(translate("Table", "Victory!"), self.devicePixelRatioF())

    def _offer_way_on(self) -> None:
        """Focus the button that deals again or lifts the curtain, once it is safe to press."""
        button = self.curtain.button if self.game.awaited is not None else None
        button = self.count.main_button if self.count else button
        waiting = self._stray_presses.isActive()
        self.setFocusProxy(button if button and not waiting else self.view)
        if button:
            button.setEnabled(not waiting)
            if self.isVisible():
                self.setFocus()

    def _update_prompt(self) -> None:
        selected = self.player.selected
        targets, choices = self.player.targets_for(selected), self.player.joker_choices(selected)
        text, tone = narration.prompt(self.game, len(selected), targets, bool(choices))
        if self._paused and tone is Tone.QUIET and self.game.awaited is None:
            text, tone = (
                translate("Prompt", "The computer is paused. Press P to go on."),
                Tone.WARNING,
            )
        if (text, tone) != self.scene.prompt:
            self.say(text, tone)
        self.commands.update(active=self.isVisible())

    def _object(self, reason: Refusal | Objection | Caution) -> None:
        self.say(narration.objection_text(reason, self.game.match.rules), Tone.WARNING)
        self._sounds.play("refuse")

    def _reveal(self) -> None:
        self.view.setFocus()
        self.game.reveal()

    def _add_count(self) -> None:
        from banakil_desktop.ui.screens.score.count_panel import CountPanel  # not for most launches

        self.count = CountPanel(self.game.match)
        self.count.next_requested.connect(self.game.next_round)
        self.count.again_requested.connect(self.again_requested)
        self.count.sheet_requested.connect(self.sheet_requested)
        self.count.review_requested.connect(self.review_requested)

    def _drop_count(self) -> None:
        if self.count:
            if self.count.isAncestorOf(self.window().focusWidget() or self):
                self.view.setFocus()
            self.set_panel(None)
            self.count.deleteLater()
            self.count = None

    def _choose_panel(self) -> None:
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        shown = [
            each for each in self._side.findChildren(QWidget, options=direct) if not each.isHidden()
        ]
        policies = QSizePolicy.Policy
        tall = any(each.sizePolicy().verticalPolicy() == policies.Expanding for each in shown)
        self._side.setSizePolicy(
            policies.Preferred, policies.Expanding if tall else policies.Preferred
        )
        if self.count:
            self.set_panel(self.count, PanelRoom.FULL_HEIGHT)
        else:
            self.set_panel(self._side if shown else None)

    def _follow_log_setting(self) -> None:
        wanted = self.preferences.settings.show_log and not self.in_lesson
        if self._has_game and wanted != bool(self.log and not self.log.isHidden()):
            self.log = self.log or RoundLog()
            self.show_beside(self.log, wanted)
            self.log.show_round(self.game.match)
