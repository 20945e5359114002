"""Sentences about the play: what was just done, and what to do now."""

from itertools import takewhile

from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.gestures import (
    NEW_MELD,
    PILE,
    Caution,
    Objection,
    Target,
    Zone,
)
from banakil_desktop.engine import Match
from banakil_desktop.engine.moves import Discard, Draw, Extend, Lay, Swap, Take
from banakil_desktop.engine.refusals import Refusal
from banakil_desktop.engine.round import Event
from banakil_desktop.engine.rules import Rules
from banakil_desktop.engine.scoring import Ending
from banakil_desktop.ui.table.decor import Tone, last_cards
from banakil_desktop.ui.words.refusals import refusal_text
from banakil_desktop.ui.words.text import cards_text, isolate, listed, side_name, translate

_MOST_CARDS_NAMED = 6


def deed(event: Event, *, in_full: bool = False) -> str:
    """What a move did, without who made it."""
    match event.move:
        case Draw():
            return translate("Moves", "drew from the stock")
        case Take(count=count) if count > _MOST_CARDS_NAMED and not in_full:
            return translate("Moves", "took %Ln card(s) from the pile", None, count)
        case Take():
            text = translate("Moves", "took {cards} from the pile")
        case Lay():
            text = translate("Moves", "laid {cards}")
        case Extend():
            text = translate("Moves", "added {cards} to a meld")
        case Swap():
            text = translate("Moves", "swapped {cards} for a Joker")
        case _:
            text = translate("Moves", "discarded {cards}")
    return text.format(cards=cards_text(event.spent or event.gained))


def last_move(match: Match) -> str:
    """The latest move with its player, and their call if few cards are left."""
    if not match.round.history:
        return ""
    event = match.round.history[-1]
    name = isolate(match.seats[event.seat].name)
    # A take is what the next player most needs to know, so it is told again with the discard.
    turn = takewhile(lambda each: each.seat == event.seat, reversed(match.round.history))
    takes = [each for each in turn if isinstance(each.move, Take)]
    deeds = [*takes, event] if isinstance(event.move, Discard) else [event]
    words = listed(list(map(deed, deeds)))
    told = translate("Moves", "{name}: {deed}.").format(name=name, deed=words)
    left = len(match.position.hands[event.seat])
    return f"{told} {last_cards(left)}" if left in (1, 2) and event.spent else told


def ending_text(match: Match) -> str:
    if match.winner is not None:
        winners = side_name(match.seats, match.rules, match.winner)
        return translate("Prompt", "The match goes to {names}.").format(names=winners)
    return {
        Ending.OUT: translate("Prompt", "{name} went out."),
        Ending.DAMOON: translate("Prompt", "Damoon! {name} went out in one turn."),
    }.get(
        match.round.ending or Ending.STOCK_OUT, translate("Prompt", "The stock has run out.")
    ).format(name=isolate(match.seats[match.position.turn].name))


def prompt(
    game: Game, selected: int, targets: list[Target], joker_choice: bool
) -> tuple[str, Tone]:
    """``targets`` are the legal ones for the ``selected`` number of cards."""
    match = game.match
    if match.round.ending:
        return ending_text(match), Tone.CALL
    if not game.my_turn:
        name = isolate(match.seats[match.position.turn].name)
        waiting = translate("Prompt", "{name} to play.").format(name=name)
        history = match.round.history
        moving = history and history[-1].seat == match.position.turn
        return last_move(match) if moving else f"{last_move(match)} {waiting}".strip(), Tone.QUIET
    if not match.round.fault(Draw()):
        return f"{last_move(match)} {_draw_prompt(match)}".strip(), Tone.CALL
    if joker_choice:
        return translate(
            "Prompt", "Click the lit meld to win its Joker, or choose “Leave the Joker in” (K)."
        ), Tone.CALL
    return _play_prompt(match, selected, targets), Tone.CALL


def _draw_prompt(match: Match) -> str:
    fault = match.round.fault(Take(1))
    if fault is Refusal.MUST_DRAW_FROM_STOCK:
        return refusal_text(fault, match.rules)
    if fault:
        return translate("Prompt", "Your turn: draw from the stock.")
    return translate("Prompt", "Your turn: draw from the stock, or take from the pile.")


def _play_prompt(match: Match, selected: int, targets: list[Target]) -> str:
    if any(target.zone is Zone.MELD for target in targets):
        if PILE in targets:
            return translate("Prompt", "This card fits a lit meld. Add it there, or discard it.")
        if selected == 1:
            return translate("Prompt", "This card fits a lit meld. Click the meld to add it.")
        return translate("Prompt", "These cards fit a lit meld. Click it to add them.")
    if NEW_MELD in targets:
        return translate("Prompt", "These cards make a meld. Click your area to lay it.")
    if selected == 1 and PILE not in targets:
        return refusal_text(Refusal.THROWN_BACK, match.rules)
    if selected == 1:
        return translate(
            "Prompt", "Click the pile to discard this card, or select more for a meld."
        )
    if selected:
        return translate("Prompt", "These cards make no meld yet.")
    if not match.position.stock:
        return translate(
            "Prompt", "That was the last card of the stock: the round ends with this turn."
        )
    if not match.round.history:
        return translate(
            "Prompt", "You start, with no draw: meld if you wish, then discard a card."
        )
    return translate("Prompt", "Lay or extend melds if you wish, then discard a card.")


def objection_text(reason: Refusal | Objection | Caution, rules: Rules) -> str:
    if isinstance(reason, Refusal):
        return refusal_text(reason, rules)
    return {
        Objection.NOT_YOUR_TURN: translate(
            "Prompt", "It is not your turn yet. You can arrange your hand meanwhile."
        ),
        Objection.SELECT_CARDS: translate("Prompt", "First select the cards in your hand."),
        Objection.ONE_DISCARD: translate("Prompt", "Discard just one card."),
        Objection.DOES_NOT_FIT: translate(
            "Prompt",
            "That does not fit: a run takes the next cards of its suit, and a set a missing suit.",
        ),
        Caution.WILD: translate("Prompt", "That card is wild. To let it go, discard it again."),
        Caution.FITS_A_MELD: translate(
            "Prompt", "That card fits a lit meld. To let it go, discard it again."
        ),
    }[reason]
