"""The welcome: one button that starts a match, with the choices beside it."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtGui import QHideEvent, QImage, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.engine.rules import Rules
from banakil_desktop.storage.marks import KnownDeal, Marks
from banakil_desktop.ui.art.cards import Deck
from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.art.themes import THEMES, Theme, table_image
from banakil_desktop.ui.screens.welcome.emblem import Emblem
from banakil_desktop.ui.screens.welcome.form import SetupForm
from banakil_desktop.ui.screens.welcome.notice import Notice
from banakil_desktop.ui.widgets.controls import LANGUAGE_NAMES, Button, Segments, panel, scrolled
from banakil_desktop.ui.words.text import local_digits, translate

_SMALLEST = QSize(1024, 515)
_PANEL = QSize(452, 475)
_HERO = QSize(560, 540)
_LOOK = """
* {{ font-size: {body:.1f}pt; }}
QLabel[role="heading"] {{ font-size: {heading:.1f}pt; }}
#play, #continue {{
    font-size: {large:.1f}pt; font-weight: 700; padding: 0 12px; min-height: {tall}px;
    border: 3px solid transparent; border-radius: 14px;
}}
#play {{
    color: #2a1d05;
    background: qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1, stop: 0 #fbe3a0, stop: 1 #e2b04a);
}}
#play:hover {{ background: #fde9b0; }}
#play:pressed {{ background: #d9a63f; }}
#continue {{ font-size: {heading:.1f}pt; border: 2px solid {theme.accent}; }}
#play:focus, #continue:focus {{ border: 3px solid white; }}
#link, Notice QToolButton {{ icon-size: {icon}px; }}
Notice {{ background: {theme.panel}; border: 1px solid {theme.accent}; border-radius: 10px; }}
Notice QLabel {{ color: {theme.ink}; }}
"""


class WelcomePage(QWidget):
    """Follows the preferences and the language by itself, keeping what has been chosen."""

    start_requested = Signal(object, object)  # a Match and its Marks
    continue_requested = Signal()
    library_requested = Signal()
    lessons_requested = Signal()
    rules_requested = Signal(object)
    statistics_requested = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._felt = QImage()
        self._felt_for: object = None
        self._emblem = Emblem()
        self.play_button, self.continue_button = Button(), Button(role="table")
        self.play_button.setObjectName("play")
        self.continue_button.setObjectName("continue")
        self.continue_button.hide()
        self.links = {
            name: Button(role="table") for name in ("lessons", "rules", "library", "statistics")
        }
        self.language = Segments(tuple(LANGUAGE_NAMES), role="table")
        self.offer, self.news = Notice(), Notice(long=True)
        self.news.setVisible(False)
        self.form = SetupForm(preferences)
        self._hero, self._panel = QWidget(), panel()
        self._hero_rows = QVBoxLayout(self._hero)
        self._link_grid, self._columns = QGridLayout(), QHBoxLayout(self)
        self._lay_out()
        self._connect()
        self.setFocusProxy(self.play_button)
        self._refresh()

    def set_resumable(self, resumable: bool) -> None:
        self.continue_button.setVisible(resumable)

    @property
    def _theme(self) -> Theme:
        return THEMES[self._preferences.settings.theme]

    def _lay_out(self) -> None:
        starts, links = QHBoxLayout(), QHBoxLayout()
        starts.addStretch(1)
        starts.addWidget(self.play_button, 3)
        starts.addWidget(self.continue_button, 3)
        starts.addStretch(1)
        self._link_grid.setSpacing(8)
        for link in self.links.values():
            link.setObjectName("link")
        self._place_links(in_a_row=len(self.links))
        links.addStretch()
        links.addLayout(self._link_grid)
        links.addStretch()
        hero = self._hero_rows
        hero.addWidget(self._emblem, 1)
        hero.addLayout(starts)
        hero.addLayout(links)
        hero.addWidget(self.offer)
        hero.addWidget(self.news)
        inside = QVBoxLayout(self._panel)
        inside.setContentsMargins(4, 4, 4, 4)
        inside.addWidget(scrolled(self.form))
        page = self._columns
        for part in (self._hero, self._panel):
            page.addStretch(1)
            page.addWidget(part, 100)
        page.addStretch(1)
        self.language.setParent(self)

    def _place_links(self, in_a_row: int) -> None:
        for place, link in enumerate(self.links.values()):
            self._link_grid.removeWidget(link)
            self._link_grid.addWidget(link, *divmod(place, in_a_row))

    def _connect(self) -> None:
        self.play_button.clicked.connect(self._start)
        self.form.deal_number.returnPressed.connect(self._start)
        self.continue_button.clicked.connect(self.continue_requested)
        self.links["lessons"].clicked.connect(self.lessons_requested)
        self.links["rules"].clicked.connect(self._ask_for_rules)
        self.links["library"].clicked.connect(self.library_requested)
        self.links["statistics"].clicked.connect(self.statistics_requested)
        self.offer.button.clicked.connect(self.lessons_requested)
        self.offer.close_button.clicked.connect(self._decline_offer)
        self.news.button.clicked.connect(self._keep_simple_rules)
        self.news.close_button.clicked.connect(self._close_news)
        self.language.chosen.connect(self._choose_language)
        self.form.changed.connect(self._name_play_button)
        self._preferences.changed.connect(self._refresh)

    def _refresh(self) -> None:
        settings = self._preferences.settings
        self._emblem.set_look(self._theme, Deck(settings.four_colour, settings.large_index))
        self.offer.setVisible(self.news.isHidden() and not settings.lessons_offered)
        for name, link in self.links.items():
            link.setIcon(icon(name, self._theme.accent))
        self.language.set_value("ar" if self.isRightToLeft() else "en")
        self.form.refresh()
        self._retranslate()
        self._fit()
        self.update()

    def _retranslate(self) -> None:
        self._name_play_button()
        self.continue_button.setText(translate("Welcome", "Continue match"))
        for name, text in {
            "lessons": translate("Welcome", "Lessons"),
            "rules": translate("Welcome", "How to play"),
            "library": translate("Welcome", "My matches"),
            "statistics": translate("Welcome", "Statistics"),
        }.items():
            self.links[name].setText(f" {text}")  # Qt leaves no gap after an icon
        self.language.set_texts(translate("Welcome", "Language"), LANGUAGE_NAMES)
        self.offer.say(
            translate("Welcome", "New to Banakil? It takes minutes to learn."),
            translate("Welcome", "Show me"),
            translate("Welcome", "No, thanks"),
            self._theme,
        )
        news = translate(
            "Welcome",
            "Traditional now follows the published game. A run may hold a Two and a Joker, no Two "
            "goes in a set, a Joker moves, and a lone top card can’t be thrown back. Each player "
            "is counted alone: no meld loses 20, and a Damoon is 40. Your old rules are now called "
            "Simple.",
        )
        keep, close = translate("Welcome", "Keep my old rules"), translate("Welcome", "Close")
        self.news.say(local_digits(news), keep, close, self._theme)

    def _name_play_button(self) -> None:
        play, watch = translate("Welcome", "Play"), translate("Welcome", "Watch")
        self.play_button.setText(play if self.form.setup.people else watch)

    def _fit(self) -> None:
        """Grow with the window, in steps, since a new style sheet is slow to apply."""
        room = min(self.width() / _SMALLEST.width(), self.height() / _SMALLEST.height())
        zoom = 1 + max(0, int((room - 1) * 6)) / 10
        body = max(QApplication.font().pointSizeF(), 10) * zoom
        sizes = {"body": body, "heading": body * 1.35, "large": body * 1.9}
        look = _LOOK.format(
            theme=self._theme, tall=round(48 * zoom), icon=round(18 * zoom), **sizes
        )
        if look != self.styleSheet():
            self.setStyleSheet(look)
            self._hero.setMaximumSize(_HERO * zoom)
            self._panel.setMaximumSize(_PANEL * zoom)
        self.language.adjustSize()
        # On a small screen the links fold, and the emblem gives way to the language switch.
        narrow = self.width() < _SMALLEST.width()
        self.form.set_zoom(zoom, narrow=narrow)
        self._place_links(in_a_row=2 if narrow else len(self.links))
        self._columns.setContentsMargins(*((14, 14, 14, 14) if narrow else (24, 20, 24, 20)))
        self._columns.setStretchFactor(self._panel, 1000 if narrow else 100)
        self._columns.setSpacing(10 if narrow else 26)
        self._hero_rows.setContentsMargins(0, self.language.height() if narrow else 0, 0, 0)
        self._hero_rows.setSpacing(6 if narrow else round(13 * zoom**1.5))
        inset = round(18 * zoom)
        mirrored = self.width() - self.language.width() - inset
        self.language.move(mirrored if self.isRightToLeft() else inset, inset)

    def _start(self) -> None:
        self.form.target.interpretText()
        setup, seed = self.form.setup, self.form.seed
        self.form.deal_number.clear()
        self.news.hide()
        self._preferences.change(last_rules=setup.rules, last_seats=setup.seats)
        marks = Marks(known_deal=None if seed is None else KnownDeal.TYPED)
        self.start_requested.emit(setup.deal(seed), marks)

    def _ask_for_rules(self) -> None:
        self.rules_requested.emit(self.form.setup.rules)

    def _decline_offer(self) -> None:
        self.play_button.setFocus()
        self._preferences.change(lessons_offered=True)

    def _keep_simple_rules(self) -> None:
        offered = self._preferences.settings.usual_rules
        simple = replace(Rules.simple(offered.players, offered.partnership), target=offered.target)
        self.form.use_rules(simple, None)
        self._preferences.change(last_rules=simple)
        self._close_news()

    def _close_news(self) -> None:
        self.play_button.setFocus()
        self.news.hide()

    def _choose_language(self, language: str) -> None:
        self._preferences.change(language=language)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        settings = self._preferences.settings
        if settings.old_traditional:
            self.news.show()
            self._preferences.change(last_rules=settings.usual_rules, old_traditional=False)

    def hideEvent(self, event: QHideEvent) -> None:
        self._felt, self._felt_for = QImage(), None  # as large as the window, and unseen in play

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        pixels = self.size() * ratio
        if self._felt_for != (pixels, self._theme):
            self._felt_for = (pixels, self._theme)
            self._felt = table_image(self._theme, pixels.width(), pixels.height())
            self._felt.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._felt)
