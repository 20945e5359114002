"""The options that rule sets differ by, and the two presets."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

HAND_SIZE = 18
MIN_MELD = 3
FULL_SET = 4
IDLE_TURNS_EACH = 4

OPTION_VALUES: dict[str, Sequence[Any]] = {
    "players": (2, 3, 4),
    "partnership": (True, False),
    "target": range(1, 2001),
    "opening": ("upcard", "extra_card"),
    "max_run": range(3, 13),
    "wilds": ("one", "one_each"),
    "two_moves": ("anywhere", "down"),
    "joker_from_pile": (True, False),
    "ace_value": (1, 1.5),
    "out_bonus": range(201),
    "damoon_points": range(501),
    "damoon_doubles": (True, False),
    "damoon_counts_cards": (True, False),
    "stock_out": ("void", "count"),
}


class BadOptionError(ValueError):
    """An option with a value that the game does not have."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.key = key


@dataclass(frozen=True, slots=True)
class Rules:
    """A rule set. The defaults are what a missing key means in a saved match: never change one."""

    players: int
    partnership: bool
    target: int
    opening: str = "upcard"
    max_run: int = 12
    wilds: str = "one"
    two_moves: str = "anywhere"
    joker_from_pile: bool = True
    ace_value: float = 1.5
    out_bonus: int = 20
    damoon_points: int = 51
    damoon_doubles: bool = False
    damoon_counts_cards: bool = True
    stock_out: str = "void"

    def __post_init__(self) -> None:
        for key, allowed in OPTION_VALUES.items():
            value = getattr(self, key)
            # True == 1 in Python, but a flag is not a number in a rule set.
            if isinstance(value, bool) != isinstance(allowed[0], bool) or value not in allowed:
                raise BadOptionError(key)
            object.__setattr__(self, key, allowed[allowed.index(value)])  # 12.0 becomes 12
        if self.partnership and self.players != 4:
            raise BadOptionError("partnership")

    @classmethod
    def traditional(cls, players: int = 4, partnership: bool = False) -> "Rules":
        target = 303 if partnership else 203 if players == 3 else 150
        return cls(players, partnership, target)

    @classmethod
    def modern(cls) -> "Rules":
        return cls(
            players=4,
            partnership=True,
            target=222,
            opening="extra_card",
            max_run=10,
            two_moves="down",
            joker_from_pile=False,
            ace_value=1,
            damoon_doubles=True,
            damoon_counts_cards=False,
        )

    @property
    def preset(self) -> str | None:
        """``"traditional"`` or ``"modern"`` if only the target differs from it, else None."""
        if self == Rules(self.players, self.partnership, self.target):
            return "traditional"
        return "modern" if self == replace(Rules.modern(), target=self.target) else None

    @property
    def sides(self) -> int:
        return 2 if self.partnership else self.players

    @property
    def idle_limit(self) -> int:
        """After this many idle turns in a row, the next player must draw from the stock."""
        return IDLE_TURNS_EACH * self.players

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def seats_of(self, side: int) -> range:
        return range(side, self.players, self.sides)

    def next_seat(self, seat: int) -> int:
        return (seat + 1) % self.players

    def to_dict(self) -> dict[str, Any]:
        return {option.name: getattr(self, option.name) for option in fields(self)}
