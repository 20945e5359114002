"""Turns a refusal code into a sentence that says what would be allowed."""

from banakil_desktop.engine.refusals import Refusal
from banakil_desktop.engine.rules import Rules
from banakil_desktop.ui.words.text import number, translate


def refusal_text(code: Refusal, rules: Rules) -> str:
    if code is Refusal.TOO_LONG:
        return translate(
            "Refusals", "That meld is full: the limit is {run} cards for a run and four for a set."
        ).format(run=number(rules.max_run))
    if code is Refusal.TOO_MANY_WILDS:
        if rules.wilds == "one":
            return translate("Refusals", "A meld may hold only one wild: a Two or a Joker.")
        return translate(
            "Refusals", "A meld may hold one Two and one Joker, with at least two natural cards."
        )
    return {
        Refusal.ROUND_OVER: translate("Refusals", "This round is over."),
        Refusal.DRAW_FIRST: translate(
            "Refusals", "First draw from the stock or take from the pile."
        ),
        Refusal.ALREADY_DREW: translate(
            "Refusals", "No more cards this turn. Meld if you wish, then discard one."
        ),
        Refusal.PILE_TOO_SMALL: translate(
            "Refusals", "The pile has no such card to take. Draw from the stock."
        ),
        Refusal.MUST_DRAW_FROM_STOCK: translate(
            "Refusals", "Play has stood still for too long, so you must draw from the stock."
        ),
        Refusal.JOKER_IN_PILE: translate(
            "Refusals", "A Joker seals the pile. Take only cards above it, or draw from the stock."
        ),
        Refusal.NOT_IN_HAND: translate("Refusals", "You can play only cards in your hand."),
        Refusal.TOO_SHORT: translate("Refusals", "A meld needs at least three cards."),
        Refusal.NOT_A_MELD: translate(
            "Refusals",
            "A meld is a run in one suit between 3 and Ace, or Threes or Aces of different suits.",
        ),
        Refusal.NO_SUCH_MELD: translate("Refusals", "Choose a meld that is on the table."),
        Refusal.OPPONENTS_MELD: translate(
            "Refusals", "That is an opponent’s meld. You can add only to your own side’s."
        ),
        Refusal.MELD_OWN_FIRST: translate(
            "Refusals", "Lay a meld of your own before you add to your partner’s."
        ),
        Refusal.CARD_REMOVED: translate(
            "Refusals", "Laid cards stay in their meld. You can only add to it."
        ),
        Refusal.NOTHING_ADDED: translate("Refusals", "Add at least one card from your hand."),
        Refusal.JOKER_MOVED: translate(
            "Refusals", "A Joker keeps its place. Swap in the card it stands for to free it."
        ),
        Refusal.TWO_MOVES_DOWN: translate(
            "Refusals", "In these rules a Two slides only down, unless the run starts at the 3."
        ),
        Refusal.NO_JOKER: translate("Refusals", "Only a Joker can be won back from a meld."),
        Refusal.WRONG_SWAP_CARD: translate(
            "Refusals", "Only the card that the Joker stands for can take its place."
        ),
    }[code]
