"""Tells a screen reader what happens at the table, and answers the keys that ask about it."""

import html
from collections.abc import Callable
from functools import partial
from itertools import takewhile

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QToolTip

from banakil_desktop.controller.play.cause import Cause
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.prompt import Notice
from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.ui.play import telling
from banakil_desktop.ui.play.player_input import PlayerInput
from banakil_desktop.ui.table.frame import TableFrame
from banakil_desktop.ui.table.scoreboard import round_heading, spoken_score
from banakil_desktop.ui.widgets.actions import TURN_ACTIONS, Actions
from banakil_desktop.ui.widgets.announcer import is_listening
from banakil_desktop.ui.widgets.suit_label import spoken
from banakil_desktop.ui.words.moves import last_call
from banakil_desktop.ui.words.prompt import prompt_text
from banakil_desktop.ui.words.text import translate


class Narrator(QObject):
    """It knows only the viewer's snapshots, so it cannot name a hidden card.

    ``count`` gives the count of a round that has ended, if there is one.
    """

    def __init__(
        self, frame: TableFrame, player: PlayerInput, actions: Actions, count: Callable[[], str]
    ) -> None:
        super().__init__(frame)
        self._frame, self._player, self._count = frame, player, count
        self._actions = actions
        self._prompt = ""
        self._players_asked = 0
        for name in ("log", "tracker"):
            actions[name].triggered.connect(partial(self._tell_switch, actions[name]))

    @property
    def _table(self) -> Snapshot:
        return self._player.viewer.snapshot

    def tell_opening(self, *, is_exercise: bool) -> None:
        """A match has come to the table. An exercise's panel introduces it instead."""
        self._prompt, self._players_asked = "", 0
        if not is_exercise:
            self._frame.announce(f"{round_heading(self._table)}. {telling.company(self._table)}")
        if not self._table.ending:
            self._frame.announce(telling.since_my_turn(self._table))

    def tell_change(self, cause: Cause, before: Snapshot, carried: Ids) -> None:
        self._players_asked = 0
        table, tell = self._table, self._frame.announce
        if cause is Cause.DEAL:
            tell(round_heading(table) + ".")
        elif table.history != before.history:
            self._tell_moves(before)
        elif carried:
            tell(telling.place_told(table, carried))
        elif table.seats[table.bottom].groups != before.seats[table.bottom].groups:
            tell(telling.hand_told(table))

    def tell_prompt(self, *, again: bool = False) -> None:
        line = self._player.viewer.prompt
        count = self._count() if line is Notice.ROUND_OVER else ""
        prompt = count or telling.spoken_prompt(line, self._table)
        if again or prompt != self._prompt:
            self._frame.announce(prompt, is_prompt=True)
        self._prompt = prompt

    def explain_dead_key(self, event: QKeyEvent) -> None:
        """A disabled action's key does nothing, and its greyed button cannot be seen."""
        key, viewer = QKeySequence(event.keyCombination()), self._player.viewer
        for name in (*TURN_ACTIONS, "hint", "other_hints", "show_again"):
            action = self._actions[name]
            if key in action.shortcuts() and not action.isEnabled():
                if viewer.my_turn and name in ("meld", "discard"):
                    why = translate("Access", "Nothing is selected. Space selects a card.")
                else:
                    why = translate("Access", "{action}: not now.").format(action=action.text())
                self._frame.announce(why)

    def _tell_switch(self, action: QAction, _checked: bool = False) -> None:
        if action.isChecked():
            state = translate("Access", "{panel}: open. Tab reaches it.")
        else:
            state = translate("Access", "{panel}: closed.")
        self._frame.announce(state.format(panel=action.text()))

    def _tell_moves(self, before: Snapshot) -> None:
        table, tell = self._table, self._frame.announce
        pairs = zip(before.history, table.history, strict=False)
        same = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        if made := table.history[same:]:
            tell(telling.moves_told(table, same))
            tell(last_call(table))
            tell(telling.drawn_told(table, made))
        else:
            undone = telling.moves_told(before, same)
            tell(translate("Access", "Taken back. {moves}").format(moves=undone))

    def answer(self, question: str) -> None:
        table, line = self._table, self._player.viewer.prompt
        answers: dict[str, Callable[[], str]] = {
            "say_prompt": lambda: telling.spoken_prompt(line, table) or prompt_text(line, table)[0],
            "say_moves": lambda: telling.since_my_turn(table) or translate("Log", "No moves yet."),
            "say_hand": partial(telling.hand_told, table),
            "say_pile": partial(telling.pile_told, table),
            "say_melds": self._next_players_melds,
            "say_score": lambda: self._count() or spoken_score(table),
        }
        answer = answers[question]()
        self._frame.announce(answer)
        if not is_listening():  # or the menu's item would seem to do nothing
            middle = self._frame.mapToGlobal(self._frame.rect().center())
            QToolTip.showText(middle, f"<p>{html.escape(spoken(answer))}</p>", self._frame)

    def _next_players_melds(self) -> str:
        """The viewer's first after any move, and then round the table."""
        seat = (self._table.bottom + self._players_asked) % self._table.rules.players
        self._players_asked += 1
        return telling.melds_told(self._table, seat)
