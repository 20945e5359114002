"""The welcome: one button that starts a match, with the choices beside it."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.ui.art.cards import Deck
from banakil_desktop.ui.art.icons import icon
from banakil_desktop.ui.screens.felt_page import FeltPage
from banakil_desktop.ui.screens.welcome.banner import Banner
from banakil_desktop.ui.screens.welcome.emblem import Emblem
from banakil_desktop.ui.screens.welcome.form import SetupForm
from banakil_desktop.ui.screens.welcome.ways import Ways
from banakil_desktop.ui.widgets.controls import (
    LANGUAGE_NAMES,
    SMALLEST_WINDOW,
    Button,
    Segments,
    panel,
)
from banakil_desktop.ui.widgets.fitting import Scrolled
from banakil_desktop.ui.words.text import local_digits, translate

_PANEL = QSize(452, 490)
_HERO = QSize(560, 540)
_FOLDED_BELOW = 500  # the width in which the form's rows no longer fit
_ANY_SIZE, _LEAST_EMBLEM = QSize(1 << 19, 1 << 19), 150


class WelcomePage(FeltPage):
    """It keeps what has been chosen through a change of language."""

    LOOK = """
    #play, #continue {{ min-height: {tall}px; border-radius: 14px; }}
    #play {{ font-size: {large}px; }}
    #continue {{
        font-size: {heading}px; font-weight: 700; padding: 0 12px;
        border: 2px solid {theme.accent};
    }}
    #continue:focus {{ border: 3px solid white; }}
    #link:!hover:!focus {{ background: transparent; border-color: transparent; }}
    Ways QLabel[role="felt"], SeatCard QLabel, SeatCard QComboBox {{ font-size: {small}px; }}
    SeatCard QLineEdit {{ font-weight: 700; padding-left: 0; padding-right: 0; }}
    SeatCard QLineEdit:!hover:!focus {{ background: transparent; border-color: transparent; }}
    SeatCard QComboBox {{ padding-left: 5px; padding-right: 5px; }}
    SeatCard QComboBox::drop-down {{ width: {icon}px; }}
    Banner {{ background: {theme.panel}; border: 1px solid {theme.accent}; border-radius: 10px; }}
    Banner QLabel {{ color: {theme.ink}; }}
    """

    start_requested = Signal(object, bool)  # a Match, and whether its deal number was typed
    continue_requested = Signal()
    library_requested = Signal()
    lessons_requested = Signal()
    rules_requested = Signal(object)
    statistics_requested = Signal()
    way_chosen = Signal(str)  # the name of an action

    def __init__(
        self, preferences: Preferences, saver: Saver | None = None, size: QSize = SMALLEST_WINDOW
    ) -> None:
        super().__init__(preferences, size)
        self._emblem = Emblem()
        self.play_button, self.continue_button = Button(role="gold"), Button(role="table")
        self.play_button.setObjectName("play")
        self.continue_button.setObjectName("continue")
        self.continue_button.hide()
        self.ways = Ways()
        self.links = {
            name: Button(role="table") for name in ("lessons", "rules", "library", "statistics")
        }
        self.language = Segments(tuple(LANGUAGE_NAMES), role="table")
        self.offer, self.news = Banner(), Banner(long=True)
        self.news.setVisible(False)
        self.form = SetupForm(preferences, saver)
        self._form_area = Scrolled(self.form)
        self._hero, self._panel = QWidget(), panel()
        self._hero_rows = QVBoxLayout(self._hero)
        self._link_grid, self._columns = QGridLayout(), QHBoxLayout(self.page)
        self._lay_out()
        self._connect()
        self.setFocusProxy(self.play_button)
        self.refresh()

    def set_resumable(self, resumable: bool) -> None:
        self.continue_button.setVisible(resumable)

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
        hero.addWidget(self.ways)
        hero.addLayout(links)
        hero.addWidget(self.offer)
        hero.addWidget(self.news)
        inside = QVBoxLayout(self._panel)
        inside.setContentsMargins(4, 4, 4, 4)
        inside.addWidget(self._form_area)
        page = self._columns
        for part in (self._hero, self._panel):
            page.addStretch(1)
            page.addWidget(part, 100)
        page.addStretch(1)
        self.language.setParent(self.page)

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
        self.ways.chosen.connect(self._take_way)

    def show_content(self) -> None:
        settings = self.preferences.settings
        self._emblem.set_look(self.theme, Deck(settings.four_colour, settings.large_index))
        self.offer.setVisible(self.news.isHidden() and not settings.lessons_offered)
        for name, link in self.links.items():
            link.setIcon(icon(name, self.theme.accent))
        self.language.set_value("ar" if self.isRightToLeft() else "en")
        self.form.refresh()
        self.ways.retranslate()
        self._retranslate()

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
            self.theme,
        )
        news = translate(
            "Welcome",
            "Traditional now follows the published game. A run may hold a Two and a Joker, no Two "
            "goes in a set, a Joker moves, and a lone top card can’t be thrown back. Each player "
            "is counted alone: one with no meld loses 20, and a Damoon is 40. Your old rules are "
            "now called Simple.",
        )
        keep, close = translate("Welcome", "Keep my old rules"), translate("Welcome", "Close")
        self.news.say(local_digits(news), keep, close, self.theme)

    def _name_play_button(self) -> None:
        play, watch = translate("Welcome", "Play"), translate("Welcome", "Watch")
        self.play_button.setText(play if self.form.setup.people else watch)

    def fit_content(self, zoom: float, *, narrow: bool) -> None:
        ways = QHBoxLayout.Direction
        self._columns.setDirection(ways.TopToBottom if self.stacked else ways.LeftToRight)
        self._form_area.set_unrolled(self.stacked)
        self._emblem.setMinimumHeight(_LEAST_EMBLEM * self.stacked)
        for part, size in ((self._hero, _HERO), (self._panel, _PANEL)):
            part.setMaximumSize(_ANY_SIZE if self.stacked else size * zoom)
        self.ways.fit(self.theme, zoom, narrow=narrow)
        self.language.adjustSize()
        # On a small screen the links fold, and the emblem gives way to the language switch.
        self.form.set_zoom(zoom, narrow=narrow, folded=self.width() < _FOLDED_BELOW * zoom)
        is_wide_stack = self.stacked and self.width() > _HERO.width() * zoom
        self._place_links(in_a_row=2 if narrow and not is_wide_stack else len(self.links))
        self._columns.setContentsMargins(*((14, 14, 14, 14) if narrow else (24, 20, 24, 20)))
        self._columns.setStretchFactor(self._panel, 1000 if narrow else 100)
        self._columns.setSpacing(10 if narrow else 26)
        self._hero_rows.setContentsMargins(0, self.language.height() if narrow else 0, 0, 0)
        self._hero_rows.setSpacing(6 if narrow else round(10 * zoom**1.5))
        inset = round(18 * zoom)
        mirrored = self.width() - self.language.width() - inset
        self.language.move(mirrored if self.isRightToLeft() else inset, inset)

    def _start(self) -> None:
        self.form.target.interpretText()
        setup, seed = self.form.setup, self.form.seed
        self.form.deal_number.clear()
        self.news.hide()
        self.preferences.change(last_rules=setup.rules, last_seats=setup.seats)
        self.start_requested.emit(setup.deal(seed), seed is not None)

    def _take_way(self, name: str) -> None:
        """The person takes their name and portrait along."""
        self.form.remember_seats()
        self.way_chosen.emit(name)

    def _ask_for_rules(self) -> None:
        self.rules_requested.emit(self.form.setup.rules)

    def _decline_offer(self) -> None:
        self.play_button.setFocus()
        self.preferences.change(lessons_offered=True)

    def _keep_simple_rules(self) -> None:
        self.form.use_rules(self.preferences.keep_simple_rules(), None)
        self._close_news()

    def _close_news(self) -> None:
        self.play_button.setFocus()
        self.news.hide()

    def _choose_language(self, language: str) -> None:
        self.preferences.change(language=language)

    def showEvent(self, event: QShowEvent) -> None:
        self.ways.retranslate()  # the date
        if self.preferences.adopt_corrected_rules():
            self.news.show()
