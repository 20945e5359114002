"""The preferences. Each change applies at once."""

from functools import partial
from typing import Any

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFrame,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.storage.settings import CHOICES, TEXT_SIZES
from banakil_desktop.ui.art.cards import Deck
from banakil_desktop.ui.screens.settings.previews import DeckPreview, ThemeChoice
from banakil_desktop.ui.widgets.controls import (
    LANGUAGE_NAMES,
    Button,
    Label,
    Segments,
    divider,
    fit_dialog,
    panel,
)
from banakil_desktop.ui.widgets.fitting import Row, Scrolled, page_of
from banakil_desktop.ui.words.characters import address_texts
from banakil_desktop.ui.words.text import left_to_right, listed, number, suit_name, translate

_SWITCHES = (
    "four_colour",
    "large_index",
    "reduced_motion",
    "muted",
    "table_talk",
    "warn_discards",
    "mark_fits",
    "keep_sorted",
    "high_to_low",
)
_SUIT_SIGNS = str.maketrans("SHDC", "♠♥♦♣")
_SHOWN_AS_OPPOSITE = "muted"  # its box says "Sound"


class PreferencesDialog(QDialog):
    """``choices`` and ``switches`` hold the control for each setting, by its name."""

    def __init__(self, preferences: Preferences, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.choices = {
            key: Segments(CHOICES[key])
            for key in ("language", "digits", "gender", "speed", "suit_order")
        }
        self.choices["text_size"] = Segments(TEXT_SIZES)
        self.choices["theme"] = ThemeChoice()
        self.switches = {key: QCheckBox() for key in _SWITCHES}
        self._labels = {key: Label(bold=True) for key in (*self.choices, "cards")}
        self._title = Label(role="title")
        self._preview = DeckPreview()
        self._panels = QWidget()
        self._close = Button(role="primary")
        self._lay_out()
        for key, choice in self.choices.items():
            choice.chosen.connect(partial(self._choose, key))
        for key, switch in self.switches.items():
            switch.clicked.connect(partial(self._switch, key))
        self._close.clicked.connect(self.accept)
        preferences.changed.connect(self._refresh)
        self._refresh()
        fit_dialog(self, 1100, 500)

    def _lay_out(self) -> None:
        choices, switches, labels = self.choices, self.switches, self._labels
        self._close.setDefault(True)
        words = _column(
            *(labels["language"], choices["language"], labels["digits"], choices["digits"]),
            *(labels["gender"], choices["gender"], labels["text_size"], choices["text_size"]),
        )
        play = _column(
            *(labels["speed"], choices["speed"]),
            *(switches["reduced_motion"], switches["muted"]),
        )
        hand = _column(
            *(labels["suit_order"], choices["suit_order"]),
            *(switches["high_to_low"], switches["keep_sorted"], divider()),
            *(switches["mark_fits"], switches["warn_discards"]),
        )
        look = _column(
            *(labels["theme"], choices["theme"], divider(), labels["cards"], self._preview),
            *(switches["four_colour"], switches["large_index"], divider(), switches["table_talk"]),
        )
        footer = QHBoxLayout()
        footer.addStretch()
        footer.addWidget(self._close)
        row = Row(self._panels)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        for panels in ((words,), (look,), (play, hand)):
            column = QVBoxLayout()
            for each in panels:
                column.addWidget(each)
            row.addLayout(column, 1)
        page = QVBoxLayout(page_of(self))
        page.setContentsMargins(18, 14, 18, 14)
        page.setSpacing(10)
        page.addWidget(self._title)
        page.addWidget(Scrolled(self._panels), 1)
        page.addLayout(footer)

    def _refresh(self) -> None:
        settings = self._preferences.settings
        for key, choice in self.choices.items():
            choice.set_value(getattr(settings, key))
        for key, switch in self.switches.items():
            switch.setChecked(getattr(settings, key) != (key == _SHOWN_AS_OPPOSITE))
        self._preview.set_look(settings.theme, Deck(settings.four_colour, settings.large_index))
        self._retranslate()

    def _retranslate(self) -> None:
        self.setWindowTitle(translate("Preferences", "Settings"))
        self._title.say(self.windowTitle())
        self._close.setText(translate("Preferences", "Close"))
        self._labels["cards"].say(translate("Preferences", "Cards"))
        self._preview.setAccessibleName(translate("Preferences", "A preview of the cards"))
        for key, (name, texts) in _choice_texts().items():
            self._labels[key].say(name)
            self.choices[key].set_texts(name, texts)
        for order, button in self.choices["suit_order"].buttons.items():
            button.setAccessibleName(listed([suit_name(suit) for suit in order]))
        for key, text in {
            "four_colour": translate("Preferences", "A colour for each suit"),
            "large_index": translate("Preferences", "Large ranks and suits"),
            "reduced_motion": translate("Preferences", "Reduce motion"),
            "muted": translate("Preferences", "Sound"),
            "table_talk": translate("Preferences", "Let the computer’s players talk"),
            "warn_discards": translate("Preferences", "Warn before I discard a useful card"),
            "mark_fits": translate("Preferences", "Mark cards that fit my side’s melds"),
            "keep_sorted": translate("Preferences", "Keep my hand sorted as cards arrive"),
            "high_to_low": translate("Preferences", "Sort from high to low"),
        }.items():
            self.switches[key].setText(text)

    def _choose(self, key: str, value: Any) -> None:
        self._preferences.change(**{key: value})

    def _switch(self, key: str, _checked: bool = False) -> None:
        self._choose(key, self.switches[key].isChecked() != (key == _SHOWN_AS_OPPOSITE))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self._refresh()


def _column(*parts: QWidget) -> QFrame:
    frame = panel()
    column = QVBoxLayout(frame)
    column.setContentsMargins(14, 12, 14, 12)
    column.setSpacing(8)
    for part in parts:
        column.addWidget(part)
    column.addStretch()
    return frame


def _choice_texts() -> dict[str, tuple[str, dict[Any, str]]]:
    return {
        "language": (
            translate("Preferences", "Language"),
            {"system": translate("Preferences", "Automatic"), **LANGUAGE_NAMES},
        ),
        "gender": address_texts(),
        "text_size": (
            translate("Preferences", "Size of text"),
            {
                each: translate("Preferences", "{number}%").format(number=number(each))
                for each in TEXT_SIZES
            },
        ),
        "digits": (
            translate("Preferences", "Digits in Arabic"),
            {"western": "123", "arabic": "١٢٣"},
        ),
        "speed": (
            translate("Preferences", "Speed of play"),
            {
                "slow": translate("Preferences", "Slow"),
                "normal": translate("Preferences", "Normal"),
                "fast": translate("Preferences", "Fast"),
                "instant": translate("Preferences", "Instant"),
            },
        ),
        "suit_order": (
            translate("Preferences", "Order of suits in my hand"),
            {order: left_to_right(order.translate(_SUIT_SIGNS)) for order in CHOICES["suit_order"]},
        ),
        "theme": (
            translate("Preferences", "Table"),
            {
                "emerald": translate("Preferences", "Emerald"),
                "pomegranate": translate("Preferences", "Pomegranate"),
                "midnight": translate("Preferences", "Midnight"),
            },
        ),
    }
