"""Turns "these cards, put there" into moves. The engine judges them."""

from enum import Enum, auto
from typing import NamedTuple

from banakil_desktop.engine.cards import JOKER, Card, Cards, without
from banakil_desktop.engine.melds import extension_fault, meld_fault, orderings, run_start
from banakil_desktop.engine.moves import Discard, Extend, Lay, Move, Swap
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.refusals import Refusal
from banakil_desktop.engine.round import Round, reach_fault
from banakil_desktop.engine.rules import Rules


class Zone(Enum):
    HAND = auto()
    STOCK = auto()
    PILE = auto()
    NEW_MELD = auto()
    MELD = auto()


class Target(NamedTuple):
    zone: Zone
    meld: int = -1


HAND, STOCK, PILE, NEW_MELD = map(Target, (Zone.HAND, Zone.STOCK, Zone.PILE, Zone.NEW_MELD))


class Objection(Enum):
    """Why a gesture is no move at all."""

    NOT_YOUR_TURN = auto()
    SELECT_CARDS = auto()
    ONE_DISCARD = auto()
    DOES_NOT_FIT = auto()


class Caution(Enum):
    """Why a legal discard may be a slip."""

    WILD = auto()
    FITS_A_MELD = auto()


Moves = tuple[Move, ...]
Outcome = Moves | Refusal | Objection


def put(state: Round, cards: Cards, target: Target, high: bool | None = None) -> Outcome:
    """The legal moves that putting ``cards``, in hand order, on ``target`` means, or why not.

    Where a wild could take either end, ``high`` says which. If it is None the order decides.
    """
    if fault := state.phase_fault(Phase.PLAY):
        return fault
    if not cards:
        return Objection.SELECT_CARDS
    if target.zone is Zone.PILE:
        return _judged(state, Discard(cards[0])) if len(cards) == 1 else Objection.ONE_DISCARD
    high = not (len(cards) > 1 and cards[0].is_wild) if high is None else high
    if target.zone is Zone.MELD:
        return _add(state, cards, target.meld, high)
    layouts = meld_layouts(cards, state.rules)
    if layouts:
        return _judged(state, Lay(cards if cards in layouts else layouts[-high]))
    return meld_fault(next(orderings(cards), cards), state.rules) or Refusal.NOT_A_MELD


def meld_layouts(cards: Cards, rules: Rules) -> list[Cards]:
    """The ways in which exactly these cards are a meld, lowest first."""
    return [layout for layout in orderings(cards) if not meld_fault(layout, rules)]


def _judged(state: Round, move: Move) -> Outcome:
    return state.fault(move) or (move,)


def _add(state: Round, cards: Cards, index: int, high: bool) -> Outcome:
    if fault := reach_fault(state.position.turn, index, state.position.melds, state.rules):
        return fault
    for card in cards:
        swap = Swap(index, card)
        if not state.fault(swap):
            rest = without(cards, [card])
            more = _add(state.play(swap), rest, index, high) if rest else ()
            return (swap, *more) if isinstance(more, tuple) else more
    laid = state.position.melds[index].cards
    faults = {
        layout: extension_fault(laid, layout, state.rules) for layout in orderings(laid + cards)
    }
    legal = [layout for layout, fault in faults.items() if not fault]
    if not legal:
        fault = next(iter(faults.values()), None) or meld_fault(laid + cards, state.rules)
        return fault if fault and fault is not Refusal.NOT_A_MELD else Objection.DOES_NOT_FIT
    # A laid Two slides only when it has to.
    still = [each for each in legal if _wild_ranks(laid).items() <= _wild_ranks(each).items()]
    return _judged(state, Extend(index, (still or legal)[-high]))


def _wild_ranks(meld: Cards) -> dict[Card, int]:
    low = run_start(meld).rank
    return {card: low + place for place, card in enumerate(meld) if card.is_wild}


def discard_caution(state: Round, card: Card) -> Caution | None:
    position = state.position
    if len(position.hands[position.turn]) == 1:
        return None
    if card.is_wild:
        return Caution.WILD
    targets = (Target(Zone.MELD, index) for index in range(len(position.melds)))
    fits = any(isinstance(put(state, (card,), target), tuple) for target in targets)
    return Caution.FITS_A_MELD if fits else None


def turn_start(state: Round) -> int:
    """How many of the round's moves came before the turn in progress."""
    start = len(state.history)
    while start and state.history[start - 1].seat == state.position.turn:
        start -= 1
    return start


def with_wild_moved(state: Round, index: int, wild: Card) -> Moves | None:
    """This turn's moves again, with ``wild`` at the other end of a run; None if that can't be."""
    if state.phase_fault(Phase.PLAY):
        return None
    cards = state.position.melds[index].cards
    if cards[0] == wild:
        wanted = (*cards[1:], wild)
    elif cards[-1] == wild:
        wanted = (wild, *cards[:-1])
    else:
        return None
    began = state.rewound(turn_start(state))
    moves = state.moves[len(began.history) :]
    laid = iter(range(len(began.position.melds), len(state.position.melds)))
    touched = [next(laid) if isinstance(m, Lay) else getattr(m, "meld", None) for m in moves]
    built = [i for i, m in enumerate(moves) if touched[i] == index and not isinstance(m, Swap)]
    if not built or Lay(wanted) == Lay(cards):
        return None
    # Redo the last addition. A Joker may have been fixed by an earlier one, so then merge them.
    for first in (built[-1], built[0]) if wild == JOKER else (built[-1],):
        redone = Lay(wanted) if isinstance(moves[first], Lay) else Extend(index, wanted)
        later = (move for i, move in enumerate(moves) if i > first and i not in built)
        attempt = (*moves[:first], redone, *later)
        if all_legal(began, attempt):
            return attempt
    return None


def all_legal(state: Round, moves: Moves) -> bool:
    for move in moves:
        if state.fault(move):
            return False
        state = state.play(move)
    return True
