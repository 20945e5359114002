"""Turns a position into a puzzle: proves what its way out needs, and rates it."""

from banakil_desktop.ai.solver.laying import best_laying
from banakil_desktop.controller.coach.puzzles import Idea, Puzzle
from banakil_desktop.engine.cards import JOKER
from banakil_desktop.engine.moves import Discard, Draw, Extend, Move, Swap, Take
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.round import Round, side_has_meld
from banakil_desktop.storage.saved_match import derived_id

from .ways_out import (
    Moves,
    leaves_partner_alone,
    moves_no_wild,
    steps,
    ways_out,
    wins_no_joker,
)

_MOST_SPARE = 2  # With more cards that could be the last, a way out is stumbled upon.
_IDEA_WEIGHTS = {Idea.JOKER: 5, Idea.WILD: 4, Idea.RESTRAINT: 4, Idea.PILE: 2, Idea.PARTNER: 1}
_WITHOUT = {Idea.JOKER: wins_no_joker, Idea.WILD: moves_no_wild, Idea.PARTNER: leaves_partner_alone}


def can_go_out(state: Round) -> bool:
    """The solver's verdict, for a mover who has drawn."""
    hands, _, _, melds, seat, _ = state.position
    return best_laying(hands[seat], melds, seat, state.rules).goes_out


def puzzle_from(start: Round) -> Puzzle | None:
    """None unless seat 0 can go out, with little to spare, by one take and not by the stock."""
    position = start.position
    if side_has_meld(0, position.melds, start.rules) and all(m.owner for m in position.melds):
        return None  # `ways_out` does not search for the first meld that opens the partner's.
    openings: list[Moves] = [()]
    if position.phase is Phase.DRAW:
        openings = [(Draw(),), *((Take(n + 1),) for n in range(len(position.pile)))]
    good = [opening for opening in openings if can_go_out(played(start, opening))]
    if len(good) != 1 or good == [(Draw(),)]:
        return None
    ready = played(start, good[0])
    ways = list(ways_out(ready))
    assert ways, f"the search and the solver disagree on {position}"
    spare = {way[-1].card for way in ways if isinstance(way[-1], Discard)}
    if len(spare) > _MOST_SPARE or any(card.is_wild for card in spare):
        return None
    needs = {idea for idea, allowed in _WITHOUT.items() if not any(ways_out(ready, allowed))}
    if good[0] not in ((), (Take(1),)):
        needs.add(Idea.PILE)
    if _greed_fails(ready):
        needs.add(Idea.RESTRAINT)
    solution = (*good[0], *min(ways, key=_length))
    assert not played(start, solution).position.hands[0]
    difficulty = len(ready.position.hands[0]) + len(solution)
    difficulty += sum(_IDEA_WEIGHTS[idea] for idea in needs)
    name = derived_id(position.to_dict())[:12]
    return Puzzle(name, start, solution, tuple(i for i in Idea if i in needs), difficulty)


def played(state: Round, moves: Moves) -> Round:
    for move in moves:
        state = state.play(move)
    return state


def _length(way: Moves) -> tuple[int, int, bool]:
    """Of two as short, the one with fewer swaps, and then the one that ends with a discard."""
    return len(way), sum(isinstance(m, Swap) for m in way), not isinstance(way[-1], Discard)


def _greed_fails(ready: Round) -> bool:
    """Whether every move that lays the most natural cards, and no wild, leaves no way out.

    Moves on a meld with a Joker tempt nobody: a player would first try to win it.
    """

    melds = ready.position.melds

    def size(move: Move, after: Round) -> int:
        spent = after.history[-1].spent
        on_joker = isinstance(move, Extend | Swap) and JOKER in melds[move.meld].cards
        return 0 if on_joker or any(card.is_wild for card in spent) else len(spent)

    most = max((size(*step) for step in steps(ready)), default=0)
    biggest = [after for move, after in steps(ready) if size(move, after) == most]
    return most > 0 and not any(after.ending or can_go_out(after) for after in biggest)
