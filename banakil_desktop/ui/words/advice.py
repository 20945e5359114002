"""Puts a move and the facts that speak for it into one sentence."""

from collections.abc import Sequence

from banakil_desktop.ai.analysis.reasons import Reason, Why
from banakil_desktop.engine.round import Event
from banakil_desktop.engine.scoring import NO_MELD_POINTS
from banakil_desktop.engine.seats import Seat
from banakil_desktop.ui.words.moves import Mood, move_text
from banakil_desktop.ui.words.text import (
    card_text,
    cards_held,
    cards_text,
    listed,
    loss_text,
    number,
    points,
    short_name,
    translate,
)


def advice_text(seats: Sequence[Seat], event: Event, reason: Reason) -> str:
    return with_reason(seats, move_text(event, Mood.ADVICE), reason)


def with_reason(seats: Sequence[Seat], order: str, reason: Reason) -> str:
    why = _clause(seats, reason)
    if reason.count and reason.code in _for_takes() and reason.code is not Why.TAKE_GOES_OUT:
        if reason.count == reason.total:
            more = translate("Advice", "{reason}, and all that comes with it melds too")
        else:
            more = translate("Advice", "{reason}, and {count} of the {total} above it can meld")
        why = more.format(reason=why, count=number(reason.count), total=number(reason.total))
    if reason.holding:
        both = translate("Advice", "{reason}; {holding}")
        why = both.format(reason=why, holding=_clause(seats, reason.holding))
    return translate("Advice", "{move}: {reason}.").format(move=order, reason=why)


def choice_text(event: Event, behind: float | None) -> str:
    """A line of a menu. The Expert's own choice is not ``behind`` at all."""
    if behind is None:
        line = translate("Advice", "{move} (the Expert’s choice)")
    elif behind:
        line = translate("Advice", "{move} ({loss} points behind)")
    else:
        line = translate("Advice", "{move} (about as good)")
    return line.format(move=move_text(event, Mood.ADVICE), loss=loss_text(behind or 0))


def _clause(seats: Sequence[Seat], reason: Reason) -> str:
    clauses = _for_draws() | _for_takes() | _for_melds() | _for_discards() | _for_holding()
    clauses |= _for_faults()
    if reason.code is Why.DISCARD_FEW_CHANCES and not reason.count:
        return translate("Advice", "no unseen natural card makes a meld of three with it")
    return clauses[reason.code].format(
        card=card_text(reason.card) if reason.card else "",
        cards=cards_text(reason.cards),
        each_card=listed(list(map(card_text, reason.cards))),
        count=number(reason.count),
        so_many_cards=cards_held(reason.count),
        total=number(reason.total),
        name="" if reason.seat is None else short_name(seats[reason.seat]),
        points=points(reason.points),
        penalty=points(NO_MELD_POINTS),
    )


def _for_draws() -> dict[Why, str]:
    return {
        Why.DRAW_FORCED: translate("Advice", "play has stood still too long for another take"),
        Why.DRAW_NO_PILE: translate("Advice", "the pile has nothing that may be taken"),
        Why.DRAW_NOTHING_FITS: translate("Advice", "nothing you could take would meld"),
        Why.DRAW_PILE_TOO_DEEP: translate(
            "Advice", "the {card} would meld, but it brings {so_many_cards} with it"
        ),
        Why.DRAW_BETTER_CHANCES: translate(
            "Advice", "the {card} would meld, but so would {count} of the {total} unseen cards"
        ),
    }


def _for_takes() -> dict[Why, str]:
    return {
        Why.TAKE_GOES_OUT: translate("Advice", "you can then go out in this turn"),
        Why.TAKE_WILD: translate("Advice", "it is wild"),
        Why.TAKE_WINS_JOKER: translate("Advice", "it wins back the Joker from {cards}"),
        Why.TAKE_EXTENDS: translate("Advice", "it goes on {cards}"),
        Why.TAKE_COMPLETES: translate("Advice", "it completes {cards}"),
        Why.TAKE_CONNECTS: translate("Advice", "it may yet meld with {cards}"),
        Why.TAKE_SPARES_STOCK: translate("Advice", "that leaves the stock as it is"),
    }


def _for_melds() -> dict[Why, str]:
    return {
        Why.DAMOON: translate(
            "Advice", "you go out in this turn with a Damoon, for a bonus of {points}"
        ),
        Why.DAMOON_FLAT: translate(
            "Advice", "you go out in this turn with a Damoon, which scores a flat {points}"
        ),
        Why.GO_OUT: translate("Advice", "you go out in this turn, for a bonus of {points}"),
        Why.LAY_OPPONENT_CLOSE: translate(
            "Advice", "{name} holds only {so_many_cards}, and cards left in hand count against you"
        ),
        Why.LAY_STOCK_LOW: translate(
            "Advice", "the round is nearly over, with {count} left in the stock"
        ),
        Why.LAY_FOR_PARTNER: translate("Advice", "your partner, {name}, can then add to it"),
        Why.LAY_OPENS_PARTNER: translate(
            "Advice", "with a meld of your own, you may add to those of {name}"
        ),
        Why.LAY_ESCAPES_PENALTY: translate(
            "Advice", "with no meld you would count {penalty} if another went out"
        ),
        Why.LAY_FIRST_MELD: translate("Advice", "it gives you a meld to add to"),
        Why.EXTEND_MOVES_JOKER: translate("Advice", "the Joker moves to make room"),
        Why.LAY_BANKS_POINTS: translate(
            "Advice", "its value of {points} then counts for you, not against you"
        ),
        Why.EXTEND_SLIDES_TWO: translate("Advice", "the Two slides to make room"),
        Why.EXTEND_BANKS_POINTS: translate(
            "Advice", "a value of {points} then counts for you, not against you"
        ),
        Why.SWAP_WINS_JOKER: translate("Advice", "the Joker comes to your hand"),
    }


def _for_discards() -> dict[Why, str]:
    return {
        Why.LAST_TURN: translate("Advice", "the stock is empty, so the round ends here"),
        Why.DISCARD_ONLY_CHOICE: translate("Advice", "the {cards} may not be thrown back"),
        Why.DISCARD_WILD: translate("Advice", "a wild is dear if it is left in your hand"),
        Why.DISCARD_CAN_BE_SPARED: translate("Advice", "your other cards meld as well without it"),
        Why.DISCARD_BREAKS_MELD: translate(
            "Advice", "the Expert would let it go, though that leaves {count} more unmelded"
        ),
        Why.DISCARD_NOT_FEEDING: translate(
            "Advice", "it is safer than {cards}, which {name} could use next"
        ),
        Why.DISCARD_SPARE_COPY: translate("Advice", "you hold its other copy"),
        Why.DISCARD_SAFE: translate(
            "Advice", "it is in no meld, and {name} has not wanted {each_card}"
        ),
        Why.DISCARD_LOOSE: translate("Advice", "no card in your hand is near it"),
        Why.DISCARD_FEW_CHANCES: translate(
            "Advice", "of the unseen natural cards, only {count} would make a meld of three with it"
        ),
    }


def _for_holding() -> dict[Why, str]:
    return {
        Why.HOLD_FOR_DAMOON: translate("Advice", "hold your melds for a Damoon, worth {points}"),
        Why.HOLD_NOT_GOING_OUT: translate(
            "Advice", "you could go out, but at this score the Expert would wait"
        ),
        Why.HOLD_WILDS: translate("Advice", "keep {each_card} in hand, for a better use"),
        Why.HOLD_OPTIONS: translate("Advice", "melds kept in hand can still be regrouped"),
    }


def _for_faults() -> dict[Why, str]:
    return {
        Why.WAY_OUT: translate("Advice", "you could have gone out in this turn"),
        Why.WAY_OUT_LOSES_MATCH: translate(
            "Advice", "that goes out, but would likely lose the match, so you were right to wait"
        ),
        Why.TOOK_NOTHING_THAT_MELDS: translate("Advice", "nothing that you took could meld"),
        Why.FEWER_UNMELDED: translate(
            "Advice", "it leaves at least {so_many_cards} fewer outside any meld"
        ),
        Why.WINS_A_JOKER: translate("Advice", "that wins a Joker for your hand"),
        Why.KEEPS_DAMOON_OPEN: translate("Advice", "laying gave up a Damoon, worth {points}"),
        Why.KEEPS_WILDS: translate("Advice", "that keeps {each_card} in hand, for a better use"),
        Why.COUNTS_MORE: translate("Advice", "your side’s cards then count {points} more"),
        Why.COUNTS_MORE_IN_TIME: translate(
            "Advice",
            "your side’s cards then count {points} more, and {name} holds only {so_many_cards}",
        ),
        Why.MORE_CHANCES: translate(
            "Advice", "{count} of the unseen cards would then meld, against {total}"
        ),
        Why.FED_A_MELD: translate("Advice", "{name} can put the {card} you threw into {cards}"),
        Why.FED_A_HAND: translate(
            "Advice", "{name} was seen to take {each_card}, and so can meld the {card} you threw"
        ),
        Why.KEEPS_A_COPY: translate("Advice", "you hold two of it, but threw a card held once"),
        Why.THREW_A_NEIGHBOUR: translate(
            "Advice", "it is near none of your cards, but the {card} you threw was near {each_card}"
        ),
        Why.THREW_NEAR_A_TAKE: translate(
            "Advice", "the {card} you threw is near {each_card}, which {name} was seen to take"
        ),
        Why.SHUNNED: translate("Advice", "{name} had already let the {card} go by"),
        Why.NO_PLAIN_REASON: translate(
            "Advice", "the Expert rates this higher, but there is no plain reason to point to"
        ),
    }
