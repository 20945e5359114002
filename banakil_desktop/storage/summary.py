"""What the list of matches and the statistics need to know of a match, without replaying it."""

from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from banakil_desktop.engine.cards import Cards, format_cards, parse_cards
from banakil_desktop.engine.melds import Meld
from banakil_desktop.engine.record import MAX_ROUNDS, VERSION, read_rules, read_seats
from banakil_desktop.engine.record_error import Problem, RecordError
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import Ending, match_winner
from banakil_desktop.engine.seats import Seat
from banakil_desktop.storage.saved_match import Origin, SavedMatch, read_date

FORMAT = "banakil-summary"

_MOST_POINTS = 10_000
_MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, OverflowError)
_ENDINGS = {ending.value: ending for ending in Ending}


class RoundResult(NamedTuple):
    ending: Ending
    ended_by: int  # a side
    points: tuple[float, ...]


class PublicTable(NamedTuple):
    """What anyone standing by the table can see."""

    hand_sizes: tuple[int, ...]
    stock_size: int
    pile: Cards
    melds: tuple[Meld, ...]


class Summary(NamedTuple):
    title: str
    origin: Origin
    assisted: bool  # by an undo past a draw, or by a hint
    updated: datetime
    rules: Rules
    seats: tuple[Seat, ...]
    round_number: int  # of the last round, from 1
    results: tuple[RoundResult, ...]  # of the finished rounds
    table_json: Any  # read only for the few matches on screen

    @property
    def counts(self) -> bool:
        """Whether it is for the statistics: played here, by people who are all on one side."""
        sides = {self.rules.side_of(at) for at, seat in enumerate(self.seats) if seat.is_human}
        return self.origin is Origin.PLAYED and len(sides) == 1

    @classmethod
    def of(cls, saved: SavedMatch) -> "Summary":
        match, position = saved.match, saved.match.position
        results = tuple(
            RoundResult(each.ending, match.rules.side_of(each.position.turn), each.points or ())
            for each in match.rounds
            if each.ending
        )
        table = {
            "hands": [len(hand) for hand in position.hands],
            "stock": len(position.stock),
            "pile": format_cards(position.pile),
            "melds": [[owner, format_cards(cards)] for owner, cards in position.melds],
        }
        return cls(
            title=saved.title,
            origin=saved.origin,
            assisted=saved.assisted or saved.hints_used > 0,
            updated=saved.updated,
            rules=match.rules,
            seats=match.seats,
            round_number=len(match.rounds),
            results=results,
            table_json=table,
        )

    @classmethod
    def from_dict(cls, content: Any) -> "Summary":
        """Raises :class:`RecordError` if it is not what :meth:`to_dict` gives."""
        try:
            return _read(content)
        except _MISSHAPEN:
            raise RecordError(Problem.BAD_VALUE, "summary") from None

    def to_dict(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "version": self.rules.version,
            "title": self.title,
            "origin": self.origin,
            "assisted": self.assisted,
            "updated": self.updated.isoformat(),
            "rules": self.rules.to_stored(),
            "seats": [seat.to_dict() for seat in self.seats],
            "round": self.round_number,
            "results": self.results,
            "table": self.table_json,
        }

    @property
    def totals(self) -> tuple[float, ...]:
        sides = range(self.rules.sides)
        return tuple(sum((result.points[side] for result in self.results), 0.0) for side in sides)

    @property
    def winner(self) -> int | None:
        return match_winner(self.totals, self.rules, len(self.results))

    @property
    def table(self) -> PublicTable | None:
        """None if that part of the file is damaged, which spoils only a picture."""
        try:
            table = self.table_json
            melds = tuple(Meld(int(owner), parse_cards(cards)) for owner, cards in table["melds"])
            hands = tuple(int(table["hands"][seat]) for seat in range(self.rules.players))
            return PublicTable(hands, int(table["stock"]), parse_cards(table["pile"]), melds)
        except _MISSHAPEN:
            return None


def _read(content: dict[str, Any]) -> Summary:
    updated = read_date(content["updated"])
    if content["format"] != FORMAT or not 1 <= content["version"] <= VERSION or not updated:
        raise ValueError
    seats = _shared_seats(tuple(tuple(map(seat.get, Seat._fields)) for seat in content["seats"]))
    rules = _shared_rules(tuple(content["rules"].items()), len(seats))
    return Summary(
        title=str(content["title"]),
        origin=Origin(content["origin"]),
        assisted=bool(content["assisted"]),
        updated=updated,
        rules=rules,
        seats=seats,
        round_number=range(MAX_ROUNDS + 1)[content["round"]],
        results=_read_results(content["results"], rules.sides),
        table_json=content["table"],
    )


def _read_results(rows: list[Any], sides: int) -> tuple[RoundResult, ...]:
    results = []
    for ending, ended_by, points in rows:
        plausible = len(points) == sides and sum(map(abs, points)) < _MOST_POINTS
        if not plausible or not 0 <= ended_by < sides:
            raise ValueError
        results.append(RoundResult(_ENDINGS[ending], ended_by, tuple(points)))
    return tuple(results)


# A thousand matches have a handful of players and rule sets between them.
@lru_cache(maxsize=64)
def _shared_seats(seats: tuple[tuple[Any, ...], ...]) -> tuple[Seat, ...]:
    return read_seats([Seat(*seat).to_dict() for seat in seats])


@lru_cache(maxsize=64)
def _shared_rules(options: tuple[tuple[str, Any], ...], seat_count: int) -> Rules:
    return read_rules(dict(options), seat_count)
