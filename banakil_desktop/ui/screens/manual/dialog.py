"""The window that shows the rules, a chapter at a time."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QListWidget, QSizePolicy, QVBoxLayout, QWidget

from banakil_desktop.engine.rules import Rules
from banakil_desktop.storage.settings import Settings
from banakil_desktop.ui.art.cards import Deck
from banakil_desktop.ui.art.themes import THEMES
from banakil_desktop.ui.screens.manual import play, scoring, sources, wilds
from banakil_desktop.ui.screens.manual.blocks import Block, Figure, Heading, Table
from banakil_desktop.ui.screens.manual.figures import figure_widget, table_widget
from banakil_desktop.ui.widgets.controls import Button, Label, Paragraph, fit_dialog
from banakil_desktop.ui.widgets.fitting import page_of
from banakil_desktop.ui.widgets.reading_area import ReadingArea
from banakil_desktop.ui.widgets.style import text_resized
from banakil_desktop.ui.widgets.text_size import sized
from banakil_desktop.ui.words.text import local_digits, rules_name, translate

_LEAST_FOR_WIDE_TABLES = 560  # the screen's width, for 12 px type


def chapters() -> dict[str, Callable[[Rules], list[Block]]]:
    return {
        translate("Manual", "In short"): play.in_short,
        translate("Manual", "The cards"): play.the_deal,
        translate("Manual", "A turn"): play.a_turn,
        translate("Manual", "Melds"): play.melds,
        translate("Manual", "Twos and Jokers"): wilds.wilds,
        translate("Manual", "Ending a round"): scoring.endings,
        translate("Manual", "Scoring"): scoring.scoring,
        translate("Manual", "Options"): sources.options,
        translate("Manual", "About these rules"): sources.sources,
    }


class RulesDialog(QDialog):
    """The pictures use the table and the deck of ``settings``, if given."""

    def __init__(
        self, rules: Rules, parent: QWidget | None = None, settings: Settings | None = None
    ) -> None:
        super().__init__(parent)
        settings = settings or Settings()
        self._rules = rules
        self._theme = THEMES[settings.theme]
        self._deck = Deck(settings.four_colour, settings.large_index)
        self._chapters = chapters()
        self.setWindowTitle(translate("Manual", "How to play"))
        self.contents = QListWidget()
        self.contents.setAccessibleName(translate("Manual", "Chapters"))
        self.contents.setStyleSheet("QListView { outline: 0 }")
        self.contents.addItems(list(self._chapters))
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.contents.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.page = ReadingArea(QWidget())
        close = Button(translate("Manual", "Close"))
        close.clicked.connect(self.accept)
        side = QVBoxLayout()
        side.setSpacing(8)
        side.addWidget(Label(self.windowTitle(), "heading", wrap=True))
        side.addWidget(
            Label(
                translate("Manual", "Rules: {name}").format(name=rules_name(rules)),
                "muted",
                wrap=True,
            )
        )
        side.addWidget(self.contents, 1)
        side.addWidget(close)
        row = QHBoxLayout(page_of(self))
        row.setContentsMargins(16, 14, 16, 14)
        row.setSpacing(10)
        row.addLayout(side, 2)
        row.addWidget(self.page, 7)
        self.setTabOrder(self.contents, self.page)
        self.contents.currentTextChanged.connect(self._open_chapter)
        self.contents.setCurrentRow(0)
        text_resized().connect(self._reopen_chapter)
        fit_dialog(self, 900, 620)

    def _reopen_chapter(self) -> None:
        self._open_chapter(self.contents.currentItem().text())

    def _open_chapter(self, title: str) -> None:
        blocks = self._chapters[title](self._rules)
        chapter = QWidget()
        column = QVBoxLayout(chapter)
        column.setContentsMargins(10, 0, 10, 4)
        column.setSpacing(9)
        column.addWidget(Label(title, "title", wrap=True))
        for block in blocks:
            column.addWidget(self._widget_for(block))
        column.addStretch(1)
        self.page.setWidget(chapter)
        chapter.setAutoFillBackground(False)
        self.page.setAccessibleName(title)

    def _widget_for(self, block: Block) -> QWidget:
        match block:
            case Heading(text):
                heading = Label(text, "heading", wrap=True)
                heading.setContentsMargins(0, 6, 0, 0)
                return heading
            case Figure():
                return figure_widget(block, self._theme, self._deck)
            case Table():
                room = self.screen().availableSize().width()
                return table_widget(block, is_stacked=room < sized(_LEAST_FOR_WIDE_TABLES))
            case str():
                return Paragraph(local_digits(block), "reading")
