"""Puts the table talk into the speakers' mouths."""

from collections.abc import Iterable

from banakil_desktop.controller.play.table_talk import Remark
from banakil_desktop.ui.art.portraits import Mood
from banakil_desktop.ui.table.bubbles import Bubbles
from banakil_desktop.ui.words.table_talk import CALLS, RUEFUL, remark_text


class Talk(Bubbles):
    def speak(self, remarks: Iterable[Remark]) -> None:
        for remark in remarks:
            text = remark_text(remark, self._scene.snapshot.seats[remark.seat].seat)
            mood: Mood = "rueful" if remark.topic in RUEFUL else "pleased"
            self.say(remark.seat, text, mood, is_call=remark.topic in CALLS)
