"""The coach's answers, as data. The window unpickles them, so nothing here imports NumPy."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from banakil_desktop.engine.cards import Card, Cards, card_named, format_cards, parse_cards
from banakil_desktop.engine.moves import Move, parse_move

# Raise it when the networks or the grading change, so that remembered reviews are made again.
VERSION = 4


class Why(StrEnum):
    """Each comment names the facts that its :class:`Reason` holds."""

    DRAW_FORCED = auto()  # too many idle turns
    DRAW_NO_PILE = auto()  # the pile is empty, or sealed by a Joker
    DRAW_NOTHING_FITS = auto()  # no take lets any of its cards meld
    DRAW_PILE_TOO_DEEP = auto()  # `card` would meld, but lies under `count` cards
    DRAW_BETTER_CHANCES = auto()  # `card`, on top, would meld; so would `count` of `total` unseen

    # For every take, `card` is the lowest one taken, and `count` of the `total` above it meld.
    TAKE_GOES_OUT = auto()
    TAKE_WILD = auto()  # `card` is wild
    TAKE_WINS_JOKER = auto()  # `card` swaps for the Joker of the table's meld `cards`
    TAKE_EXTENDS = auto()  # `card` goes on the table's meld `cards`
    TAKE_COMPLETES = auto()  # `card` is part of `cards`, a meld in the hand
    TAKE_CONNECTS = auto()  # `card` melds with nothing yet, but is close to `cards` in the hand
    TAKE_SPARES_STOCK = auto()  # `card` is of no use itself, but the stock is left as it is

    # For every move after the draw or take, in a turn that ends the round; `points` is the bonus.
    DAMOON = auto()
    GO_OUT = auto()

    # For every lay and extension, `cards` leave the hand and are worth `points`.
    LAY_OPPONENT_CLOSE = auto()  # `seat` holds only `count` cards
    LAY_STOCK_LOW = auto()  # the stock has only `count` cards
    LAY_FOR_PARTNER = auto()  # `seat`, the partner, has a meld and so may add to this one
    LAY_OPENS_PARTNER = auto()  # a first meld, which opens the melds of `seat`, the partner
    LAY_BANKS_POINTS = auto()
    EXTEND_SLIDES_TWO = auto()
    EXTEND_BANKS_POINTS = auto()
    SWAP_WINS_JOKER = auto()  # with `card`

    # For every discard, `card` is the one thrown.
    DISCARD_LAST_TURN = auto()  # the stock is empty, so the round ends
    DISCARD_WILD = auto()  # `card` is wild
    DISCARD_CAN_BE_SPARED = auto()  # `card` would meld, but no fewer other cards meld without it
    DISCARD_BREAKS_MELD = auto()  # `count` other cards no longer meld
    DISCARD_NOT_FEEDING = (
        auto()
    )  # `cards` do not meld either, but `seat`, next, is seen to need them
    DISCARD_SPARE_COPY = auto()  # the hand keeps the other copy
    DISCARD_SAFE = auto()  # `card` does not meld; `seat`, next, threw or passed `cards`, near it
    DISCARD_LOOSE = auto()  # no card of the hand is near `card`
    DISCARD_FEW_CHANCES = auto()  # `count` unseen natural cards would make a meld of three with it

    # Only in `Reason.holding`. `total` cards could be laid, and then `count` would be left.
    HOLD_FOR_DAMOON = auto()  # the side has no meld; a Damoon's bonus is `points`
    HOLD_NOT_GOING_OUT = auto()  # it could go out; Expert declines only to save the match
    HOLD_WILDS = auto()  # the wilds `cards` stay in hand, where they can still become anything
    HOLD_OPTIONS = auto()  # cards in hand can still be regrouped


@dataclass(frozen=True, slots=True)
class Reason:
    """True facts that speak for a move. They come from the seat's view alone."""

    code: Why
    card: Card | None = None
    cards: Cards = ()
    count: int = 0
    total: int = 0
    seat: int | None = None
    points: float = 0
    holding: "Reason | None" = None  # on a discard, if cards that could be laid stay in hand

    def to_dict(self) -> dict[str, Any]:
        return {
            "code": self.code.value,
            "card": self.card and str(self.card),
            "cards": format_cards(self.cards),
            "count": self.count,
            "total": self.total,
            "seat": self.seat,
            "points": self.points,
            "holding": self.holding and self.holding.to_dict(),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Reason":
        return cls(
            Why(data["code"]),
            card_named(data["card"]) if data["card"] else None,
            parse_cards(data["cards"]),
            int(data["count"]),
            int(data["total"]),
            None if data["seat"] is None else int(data["seat"]),
            float(data["points"]),
            cls.from_dict(data["holding"]) if data["holding"] else None,
        )


@dataclass(frozen=True, slots=True)
class Advice:
    """The Expert's next moves, with a reason for each."""

    moves: tuple[Move, ...]
    reasons: tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class Turn:
    """One graded turn. ``best`` stops at a stock draw that the player did not make."""

    round: int
    start: int  # how many moves of the round came before it
    played: tuple[Move, ...]
    best: tuple[Move, ...]
    loss: float  # in expected points; 0 if within the noise
    reason: Reason  # for the first of ``best`` that was not played

    def to_dict(self) -> dict[str, Any]:
        return {
            "round": self.round,
            "start": self.start,
            "played": list(map(str, self.played)),
            "best": list(map(str, self.best)),
            "loss": self.loss,
            "reason": self.reason.to_dict(),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Turn":
        """Damaged data raises a KeyError, TypeError, AttributeError or ValueError."""
        return cls(
            int(data["round"]),
            int(data["start"]),
            tuple(map(parse_move, data["played"])),
            tuple(map(parse_move, data["best"])),
            float(data["loss"]),
            Reason.from_dict(data["reason"]),
        )
