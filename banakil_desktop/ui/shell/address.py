"""Keeps Arabic addressing whoever is at the screen, as masculine or feminine."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QObject

from banakil_desktop.characters import Gender, gender_at
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.session import MatchInPlay, Session
from banakil_desktop.engine.seats import Seat, people_at
from banakil_desktop.ui.words.grammar import address_as, addressed_as


class Address(QObject):
    """Make it before any page, so that it hears of each change first."""

    def __init__(self, preferences: Preferences, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences, self._session = preferences, session
        self._own = self._announced = preferences.settings.gender
        self._at_table = self._chosen_in_match = False
        self._reviewed: Gender | None = None
        address_as(self._own)
        preferences.changed.connect(self._follow_settings)
        session.opened.connect(self._follow_match)

    def set_at_table(self, at_table: bool) -> None:
        self._at_table, self._reviewed = at_table, None
        self._follow_hand()
        self._announce()

    def follow_review(self, seats: Sequence[Seat], chair: int) -> None:
        """Of several people, the one whose turns are reviewed is addressed, until the next page."""
        if len(people_at(seats)) > 1:
            self._reviewed = gender_at(seats, chair, self._own)
            self._follow_hand()
            self._announce()

    def _follow_match(self, current: MatchInPlay) -> None:
        self._at_table, self._chosen_in_match = True, False
        current.viewer.changed.connect(self._follow_hand)
        self._follow_hand()

    def _follow_settings(self) -> None:
        if self._own != self._preferences.settings.gender:
            self._own, self._chosen_in_match = self._preferences.settings.gender, True
            self.set_at_table(self._at_table)

    def _follow_hand(self) -> None:
        """The table is about to be redrawn for the new hand, so nothing is announced."""
        game = self._session.game if self._at_table and not self._session.in_exercise else None
        if not game or not game.people or (self._chosen_in_match and len(game.people) == 1):
            address_as(self._reviewed or self._own)
        elif (chair := game.holder if game.awaited is None else game.awaited) is not None:
            address_as(gender_at(game.match.seats, chair, self._own))

    def _announce(self) -> None:
        if self._announced != addressed_as() and (app := QCoreApplication.instance()):
            self._announced = addressed_as()
            app.postEvent(app, QEvent(QEvent.Type.LanguageChange))
