"""A page that lies on the felt and grows with the window."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QHideEvent, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.ui.art.themes import THEMES, Theme, table_image
from banakil_desktop.ui.widgets.fitting import page_of
from banakil_desktop.ui.widgets.style import text_resized
from banakil_desktop.ui.widgets.text_size import text_size

_SMALLEST = QSize(1024, 515)
_STACKED_BELOW = 780  # in width, at the smallest type
_SMALLEST_TYPE = 40 / 3  # pixels
_LOOK = """
* {{ font-size: {body}px; }}
QLabel[role="heading"] {{ font-size: {heading}px; }}
QLabel[role="felt"] {{ color: {theme.muted_ink}; }}
QLabel[role="felt-heading"] {{ color: {theme.ink}; font-weight: 700; }}
QLabel[role="title"] {{ font-size: {large}px; color: {theme.accent}; }}
FeltPage > Scrolled > * > QScrollBar::handle {{ background: {theme.ink}; }}
QPushButton[role="table"], QPushButton[role="segment"] {{ min-height: {icon}px; }}
QPushButton[role="gold"] {{
    font-size: {heading}px; font-weight: 700; padding: 0 12px; min-height: {medium}px;
    border: 3px solid transparent; border-radius: 12px; color: #2a1d05;
    background: qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1, stop: 0 #fbe3a0, stop: 1 #e2b04a);
}}
QPushButton[role="gold"]:hover {{ background: #fde9b0; }}
QPushButton[role="gold"]:pressed {{ background: #d9a63f; }}
QPushButton[role="gold"]:focus {{ border: 3px solid white; }}
*[role="panel"] QPushButton[role="gold"]:focus {{ border-color: palette(text); }}
QPushButton[role="gold"]:disabled {{ background: palette(mid); color: palette(placeholder-text); }}
QAbstractButton {{ icon-size: {icon}px; }}
"""


class FeltPage(QWidget):
    """Follows the preferences and the language by itself. A subclass ends ``__init__`` with
    ``refresh``, and may add to the style sheet with ``LOOK``. It lays itself out on ``page``.
    """

    LOOK = ""

    def __init__(self, preferences: Preferences, size: QSize = _SMALLEST) -> None:
        super().__init__()
        self.resize(size)  # If that is near the truth, the page is styled once and not twice.
        self.preferences = preferences
        self._felt = QImage()
        self._felt_for: object = None
        self.page = page_of(self)
        self.stacked = False  # there is no room for two columns
        preferences.changed.connect(self.refresh)
        text_resized().connect(self._fit)

    @property
    def theme(self) -> Theme:
        return THEMES[self.preferences.settings.theme]

    def show_content(self) -> None:
        """In the language and the theme now in force."""
        raise NotImplementedError

    def fit_content(self, zoom: float, *, narrow: bool) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        self.show_content()
        if not self.testAttribute(Qt.WidgetAttribute.WA_PendingResizeEvent):  # which will fit it
            self._fit()
        self.update()

    def _fit(self) -> None:
        """Grow with the window, in steps, since a new style sheet is slow to apply."""
        room = min(self.width() / _SMALLEST.width(), self.height() / _SMALLEST.height())
        size = text_size()
        zoom = max(1 + max(0, int((room - 1) * 6)) / 10, size.zoom)
        body, more = _SMALLEST_TYPE * zoom, _SMALLEST_TYPE * zoom / size.setting
        type_ = {"small": body * 0.88, "body": body, "heading": body + more * 0.35}
        points = {
            name: round(each) for name, each in (type_ | {"large": body + more * 0.9}).items()
        }
        pixels = {"icon": round(18 * zoom), "medium": round(36 * zoom), "tall": round(48 * zoom)}
        look = (_LOOK + self.LOOK).format(theme=self.theme, **points, **pixels)
        if look != self.styleSheet():
            self.setStyleSheet(look)
        self.stacked = self.width() < _STACKED_BELOW * zoom
        self.fit_content(zoom, narrow=self.width() < _SMALLEST.width() * zoom)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def hideEvent(self, event: QHideEvent) -> None:
        self._felt, self._felt_for = QImage(), None  # as large as the window, and unseen in play

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        pixels = self.size() * ratio
        if self._felt_for != (pixels, self.theme):
            self._felt_for = (pixels, self.theme)
            self._felt = table_image(self.theme, pixels.width(), pixels.height())
            self._felt.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._felt)
