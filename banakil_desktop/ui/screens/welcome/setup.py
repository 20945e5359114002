"""The choices for a new match, apart from the controls that show them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from banakil_desktop.engine import Match
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.seats import HUMAN, Seat
from banakil_desktop.storage.settings import Settings
from banakil_desktop.ui.screens.settings.rule_sets import at_table
from banakil_desktop.ui.words.text import one_line, translate

# An empty name stands for the seat's default one, so that it follows the language.
_FIRST_SEATS = (Seat("", HUMAN), *[Seat("", "hard")] * 3)


@dataclass(frozen=True)
class Setup:
    """``chairs`` always has four seats, so that trying a smaller table forgets no name."""

    rules: Rules
    chairs: tuple[Seat, ...]
    house: str | None = None  # the name of the saved house rules in use

    @classmethod
    def remembered(cls, settings: Settings) -> "Setup":
        rules = settings.usual_rules
        chairs = (*settings.last_seats, *_FIRST_SEATS[len(settings.last_seats) :])
        return cls(rules, chairs, _house_name(rules, settings.house_rules))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.chairs[: self.rules.players]

    @property
    def people(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.is_human]

    @property
    def preset(self) -> str | None:
        return self.rules.preset if self.house is None else None

    def with_table(self, players: int, partnership: bool) -> "Setup":
        return replace(self, rules=at_table(self.rules, players, partnership))

    def with_chair(self, index: int, seat: Seat) -> "Setup":
        return replace(self, chairs=(*self.chairs[:index], seat, *self.chairs[index + 1 :]))

    def default_name(self, index: int) -> str:
        if self.people == [index]:
            return translate("Welcome", "You")
        usual, spare = (
            (translate("Welcome", "Layla"), translate("Welcome", "Rana")),
            (translate("Welcome", "Sami"), translate("Welcome", "Ziad")),
            (translate("Welcome", "Nour"), translate("Welcome", "Huda")),
            (translate("Welcome", "Khaled"), translate("Welcome", "Omar")),
        )[index]
        others = (seat.name.casefold() for place, seat in enumerate(self.seats) if place != index)
        return spare if usual.casefold() in others else usual

    def name(self, index: int) -> str:
        return one_line(self.chairs[index].name).strip() or self.default_name(index)

    def deal(self, seed: int | None) -> Match:
        named = [seat._replace(name=self.name(index)) for index, seat in enumerate(self.seats)]
        return Match.new(self.rules, named, seed)


def _house_name(rules: Rules, saved: Mapping[str, Rules]) -> str | None:
    """The saved rules that these came from, perhaps at another table or to another target."""
    names = [name for name, each in saved.items() if each == rules]
    if not names and not rules.preset:
        table = {key: getattr(rules, key) for key in ("players", "partnership", "target")}
        names = [name for name, each in saved.items() if replace(each, **table) == rules]
    return names[0] if names else None
