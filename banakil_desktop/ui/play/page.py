"""The page on which a match is played."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from banakil_desktop.controller.play.cause import Cause
from banakil_desktop.controller.play.viewer import Viewer
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.engine.scoring import Ending
from banakil_desktop.ui.play.curtain import Curtain
from banakil_desktop.ui.play.keyboard import Keyboard
from banakil_desktop.ui.play.move_sounds import sounds_for
from banakil_desktop.ui.play.player_input import PlayerInput
from banakil_desktop.ui.play.pointer import Pointer
from banakil_desktop.ui.play.side_column import SideColumn
from banakil_desktop.ui.play.table_actions import TableActions
from banakil_desktop.ui.table.celebration import Celebration
from banakil_desktop.ui.table.frame import TableFrame, widget_rect
from banakil_desktop.ui.table.scene import Arrival
from banakil_desktop.ui.widgets.actions import QUESTIONS, Actions
from banakil_desktop.ui.widgets.controls import double_click_ms
from banakil_desktop.ui.widgets.sound import Sounds
from banakil_desktop.ui.words.prompt import prompt_text
from banakil_desktop.ui.words.text import translate

if TYPE_CHECKING:
    from banakil_desktop.controller.play.table_talk import Remark
    from banakil_desktop.ui.play.narrator import Narrator
    from banakil_desktop.ui.play.round_log import RoundLog
    from banakil_desktop.ui.play.show_again import ShowAgain
    from banakil_desktop.ui.play.talk import Talk
    from banakil_desktop.ui.screens.score.count_panel import CountPanel

_READER_CONNECTS_MS = 1500


class PlayPage(TableFrame):
    """``make_count`` gives the panel for a round that has ended, if the match has one."""

    refreshed = Signal()  # the match, its state or the language has changed
    showing_again_changed = Signal()

    def __init__(
        self,
        viewer: Viewer,
        preferences: Preferences,
        actions: Actions,
        sounds: Sounds,
        make_count: Callable[[], "CountPanel | None"],
    ) -> None:
        super().__init__(preferences, viewer.snapshot)
        self.count: CountPanel | None = None
        self.log: RoundLog | None = None
        self.talk: Talk | None = None
        self.showing_again: ShowAgain | None = None
        self.player = PlayerInput(self.scene, viewer)
        self.pointer = Pointer(self.view, self.scene, self.player)
        self.keyboard = Keyboard(self, self.player)
        self.table_actions = TableActions(self, actions, self.player, self.keyboard)
        self.curtain = Curtain(self)
        self.celebration = Celebration(self.scene)
        self._sounds, self._log_action, self._make_count = sounds, actions["log"], make_count
        self._side, self._actions = SideColumn(self), actions
        self._log_allowed = True
        # A key or click meant for the turn just ended must not skip the count or show a hand.
        self._stray_presses = QTimer(self, singleShot=True)
        self._stray_presses.timeout.connect(self._offer_way_on)
        if not QAccessible.isActive():
            QTimer.singleShot(_READER_CONNECTS_MS, self, self._greet_a_late_reader)
        self._listen()
        self.setFocusProxy(self.view)
        self.curtain.button.clicked.connect(self._reveal)
        self.score_card.clicked.connect(actions["sheet"].trigger)
        actions.bind("show_again", self._show_again)
        for name in QUESTIONS:
            actions.bind(name, partial(self._answer, name))
        actions.about_to_run.connect(self.pointer.cancel)
        preferences.changed.connect(self._follow_log_setting)
        preferences.changed.connect(self._follow_talk_setting)

    @property
    def viewer(self) -> Viewer:
        return self.player.viewer

    @cached_property
    def narrator(self) -> "Narrator":
        from banakil_desktop.ui.play.narrator import Narrator  # not for most launches

        return Narrator(
            self, self.player, self._actions, lambda: self.count.spoken() if self.count else ""
        )

    def show_match(self, viewer: Viewer, *, dealt: bool, with_log: bool) -> None:
        self.pointer.cancel()
        if viewer is not self.viewer:  # the one before has closed, and says no more
            self.player.reset(viewer)
            self._listen()
        self._drop_count()
        self.celebration.clear()
        self._hush()
        self._log_allowed = with_log
        self._log_action.setEnabled(with_log)
        self._follow_log_setting()
        if QAccessible.isActive():
            self.narrator.tell_opening(is_exercise=not with_log)
        self.refresh(Arrival.DEAL if dealt else Arrival.JUMP)
        if dealt:
            self._sounds.play("deal")

    def show_beside(self, panel: QWidget, visible: bool) -> None:
        """Add a panel to the column beside the table, or hide it."""
        self._side.set_shown(panel, visible, last=panel is self.log)
        self._choose_panel()
        self.scene.show(self.viewer.snapshot)

    def refresh(self, arrival: Arrival = Arrival.GLIDE) -> None:
        self._end_showing_again()
        table, awaited = self.viewer.snapshot, self.viewer.awaited
        if table.ending:
            self._add_count()
        else:
            self._drop_count()
        self._choose_panel()
        if self.log and not self.log.isHidden():
            self.log.show_round(table)
        self.view.setAccessibleName(translate("Access", "Card table"))
        if awaited is None:
            self.curtain.hide()
        else:
            self.curtain.draw_for(table.seats[awaited].seat)
        self.scene.show(table, arrival)
        self._offer_way_on()
        self._update_prompt()
        self.refreshed.emit()

    def retranslate(self) -> None:
        self.pointer.cancel()
        self._drop_count()
        self._hush()
        self.refresh(Arrival.JUMP)

    def place_widgets(self) -> None:
        super().place_widgets()
        self._end_showing_again()
        if self.count:
            self.count.scale_to(self.scene.layout.regions.text_unit)
            self.count.stand_in(widget_rect(self.scene.layout.regions.corner))
        self.curtain.centre_on(widget_rect(self.scene.layout.hand.box))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            if self.scene.snapshot.ending:
                self.count_show.skip()
            if self.pointer.dragging:
                self.pointer.cancel()
            else:
                self.player.select(())
        elif not self.keyboard.handle(event):
            if QAccessible.isActive():
                self.narrator.explain_dead_key(event)
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._update_prompt(again=True)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self.table_actions.update(active=False)

    def _greet_a_late_reader(self) -> None:
        """At launch a reader connects only after the match has come to the table."""
        if QAccessible.isActive() and self.isVisible():
            self.narrator.tell_opening(is_exercise=not self._log_allowed)
            self.narrator.tell_prompt()

    def _listen(self) -> None:
        self.viewer.changed.connect(self._follow)
        self.viewer.selection_changed.connect(self.player.show_selection)
        self.viewer.selection_changed.connect(self._update_prompt)
        self.viewer.prompt_changed.connect(self._update_prompt)
        self.viewer.rejected.connect(self._object)
        self.viewer.spoke.connect(self._speak)

    def _follow(self, cause: Cause) -> None:
        viewer, before, table = self.viewer, self.scene.snapshot, self.viewer.snapshot
        if cause is Cause.DEAL:
            self.pointer.cancel()
        if cause in (Cause.DEAL, Cause.UNDO):
            self._hush()
        if cause is not Cause.VIEW:
            if table.ending or viewer.awaited is not None:
                self._stray_presses.start(double_click_ms())
            self.celebration.clear()
            self.pointer.follow_move()
            self.player.forget_aim()
        carried, self.keyboard.carried = self.keyboard.carried, ()
        if QAccessible.isActive():
            self.narrator.tell_change(cause, before, carried)
        self.refresh(Arrival.DEAL if cause is Cause.DEAL else Arrival.GLIDE)
        for sound in sounds_for(cause, before, table):
            self._sounds.play(sound)
        if cause is Cause.MOVE and table.ending:
            if table.ending is Ending.DAMOON:
                self.celebration.play(translate("Table", "Damoon!"), self.devicePixelRatioF())
            self.count_show.play(then=self._celebrate_a_win)

    def _speak(self, remarks: "list[Remark]") -> None:
        from banakil_desktop.ui.play.talk import Talk  # not for the launch

        self.talk = self.talk or Talk(self.scene)
        self.talk.speak(remarks)

    def _hush(self) -> None:
        if self.talk:
            self.talk.clear()

    def _follow_talk_setting(self) -> None:
        if not self.preferences.settings.table_talk:
            self._hush()

    def _show_again(self) -> None:
        from banakil_desktop.ui.play.show_again import ShowAgain  # not for the launch

        self._end_showing_again()
        if self.scene.snapshot.ending:
            self.count_show.skip()
        self.showing_again = ShowAgain(self, self.viewer.tables_missed(), self._sounds)
        self.showing_again.ended.connect(self._return_to_the_present)
        self.showing_again_changed.emit()

    def _end_showing_again(self) -> None:
        if self.showing_again:
            self.showing_again.end()

    def _return_to_the_present(self) -> None:
        self.showing_again = None
        self.showing_again_changed.emit()

    def _celebrate_a_win(self) -> None:
        if self.scene.snapshot.is_our_win:
            self.celebration.play(translate("Table", "Victory!"), self.devicePixelRatioF())

    def _offer_way_on(self) -> None:
        """Focus the button that deals again or lifts the curtain, once it is safe to press."""
        button = self.curtain.button if self.viewer.awaited is not None else None
        button = self.count.main_button if self.count else button
        waiting = self._stray_presses.isActive()
        self.setFocusProxy(button if button and not waiting else self.view)
        if button:
            button.setEnabled(not waiting)
            if self.isVisible():
                self.setFocus()

    def _update_prompt(self, *, again: bool = False) -> None:
        prompt = prompt_text(self.viewer.prompt, self.viewer.snapshot)
        if prompt != self.scene.prompt:
            self.scene.set_prompt(*prompt)
        if QAccessible.isActive() and self.isVisible():
            self.narrator.tell_prompt(again=again)
        self.table_actions.update(active=self.isVisible())

    def _object(self) -> None:
        """Said again even if it is the same, or a repeated mistake would meet silence."""
        self._update_prompt(again=True)
        self._sounds.play("refuse")

    def _answer(self, question: str) -> None:
        self.narrator.answer(question)

    def _reveal(self) -> None:
        self.view.setFocus()
        self.viewer.reveal()

    def _add_count(self) -> None:
        """Its buttons take the place of those for a turn."""
        if not self.count and (count := self._make_count()):
            self.count = count
            count.setParent(self)
            count.show()

    def _drop_count(self) -> None:
        if self.count:
            if self.count.isAncestorOf(self.window().focusWidget() or self):
                self.view.setFocus()
            self.count.hide()
            self.count.deleteLater()
            self.count = None

    def _choose_panel(self) -> None:
        self.set_panel(self._side if self._side.panels else None)
        self.corner.setVisible(not self.count)

    def _follow_log_setting(self) -> None:
        wanted = self.preferences.settings.show_log and self._log_allowed
        if wanted != (self.log in self._side.panels):
            from banakil_desktop.ui.play.round_log import RoundLog  # not for most first paints

            self.log = self.log or RoundLog()
            self.show_beside(self.log, wanted)
            self.log.show_round(self.viewer.snapshot)
