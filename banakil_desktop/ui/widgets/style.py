"""One look for every widget: Fusion, a palette and a style sheet, light or dark.

A widget takes a special look with `setProperty("role", ...)`; docs/art.md lists the roles.
"""

from functools import cache
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from banakil_desktop.resources import resource_path

# For the application's arguments. `setStyle` would make PySide load every style class at launch.
BASE_STYLE_ARGUMENTS = ("-style", "fusion")


class Colours(NamedTuple):
    """The colours that resources/style/widgets.qss refers to by name."""

    window: str
    base: str
    stripe: str
    button: str
    hover: str
    line: str
    outline: str
    text: str
    muted: str
    disabled: str
    accent: str
    accent_hover: str
    on_accent: str
    selection: str
    progress: str
    focus: str
    banner: str
    banner_line: str


LIGHT = Colours(
    window="#f7f1e3",
    base="#fffdf7",
    stripe="#f9f4e8",
    button="#fffcf4",
    hover="#efe5cd",
    line="#e0d4b8",
    outline="#9c8c6a",
    text="#2a241c",
    muted="#6a5f4c",
    disabled="#a59b87",
    accent="#136347",
    accent_hover="#1a7857",
    on_accent="#fffdf7",
    selection="#d5e8d9",
    progress="#7fbf9c",
    focus="#a8740c",
    banner="#fdebc0",
    banner_line="#c98f22",
)
DARK = Colours(
    window="#1c2120",
    base="#141817",
    stripe="#1a1f1e",
    button="#2a312f",
    hover="#363f3c",
    line="#353d3a",
    outline="#6c7772",
    text="#f0eadb",
    muted="#b0ad9f",
    disabled="#6d726d",
    accent="#e3bb5f",
    accent_hover="#f2cf7c",
    on_accent="#211a08",
    selection="#27493c",
    progress="#2f7558",
    focus="#35b3a6",
    banner="#43340f",
    banner_line="#b98f35",
)


def apply_style(app: QApplication, dark: bool | None = None) -> None:
    """Style the application. Unless `dark` is given, it follows the desktop from now on."""
    _styler(app).choose(dark)


@cache
def _styler(app: QApplication) -> "_Styler":
    return _Styler(app)


class _Styler(QObject):
    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._app = app
        self._dark: bool | None = None
        # Some desktops name no scheme, and only the palette they gave us says what they are.
        self._started_dark = app.palette().window().color().lightness() < 128
        app.styleHints().colorSchemeChanged.connect(self._apply)

    def choose(self, dark: bool | None) -> None:
        self._dark = dark
        self._apply(self._app.styleHints().colorScheme())

    def _apply(self, scheme: Qt.ColorScheme) -> None:
        dark = self._dark
        if dark is None:
            unknown = scheme == Qt.ColorScheme.Unknown
            dark = self._started_dark if unknown else scheme == Qt.ColorScheme.Dark
        colours = DARK if dark else LIGHT
        sheet = _style_sheet(colours, self._app.font().pointSizeF())
        if sheet != self._app.styleSheet():
            self._app.setPalette(_palette(colours))
            self._app.setStyleSheet(sheet)


def _palette(colours: Colours) -> QPalette:
    role = QPalette.ColorRole
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)
    palette = QPalette(QColor(colours.button), QColor(colours.window))
    for colour, roles in (
        (colours.text, inks),
        (colours.base, (role.Base, role.ToolTipBase)),
        (colours.stripe, (role.AlternateBase,)),
        (colours.muted, (role.PlaceholderText,)),
        (colours.line, (role.Mid, role.Midlight)),
        (colours.outline, (role.Dark,)),
        (colours.selection, (role.Highlight,)),
        (colours.accent, (role.Accent, role.Link, role.LinkVisited)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.disabled))
    return palette


def _style_sheet(colours: Colours, point_size: float) -> str:
    folder = resource_path("style")
    body_size = max(point_size, 9)
    return Template((folder / "widgets.qss").read_text(encoding="utf-8")).substitute(
        colours._asdict(),
        marks=(folder / ("dark" if colours is DARK else "light")).as_posix(),
        title_size=f"{body_size * 2:.0f}pt",
        heading_size=f"{body_size * 1.25:.0f}pt",
    )
