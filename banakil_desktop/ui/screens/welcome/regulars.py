"""The choice of a regular for a seat."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from banakil_desktop.characters import REGULARS, Regular, regular_at
from banakil_desktop.controller.services.catalogue import Catalogue
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.storage.head_to_head import head_to_head
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.screens.welcome.setup import Setup
from banakil_desktop.ui.widgets.controls import Label, fit_dialog
from banakil_desktop.ui.widgets.faces import Face
from banakil_desktop.ui.widgets.fitting import Row, Scrolled, page_of
from banakil_desktop.ui.widgets.text_size import pictured
from banakil_desktop.ui.widgets.tile import Tile
from banakil_desktop.ui.words.cafe import record_text
from banakil_desktop.ui.words.characters import regular_line
from banakil_desktop.ui.words.text import regular_title, translate


class RegularsDialog(QDialog):
    """One click chooses. The records come from the background, with a ``saver`` to read them."""

    chosen = Signal(object)  # a Regular

    def __init__(self, setup: Setup, index: int, saver: Saver | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Regulars", "The regulars"))
        self.tiles = {each.id: self._tile(each) for each in REGULARS.values()}
        holder = QWidget()
        grid = Row(holder, least=340)
        grid.setContentsMargins(0, 0, 0, 0)
        for tile in self.tiles.values():
            grid.addWidget(tile, 1)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(page_of(self))
        column.setContentsMargins(18, 12, 18, 12)
        column.addWidget(Label(self.windowTitle(), "title"))
        column.addWidget(Scrolled(holder), 1)
        column.addWidget(buttons)
        if seated := regular_at(setup.chairs[index]):
            self.tiles[seated.id].setChecked(True)
            self.tiles[seated.id].setFocus()
        self._show_records(None)
        fit_dialog(self, 860, 590)
        if saver:
            catalogue = Catalogue(saver)
            catalogue.summarised.connect(self._show_records)
            self.finished.connect(catalogue.stop)
            catalogue.summarise()

    def _tile(self, regular: Regular) -> Tile:
        lines = Label(role="heading"), Label(wrap=True), Label(role="muted", wrap=True)
        tile = Tile(Face(pictured(84), regular.id), *lines, role="tile")
        tile.setCheckable(True)
        tile.clicked.connect(lambda: self._choose(regular))
        return tile

    def _choose(self, regular: Regular) -> None:
        self.chosen.emit(regular)
        self.accept()

    def _show_records(self, summaries: list[Summary] | None) -> None:
        records = head_to_head(summaries or ())
        unmet = "" if summaries is None else translate("Regulars", "You have not met yet.")
        for regular, tile in self.tiles.items():
            met = [record_text(records[regular], as_partner=each) for each in (False, True)]
            record = ". ".join(filter(None, met)) or unmet
            tile.say(regular_title(REGULARS[regular]), regular_line(regular), record)
