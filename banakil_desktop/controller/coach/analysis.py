"""What the coach's worker processes run. Importing it brings in neither Qt nor NumPy."""

from collections.abc import Callable, Sequence
from pathlib import Path

from banakil_desktop.ai.analysis.reasons import VERSION, Advice, Turn
from banakil_desktop.engine import Match, Move, View
from banakil_desktop.engine.round import Round
from banakil_desktop.storage.reviews import Reviews
from banakil_desktop.storage.saved_match import derived_id


def hint_for(view: View) -> Advice:
    from banakil_desktop.ai.analysis.advice import advise

    return advise(view)


def grade_attempt(view: View, moves: Sequence[Move]) -> Turn:
    from banakil_desktop.ai.analysis.review import grade_turn

    return grade_turn(view, moves)


def review_key(match: Match, round_index: int, seat: int) -> str:
    """All that a round's review depends on, so that other play can never find this one."""
    played, totals = match.rounds[round_index], match.at(round_index, 0).totals
    return derived_id(VERSION, match.rules.to_dict(), totals, round_index, _course(played), seat)


def _course(played: Round) -> object:
    return played.start.to_dict(), list(map(str, played.moves))


def review_rounds(
    match: Match, rounds: Sequence[int], seat: int, home: Path, progress: Callable[[float], None]
) -> list[Turn]:
    """The seat's graded turns, remembered round by round. ``progress`` runs from 0 to 1."""
    reviews = Reviews(home)
    turns: list[Turn] = []
    for place, index in enumerate(rounds):

        def report(done: int, total: int, place: int = place) -> None:
            progress((place + done / total) / len(rounds))

        key = review_key(match, index, seat)
        stored = reviews.recall(key)
        if stored is None:
            from banakil_desktop.ai.analysis.review import review_round

            stored = [turn.to_dict() for turn in review_round(match, index, seat, report)]
            reviews.keep(key, stored)
        turns += map(Turn.from_dict, stored)
    return turns


def measure_luck(played: Round, home: Path) -> tuple[float, ...]:
    """A finished round's luck by side, remembered."""
    memory, key = (
        Reviews(home, "luck"),
        derived_id(VERSION, played.rules.to_dict(), _course(played)),
    )
    luck = memory.recall(key)
    if luck is None:
        from banakil_desktop.ai.analysis.luck import round_luck

        luck = list(round_luck(played))
        memory.keep(key, luck)
    return tuple(luck)
