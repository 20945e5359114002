"""Keeps the application in the language and digits that the player has chosen."""

from PySide6.QtCore import QObject

from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.ui.words.language import apply_language, is_arabic


class LanguageSwitch(QObject):
    """``language`` overrides the setting until the player chooses one. Make it before any page."""

    def __init__(self, preferences: Preferences, language: str | None, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._setting = preferences.settings.language
        self._applied = language or self._setting, preferences.settings.digits
        apply_language(*self._applied)
        preferences.changed.connect(self._follow_settings)

    def toggle(self) -> None:
        language = "en" if is_arabic() else "ar"
        self._apply(language)
        self._preferences.change(language=language)

    def _follow_settings(self) -> None:
        before, self._setting = self._setting, self._preferences.settings.language
        self._apply(self._applied[0] if self._setting == before else self._setting)

    def _apply(self, language: str) -> None:
        wanted = language, self._preferences.settings.digits
        if wanted != self._applied:
            self._applied = wanted
            apply_language(*wanted)
