"""What a run can become where its Two may not move freely, but winning a Joker may move it.

A Joker can then be laid and won back only to shift the Two, over and over. No short rule says
where that ends, so these runs are searched a card at a time, with the engine as the judge.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from banakil_desktop.ai.solver.shapes import (
    BORROWS_JOKER,
    THREES,
    WINS_JOKER,
    Limits,
    Shape,
    card_at,
    cost_of,
    distinct,
    locate,
    mask_of,
    places_in,
    sample_run,
)
from banakil_desktop.engine.cards import JOKER, Card, Cards
from banakil_desktop.engine.melds import extension_fault, orderings, swapped
from banakil_desktop.engine.refusals import Refusal
from banakil_desktop.engine.rules import Rules


class Stage(NamedTuple):
    run: Cards
    joker_won: bool  # at any step so far


def takes_detours(layout: str, group: int, limits: Limits) -> bool:
    return limits.has_detours and group < THREES and "T" in layout


@lru_cache(maxsize=256)
def detours(layout: str, held: int, limits: Limits) -> tuple[Shape, ...]:
    """All that the run can become with natural cards of the mask ``held``, and a Joker."""
    naturals = tuple(card_at(0, place) for place in places_in(held))
    shapes = []
    for run, joker_won in routes(sample_run(layout), naturals, limits.rules):
        reached = locate(run)[1]
        if joker_won or "J" not in layout:
            reached = reached.replace("J", "j")
        cost = cost_of(reached)
        if joker_won and "J" in layout:
            cost += WINS_JOKER
        elif joker_won and not cost:
            cost = BORROWS_JOKER
        shapes.append(Shape(mask_of(reached, "n") & ~mask_of(layout, "n"), cost, reached))
    return distinct(shapes)


def routes(run: Cards, naturals: Cards, rules: Rules) -> dict[Stage, tuple[Cards, ...]]:
    """Each stage that ``run`` can reach, with the run as it stands after each step of the way."""
    found: dict[Stage, tuple[Cards, ...]] = {Stage(run, False): ()}
    waiting = list(found)
    for stage in waiting:
        for after in _next_stages(stage, naturals, rules):
            if after not in found:
                found[after] = (*found[stage], after.run)
                waiting.append(after)
    return found


def _next_stages(stage: Stage, naturals: Cards, rules: Rules) -> Iterator[Stage]:
    run, joker_won = stage
    spare: list[Card] = [card for card in (*naturals, JOKER) if card not in run]
    for card in spare:
        for longer in orderings((*run, card)):
            if not extension_fault(run, longer, rules):
                yield Stage(longer, joker_won)
        if not isinstance(won := swapped(run, card, rules), Refusal):
            yield Stage(won, True)
