"""The six kinds of move, and how they are written."""

from dataclasses import dataclass
from functools import lru_cache

from banakil_desktop.engine.cards import Card, Cards, NotationError, card_named, format_cards, words
from banakil_desktop.engine.melds import is_set

_LONGEST_NUMBER = 9
_LONGEST_CACHED = 60


class Move:
    """One move. ``str(move)`` is its notation. Moves are equal whatever the order of a set."""

    __slots__ = ()

    def __str__(self) -> str:
        raise NotImplementedError("make a move with parse_move")

    def _meaning(self) -> object:
        return str(self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._meaning() == other._meaning()

    def __hash__(self) -> int:
        return hash(self._meaning())

    def __repr__(self) -> str:
        return f"<{self}>"


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Draw(Move):
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Take(Move):
    count: int

    def __str__(self) -> str:
        return f"take {self.count}"


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Lay(Move):
    """A new meld."""

    cards: Cards

    def _meaning(self) -> object:
        return _meld_meaning(self.cards)

    def __str__(self) -> str:
        return f"meld {format_cards(self.cards)}"


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Extend(Move):
    """``cards`` is the meld as it will stand."""

    meld: int
    cards: Cards

    def _meaning(self) -> object:
        return self.meld, _meld_meaning(self.cards)

    def __str__(self) -> str:
        return f"extend {self.meld} {format_cards(self.cards)}"


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Swap(Move):
    """Put ``card`` into the meld, and take its Joker into the hand."""

    meld: int
    card: Card

    def __str__(self) -> str:
        return f"swap {self.meld} {self.card}"


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Discard(Move):
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


def _meld_meaning(cards: Cards) -> Cards:
    return tuple(sorted(cards)) if is_set(cards) else cards


def parse_move(text: str) -> Move:
    """Read a move, or raise :class:`NotationError`.

    >>> str(parse_move(" Meld 9♥ 10♥ jk "))
    'meld 9H TH JK'
    """
    if not isinstance(text, str):
        raise NotationError(repr(text))
    return _read_common(text) if len(text) <= _LONGEST_CACHED else _read(text)


def _read(text: str) -> Move:
    match words(text):
        case ["DRAW"]:
            return Draw()
        case ["TAKE", count] if _is_number(count):
            return Take(int(count))
        case ["MELD", *cards] if cards:
            return Lay(tuple(map(card_named, cards)))
        case ["EXTEND", meld, *cards] if cards and _is_number(meld):
            return Extend(int(meld), tuple(map(card_named, cards)))
        case ["SWAP", meld, card] if _is_number(meld):
            return Swap(int(meld), card_named(card))
        case ["DISCARD", card]:
            return Discard(card_named(card))
    raise NotationError(text)


# Most of a long record is the same few draws and discards.
_read_common = lru_cache(maxsize=512)(_read)


def _is_number(word: str) -> bool:
    return word.removeprefix("-").isdecimal() and len(word) <= _LONGEST_NUMBER
