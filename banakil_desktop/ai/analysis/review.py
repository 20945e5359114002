"""Grades a seat's turns against the Expert's, from what that seat could see at the time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from banakil_desktop.ai.analysis.contrast import contrast
from banakil_desktop.ai.analysis.difference import difference, laying_moves
from banakil_desktop.ai.analysis.facts import played_on, view_after
from banakil_desktop.ai.analysis.reasons import Fault, Part, Reason, Turn, Why
from banakil_desktop.ai.players.appraisal import Appraiser, Option
from banakil_desktop.ai.players.medium import lay_all, may_take
from banakil_desktop.ai.solver.laying import Laying
from banakil_desktop.engine.cards import Card
from banakil_desktop.engine.match import Match
from banakil_desktop.engine.moves import Discard, Draw, Move, Take
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.round import discardable
from banakil_desktop.engine.view import View

# In expected points. The networks learnt from the same games, so their spread understates their
# error, and a fixed margin serves better.
MARGIN = 1.0


def review_round(
    match: Match, round_index: int, seat: int, progress: Callable[[int, int], None] | None = None
) -> list[Turn]:
    """The seat's finished turns, in order. ``progress`` gets the turns done and their number."""
    if not 0 <= seat < match.rules.players:
        raise ValueError(f"there is no seat {seat}: choose from 0 to {match.rules.players - 1}")
    whole, start, turns = match.rounds[round_index], 0, []
    for mover, events in groupby(whole.history, key=lambda event: event.seat):
        moves = [event.move for event in events]
        if mover == seat and (whole.ending or isinstance(moves[-1], Discard)):
            turns.append((start, moves))
        start += len(moves)
    graded: list[Turn] = []
    for start, moves in turns:
        drew = moves[0] == Draw()
        before = match.at(round_index, start)
        turn = grade_turn(before.view(), moves, before.position.stock[0] if drew else None)
        graded.append(replace(turn, round=round_index))
        if progress:
            progress(len(graded), len(turns))
    return graded


def grade_turn(view: View, played: Sequence[Move], drawn: Card | None = None) -> Turn:
    """Grade the moves that finish the seat's turn, from ``view``: before its draw, or after it.

    Moves that go on after a stock draw need the card ``drawn``; a draw by itself is graded as a
    choice. A turn has no loss if each of its parts is within the margin of the best. Illegal
    moves raise an IllegalMove, and others that are not one turn's a ValueError. The round is 0.
    """
    played = tuple(played)
    opening = played[: view.phase is Phase.DRAW]
    finish, faults, best = None, [], opening
    if played != (Draw(),) or not opening:
        rest = played[len(opening) :]
        holding = _after_opening(view, opening, drawn)
        _check_finishes_turn(holding, rest)
        finish = _Decision(holding)
        faults = list(finish.faults_of_finish(rest, len(opening)))
        best += finish.best.moves
    if opening:
        draw = _Decision(view)
        of_draw = list(draw.faults_of_draw(played, finish))
        draw_loss, finish_loss = (sum(f.loss for f in each) for each in (of_draw, faults))
        # After a stock draw the two decisions have two best lines: the costlier is given.
        if draw_loss and (opening != (Draw(),) or draw_loss >= finish_loss):
            best = draw.best.moves
        faults = of_draw + faults
    return Turn(0, len(view.history), played, best, tuple(faults))


def _after_opening(view: View, opening: Sequence[Move], drawn: Card | None) -> View:
    after = view_after(view, opening)
    if Draw() not in opening:
        return after
    if drawn is None:
        raise ValueError("moves after a stock draw need the card that was drawn")
    return replace(after, hand=tuple(sorted((*view.hand, drawn))))


def _check_finishes_turn(view: View, moves: Sequence[Move]) -> None:
    discards = [isinstance(move, Discard) for move in moves]
    if any(discards[:-1]) or not (played_on(view, moves)[-1].ending or any(discards)):
        raise ValueError("the moves must finish the turn, and go no further")


def _loss(best: Option, played: Option) -> float:
    """The gap between two options; 0 if it is within the margin, or any network denies it."""
    gap = best.lead_over(played)
    return round(gap, 1) if gap > MARGIN and (best.values > played.values).all() else 0


class _Decision:
    """The choice of a draw, or of all that follows it."""

    def __init__(self, view: View) -> None:
        self._view, self._appraiser = view, Appraiser(view, expert=True)
        self._options = self._appraiser.options()
        # The Expert weighs only the likely takes, so the solver looks for itself.
        ways_out = [each for each in self._options if each.goes_out] or self._ways_out()
        self.way_out = max(ways_out, key=lambda each: each.value, default=None)
        self.best = self._options[0]
        if self.way_out and not self.way_out.loses_match:
            self.best = self.way_out

    def faults_of_draw(self, played: Sequence[Move], finish: "_Decision | None") -> Iterator[Fault]:
        """A stock draw is valued before its card is seen, so that luck costs nothing."""
        took = finish if isinstance(played[0], Take) else None
        if took:
            chosen = took.best
        elif self.best.goes_out:  # a draw may go out as well, which a forecast cannot be sure of
            chosen = self._appraiser.every_draw()
        else:
            chosen = next(each for each in self._options if each.moves == (Draw(),))
        loss = 0 if played[0] == self.best.moves[0] else _loss(self.best, chosen)
        still_open = finish is not None and finish.way_out is not None
        missed = not still_open or bool(loss and not took)
        yield from self._faults(Part.DRAW, 0, played, loss, missed)

    def faults_of_finish(self, played: Sequence[Move], after: int) -> Iterator[Fault]:
        moves = laying_moves(played)
        laid = view_after(self._view, moves)
        laying = Laying(moves, laid.hand, laid.melds)
        last = played[-1]
        start = self._appraiser.start()
        as_played = self._appraiser.appraise(
            start, laying, last.card if isinstance(last, Discard) else None
        )
        apart = difference(self._view, moves, self.best.moves)
        differs = bool(apart.played or apart.better)
        mended = as_played
        if not laying.goes_out:
            mended = self._with_best_discard(laying, None if differs else self.best.moves[-1])
        loss = _loss(self.best, mended) if differs else 0
        yield from self._faults(Part.LAYING, after, played, loss, missed=not laying.goes_out)
        if loss := _loss(mended, as_played):
            better = mended.moves[-1:]
            reason = contrast(Part.DISCARD, laid, [last], better)
            yield Fault(Part.DISCARD, after + len(moves), better, loss, reason)

    def _faults(
        self, part: Part, after: int, played: Sequence[Move], loss: float, missed: bool
    ) -> Iterator[Fault]:
        """``missed`` is whether the play passed over this decision's way out, if it has one."""
        if missed and self.way_out is self.best:
            yield Fault(part, after, self.best.moves, loss, Reason(Why.WAY_OUT))
            return
        if missed and self.way_out:
            yield Fault(part, after, self.way_out.moves, 0, Reason(Why.WAY_OUT_LOSES_MATCH))
        if loss:
            reason = contrast(part, self._view, played, self.best.moves)
            yield Fault(part, after, self.best.moves, loss, reason)

    def _with_best_discard(self, laying: Laying, advised: Move | None) -> Option:
        """The one ``advised``, or else the best of those that the Expert would think of."""
        view, start = self._view, self._appraiser.start()
        allowed = set(discardable(laying.hand, view.history, view.rules))
        likely = {o.moves[-1].card for o in self._options if isinstance(o.moves[-1], Discard)}
        if isinstance(advised, Discard):
            likely = {advised.card}
        cards = allowed & likely or {card for card in allowed if not card.is_wild} or allowed
        options = (self._appraiser.appraise(start, laying, card) for card in sorted(cards))
        return max(options, key=lambda option: option.appeal)

    def _ways_out(self) -> list[Option]:
        view, found = self._view, []
        takes = [count for count in range(1, len(view.pile) + 1) if may_take(view, count)]
        for count in takes if view.phase is Phase.DRAW else [0]:
            laying = lay_all(view, view.pile[len(view.pile) - count :])
            if laying.goes_out:
                found.append(self._appraiser.appraise(self._appraiser.start(count), laying, None))
        return found
