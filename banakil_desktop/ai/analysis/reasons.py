"""The coach's answers, as data. The window unpickles them, so nothing here imports NumPy."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from banakil_desktop.engine.cards import Card, Cards, card_named, format_cards, parse_cards
from banakil_desktop.engine.moves import Move, parse_move

# Raise it when the networks or the grading change, so that remembered reviews are made again.
VERSION = 9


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
    DAMOON_FLAT = auto()  # `points` is the player's whole score
    GO_OUT = auto()

    # For every lay and extension, `cards` leave the hand and are worth `points`.
    LAY_OPPONENT_CLOSE = auto()  # `seat` holds only `count` cards
    LAY_STOCK_LOW = auto()  # the stock has only `count` cards
    LAY_FOR_PARTNER = auto()  # `seat`, the partner, has a meld and so may add to this one
    LAY_OPENS_PARTNER = auto()  # a first meld, which opens the melds of `seat`, the partner
    LAY_ESCAPES_PENALTY = auto()  # a first meld, with which the count beats that for none
    LAY_FIRST_MELD = auto()  # a first meld, with which the count does not
    LAY_BANKS_POINTS = auto()
    EXTEND_MOVES_JOKER = auto()
    EXTEND_SLIDES_TWO = auto()
    EXTEND_BANKS_POINTS = auto()
    SWAP_WINS_JOKER = auto()  # with `card`

    # For every discard, `card` is the one thrown.
    DISCARD_ONLY_CHOICE = auto()  # the rest of the hand is the card that may not be thrown back
    DISCARD_WILD = auto()  # `card` is wild
    DISCARD_CAN_BE_SPARED = auto()  # `card` would meld, but no fewer other cards meld without it
    DISCARD_BREAKS_MELD = auto()  # `count` other cards no longer meld
    DISCARD_NOT_FEEDING = auto()  # `cards` do not meld either, but `seat`, next, needs them
    DISCARD_SPARE_COPY = auto()  # the hand keeps the other copy
    DISCARD_SAFE = auto()  # `card` does not meld; `seat`, next, threw or passed `cards`, near it
    DISCARD_LOOSE = auto()  # no card of the hand is near `card`
    DISCARD_FEW_CHANCES = auto()  # `count` unseen natural cards would make a meld of three with it

    # Only in `Reason.holding`. `total` cards could be laid, and then `count` would be left.
    HOLD_FOR_DAMOON = auto()  # the side has no meld; a Damoon brings `points`
    HOLD_NOT_GOING_OUT = auto()  # it could go out; Expert declines only to save the match
    HOLD_WILDS = auto()  # the wilds `cards` stay in hand, where they can still become anything
    HOLD_OPTIONS = auto()  # cards in hand can still be regrouped

    # For a `Fault`: true of the better play, and false of the one made.
    WAY_OUT = auto()  # it ends the round
    WAY_OUT_LOSES_MATCH = auto()  # it ends the round, but the player was right to wait
    TOOK_NOTHING_THAT_MELDS = auto()
    FEWER_UNMELDED = auto()  # at least `count` fewer cards are left that fit no meld
    WINS_A_JOKER = auto()
    KEEPS_DAMOON_OPEN = auto()  # which brings `points`
    KEEPS_WILDS = auto()  # `cards`
    COUNTS_MORE = auto()  # the player's count is `points` higher
    COUNTS_MORE_IN_TIME = auto()  # the same, and `seat` holds only `count` cards
    MORE_CHANCES = auto()  # `count` unseen cards would then meld, against `total`
    FED_A_MELD = auto()  # `seat`, next, can put `card`, the one thrown, into the meld `cards`
    FED_A_HAND = auto()  # `seat`, next, can meld `card` with `cards`, seen to be taken
    KEEPS_A_COPY = auto()  # of `card`, the better discard
    THREW_A_NEIGHBOUR = auto()  # `card`, the one thrown, is near `cards` in the hand
    THREW_NEAR_A_TAKE = auto()  # `card`, the one thrown, is near `cards`, which `seat`, next, took
    SHUNNED = auto()  # `seat`, next, threw or passed over `card`, the better discard

    LAST_TURN = auto()  # the stock is empty, so the round ends
    NO_PLAIN_REASON = auto()  # only the networks' forecast speaks for it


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
class Choice:
    """A way to play on, with a reason for each move."""

    moves: tuple[Move, ...]
    reasons: tuple[Reason, ...]
    behind: float = 0  # the Expert's own choice, in expected points


@dataclass(frozen=True, slots=True)
class Advice:
    """The Expert's next moves, with a reason for each."""

    moves: tuple[Move, ...]
    reasons: tuple[Reason, ...]
    others: tuple[tuple[Choice, ...], ...]  # for each move, the best that could be made instead


class Part(StrEnum):
    """The decisions of a turn, in order."""

    DRAW = auto()
    LAYING = auto()
    DISCARD = auto()


@dataclass(frozen=True, slots=True)
class Fault:
    """A part of a turn that lost points, or passed over a way out."""

    part: Part
    after: int  # how many moves of the turn came before it
    better: tuple[Move, ...]  # from there to the turn's end, or to a stock draw
    loss: float  # in expected points, with the rest of the turn played well
    reason: Reason

    @property
    def is_way_out(self) -> bool:
        return self.reason.code in (Why.WAY_OUT, Why.WAY_OUT_LOSES_MATCH)

    def to_dict(self) -> dict[str, Any]:
        return {
            "part": self.part.value,
            "after": self.after,
            "better": list(map(str, self.better)),
            "loss": self.loss,
            "reason": self.reason.to_dict(),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Fault":
        return cls(
            Part(data["part"]),
            int(data["after"]),
            tuple(map(parse_move, data["better"])),
            float(data["loss"]),
            Reason.from_dict(data["reason"]),
        )


@dataclass(frozen=True, slots=True)
class Turn:
    """One graded turn. ``best`` stops at a stock draw that the player did not make."""

    round: int
    start: int  # how many moves of the round came before it
    played: tuple[Move, ...]
    best: tuple[Move, ...]
    faults: tuple[Fault, ...]

    @property
    def loss(self) -> float:
        """In expected points; 0 if each part was within the margin."""
        return round(sum(fault.loss for fault in self.faults), 1)

    @property
    def missed_way_out(self) -> bool:
        return any(fault.is_way_out for fault in self.faults)

    def to_dict(self) -> dict[str, Any]:
        return {
            "round": self.round,
            "start": self.start,
            "played": list(map(str, self.played)),
            "best": list(map(str, self.best)),
            "faults": [fault.to_dict() for fault in self.faults],
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Turn":
        """Damaged data raises a KeyError, TypeError, AttributeError or ValueError."""
        return cls(
            int(data["round"]),
            int(data["start"]),
            tuple(map(parse_move, data["played"])),
            tuple(map(parse_move, data["best"])),
            tuple(map(Fault.from_dict, data["faults"])),
        )
