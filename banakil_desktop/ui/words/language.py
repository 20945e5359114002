"""Switches the whole application between Arabic and English, and between sets of digits."""

from PySide6.QtCore import (
    QT_TRANSLATE_NOOP,
    QCoreApplication,
    QLibraryInfo,
    QLocale,
    Qt,
    QTranslator,
)
from PySide6.QtGui import QGuiApplication

from banakil_desktop.resources import resource_path
from banakil_desktop.ui.words.grammar import addressed_as

LANGUAGES = ("en", "ar")

# Qt's own Arabic lacks some of these, and addresses a man in the rest. They take our wording.
_QT_WORDS = (
    QT_TRANSLATE_NOOP("QPlatformTheme", "OK"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Cancel"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Close"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Open"),
    QT_TRANSLATE_NOOP("QPlatformTheme", "Save"),
    QT_TRANSLATE_NOOP("QFileDialog", "&Look in:"),
    QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:"),
    QT_TRANSLATE_NOOP("QFileDialog", "&Open"),
    QT_TRANSLATE_NOOP("QFileDialog", "&Save"),
    QT_TRANSLATE_NOOP("QMessageBox", "Show Details..."),
    QT_TRANSLATE_NOOP("QMessageBox", "Hide Details..."),
)

_translators: list[QTranslator] = []


def system_language() -> str:
    wanted = (name[:2] for name in QLocale.system().uiLanguages())
    return next((name for name in wanted if name in LANGUAGES), "en")


def apply_language(language: str, digits: str = "western") -> None:
    """``language`` is "ar", "en" or "system". Every widget then gets a LanguageChange event."""
    app = QCoreApplication.instance()
    assert app is not None
    language = language if language in LANGUAGES else system_language()
    QLocale.setDefault(_locale(language, digits))
    while _translators:
        app.removeTranslator(_translators.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    # English has a file too, for its plurals.
    for name, folder in (("qtbase", qt_folder), ("banakil", str(resource_path("translations")))):
        translator = QTranslator()
        if translator.load(f"{name}_{language}", folder):
            app.installTranslator(translator)
            _translators.append(translator)
    directions = Qt.LayoutDirection
    QGuiApplication.setLayoutDirection(
        directions.RightToLeft if language == "ar" else directions.LeftToRight
    )


def _locale(language: str, digits: str) -> QLocale:
    # Jordan writes Arabic-Indic digits and the Emirates Western ones. Only Arabic has the choice.
    name = "en_GB" if language == "en" else "ar_JO" if digits == "arabic" else "ar_AE"
    locale = QLocale(name)
    locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
    return locale


def wording() -> tuple[str, str]:
    """All that decides how a string reads: text made under another is out of date."""
    return QLocale().name(), addressed_as() if is_arabic() else ""


def is_arabic() -> bool:
    return QLocale().language() == QLocale.Language.Arabic
