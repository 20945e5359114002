"""The one prominent button, which offers what fits now."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton

from banakil_desktop.controller.play.offer import Deed, Offer
from banakil_desktop.ui.widgets.actions import Actions
from banakil_desktop.ui.widgets.controls import double_click_ms
from banakil_desktop.ui.words.text import translate

ACTION_FOR = {
    Deed.DRAW: "draw",
    Deed.LAY: "meld",
    Deed.LAY_ALL: "lay_all",
    Deed.ADD: "meld",
    Deed.DISCARD: "discard",
    Deed.GO_OUT: "go_out",
}
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class MainButton(QObject):
    """Its meaning changes with each move, so the rest of a double or triple click is dropped."""

    def __init__(self, button: QAbstractButton, actions: Actions) -> None:
        super().__init__(button)
        self.action = actions["draw"]
        self._button, self._actions = button, actions
        self._last_press: int | None = None
        button.clicked.connect(self._run)
        button.installEventFilter(self)

    def show_offer(self, offer: Offer) -> None:
        self.action = self._actions[ACTION_FOR[offer.deed]]
        self._button.setText(_text(offer))
        self._button.setToolTip(self.action.toolTip())
        self._button.setEnabled(offer.ready and self.action.isEnabled())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() in _PRESSES:
            then, self._last_press = self._last_press, event.timestamp()
            return then is not None and 0 <= event.timestamp() - then < double_click_ms()
        return False

    def _run(self) -> None:
        self.action.trigger()


def _text(offer: Offer) -> str:
    if offer.deed is Deed.LAY and offer.melds > 1:
        return translate("Offer", "Lay %Ln meld(s)", None, offer.melds)
    if offer.deed is Deed.LAY_ALL and offer.melds > 1:
        return translate("Offer", "Lay all")
    return {
        Deed.DRAW: translate("Offer", "Draw"),
        Deed.ADD: translate("Offer", "Add"),
        Deed.DISCARD: translate("Offer", "Discard"),
        Deed.GO_OUT: translate("Offer", "Go out"),
    }.get(offer.deed, translate("Offer", "Lay"))
