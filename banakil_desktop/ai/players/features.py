"""What the networks are told of a position. ``tools/training/network_inputs.h`` mirrors it.

The inputs are worked out in stages, from those that no choice of the turn alters to those that the
discard decides, so that the many ways to play one turn share most of the work.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from banakil_desktop.ai.players.counting import points_if
from banakil_desktop.ai.players.hand_features import hand_inputs
from banakil_desktop.ai.players.inputs import (
    OTHER_SEATS,
    DiscardInputs,
    Floats,
    PileInputs,
    RoundInputs,
    RuleInputs,
    SeatInputs,
    TableInputs,
    ThreatInputs,
)
from banakil_desktop.ai.players.network import POINTS
from banakil_desktop.ai.players.threats import NO_DISCARD, OtherSeat, chance_of, tally
from banakil_desktop.ai.solver.deadwood import JOKERS, KIND, NATURALS, TWOS, Hand, Prospects, Table
from banakil_desktop.ai.solver.meld_ways import has_room
from banakil_desktop.ai.tracker import Tracker, conduct, track
from banakil_desktop.engine.cards import JOKER, Card, Cards
from banakil_desktop.engine.melds import Meld
from banakil_desktop.engine.round import side_has_meld
from banakil_desktop.engine.scoring import Ending, card_value, lead
from banakil_desktop.engine.view import View

_PILE_REACH, _SHALLOW = 8, 4
_FADING = 0.7  # how much less a card counts for each one above it in the pile


class Opening(NamedTuple):
    """The position once the seat has drawn or taken, before it lays anything."""

    inputs: PileInputs  # but for ``gain_after_take``, which is found for many at once
    within_reach: Hand  # the hand with the top of the pile
    feeds: Floats  # what each discard would add to a take by the next seat


class Laid(NamedTuple):
    """The position after laying, before the discard."""

    inputs: TableInputs
    table: Table
    hand: Hand
    size: int
    value: float


def _weigh_takes(table: Table, hand: Hand, top: Cards, more_twos: int) -> tuple[float, float]:
    """The appeal of the best take, and the most deadwood that any sheds."""
    before, best, shed = table.deadwood(hand, more_twos), 0.0, 0
    for depth, card in enumerate(top, 1):
        hand = hand.plus(card)
        fewer = before - table.deadwood(hand, more_twos)
        best, shed = max(best, fewer + depth / 2), max(shed, fewer)
    return best / 2, shed / 2


def _with_top(hand: Hand, top: Cards) -> Hand:
    for card in top[:_SHALLOW]:
        hand = hand.plus(card)
    return hand


class Outlook:
    """What the seat can tell of the round, whatever it then does."""

    def __init__(self, view: View, tracker: Tracker | None = None) -> None:
        self.view, rules = view, view.rules
        self.tracker = tracker = tracker or track(view)
        self.values = {card: card_value(card, rules) for card in KIND}
        self.table = Table(view.melds, view.seat, rules)
        self.chance = tally(tracker.unseen) / np.float32(max(1, len(tracker.unseen)))
        seen = conduct(view)
        seats = [(view.seat + ahead) % rules.players for ahead in range(1, rules.players)]
        self.others = [OtherSeat(view, s, tracker.known[s], seen[s], self.chance) for s in seats]
        self._hand_values = {o.seat: self.worth(o.known) + o.hidden for o in self.others}
        self._piles: dict[Cards, tuple[list[float], Floats]] = {}
        self._tables = {view.melds: self.table}

        self._round = RoundInputs(
            opponent_melded=len(self.table.melds) < len(view.melds),
            turns=seen[view.seat].turns / 8,
            wild_chance=float(self.chance[NATURALS:].sum()) * 10,
            joker_chance=float(self.chance[JOKERS]) * 30,
            unseen=len(tracker.unseen) / 60,
        )
        self._inputs = [*RuleInputs.of(rules), *self._round]
        melded = self._melded(view.melds)
        for other in self.others:
            self._inputs += other.inputs(melded[other.seat])
        self._empty_seats = len(OTHER_SEATS) - len(seats)
        self._inputs += [0] * len(SeatInputs._fields) * self._empty_seats

    def worth(self, cards: Iterable[Card]) -> float:
        return sum(map(self.values.__getitem__, cards))

    def _melded(self, melds: Iterable[Meld]) -> tuple[float, ...]:
        melded = [0.0] * self.view.rules.players
        for owner, cards in melds:
            melded[owner] += self.worth(cards)
        return tuple(melded)

    def _pile_for_others(self, top: Cards) -> tuple[list[float], Floats]:
        if top not in self._piles:
            takes = [_weigh_takes(other.table, other.hand, top, 1)[0] for other in self.others]
            table, hand = self.others[0].table, _with_top(self.others[0].hand, top)
            feeds = np.zeros(NO_DISCARD + 1, np.float32)
            feeds[:NATURALS] = Prospects([(table, hand)]).gains(1)[0] / 2
            self._piles[top] = takes + [0] * self._empty_seats, feeds
        return self._piles[top]

    def opening(self, hand: Hand, taken: int, stock: int) -> Opening:
        """``hand`` includes the card drawn, or the ``taken`` cards of the pile."""
        view, following = self.view, self.others[0]
        pile = view.pile[: len(view.pile) - taken]
        top = pile[::-1][:_PILE_REACH]
        best_take, shed = _weigh_takes(self.table, hand, top, 0)
        best_take_with_two, shed_with_two = _weigh_takes(self.table, hand, top, 1)
        takes, feeds = self._pile_for_others(top)
        by_depth = following.threats_by_kind[[KIND[card] for card in top]]
        threats = ThreatInputs(*(_FADING ** np.arange(len(top)) @ by_depth).tolist())
        inputs = PileInputs(
            best_take=best_take,
            best_take_with_two=best_take_with_two,
            deadwood_shed=shed,
            deadwood_shed_with_two=shed_with_two,
            gain_after_take=0,
            take_for_next=takes[0],
            take_for_second=takes[1],
            take_for_third=takes[2],
            melds_for_next=threats.melds,
            links_for_next=threats.links / 2,
            fits_next=sum(card in following.table.fitting for card in top) / 2,
            fits_ours=sum(card in self.table.fitting for card in top) / 2,
            wilds=sum(card.is_wild for card in top),
            jokers=top.count(JOKER),
            size=min(len(pile), 20) / 8,
            empty=not pile,
            stock=stock / 40,
            stock_empty=stock == 0,
            last_card=stock <= 1,
            last_lap=stock <= view.rules.players,
            stock_low=4 / (stock + 4),
            own_known=(len(self.tracker.known[view.seat]) + taken) / 8,
        )
        return Opening(inputs, _with_top(hand, top), feeds)

    def laid(self, hand: Cards, melds: tuple[Meld, ...]) -> Laid:
        seat, rules = self.view.seat, self.view.rules
        if melds not in self._tables:
            self._tables[melds] = Table(melds, seat, rules)
        table, value, melded = self._tables[melds], self.worth(hand), self._melded(melds)
        held = tuple(self._hand_values.get(each, value) for each in range(rules.players))

        def lead_if_out(goer: int) -> float:
            ending = Ending.OUT if side_has_meld(goer, melds, rules) else Ending.DAMOON
            return lead(points_if(ending, goer, held, melded, rules), rules.side_of(seat)) / POINTS

        ours = [(meld, group.rules) for group in table.groups for meld in group.laid]
        joker_rooms = [meld for meld, kind in ours if has_room(meld, kind, for_two=False)]
        partner_holds = self.others[1].known if rules.partnership else ()
        inputs = TableInputs(
            has_meld=melded[seat] > 0,
            side_has_meld=bool(ours),
            melded=melded[seat] / 15,
            melds=len(ours) / 5,
            wildless_melds=min(sum(not meld.two for meld in joker_rooms), 3) / 3,
            room_for_twos=min(sum(has_room(*each, for_two=True) for each in ours), 3) / 3,
            room_for_jokers=min(len(joker_rooms), 3) / 3,
            jokers=sum(meld.joker > 0 for meld, _ in ours),
            fit_chance=chance_of(table.fitting, self.chance) * 4,
            swap_chance=chance_of(table.swaps, self.chance) * 12,
            fits_for_partner=len(table.fitting.intersection(partner_holds)) / 2,
            lead_if_out=lead_if_out(seat),
            lead_if_next_out=lead_if_out(self.others[0].seat),
        )
        return Laid(inputs, table, Hand.of(hand), len(hand), value)

    def describe(self, finishes: Sequence[tuple[Opening, Laid, Sequence[Card | None]]]) -> Floats:
        """A row for each discard of each finish. None for a discard means about to draw."""
        following = self.others[0]
        hands: list[tuple[Table, Hand]] = []
        facts: list[tuple[float, ...]] = []
        for _, laid, discards in finishes:
            for card in discards:
                hand, value = (laid.hand.minus(card), self.values[card]) if card else (laid.hand, 0)
                hands.append((laid.table, hand))
                fits, wins = card in laid.table.fitting, card in following.table.swaps
                kind = KIND[card] if card else NO_DISCARD
                facts.append((laid.size - bool(card), laid.value - value, value, fits, wins, kind))
        size, held, thrown, fits_ours, wins_joker, kind_numbers = np.array(facts, np.float32).T
        kinds = kind_numbers.astype(np.intp)
        finish_of_row = np.repeat(np.arange(len(finishes)), [len(each[2]) for each in finishes])

        with_pile = Prospects([(self.table, opening.within_reach) for opening, _, _ in finishes])
        gains = with_pile.gains() @ self.chance[:NATURALS] * 2
        shared = [
            [*self._inputs, *opening.inputs._replace(gain_after_take=gain), *laid.inputs]
            for (opening, laid, _), gain in zip(finishes, gains.tolist(), strict=True)
        ]
        fitting = np.array([tally(laid.table.fitting) for _, laid, _ in finishes])[finish_of_row]
        discard = DiscardInputs(
            feeds_take=np.array([each[0].feeds for each in finishes])[finish_of_row, kinds],
            lets_next_out=following.goes_out_with[kinds],
            wins_next_a_joker=wins_joker,
            fits_ours=fits_ours,
            value=thrown / 2,
            wild=(kinds == TWOS) | (kinds == JOKERS),
            joker=kinds == JOKERS,
            about_to_draw=kinds == NO_DISCARD,
        )
        hand_part = hand_inputs(
            hands, size, held, kinds, fitting, self._round, self.chance, self.others
        )
        parts = [
            np.array(shared, np.float32)[finish_of_row],
            np.array(hand_part, np.float32).T,
            *(other.threats_by_kind[kinds] for other in self.others),
            np.zeros((len(kinds), len(ThreatInputs._fields) * self._empty_seats), np.float32),
            np.array(discard, np.float32).T,
        ]
        return np.concatenate(parts, axis=1)
