"""Puts a move and the facts that speak for it into one sentence."""

from collections.abc import Sequence

from banakil_desktop.ai.analysis.reasons import Reason, Why
from banakil_desktop.engine.moves import Take
from banakil_desktop.engine.round import Event
from banakil_desktop.engine.seats import Seat
from banakil_desktop.ui.words.moves import Mood, move_text
from banakil_desktop.ui.words.text import (
    card_text,
    cards_held,
    cards_text,
    listed,
    number,
    points,
    short_name,
    translate,
)


def advice_text(seats: Sequence[Seat], event: Event, reason: Reason) -> str:
    why = _clause(seats, reason)
    if isinstance(event.move, Take) and reason.count and reason.code is not Why.TAKE_GOES_OUT:
        if reason.count == reason.total:
            more = translate("Advice", "{reason}, and all that comes with it melds too")
        else:
            more = translate("Advice", "{reason}, and {count} of the {total} above it can meld")
        why = more.format(reason=why, count=number(reason.count), total=number(reason.total))
    if reason.holding:
        both = translate("Advice", "{reason}; {holding}")
        why = both.format(reason=why, holding=_clause(seats, reason.holding))
    order = move_text(event, Mood.ADVICE)
    return translate("Advice", "{move}: {reason}.").format(move=order, reason=why)


def holding_back_text(seats: Sequence[Seat], played: Event, reason: Reason) -> str:
    """For a turn whose only fault was a move that the Expert would have left out."""
    order = translate("Advice", "Keep {cards} in hand for now").format(
        cards=cards_text(played.spent)
    )
    why = _clause(seats, reason.holding or Reason(Why.HOLD_OPTIONS))
    return translate("Advice", "{move}: {reason}.").format(move=order, reason=why)


def _clause(seats: Sequence[Seat], reason: Reason) -> str:
    clauses = _for_draws() | _for_takes() | _for_melds() | _for_discards() | _for_holding()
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
        Why.DISCARD_LAST_TURN: translate("Advice", "the stock is empty, so the round ends here"),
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
        Why.HOLD_WILDS: translate("Advice", "keep {each_card} in hand, free to stand for any card"),
        Why.HOLD_OPTIONS: translate("Advice", "melds kept in hand can still be regrouped"),
    }
