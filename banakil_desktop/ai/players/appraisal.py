"""Hard and Expert: list the sensible ways to play a turn, and let the networks value them."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from banakil_desktop.ai.players.features import Floats, Laid, Opening, Outlook
from banakil_desktop.ai.players.medium import may_take
from banakil_desktop.ai.players.network import networks
from banakil_desktop.ai.players.stakes import Stakes
from banakil_desktop.ai.solver.deadwood import Hand
from banakil_desktop.ai.solver.laying import Laying, best_laying
from banakil_desktop.engine.cards import JOKER_RANK, SUITS, TWO, Card, Cards, without
from banakil_desktop.engine.moves import Discard, Draw, Move, Take
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.view import View

_MOST_TAKES = 8
_MOST_EXTRA_DEADWOOD = 6  # that a take may bring, over the cleanest take above it
_CLOSE_CALL = 3.0  # points between drawing and taking, within which Expert tries every draw
_CLOSE_MANNER, _SHORTLIST = 1.0, 3
_LIKELY_LOSS = 0.7
# Points against each card kept from a meld that it fits, so that the networks' noise alone never
# makes a move that a player would find perverse.
_WITHHOLDING = 0.5


class Start(NamedTuple):
    """The turn after its draw or take, with the hand that this leaves."""

    moves: tuple[Move, ...]
    hand: Cards
    taken: int
    stock: int


class LayingPolicy(Enum):
    """How much to lay."""

    NOTHING = auto()
    NATURALS = auto()
    ALL = auto()
    ALL_BUT_A_TWO = auto()
    ALL_BUT_A_JOKER = auto()


_KEPT_RANKS = {LayingPolicy.ALL_BUT_A_TWO: TWO, LayingPolicy.ALL_BUT_A_JOKER: JOKER_RANK}


class Option(NamedTuple):
    """A way to play on: to the turn's end, or as far as a stock draw."""

    moves: tuple[Move, ...]
    values: Floats  # the expected lead in points, by network
    goes_out: bool = False
    loses_match: bool = False
    bias: float = 0  # points that only shape the computer's behaviour, and are no gain or loss

    @property
    def value(self) -> float:
        return sum(self.values.tolist()) / len(self.values)

    @property
    def appeal(self) -> float:
        return self.value + self.bias


class _Finish(NamedTuple):
    start: Start
    laying: Laying
    opening: Opening
    laid: Laid
    discards: Sequence[Card | None]


class Appraiser:
    """Values the moves open to the seat whose view it is given."""

    def __init__(self, view: View, *, expert: bool) -> None:
        self.view = view
        self._expert = expert
        self._networks = networks(None if self._expert else 1)
        # With two players nobody else adds to the melds, and keeping one wild back gains nothing.
        keeps_wilds = self._expert and view.rules.players > 2
        self._manners = [each for each in LayingPolicy if keeps_wilds or each not in _KEPT_RANKS]
        self.outlook = Outlook(view)
        self._stakes = Stakes(view, self.outlook.tracker, plays_to_score=self._expert)

    def options(self) -> list[Option]:
        """The sensible ways to play on, best first."""
        view = self.view
        if view.phase is Phase.PLAY:
            return self._ranked(self._finish([self.start()])[0])
        takes = [self.start(count) for count in self._sensible_takes()]
        options = self._ranked([option for each in self._finish(takes) for option in each])
        draw = self.draw()
        close = options and abs(draw.value - options[0].value) < _CLOSE_CALL
        if self._expert and close and not options[0].goes_out:
            draw = self._every_draw()
        return self._ranked([draw, *options])

    def start(self, taken: int = 0) -> Start:
        view = self.view
        if not taken:
            return Start((), view.hand, 0, view.stock_size)
        return Start((Take(taken),), view.hand + view.pile[-taken:], taken, view.stock_size)

    def draw(self) -> Option:
        """The stock draw, as the networks value it without seeing the card."""
        start = self.start()
        holding = Laying((), start.hand, self.view.melds)
        finish = self._prepare(start, self._opening(start), holding, [None])
        return Option((Draw(),), self._forecast([finish])[0][0])

    def appraise(self, start: Start, laying: Laying, discard: Card | None) -> Option:
        """Any way to finish the turn, sensible or not."""
        if laying.goes_out or discard is None:
            return self._going_out(start, laying)
        return self._valued([self._prepare(start, self._opening(start), laying, [discard])])[0][0]

    def _ranked(self, options: list[Option]) -> list[Option]:
        def rank(option: Option) -> tuple[int, float]:
            # Going out is never put off for a forecast, only so as not to lose the match.
            spurned = self._expert and option.loses_match
            return (-1 if spurned else option.goes_out), round(option.appeal, 3)

        return sorted(options, key=rank, reverse=True)

    def _sensible_takes(self) -> list[int]:
        """The top card, and deeper takes whose lowest card is of use."""
        table, hand = self.outlook.table, Hand.of(self.view.hand)
        dead = table.deadwood(hand), table.deadwood(hand, 1)
        least, found = dead[0], []
        for count, card in enumerate(reversed(self.view.pile), 1):
            if not may_take(self.view, count):
                break
            hand = hand.plus(card)
            before, dead = dead, (table.deadwood(hand), table.deadwood(hand, 1))
            fits = card.is_wild or dead[0] <= before[0] or dead[1] <= before[1]
            least = min(least, dead[0])
            if count == 1 or (fits and dead[0] <= least + _MOST_EXTRA_DEADWOOD):
                found.append((dead[0], count))
        return [count for _, count in sorted(found)[:_MOST_TAKES]]

    def _every_draw(self) -> Option:
        """The stock draw, as the mean of the best finish after each card that it could bring.

        To keep this quick, it tries only the manners and discards that suit the hand as it is.
        """
        view, start = self.view, self.start()
        opening = self._opening(start)
        layings = {manner: self._laying(start, manner) for manner in self._manners}
        manners, spare = self._manners, []
        if not any(laying.goes_out for laying in layings.values()):
            trials = [self._prepare(start, opening, laying) for laying in layings.values()]
            values = [rows.mean(axis=1) for rows in self._forecast(trials)]
            best = max(range(len(trials)), key=lambda index: round(values[index].max(), 3))
            near = values[best].max() - _CLOSE_MANNER
            manners = [m for m, each in zip(layings, values, strict=True) if each.max() > near]
            order = np.argsort(-values[best].round(3), kind="stable")[:_SHORTLIST]
            spare = [trials[best].discards[index] for index in order]
        unseen = Counter(map(_any_two, self.outlook.tracker.unseen))
        starts = [Start((), (*view.hand, card), 0, view.stock_size - 1) for card in unseen]
        finishes = self._finish(starts, manners, spare)
        outcomes = [self._ranked(options)[0].values for options in finishes]
        mean = np.average(outcomes, axis=0, weights=list(unseen.values()))
        return Option((Draw(),), mean.astype(np.float32))

    def _laying(self, start: Start, manner: LayingPolicy) -> Laying:
        view, hand = self.view, start.hand
        if manner is LayingPolicy.NOTHING:
            return Laying((), hand, view.melds)
        kept = tuple(card for card in hand if card.rank == _KEPT_RANKS.get(manner))[:1]
        laying = best_laying(
            without(hand, kept) or (),
            view.melds,
            view.seat,
            view.rules,
            spend_wilds=manner is not LayingPolicy.NATURALS,
            long_runs=False,
        )
        return laying._replace(hand=laying.hand + kept)

    def _layings(self, start: Start, manners: Sequence[LayingPolicy]) -> list[Laying]:
        """One for each different hand that the manners leave."""
        ranks = {None, *(card.rank for card in start.hand)}
        layings: dict[Cards, Laying] = {}
        for manner in dict.fromkeys(
            m if _KEPT_RANKS.get(m) in ranks else LayingPolicy.ALL for m in manners
        ):
            laying = self._laying(start, manner)
            layings.setdefault(tuple(sorted(laying.hand)), laying)
        return list(layings.values())

    def _finish(
        self,
        starts: Sequence[Start],
        manners: Sequence[LayingPolicy] = (),
        spare: Sequence[Card | None] = (),
    ) -> list[list[Option]]:
        """For each start, its options. One batch goes through the networks.

        With ``spare``, it tries to discard only those cards and the one drawn.
        """
        options: dict[Start, list[Option]] = {start: [] for start in starts}
        finishes = []
        for start in starts:
            hand = Hand.of(start.hand)
            opening = self.outlook.opening(hand, start.taken, start.stock)
            may_go_out = self.outlook.table.deadwood(hand) <= 1
            tried = [*manners, *[LayingPolicy.ALL] * may_go_out] if manners else self._manners
            for laying in self._layings(start, tried):
                if laying.goes_out:
                    options[start].append(self._going_out(start, laying))
                    continue
                drawn = [card for card in start.hand[-1:] if spare and not card.is_wild]
                discards = [card for card in dict.fromkeys([*spare, *drawn]) if card in laying.hand]
                finishes.append(self._prepare(start, opening, laying, discards))
        for finish, valued in zip(finishes, self._valued(finishes), strict=True):
            options[finish.start] += valued
        return list(options.values())

    def _opening(self, start: Start) -> Opening:
        return self.outlook.opening(Hand.of(start.hand), start.taken, start.stock)

    def _prepare(
        self, start: Start, opening: Opening, laying: Laying, discards: Sequence[Card | None] = ()
    ) -> _Finish:
        laid = self.outlook.laid(laying.hand, laying.melds)
        discards = discards or _sensible_discards(laying, laid, self._taken_for(start))
        return _Finish(start, laying, opening, laid, discards)

    def _taken_for(self, start: Start) -> Card | None:
        """The lowest card of this turn's take. To throw it straight back would look senseless."""
        if start.taken:
            return self.view.pile[-start.taken]
        for _, move, gained, _ in reversed(self.view.history):
            if isinstance(move, Draw | Take | Discard):
                return gained[0] if gained else None
        return None

    def _going_out(self, start: Start, laying: Laying) -> Option:
        worth, risk = self._stakes.ending_now((), laying.melds)
        values = np.full(self._networks.count, worth, np.float32)
        return Option((*start.moves, *laying.going_out()), values, True, risk > _LIKELY_LOSS)

    def _valued(self, finishes: Sequence[_Finish]) -> list[list[Option]]:
        return [
            [
                self._discarding(finish, card, values)
                for card, values in zip(finish.discards, rows, strict=True)
                if card
            ]
            for finish, rows in zip(finishes, self._forecast(finishes), strict=True)
        ]

    def _discarding(self, finish: _Finish, card: Card, values: Floats) -> Option:
        start, laying = finish.start, finish.laying
        bias = -_WITHHOLDING * min(2, finish.laid.withheld)
        if not start.stock:
            kept = without(laying.hand, (card,)) or ()
            # Where the count is void too, it still lays its cards, as a person would.
            worth, bias = self._stakes.ending_now(kept, laying.melds)[0], -len(kept) / 100
            values = np.full_like(values, worth)
        return Option((*start.moves, *laying.moves, Discard(card)), values, bias=bias)

    def _forecast(self, finishes: Sequence[_Finish]) -> list[Floats]:
        """For each finish, the values by discard and network."""
        if not finishes:
            return []
        inputs = self.outlook.describe([(f.opening, f.laid, f.discards) for f in finishes])
        leads, chances = self._networks.forecast(inputs)
        counts = [len(finish.discards) for finish in finishes]
        corrections = [self._stakes.corrections(f.laid.value, f.laying.melds) for f in finishes]
        by_row = np.repeat(np.array(corrections, np.float32), counts, axis=0)
        return np.split((leads + (chances * by_row).sum(axis=2)).T, np.cumsum(counts)[:-1])


def _any_two(card: Card) -> Card:
    return Card(TWO, SUITS[0]) if card.is_two else card


def _sensible_discards(laying: Laying, laid: Laid, barred: Card | None) -> list[Card]:
    """Natural cards whose loss breaks no meld; wilds only if nothing else is left."""
    cards = sorted(set(laying.hand) - {barred}) or list(laying.hand[:1])
    dead = {card: laid.table.deadwood(laid.hand.minus(card)) for card in cards if not card.is_wild}
    least = min(dead.values(), default=0)
    return [card for card in dead if dead[card] <= least + 1] or cards[:1]
