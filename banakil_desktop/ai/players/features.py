"""What the networks are told of a position. ``tools/training/network_inputs.h`` mirrors it.

Inputs are scaled to about one. They come in five parts, from the one that no choice of the turn
alters to the one that the discard alone decides.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from banakil_desktop.ai.solver.deadwood import (
    JOKERS,
    KIND,
    KINDS,
    NATURALS,
    TWOS,
    Hand,
    Prospects,
    Table,
)
from banakil_desktop.ai.solver.shapes import PLACES
from banakil_desktop.ai.tracker import Conduct, conduct, track
from banakil_desktop.engine.cards import JOKER, Card, Cards
from banakil_desktop.engine.melds import Meld, is_set
from banakil_desktop.engine.rules import FULL_SET
from banakil_desktop.engine.scoring import card_value
from banakil_desktop.engine.view import View

Floats = NDArray[np.float32]

_OTHER_SEATS, _SEAT_INPUTS, _THREATS = 3, 16, 7
_PILE_REACH, _SHALLOW = 8, 4
_NO_DISCARD = KINDS


def _links() -> tuple[Floats, NDArray[np.intp]]:
    """How closely each two cards are connected, and the pairs that make a meld with each card."""
    links = np.zeros((NATURALS, NATURALS), np.float32)
    pairs = np.full((NATURALS, 6, 2), NATURALS)
    for card in range(NATURALS):
        place = card % PLACES
        near = {step: card + step for step in (-2, -1, 1, 2) if 0 <= place + step < PLACES}
        for step, other in near.items():
            links[card, other] = 1 if abs(step) == 1 else 0.6
        for row, steps in enumerate(((-2, -1), (-1, 1), (1, 2))):
            pairs[card, row] = [near.get(step, NATURALS) for step in steps]
        if place in (0, PLACES - 1):
            a, b, c = ((card + PLACES * step) % NATURALS for step in (1, 2, 3))
            links[card, [a, b, c]] = 0.8
            pairs[card, 3:] = (a, b), (a, c), (b, c)
    return links, pairs


_LINKS, _MELD_PAIRS = _links()


def _tally(cards: Iterable[Card]) -> Floats:
    kinds = np.array([KIND[card] for card in cards], np.intp)
    return np.bincount(kinds, minlength=KINDS).astype(np.float32)


class Opening(NamedTuple):
    """The position once the seat has drawn or taken, before it lays anything."""

    inputs: list[float]
    within_reach: Hand  # the hand with the top of the pile
    feeds: Floats  # what each discard would add to a take by the next seat


class Laid(NamedTuple):
    """The position after laying, before the discard."""

    inputs: list[float]
    table: Table
    hand: Hand
    size: int
    value: float
    withheld: int  # cards in hand that the seat could add to a meld by themselves


class Outlook:
    """What the seat to move can tell of the round, whatever it then does."""

    def __init__(self, view: View) -> None:
        self.view, rules = view, view.rules
        self.tracker = track(view)
        self.values = {card: card_value(card, rules) for card in KIND}
        self.table = Table(view.melds, view.seat, rules)
        self.chance = _tally(self.tracker.unseen) / np.float32(max(1, len(self.tracker.unseen)))
        self._wild_chance = float(self.chance[NATURALS:].sum())
        others = [(view.seat + ahead) % rules.players for ahead in range(1, rules.players)]
        known = [(Table(view.melds, s, rules), Hand.of(self.tracker.known[s])) for s in others]
        self._next = known[0]
        self._piles: dict[Cards, tuple[list[float], Floats]] = {}

        seats = conduct(view)
        self._inputs: list[float] = [
            rules.players == 2,
            rules.players == 3,
            rules.partnership,
            not rules.damoon_counts_cards,
            len(self.table.melds) < len(view.melds),
            seats[view.seat].turns / 8,
            self._wild_chance * 10,
            len(self.tracker.unseen) / 60,
        ]
        prospects = Prospects(known)
        gains = np.stack([prospects.gains(0), prospects.gains(1)], axis=1) / 2
        self._threats = np.zeros((_OTHER_SEATS, KINDS + 1, _THREATS), np.float32)
        for index, seat in enumerate(others):
            self._inputs += self._seat_inputs(seat, seats[seat], *known[index])
            self._threats[index, :NATURALS, :5] = self._seat_threats(seat, seats[seat])
            self._threats[index, :NATURALS, 5:] = gains[index].T
        self._inputs += [0] * _SEAT_INPUTS * (_OTHER_SEATS - len(others))
        previous = self._threats[len(others) - 1, :NATURALS]
        self._shunned, self._wanted = previous[:, 3] + previous[:, 4], previous[:, 1]
        self._needed = previous[:, 5] > 0
        self._held_by_previous = _tally(self.tracker.known[others[-1]])[:NATURALS]

    def worth(self, cards: Iterable[Card]) -> float:
        return sum(map(self.values.__getitem__, cards))

    def feeds_next_seat(self, card: Card) -> bool:
        """Whether the card melds with what the next seat has laid or is known to hold."""
        return card.is_wild or bool(self._threats[0, KIND[card], 5] > 0)

    def _melded(self, melds: Iterable[Meld], seat: int) -> float:
        return sum(self.worth(meld.cards) for meld in melds if meld.owner == seat)

    def _chance_of(self, cards: Iterable[Card]) -> float:
        return float(self.chance[sorted(KIND[card] for card in cards)].sum())

    def _seat_inputs(self, seat: int, seen: Conduct, table: Table, known: Hand) -> list[float]:
        size, melded = self.view.hand_sizes[seat], self._melded(self.view.melds, seat)
        return [
            size / 18,
            2 / (size + 1),
            len(self.tracker.known[seat]) / 8,
            known.wilds / 2,
            table.deadwood(known) / 4,
            table.deadwood(known, 2) / 4,
            melded > 0,
            melded / 15,
            seen.turns / 8,
            seen.takes / 4,
            seen.took_last,
            self._chance_of(table.fitting()) * 4,
            min(seen.deep_takes, 4) / 2,
            seen.waited / 4,
            seen.stalled / 4,
            seen.laid_last / 6,
        ]

    def _seat_threats(self, seat: int, seen: Conduct) -> Floats:
        """For each card: the seat's likely melds, links and copies, and its distaste for them."""
        known = self.tracker.known[seat]
        hidden = self.view.hand_sizes[seat] - len(known)
        holds = np.minimum(1, _tally(known) + self.chance * hidden)
        holds[NATURALS:] = 0
        melds = holds[_MELD_PAIRS].prod(axis=2).sum(axis=1)
        thrown, passed = _tally(seen.thrown)[:NATURALS], _tally(seen.passed)[:NATURALS]
        holds = holds[:NATURALS]
        columns = (
            melds,
            _LINKS @ holds / 2,
            holds,
            thrown + _LINKS @ thrown,
            passed + _LINKS @ passed,
        )
        return np.column_stack(columns)

    def _pile_for_next_seat(self, pile: Cards) -> tuple[list[float], Floats]:
        if pile not in self._piles:
            table, hand = self._next
            shallow, dead = hand, table.deadwood(hand, 1)
            best = melds = pairs = 0.0
            top = pile[::-1][:_PILE_REACH]
            for depth, card in enumerate(top, 1):
                hand = hand.plus(card)
                shallow = hand if depth <= _SHALLOW else shallow
                best = max(best, dead - table.deadwood(hand, 1) + depth / 2)
                melds += 0.7 ** (depth - 1) * float(self._threats[0, KIND[card], 0])
                pairs += 0.7 ** (depth - 1) * float(self._threats[0, KIND[card], 1])
            feeds = np.zeros(KINDS + 1, np.float32)
            feeds[:NATURALS] = Prospects([(table, shallow)]).gains(1)[0] / 2
            wilds = sum(card.is_wild for card in top)
            inputs = [best / 2, melds, pairs / 2, wilds, min(len(pile), 20) / 8, not pile]
            self._piles[pile] = inputs, feeds
        return self._piles[pile]

    def opening(self, hand: Hand, taken: int, stock: int) -> Opening:
        """``hand`` includes the card drawn, or the ``taken`` cards of the pile."""
        view, table = self.view, self.table
        pile = view.pile[: len(view.pile) - taken]
        dead, within_reach = [table.deadwood(hand), table.deadwood(hand, 1)], hand
        best, shed = [0.0, 0.0], [0, 0]
        for depth, card in enumerate(pile[::-1][:_PILE_REACH], 1):
            hand = hand.plus(card)
            within_reach = hand if depth <= _SHALLOW else within_reach
            for more in (0, 1):
                fewer = dead[more] - table.deadwood(hand, more)
                best[more], shed[more] = max(best[more], fewer + depth / 2), max(shed[more], fewer)
        for_next, feeds = self._pile_for_next_seat(pile)
        inputs = [*(each / 2 for each in (*best, *shed)), *for_next, stock / 40, stock == 0]
        inputs += [stock <= 1, stock <= view.rules.players, 4 / (stock + 4)]
        inputs.append((len(self.tracker.known[view.seat]) + taken) / 8)
        return Opening(inputs, within_reach, feeds)

    def laid(self, hand: Cards, melds: tuple[Meld, ...]) -> Laid:
        seat, rules = self.view.seat, self.view.rules
        table = self.table if melds == self.view.melds else Table(melds, seat, rules)
        rooms = sum(
            len(cards) < (FULL_SET if is_set(cards) else rules.max_run)
            for _, cards in table.melds
            if not any(card.is_wild for card in cards)
        )
        melded, fitting = self._melded(melds, seat), table.fitting()
        partner_holds = self.tracker.known[(seat + 2) % 4] if rules.partnership else ()
        inputs = [
            melded > 0,
            bool(table.melds),
            melded / 15,
            len(table.melds) / 5,
            min(rooms, 3) / 3,
            sum(JOKER in cards for _, cards in table.melds),
            self._chance_of(fitting) * 4,
            len(fitting.intersection(partner_holds)) / 2,
        ]
        withheld = len(fitting.intersection(hand)) if melded else 0
        return Laid(inputs, table, Hand.of(hand), len(hand), self.worth(hand), withheld)

    def describe(self, finishes: Sequence[tuple[Opening, Laid, Sequence[Card | None]]]) -> Floats:
        """A row for each discard of each finish. None for a discard means about to draw."""
        counts = [len(discards) for _, _, discards in finishes]
        hands: list[tuple[Table, Hand]] = []
        facts: list[tuple[float, ...]] = []
        for _, laid, discards in finishes:
            for card in discards:
                hand, value = (laid.hand.minus(card), self.values[card]) if card else (laid.hand, 0)
                hands.append((laid.table, hand))
                kind = KIND[card] if card else _NO_DISCARD
                facts.append((laid.size - bool(card), laid.value - value, *hand[1:], value, kind))
        size, held, twos, jokers, thrown, kind_numbers = np.array(facts, np.float32).T
        kinds = kind_numbers.astype(np.intp)
        finish_of_row = np.repeat(np.arange(len(finishes)), counts)

        with_pile = Prospects([(self.table, opening.within_reach) for opening, _, _ in finishes])
        pile_gain = with_pile.gains() @ self.chance[:NATURALS] * 2
        shared = [
            [*self._inputs, *opening.inputs, gain, *laid.inputs]
            for (opening, laid, _), gain in zip(finishes, pile_gain.tolist(), strict=True)
        ]
        feeds = np.array([opening.feeds for opening, _, _ in finishes])[finish_of_row, kinds]
        hand_part = [size / 18, 2 / (size + 1), held / 18, twos / 2, jokers]
        hand_part += self._meld_prospects(Prospects(hands), kinds)
        hand_part += self._loose_cards([hand for _, hand in hands])
        is_wild = (kinds == TWOS) | (kinds == JOKERS)
        parts = [
            np.array(shared, np.float32)[finish_of_row],
            np.array(hand_part, np.float32).T,
            *self._threats[:2, kinds],
            np.array([feeds, thrown / 2, is_wild, kinds == JOKERS, kinds == _NO_DISCARD]).T,
        ]
        return np.concatenate(parts, axis=1, dtype=np.float32)

    def _loose_cards(self, hands: Sequence[Hand]) -> list[Floats]:
        """Cards with no connection, and second copies: the discards to come, and their danger."""
        holdings = np.array([hand.suits for hand in hands], np.int32)[:, None, :, None]
        bits = holdings >> np.arange(2 * PLACES, dtype=np.int32).reshape(2, 1, PLACES) & 1
        held, twice = bits.reshape(-1, 2, NATURALS).astype(np.float32).transpose(1, 0, 2)
        loose = np.maximum(held * (held @ _LINKS == 0), twice)
        neighbours = (bits[:, 0, :, 1:] & bits[:, 0, :, :-1]).sum(axis=(1, 2), dtype=np.float32)
        threats = self._threats[0, :NATURALS]
        counts = loose.sum(axis=1) / 4, twice.sum(axis=1) / 2, neighbours / 8
        return [*counts, loose @ threats[:, 0], loose @ threats[:, 5]]

    def _meld_prospects(self, prospects: Prospects, thrown: NDArray[np.intp]) -> list[Floats]:
        """How far each hand is from going out, and how much the next card is likely to help."""
        chance = self.chance[:NATURALS]
        now, left = prospects.deadwood()
        one_more, helped = prospects.deadwood(1)
        many_more, much_helped = prospects.deadwood(4)
        gain, far_gain = now[:, None] + 1 - left, many_more[:, None] + 1 - much_helped
        is_thrown = thrown[:, None] == np.arange(NATURALS)
        return [
            prospects.deadwood(-1)[0] / 5,
            now / 5,
            one_more / 5,
            prospects.deadwood(2)[0] / 5,
            many_more / 5,
            *(now <= most for most in (0, 1, 2, 3, 5)),
            (one_more <= 1) * self._wild_chance * 10,
            gain @ chance * 2,
            (one_more[:, None] + 1 - helped) @ chance * 2,
            far_gain @ chance * 2,
            *((gain >= least) @ chance * scale for least, scale in ((1, 3), (2, 4), (3, 5))),
            *((left <= most) @ chance * scale for most, scale in ((1, 3), (2, 2), (3, 2))),
            (helped <= 1) @ chance * 2,
            gain @ (chance * self._shunned) * 3,
            gain @ (chance * self._wanted) * 3,
            gain @ (chance * self._needed) * 4,
            (gain @ self._held_by_previous / 4).astype(np.float32),
            gain @ (chance * self._threats[1, :NATURALS, 1]) * 3,
            (helped < one_more[:, None]) @ chance * 3,
            (helped <= 2) @ chance * 2,
            gain**2 @ chance,
            (gain * is_thrown).sum(axis=1) / 2,
            (far_gain * is_thrown).sum(axis=1) / 2,
        ]
