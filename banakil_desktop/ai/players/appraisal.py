"""Hard and Expert: list the sensible ways to play a turn, and let the networks value them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from banakil_desktop.ai.players.candidates import (
    KEPT_RANKS,
    LayingPolicy,
    Start,
    cards_gone_for,
    history_after,
    holds_back,
    laying_by,
    sensible_discards,
    sensible_takes,
)
from banakil_desktop.ai.players.features import Laid, Opening, Outlook
from banakil_desktop.ai.players.inputs import Floats
from banakil_desktop.ai.players.network import networks
from banakil_desktop.ai.players.stakes import Stakes
from banakil_desktop.ai.players.styles import EXPERT, HARD, Style
from banakil_desktop.ai.solver.deadwood import KIND, Hand
from banakil_desktop.ai.solver.laying import Laying
from banakil_desktop.ai.tracker import Tracker
from banakil_desktop.engine.cards import SUITS, TWO, Card, Cards, without
from banakil_desktop.engine.moves import Discard, Draw, Move
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.view import View

_MOST_TAKES = 8
_CLOSE_CALL = 3.0  # points between drawing and taking, within which Expert tries every draw
_CLOSE_POLICY, _SHORTLIST = 1.0, 3
_LIKELY_LOSS = 0.7
# Points against a discard that a player would find perverse, so that noise alone never makes one.
_PERVERSE = 5.0
# The share of a gap between two forecasts that is still there when both are played out.
_GAP_THAT_HOLDS = 0.75


class Option(NamedTuple):
    """A way to play on: to the turn's end, or as far as a stock draw."""

    moves: tuple[Move, ...]
    values: Floats  # the expected lead in points, by network
    goes_out: bool = False
    loses_match: bool = False
    bias: float = 0  # points that only shape the computer's behaviour, and are no gain or loss
    laying: Laying | None = None  # all but a stock draw have one

    @property
    def value(self) -> float:
        return sum(self.values.tolist()) / len(self.values)

    @property
    def appeal(self) -> float:
        return self.value + self.bias

    def lead_over(self, other: "Option") -> float:
        """The points that choosing ``other`` would lose. The worth of going out is no forecast."""
        return (self.value - other.value) * (1 if self.goes_out else _GAP_THAT_HOLDS)


class _Finish(NamedTuple):
    start: Start
    laying: Laying
    opening: Opening
    laid: Laid
    discards: Sequence[Card | None]


class Appraiser:
    """Values the moves open to the seat whose view it is given.

    ``tracker`` is what the seat remembers, if that is less than everything.
    """

    def __init__(
        self,
        view: View,
        *,
        expert: bool,
        style: Style | None = None,
        tracker: Tracker | None = None,
    ) -> None:
        self.view = view
        self._expert = expert
        self._style = style or (EXPERT if expert else HARD)
        self._networks = networks(None if expert else 1)
        # With two players nobody else adds to the melds, and keeping one wild back gains nothing.
        keeps_wilds = expert and view.rules.players > 2
        self._policies = [each for each in LayingPolicy if keeps_wilds or each not in KEPT_RANKS]
        self.outlook = Outlook(view, tracker)
        self._stakes = Stakes(view, self.outlook.tracker, plays_to_score=expert)

    def options(self, most_takes: int = _MOST_TAKES) -> list[Option]:
        """The sensible ways to play on, the most appealing first."""
        view = self.view
        if view.phase is Phase.PLAY:
            return self._ranked(self._styled([self.start()]))
        counts = sensible_takes(view, self.outlook.table, self._style.reach)[:most_takes]
        options = self._ranked(self._styled([self.start(count) for count in counts]))
        draw = self.draw()
        close = options and abs(draw.value - options[0].appeal) < _CLOSE_CALL
        if self._expert and close and not options[0].goes_out:
            draw = self.every_draw()
        return self._ranked([draw, *options])

    def start(self, taken: int = 0) -> Start:
        return Start.of(self.view, taken)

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

    def every_draw(self) -> Option:
        """The stock draw, as the mean of the best finish after each card that it could bring."""
        outcomes = self.after_each_draw()
        copies = Counter(map(any_two, self.outlook.tracker.unseen))
        mean = np.average([outcomes[card].values for card in copies], 0, list(copies.values()))
        return Option((Draw(),), mean.astype(np.float32))

    def after_each_draw(self) -> dict[Card, Option]:
        """The best finish after each card that the stock could bring. One Two stands for all.

        To keep this quick, it tries only the policies and discards that suit the hand as it is.
        """
        view, start = self.view, self.start()
        opening = self._opening(start)
        layings = {policy: laying_by(policy, start.hand, view) for policy in self._policies}
        policies, spare = self._policies, []
        if not any(laying.goes_out for laying in layings.values()):
            trials = [self._prepare(start, opening, laying) for laying in layings.values()]
            values = [rows.mean(axis=1) for rows in self._forecast(trials)]
            best = max(range(len(trials)), key=lambda index: round(values[index].max(), 3))
            near = values[best].max() - _CLOSE_POLICY
            policies = [p for p, each in zip(layings, values, strict=True) if each.max() > near]
            order = np.argsort(-values[best].round(3), kind="stable")[:_SHORTLIST]
            spare = [trials[best].discards[index] for index in order]
        cards = dict.fromkeys(map(any_two, self.outlook.tracker.unseen))
        starts = [Start((), (*view.hand, card), 0, view.stock_size - 1) for card in cards]
        layings_by_start = {start: self._layings(start, policies) for start in starts}
        finishes = self._finish(layings_by_start, spare)
        return {card: self._ranked(each)[0] for card, each in zip(cards, finishes, strict=True)}

    def _ranked(self, options: list[Option]) -> list[Option]:
        def rank(option: Option) -> tuple[int, float]:
            # Going out is never put off for a forecast, only so as not to lose the match.
            spurned = self._expert and option.loses_match
            return (-1 if spurned else option.goes_out), round(option.appeal, 3)

        return sorted(options, key=rank, reverse=True)

    def _styled(self, starts: Iterable[Start]) -> list[Option]:
        """Every option of these starts, with the style's leanings added to its bias."""
        layings = {start: self._layings(start, self._policies) for start in starts}
        styled = []
        for (start, ways), options in zip(layings.items(), self._finish(layings), strict=True):
            deadwood = self.outlook.table.deadwood(Hand.of(start.hand))
            hold_bias = self._style.hold_bias(not self.outlook.table.melds, deadwood)
            held = {way.hand: holds_back(way, ways, self.view.seat) for way in ways.values()}
            leaning = [
                o._replace(bias=o.bias + hold_bias) if o.laying and held[o.laying.hand] else o
                for o in options
            ]
            # How it would lay does not sway what it takes: a draw is valued without any leaning.
            shift = max(o.appeal for o in options) - max(o.appeal for o in leaning)
            shift += self._style.take_appeal * max(0, start.taken - 1)
            styled += [option._replace(bias=option.bias + shift) for option in leaning]
        return styled

    def _layings(
        self, start: Start, policies: Iterable[LayingPolicy]
    ) -> dict[LayingPolicy, Laying]:
        ranks = {None, *(card.rank for card in start.hand)}
        tried = [p if KEPT_RANKS.get(p) in ranks else LayingPolicy.ALL for p in policies]
        if self.outlook.table.deadwood(Hand.of(start.hand)) <= 1:
            tried.append(LayingPolicy.ALL)
        return {policy: laying_by(policy, start.hand, self.view) for policy in dict.fromkeys(tried)}

    def _finish(
        self, layings: dict[Start, dict[LayingPolicy, Laying]], spare: Sequence[Card | None] = ()
    ) -> list[list[Option]]:
        """For each start, its options. One batch goes through the networks.

        With ``spare``, it tries to discard only those cards and the one drawn.
        """
        options: dict[Start, list[Option]] = {start: [] for start in layings}
        finishes = []
        for start, ways in layings.items():
            opening = self._opening(start)
            distinct: dict[Cards, Laying] = {}
            for laying in ways.values():
                distinct.setdefault(tuple(sorted(laying.hand)), laying)
            for laying in distinct.values():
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
        if not discards:
            history = history_after(start, self.view)
            discards = sensible_discards(laying.hand, laid.table, history, self.view)
        return _Finish(start, laying, opening, laid, discards)

    def _going_out(self, start: Start, laying: Laying) -> Option:
        worth, risk = self._stakes.ending_now((), laying.melds)
        values = np.full(self._networks.count, worth, np.float32)
        moves = (*start.moves, *laying.going_out())
        return Option(moves, values, True, risk > _LIKELY_LOSS, laying=laying)

    def _valued(self, finishes: Sequence[_Finish]) -> list[list[Option]]:
        options = []
        for finish, rows in zip(finishes, self._forecast(finishes), strict=True):
            gone_for = cards_gone_for(self.view.seat, history_after(finish.start, self.view))
            pairs = zip(finish.discards, rows, strict=True)
            options.append(
                [self._discarding(finish, c, row, c in gone_for) for c, row in pairs if c]
            )
        return options

    def _discarding(self, finish: _Finish, card: Card, values: Floats, gone_for: bool) -> Option:
        start, laying, laid = finish.start, finish.laying, finish.laid
        could_be_laid = laid.inputs.has_meld and card in laid.table.fitting
        following = self.outlook.others[0]
        lets_out = following.goes_out_with[KIND[card]]
        bias = -_PERVERSE * sum(map(bool, (gone_for, could_be_laid, lets_out)))
        bias -= self._style.feed_cost * (card in following.table.fitting)
        if not start.stock:
            kept = without(laying.hand, (card,)) or ()
            # Where the count is void too, it still lays its cards, as a person would.
            worth, bias = self._stakes.ending_now(kept, laying.melds)[0], -len(kept) / 100
            values = np.full_like(values, worth)
        moves = (*start.moves, *laying.moves, Discard(card))
        return Option(moves, values, bias=bias, laying=laying)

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


def any_two(card: Card) -> Card:
    return Card(TWO, SUITS[0]) if card.is_two else card
