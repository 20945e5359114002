"""Puts down several melds and additions at once, as the player has grouped them if that works."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, reduce
from typing import TYPE_CHECKING

from banakil_desktop.controller.play.additions import fits
from banakil_desktop.controller.play.gestures import NEW_MELD, Moves, Target, Zone, put
from banakil_desktop.controller.play.meld_marks import cut_at_melds, is_meld
from banakil_desktop.engine.cards import JOKER, Cards
from banakil_desktop.engine.melds import Meld
from banakil_desktop.engine.moves import Discard, Swap
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.round import Round
from banakil_desktop.engine.rules import Rules

if TYPE_CHECKING:
    from banakil_desktop.ai.solver.laying import Laying

_MOST_CARDS_FOR_DETOURS = 8


def solve(
    cards: Cards, melds: tuple[Meld, ...], seat: int, rules: Rules, *, spend_wilds: bool = True
) -> "Laying":
    """The solver's laying, within a frame or two. Under house rules in which a Joker may shift a
    Two, that search is slow for many cards, so it leaves laid Jokers where they stand.
    """
    from banakil_desktop.ai.solver.laying import best_laying  # not needed to draw the first table
    from banakil_desktop.ai.solver.shapes import Limits

    if len(cards) > _MOST_CARDS_FOR_DETOURS and Limits.of(rules).has_detours:
        rules = replace(rules, joker_moves="never")
    return best_laying(cards, melds, seat, rules, spend_wilds=spend_wilds)


@lru_cache(maxsize=16)  # asked again at each move of the pointer
def split(state: Round, groups: tuple[Cards, ...]) -> Moves:
    """Moves that put down all of these cards, or none. A whole hand may end with its discard."""
    cards, position = sum(groups, ()), state.position
    if state.phase_fault(Phase.PLAY) or len(cards) < 2:
        return ()
    whole_hand = len(cards) == len(position.hands[position.turn])
    if whole_hand and (moves := going_out(state, groups)):
        return moves
    table = _Table(state, groups, win_jokers=True)
    if not whole_hand and not table.left:
        return table.moves
    for spend_wilds in (True,) if whole_hand else (False, True):
        laying = solve(cards, position.melds, position.turn, state.rules, spend_wilds=spend_wilds)
        if whole_hand and laying.goes_out:
            return _until_out(state, laying.going_out())
        won = sum(isinstance(move, Swap) for move in laying.moves)
        if laying.hand == (JOKER,) * len(laying.hand) and len(laying.hand) <= won:
            return laying.moves
    return ()


@lru_cache(maxsize=16)
def going_out(state: Round, groups: tuple[Cards, ...]) -> Moves:
    """Moves that empty a hand held in these groups, or none. It needs no solver."""
    if state.phase_fault(Phase.PLAY):
        return ()
    for win_jokers in (False, True):
        table = _Table(state, groups, win_jokers=win_jokers)
        table.add_won_jokers()
        if len(hand := table.state.position.hands[state.position.turn]) <= 1:
            return (*table.moves, *map(Discard, hand))
    return ()


def laying_each(state: Round, melds: tuple[Cards, ...]) -> Moves:
    return _Table(state, melds, win_jokers=False).moves


def _until_out(state: Round, moves: Moves) -> Moves:
    """The round ends as soon as the hand is empty, whatever else the solver had in mind."""
    for count, move in enumerate(moves, 1):
        if (state := state.play(move)).ending:
            return moves[:count]
    return moves


class _Table:
    """Lays the pieces that are melds, and then adds the others wherever they go."""

    def __init__(self, state: Round, groups: tuple[Cards, ...], *, win_jokers: bool) -> None:
        self.state, self._win_jokers = state, win_jokers
        self.moves: Moves = ()
        self._won = 0  # Jokers, not yet laid again
        pieces = [piece for group in groups for piece in cut_at_melds(group, state.rules)]
        self.left = [
            piece
            for piece in pieces
            if not (is_meld(piece, state.rules) and self._put(piece, NEW_MELD))
        ]
        while any(self._place(piece, part) for piece, part in self._parts()):
            pass

    def add_won_jokers(self) -> None:
        while self._won and self._add((JOKER,)):
            self._won -= 1

    def _parts(self) -> Iterator[tuple[Cards, Cards]]:
        """What to try next: whole pieces, then single natural cards, and last the wilds."""
        singles = [(piece, (card,)) for piece in self.left for card in piece]
        yield from ((p, p) for p in self.left if len(p) > 1 and not all(c.is_wild for c in p))
        yield from sorted(singles, key=lambda single: single[1][0].is_wild)

    def _place(self, piece: Cards, part: Cards) -> bool:
        if not self._add(part):
            if not (self._won and len(part) > 1 and self._put((*part, JOKER), NEW_MELD)):
                return False
            self._won -= 1
        self.left.remove(piece)
        if part != piece:
            place = piece.index(part[0])
            self.left.append(piece[:place] + piece[place + 1 :])
        return True

    def _add(self, cards: Cards) -> bool:
        rules, position = self.state.rules, self.state.position
        side = rules.side_of(position.turn)
        targets = [
            Target(Zone.MELD, index)
            for index, meld in reversed(list(enumerate(position.melds)))
            if rules.side_of(meld.owner) == side and fits(meld.cards, cards, rules)
        ]
        if self._win_jokers:
            targets.sort(key=lambda target: JOKER not in position.melds[target.meld].cards)
        ways = (False,) if self._win_jokers else (True, False)
        return any(self._put(cards, target, keep) for keep in ways for target in targets)

    def _put(self, cards: Cards, target: Target, keep_joker: bool = False) -> bool:
        moves = put(self.state, cards, target, keep_joker=keep_joker)
        if isinstance(moves, tuple):
            self.state, self.moves = reduce(Round.play, moves, self.state), self.moves + moves
            self._won += sum(isinstance(move, Swap) for move in moves)
        return isinstance(moves, tuple)
