"""The player's matches with each of the regulars, worked out afresh from the summaries."""

from collections.abc import Iterable
from typing import NamedTuple

from banakil_desktop.characters import REGULARS, regular_at
from banakil_desktop.storage.summary import Summary


class Results(NamedTuple):
    """The player's."""

    won: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.lost


class Meetings(NamedTuple):
    against: Results
    beside: Results  # as partners


def head_to_head(summaries: Iterable[Summary]) -> dict[str, Meetings]:
    """For every regular, by id. Finished matches count, with help or without, but no known deal."""
    results: dict[tuple[str, bool], list[bool]] = {}
    for summary in summaries:
        if summary.counts and not summary.is_known_deal and (won := summary.won) is not None:
            own, side_of = summary.side, summary.rules.side_of
            met = {
                (regular.id, side_of(at) == own)
                for at, seat in enumerate(summary.seats)
                if (regular := regular_at(seat))
            }
            for meeting in met:
                results.setdefault(meeting, []).append(won)

    def tally(regular: str, *, partners: bool) -> Results:
        wins = results.get((regular, partners), [])
        return Results(wins.count(True), wins.count(False))

    return {
        each: Meetings(tally(each, partners=False), tally(each, partners=True)) for each in REGULARS
    }
