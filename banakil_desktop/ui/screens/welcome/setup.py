"""The choices for a new match, apart from the controls that show them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from banakil_desktop.characters import YOU, Regular, filled_gently, regular_at
from banakil_desktop.engine import Match
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.seats import HUMAN, Seat
from banakil_desktop.storage.settings import Settings
from banakil_desktop.ui.screens.settings.rule_sets import at_table
from banakil_desktop.ui.words.characters import default_names, seat_name
from banakil_desktop.ui.words.text import one_line


@dataclass(frozen=True)
class Setup:
    """``chairs`` always has four seats, so that trying a smaller table forgets no name.

    An empty name stands for the seat's default one.
    """

    rules: Rules
    chairs: tuple[Seat, ...]
    house: str | None = None  # the name of the saved house rules in use

    @classmethod
    def remembered(cls, settings: Settings) -> "Setup":
        rules = settings.usual_rules
        chairs = filled_gently(settings.last_seats or [Seat("", HUMAN)])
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

    def with_player(self, index: int, player: str) -> "Setup":
        """A person or a plain level, in place of whoever sat there. A typed name stays."""
        seat = self.chairs[index]
        return self if player == seat.player else self.with_chair(index, Seat(seat.name, player))

    def with_regular(self, index: int, regular: Regular) -> "Setup":
        """One who is seated elsewhere changes places."""
        left = self.chairs[index]
        chairs = tuple(left if regular_at(seat) == regular else seat for seat in self.chairs)
        if regular_at(left) == regular:
            return self
        return replace(self, chairs=chairs).with_chair(index, regular.seat(""))

    def default_name(self, index: int) -> str:
        if regular := regular_at(self.chairs[index]):
            return regular.name
        if self.people == [index]:
            return YOU
        usual, spare = list(default_names().values())[2 * index : 2 * index + 2]
        others = (
            seat_name(seat).casefold() for place, seat in enumerate(self.seats) if place != index
        )
        return spare if usual.casefold() in others else usual

    @property
    def named_seats(self) -> list[Seat]:
        """As a match would hold them."""
        return [
            seat._replace(name=one_line(seat.name).strip() or self.default_name(index))
            for index, seat in enumerate(self.seats)
        ]

    def deal(self, seed: int | None) -> Match:
        return Match.new(self.rules, self.named_seats, seed)


def _house_name(rules: Rules, saved: Mapping[str, Rules]) -> str | None:
    """The saved rules that these came from, perhaps at another table or to another target."""
    names = [name for name, each in saved.items() if each == rules]
    if not names and not rules.preset:
        table = {key: getattr(rules, key) for key in ("players", "partnership", "target")}
        names = [name for name, each in saved.items() if replace(each, **table) == rules]
    return names[0] if names else None
