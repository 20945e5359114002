"""Turns "these cards, put there" into moves. The engine judges them."""

from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from banakil_desktop.controller.play.additions import extensions, joker_wins, least_disturbing
from banakil_desktop.controller.play.meld_marks import meld_layouts
from banakil_desktop.engine.cards import Card, Cards
from banakil_desktop.engine.melds import extension_fault, is_set, meld_fault, orderings
from banakil_desktop.engine.moves import Discard, Extend, Lay, Move, Swap
from banakil_desktop.engine.position import Phase
from banakil_desktop.engine.refusals import IllegalMove, Refusal
from banakil_desktop.engine.round import Round, reach_fault
from banakil_desktop.engine.rules import WHOLE_SUIT, Rules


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
    CHOOSE_MELD = auto()


class Caution(Enum):
    """Why a legal discard may be a slip."""

    WILD = auto()
    FITS_A_MELD = auto()


Moves = tuple[Move, ...]
Outcome = Moves | Refusal | Objection


def put(
    state: Round, cards: Cards, target: Target, high: bool | None = None, keep_joker: bool = False
) -> Outcome:
    """The legal moves that putting ``cards``, in hand order, on ``target`` means, or why not.

    Where a wild could take either end, ``high`` says which. If it is None the order decides.
    A meld's Joker is won if it can be, unless ``keep_joker`` or the cards would go out.
    """
    if fault := state.phase_fault(Phase.PLAY):
        return fault
    if not cards:
        return Objection.SELECT_CARDS
    if target.zone is Zone.PILE:
        return _judged(state, Discard(cards[0])) if len(cards) == 1 else Objection.ONE_DISCARD
    high = not (len(cards) > 1 and cards[0].is_wild) if high is None else high
    if target.zone is Zone.MELD:
        return _add(state, cards, target.meld, high, keep_joker)
    layouts = meld_layouts(cards, state.rules)
    if layouts:
        as_held = (order for order in (cards, cards[::-1]) if order in layouts)
        return _judged(state, Lay(next(as_held, layouts[-high])))
    return meld_fault(next(orderings(cards), cards), state.rules) or Refusal.NOT_A_MELD


def _judged(state: Round, move: Move) -> Outcome:
    return state.fault(move) or (move,)


def _add(state: Round, cards: Cards, index: int, high: bool, keep_joker: bool) -> Outcome:
    position, rules = state.position, state.rules
    if fault := reach_fault(position.turn, index, position.melds, rules):
        return fault
    laid = position.melds[index].cards
    plain = extensions(index, laid, cards, rules)
    goes_out = plain and len(cards) == len(position.hands[position.turn])
    wins = () if keep_joker or goes_out else joker_wins(index, laid, cards, rules)
    if ways := wins or plain:
        moves = least_disturbing(ways, laid, high).moves
        return moves if all_legal(state, moves) else Refusal.NOT_IN_HAND
    return _why_not_added(laid, cards, rules)


def _why_not_added(laid: Cards, cards: Cards, rules: Rules) -> Refusal | Objection:
    layout = next(orderings(laid + cards), laid + cards)
    fault = extension_fault(laid, layout, rules)
    if fault is Refusal.NOT_A_MELD and len(layout) > WHOLE_SUIT:
        return Refusal.TOO_LONG
    if not fault or fault is Refusal.NOT_A_MELD or is_set(layout) != is_set(laid):
        return Objection.DOES_NOT_FIT
    return fault


def wins_joker(outcome: Outcome) -> bool:
    return isinstance(outcome, tuple) and any(isinstance(move, Swap) for move in outcome)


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


def rearrangements(state: Round, index: int) -> dict[Cards, Moves]:
    """Other layouts that this turn could have given a run, each with the turn's moves for it.

    They come in a cycle that starts after the present layout, so taking the first visits them all.
    """
    cards = state.position.melds[index].cards
    if state.phase_fault(Phase.PLAY) or is_set(cards):
        return {}
    began = state.rewound(turn_start(state))
    moves = state.moves[len(began.history) :]
    laid = iter(range(len(began.position.melds), len(state.position.melds)))
    touched = [next(laid) if isinstance(m, Lay) else getattr(m, "meld", None) for m in moves]
    built = [i for i, m in enumerate(moves) if touched[i] == index and not isinstance(m, Swap)]
    layouts = meld_layouts(cards, state.rules)
    now = layouts.index(cards)
    found: dict[Cards, Moves] = {}
    for wanted in layouts[now + 1 :] + layouts[:now]:
        # Redo the last addition. A wild may have been fixed by an earlier one, so then merge them.
        for first in reversed(built):
            redone = Lay(wanted) if isinstance(moves[first], Lay) else Extend(index, wanted)
            later = (move for i, move in enumerate(moves) if i > first and i not in built)
            attempt = (*moves[:first], redone, *later)
            after = _played(began, attempt)
            if after and after.position.melds[index].cards == wanted:
                found[wanted] = attempt
                break
    return found


def all_legal(state: Round, moves: Moves) -> bool:
    return _played(state, moves) is not None


def ends_round(state: Round, moves: Moves) -> bool:
    after = _played(state, moves)
    return bool(after and after.ending)


def _played(state: Round, moves: Moves) -> Round | None:
    try:
        return reduce(Round.play, moves, state)
    except IllegalMove:
        return None
