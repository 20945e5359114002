"""A person's choice of portrait, and of how Arabic addresses them."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from banakil_desktop.characters import GENDERS, PEOPLE_PORTRAITS, Gender, gender_of
from banakil_desktop.engine.seats import Seat
from banakil_desktop.ui.widgets.controls import Label, Segments, fit_dialog
from banakil_desktop.ui.widgets.faces import FaceButton
from banakil_desktop.ui.widgets.fitting import page_of
from banakil_desktop.ui.widgets.text_size import pictured
from banakil_desktop.ui.words.characters import address_texts, portrait_name
from banakil_desktop.ui.words.text import translate


class PersonDialog(QDialog):
    """The form of address follows the portrait, until it is chosen for itself.

    It is ``unsaid`` while neither tells.
    """

    chosen = Signal(object)  # the Seat

    def __init__(self, seat: Seat, unsaid: Gender, parent: QWidget) -> None:
        super().__init__(parent)
        self._seat, self._unsaid = seat, unsaid
        self.setWindowTitle(translate("Regulars", "Your portrait"))
        self.portraits = Segments(
            PEOPLE_PORTRAITS, "", lambda each: FaceButton(pictured(92), each), wraps=True
        )
        for portrait, button in self.portraits.buttons.items():
            button.setAccessibleName(portrait_name(portrait))
            button.setToolTip(portrait_name(portrait))
        known = seat.character in PEOPLE_PORTRAITS
        self.portraits.set_value(seat.character if known else PEOPLE_PORTRAITS[0])
        address, forms = address_texts()
        self.gender = Segments(GENDERS)
        self.gender.set_texts(address, forms)
        self._show_gender()
        standard = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self.buttons.button(standard.Ok).setProperty("role", "primary")
        column = QVBoxLayout(page_of(self))
        column.setContentsMargins(20, 16, 20, 16)
        column.setSpacing(10)
        column.addWidget(Label(self.windowTitle(), "title"))
        column.addWidget(self.portraits)
        column.addWidget(Label(address, "heading"))
        column.addWidget(self.gender, 0, Qt.AlignmentFlag.AlignLeading)
        column.addWidget(self.buttons)
        fit_dialog(self, 96 * len(PEOPLE_PORTRAITS) + 44, 300)
        self.portraits.chosen.connect(self._choose_portrait)
        self.gender.chosen.connect(self._choose_gender)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: self.chosen.emit(self._seat))

    def _choose_portrait(self, portrait: str) -> None:
        self._seat = self._seat._replace(character=portrait)
        self._show_gender()

    def _choose_gender(self, gender: str) -> None:
        self._seat = self._seat._replace(gender=gender)

    def _show_gender(self) -> None:
        self.gender.set_value(gender_of(self._seat) or self._unsaid)
