"""Follows each card round the table by an id, so the copy dragged is the one that moves."""

from collections.abc import Iterable
from itertools import count, islice
from typing import NamedTuple, cast

from banakil_desktop.engine.cards import Cards
from banakil_desktop.engine.melds import swapped
from banakil_desktop.engine.moves import Discard, Draw, Extend, Lay, Swap, Take
from banakil_desktop.engine.position import Position
from banakil_desktop.engine.round import Event
from banakil_desktop.engine.rules import Rules

Ids = tuple[int, ...]


class Places(NamedTuple):
    """A position in ids. An id is a card's place in the round's start, so it survives a restart."""

    faces: Cards
    hands: tuple[Ids, ...]
    stock: Ids
    pile: Ids
    melds: tuple[Ids, ...]

    @classmethod
    def at_start(cls, start: Position) -> "Places":
        numbers = count()

        def ids(cards: Cards) -> Ids:
            return tuple(islice(numbers, len(cards)))

        hands, stock, pile = tuple(map(ids, start.hands)), ids(start.stock), ids(start.pile)
        return cls(start.all_cards(), hands, stock, pile, tuple(ids(m.cards) for m in start.melds))

    def faces_of(self, ids: Iterable[int]) -> Cards:
        return tuple(self.faces[card] for card in ids)

    def find(self, faces: Cards, among: Iterable[int]) -> Ids:
        """An id for each face: the first unused one in ``among`` that has it."""
        pool = list(among)
        return tuple(pool.pop(self.faces_of(pool).index(face)) for face in faces)

    def after(self, event: Event, rules: Rules, picks: Ids = ()) -> "Places":
        """Where the cards are after a move. Of two copies, one in ``picks`` is the one played."""
        faces, hands, stock, pile, melds = self
        hand = hands[event.seat]
        spent = self.find(event.spent, sorted(hand, key=lambda card: card not in picks))
        gained: Ids = ()
        match event.move:
            case Draw():
                gained, stock = stock[:1], stock[1:]
            case Take(count=taken):
                gained, pile = pile[-taken:], pile[:-taken]
            case Discard():
                pile += spent
            case Lay():
                melds += (spent,)
            case Extend(meld=index, cards=cards):
                melds = _replaced(melds, index, self.find(cards, melds[index] + spent))
            case Swap(meld=index, card=winner):
                gained = self.find(event.gained, melds[index])
                stands = cast(Cards, swapped(self.faces_of(melds[index]), winner, rules))
                melds = _replaced(melds, index, self.find(stands, melds[index] + spent))
        hand = tuple(card for card in hand if card not in spent) + gained
        return Places(faces, _replaced(hands, event.seat, hand), stock, pile, melds)


def _replaced(rows: tuple[Ids, ...], index: int, row: Ids) -> tuple[Ids, ...]:
    return (*rows[:index], row, *rows[index + 1 :])
