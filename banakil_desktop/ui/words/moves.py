"""Puts a move into words: as something done, as advice, or as directions for the mouse."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.engine.cards import JOKER, Card, Cards
from banakil_desktop.engine.moves import Discard, Draw, Extend, Lay, Swap, Take
from banakil_desktop.engine.round import Event
from banakil_desktop.engine.rules import CALLED_HAND_SIZES
from banakil_desktop.ui.words.grammar import Doer, doer_at, you
from banakil_desktop.ui.words.text import (
    card_text,
    cards_text,
    last_cards,
    left_to_right,
    listed,
    short_name,
    translate,
)

_MOST_CARDS_NAMED = 6
_LONGEST_MELD_NAMED = 4


class Mood(Enum):
    DONE = auto()  # "laid 5♥ 6♥ 7♥", without who did it
    ADVICE = auto()  # "Lay 5♥ 6♥ 7♥"
    DIRECTIONS = auto()  # "Select 5♥ 6♥ 7♥, then click …"


def move_text(event: Event, mood: Mood, doer: Doer | None = None, *, in_full: bool = False) -> str:
    """A long take that is done is counted, unless it is wanted ``in_full``.

    The reader did it, unless there is a ``doer``.
    """
    doer = you() if doer is None else doer
    if mood is Mood.DONE and not in_full and len(event.gained) > _MOST_CARDS_NAMED:
        return translate("Moves", "took %Ln card(s) from the pile", doer, len(event.gained))
    return _patterns(event, doer)[mood].format(
        cards=cards_text(event.spent or event.gained),
        card=card_text(event.gained[0]) if event.gained else "",
    )


def logged_move(event: Event, touched: Cards, doer: Doer) -> str:
    """What was done, in full, and to which meld."""
    if not touched:
        return move_text(event, Mood.DONE, doer, in_full=True)
    if isinstance(event.move, Swap):
        pattern = translate("Moves", "swapped {cards} for the Joker in {meld}", doer)
    else:
        pattern = translate("Moves", "added {cards} to {meld}", doer)
    meld = cards_text(touched)
    if len(touched) > _LONGEST_MELD_NAMED:
        meld = left_to_right(f"{cards_text(touched[:2])} … {cards_text(touched[-2:])}")
    return pattern.format(cards=cards_text(event.spent), meld=meld)


def last_move(table: Snapshot) -> str:
    """The latest move with its player, and their call if few cards are left."""
    if not table.history:
        return ""
    event = table.history[-1]
    mover, doer = table.seats[event.seat], doer_at(table, event.seat)
    # A take is what the next player most needs to know, so it is told again with the discard.
    turn = takewhile(lambda each: each.seat == event.seat, reversed(table.history))
    takes = [each for each in turn if isinstance(each.move, Take)]
    deeds = [*takes, event] if isinstance(event.move, Discard) else [event]
    words = listed([move_text(each, Mood.DONE, doer) for each in deeds])
    told = translate("Moves", "{name} {deed}.", doer).format(
        name=short_name(mover.seat), deed=words
    )
    return f"{told} {last_call(table)}".rstrip()


def last_call(table: Snapshot) -> str:
    """What the last player to move says, if it left them few cards."""
    event = table.history[-1]
    left = len(table.seats[event.seat].cards)
    return last_cards(left) if event.spent and left in CALLED_HAND_SIZES else ""


def _patterns(event: Event, doer: Doer) -> dict[Mood, str]:
    match event.move:
        case Draw():
            done = translate("Moves", "drew from the stock", doer)
            advice = translate("Advice", "Draw from the stock")
            how = translate("Lessons", "Click the stock to draw a card.")
        case Take(count=count):
            done = translate("Moves", "took {cards} from the pile", doer)
            if count == 1:
                advice = translate("Advice", "Take the {card}")
            else:
                advice = translate("Advice", "Take down to the {card}")
            how = translate("Lessons", "Click {card} in the pile to take it and all above it.")
        case Lay():
            done = translate("Moves", "laid {cards}", doer)
            advice = translate("Advice", "Lay {cards}")
            how = translate("Lessons", "Select {cards}, then click “New meld”.")
        case Extend():
            done = translate("Moves", "added {cards} to a meld", doer)
            advice = translate("Advice", "Add {cards} to the meld")
            how = translate("Lessons", "Select {cards}, then click the meld at the arrow’s tip.")
        case Swap():
            done = translate("Moves", "swapped {cards} for a Joker", doer)
            advice = translate("Advice", "Swap in the {cards}")
            how = translate("Lessons", "Select {cards}, then click the meld with the Joker.")
        case _:
            done = translate("Moves", "discarded {cards}", doer)
            advice = translate("Advice", "Discard the {cards}")
            how = translate("Lessons", "Select {cards}, then click the pile to discard it.")
    return {Mood.DONE: done, Mood.ADVICE: advice, Mood.DIRECTIONS: how}


class TurnPart(NamedTuple):
    caption: str
    cards: tuple[Card | None, ...]  # None is a back


def turn_parts(turn: Sequence[Event], doer: Doer) -> list[TurnPart]:
    """Every meld laid is a part of its own. Cards added to melds are gathered into one."""
    added = tuple(card for event in turn if isinstance(event.move, Extend) for card in event.spent)
    found = []
    for event in turn:
        match event.move:
            case Draw():
                found.append(TurnPart(translate("Turn", "Drew", doer), (None,)))
            case Take():
                found.append(TurnPart(translate("Turn", "Took", doer), event.gained))
            case Lay():
                found.append(TurnPart(translate("Turn", "Laid", doer), event.spent))
            case Swap():
                found.append(TurnPart(translate("Turn", "Swapped", doer), (*event.spent, JOKER)))
            case Extend() if added:
                found.append(TurnPart(translate("Turn", "Added", doer), added))
                added = ()
            case Discard():
                found.append(TurnPart(translate("Turn", "Threw", doer), event.spent))
    return found
