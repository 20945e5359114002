"""A round's count in words: each player's own score, and how those made a side's."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from banakil_desktop.characters import is_called_you
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import Ending, Item, ItemKind, RoundCount, total
from banakil_desktop.engine.seats import Seat
from banakil_desktop.ui.words.characters import seat_name
from banakil_desktop.ui.words.text import isolate, points, translate


class Line(NamedTuple):
    words: str
    points: float | None  # None for a remark
    kind: ItemKind | None = None

    @property
    def figure(self) -> str:
        return "" if self.points is None else points(self.points, signed=True)


def item_name(item: Item, seats: Sequence[Seat]) -> str:
    name = "" if item.seat is None else isolate(seat_name(seats[item.seat]))
    is_own = item.seat is not None and is_called_you(seats[item.seat])
    less = (
        translate("Score", "Less your {points}")
        if is_own
        else translate("Score", "Less {name}’s {points}")
    )
    return {
        ItemKind.MELDS: translate("Score", "Melds"),
        ItemKind.HAND: translate("Score", "Cards left in hand"),
        ItemKind.NO_MELD: translate("Score", "No meld"),
        ItemKind.OUT: translate("Score", "Going out"),
        ItemKind.DAMOON: translate("Score", "Damoon"),
        ItemKind.DOUBLED_DAMOON: translate("Score", "Damoon, doubled"),
        ItemKind.PLAYER: name,
        ItemKind.WINNERS_PARTNER: less.format(name=name, points=points(-item.points)),
        ItemKind.ROUNDING: translate("Score", "Rounded up"),
    }[item.kind]


def term_line(item: Item, seats: Sequence[Seat]) -> Line:
    return Line(item_name(item, seats), item.points, item.kind)


def player_lines(
    count: RoundCount, seat: int, seats: Sequence[Seat], ending: Ending | None
) -> Iterator[Line]:
    """The terms of a player's own score, and a remark wherever it would surprise."""
    for item in count.players[seat]:
        yield term_line(item, seats)
        if item.kind is ItemKind.OUT and ending is Ending.DAMOON:
            remark = translate("Score", "No Damoon score: an opponent had a meld.")
            yield Line(remark, None)
    if crosses(count, seat):
        yield Line(translate("Score", "Taken off the other side’s score."), None)


def side_lines(
    count: RoundCount, side: int, seats: Sequence[Seat], rules: Rules, ending: Ending | None
) -> Iterator[Line]:
    """The whole way to a side's score. Someone who plays alone needs no line of their own."""
    if not count.sides[side]:
        return
    for seat in sorted(rules.seats_of(side), key=lambda seat: crosses(count, seat)):
        if rules.partnership:
            yield Line(isolate(seat_name(seats[seat])), total(count.players[seat]))
        yield from player_lines(count, seat, seats, ending)
    for item in count.sides[side]:
        if item.kind is not ItemKind.PLAYER:
            yield term_line(item, seats)


def crosses(count: RoundCount, seat: int) -> bool:
    """Whether the seat's score is taken off the other side's."""
    items = (item for side in count.sides for item in side)
    return any(item.kind is ItemKind.WINNERS_PARTNER and item.seat == seat for item in items)
