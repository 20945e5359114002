"""Puts the prompt's line, and a question about the match, into words."""

from enum import Enum, auto

from banakil_desktop.characters import is_called_you
from banakil_desktop.controller.play.assistance import Aid
from banakil_desktop.controller.play.gestures import Caution, Objection
from banakil_desktop.controller.play.prompt import HandStepLine, HintLine, LessonLine, Line, Notice
from banakil_desktop.controller.play.snapshot import Snapshot
from banakil_desktop.engine.refusals import Refusal
from banakil_desktop.engine.scoring import Ending
from banakil_desktop.ui.words.grammar import doer_at
from banakil_desktop.ui.words.moves import Mood, last_move, move_text
from banakil_desktop.ui.words.refusals import refusal_text
from banakil_desktop.ui.words.text import listed, short_name, translate


class Tone(Enum):
    QUIET = auto()
    CALL = auto()  # the player is to act
    WARNING = auto()


_TONES = {
    Notice.WAITING: Tone.QUIET,
    Notice.HINT_COMING: Tone.QUIET,
    Notice.PAUSED: Tone.WARNING,
    Notice.HINT_FAILED: Tone.WARNING,
    Notice.GOAL_LOST: Tone.WARNING,
}


def prompt_text(line: Line, table: Snapshot) -> tuple[str, Tone]:
    match line:
        case Notice():
            return _notice_text(line, table), _TONES.get(line, Tone.CALL)
        case LessonLine(event):
            from banakil_desktop.ui.words.keys import key_steps  # not for the first paint

            return f"{move_text(event, Mood.DIRECTIONS)} {key_steps(event)}", Tone.CALL
        case HandStepLine(step, group):
            from banakil_desktop.ui.words.lessons import step_text  # not for the first paint

            return step_text(step, group), Tone.CALL
        case HintLine(event, reason):
            from banakil_desktop.ui.words.advice import advice_text  # not for the first paint

            return advice_text([shot.seat for shot in table.seats], event, reason), Tone.CALL
        case Refusal():
            return refusal_text(line, table.rules), Tone.WARNING
    return _objection_text(line), Tone.WARNING


def ending_text(table: Snapshot) -> str:
    names = [short_name(shot.seat) for shot in table.seats]
    if table.winner is not None:
        # An Arabic verb agrees with the first of its subjects, and "you" comes first.
        side = table.rules.seats_of(table.winner)
        won = sorted(side, key=lambda seat: not is_called_you(table.seats[seat].seat))
        text = translate("Prompt", "{names} won the match!", doer_at(table, won[0]))
        return text.format(names=listed([names[seat] for seat in won]))
    doer = doer_at(table, table.turn)
    if table.ending is Ending.OUT:
        return translate("Prompt", "{name} went out.", doer).format(name=names[table.turn])
    if table.ending is Ending.DAMOON:
        damoon = translate("Prompt", "Damoon! {name} went out in one turn.", doer)
        return damoon.format(name=names[table.turn])
    return translate("Prompt", "The stock has run out.")


def question_text(aid: Aid) -> tuple[str, str]:
    """The warning, and the words on the button that accepts it."""
    if aid is Aid.HINT:
        warning = translate(
            "Advice", "With a hint, this match counts as assisted and has separate statistics."
        )
        return warning, translate("Advice", "Show the hint")
    warning = translate(
        "Undo",
        "If you go back past a draw or a discard, "
        "this match counts as assisted and has separate statistics.",
    )
    return warning, translate("Undo", "Go back")


def _notice_text(notice: Notice, table: Snapshot) -> str:
    match notice:
        case Notice.ROUND_OVER:
            return ending_text(table)
        case Notice.CARD_BARRED:
            return refusal_text(Refusal.THROWN_BACK, table.rules)
        case Notice.WAITING if table.history and table.history[-1].seat == table.turn:
            return last_move(table)
        case Notice.WAITING:
            name = short_name(table.seats[table.turn].seat)
            to_do = translate("Prompt", "{name} to play.", doer_at(table, table.turn)).format(
                name=name
            )
        case Notice.MUST_DRAW:
            to_do = refusal_text(Refusal.MUST_DRAW_FROM_STOCK, table.rules)
        case Notice.DRAW:
            to_do = translate("Prompt", "Your turn: draw from the stock.")
        case Notice.DRAW_OR_TAKE:
            to_do = translate("Prompt", "Your turn: draw from the stock, or take from the pile.")
        case _:
            return _fixed_texts()[notice]
    return f"{last_move(table)} {to_do}".strip()


def _fixed_texts() -> dict[Notice, str]:
    return {
        Notice.PAUSED: translate("Prompt", "The computer is paused. Press P to go on."),
        Notice.FIRST_TURN: translate(
            "Prompt", "You start, with no draw: meld if you wish, then discard a card."
        ),
        Notice.LAST_TURN: translate(
            "Prompt", "That was the last card of the stock: the round ends with this turn."
        ),
        Notice.MELD_OR_DISCARD: translate(
            "Prompt", "Lay or extend melds if you wish, then discard a card."
        ),
        Notice.CARDS_WIN_JOKER: translate(
            "Prompt", "Click the lit meld to win its Joker, or choose “Leave the Joker in” (K)."
        ),
        Notice.CARD_FITS: translate(
            "Prompt", "This card fits a lit meld. Click the meld to add it."
        ),
        Notice.CARDS_FIT: translate("Prompt", "These cards fit a lit meld. Click it to add them."),
        Notice.CARD_FITS_OR_DISCARDS: translate(
            "Prompt", "This card fits a lit meld. Add it there, or discard it."
        ),
        Notice.CARDS_MELD: translate(
            "Prompt", "These cards make a meld. Click “New meld” to lay it."
        ),
        Notice.CARDS_SPLIT: translate(
            "Prompt", "All these cards can go down at once. Click “New meld” to lay them."
        ),
        Notice.CAN_GO_OUT: translate("Prompt", "Your hand is ready: you can go out."),
        Notice.CARD_DISCARDS: translate(
            "Prompt", "Click the pile to discard this card, or select more for a meld."
        ),
        Notice.CARDS_DO_NOT_MELD: translate("Prompt", "These cards make no meld yet."),
        Notice.HINT_COMING: translate("Advice", "The Expert is thinking…"),
        Notice.HINT_FAILED: translate("Advice", "No hint could be worked out. Please ask again."),
        Notice.DRILL_PASSED: translate("Drills", "Well played!"),
        Notice.DRILL_OVER: translate("Drills", "Try again, or go on to the next."),
        Notice.GOAL_MET: translate("Lessons", "Well done! Goal met."),
        Notice.GOAL_LOST: translate(
            "Lessons", "A legal move, but the goal is out of reach in this turn. Undo it, or retry."
        ),
    }


def _objection_text(objection: Objection | Caution) -> str:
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
        Objection.CHOOSE_MELD: translate(
            "Prompt",
            "Which meld? Click a lit one, or choose with the arrows and Enter.",
        ),
        Caution.WILD: translate("Prompt", "That card is wild. To let it go, discard it again."),
        Caution.FITS_A_MELD: translate(
            "Prompt", "That card fits a lit meld. To let it go, discard it again."
        ),
    }[objection]
