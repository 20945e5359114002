"""Going back over a match: which rounds may be shown, and playing on from a moment in one."""

from dataclasses import replace

from banakil_desktop.engine import Match
from banakil_desktop.engine.seats import HUMAN, Seat, people_at
from banakil_desktop.storage.saved_match import Origin, SavedMatch


def finished_rounds(match: Match) -> range:
    """The rounds whose hidden cards are no longer a secret."""
    return range(len(match.rounds) - (match.round.ending is None))


def finished_part(match: Match) -> Match:
    """Without the round in play. At least one round has finished."""
    last = finished_rounds(match)[-1]
    return match.at(last, len(match.rounds[last].history))


def practice_from(moment: Match, seat: int) -> SavedMatch:
    """A new match that goes on from ``moment``, with a person in ``seat``.

    It has a seed of its own, or playing it out would show the original's deals to come.
    """
    seats = moment.seats
    if not seats[seat].is_human:
        seats = _places_changed(seats, seat)
    fresh = Match.new(moment.rules, seats)
    match = replace(fresh, rounds=moment.rounds, earlier_totals=moment.earlier_totals)
    return SavedMatch.new(match, Origin.PRACTICE)


def _places_changed(seats: tuple[Seat, ...], taken: int) -> tuple[Seat, ...]:
    """The first person changes places with that computer, whose level plays for any others."""
    computer, people = seats[taken], people_at(seats)
    changed = [each._replace(player=computer.player) if each.is_human else each for each in seats]
    if people:
        changed[taken], changed[people[0]] = seats[people[0]], computer
    else:
        changed[taken] = computer._replace(player=HUMAN, style=None)
    return tuple(changed)
