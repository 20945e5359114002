"""Why a move is refused."""

from enum import StrEnum, auto


class Refusal(StrEnum):
    ROUND_OVER = auto()
    DRAW_FIRST = auto()
    ALREADY_DREW = auto()
    PILE_TOO_SMALL = auto()
    MUST_DRAW_FROM_STOCK = auto()
    JOKER_IN_PILE = auto()
    NOT_IN_HAND = auto()
    TOO_SHORT = auto()
    TOO_LONG = auto()
    TOO_MANY_WILDS = auto()
    NOT_A_MELD = auto()
    NO_SUCH_MELD = auto()
    OPPONENTS_MELD = auto()
    MELD_OWN_FIRST = auto()
    CARD_REMOVED = auto()
    NOTHING_ADDED = auto()
    JOKER_MOVED = auto()
    TWO_MOVES_DOWN = auto()
    NO_JOKER = auto()
    WRONG_SWAP_CARD = auto()
    THROWN_BACK = auto()
    TWO_IN_SET = auto()
    TWO_MOVED = auto()


class IllegalMove(ValueError):
    """A readable move that the rules forbid. ``code`` is a string that says why."""

    def __init__(self, code: Refusal) -> None:
        super().__init__(code)
        self.code = code
