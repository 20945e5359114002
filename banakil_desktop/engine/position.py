"""Where every card is."""

from enum import StrEnum, auto
from typing import Any, NamedTuple

from banakil_desktop.engine.cards import Cards, format_cards
from banakil_desktop.engine.melds import Meld


class Phase(StrEnum):
    DRAW = auto()
    PLAY = auto()
    OVER = auto()


class Position(NamedTuple):
    """The stock's top card is first and the pile's is last."""

    hands: tuple[Cards, ...]
    stock: Cards
    pile: Cards
    melds: tuple[Meld, ...]
    turn: int
    phase: Phase

    def all_cards(self) -> Cards:
        """Every card, in a fixed order: hands, stock, pile, melds."""
        places = (*self.hands, self.stock, self.pile, *(meld.cards for meld in self.melds))
        return tuple(card for place in places for card in place)

    def to_dict(self) -> dict[str, Any]:
        return {
            "hands": [format_cards(hand) for hand in self.hands],
            "stock": format_cards(self.stock),
            "pile": format_cards(self.pile),
            "melds": [{"owner": owner, "cards": format_cards(each)} for owner, each in self.melds],
            "turn": self.turn,
            "phase": self.phase.value,
        }
