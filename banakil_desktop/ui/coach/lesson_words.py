"""What a lesson says: its own text from its file, and how to make the move pointed at."""

import re

from banakil_desktop.controller.coach.lessons import LEARNER, Lesson, learners_count
from banakil_desktop.engine.cards import parse_cards
from banakil_desktop.engine.moves import Draw, Extend, Lay, Move, Swap, Take
from banakil_desktop.engine.round import Round
from banakil_desktop.ui.widgets.controls import local_digits
from banakil_desktop.ui.words.language import is_arabic
from banakil_desktop.ui.words.text import card_text, cards_text, points, translate

_CARDS = re.compile(r"\[(.*?)\]")


def lesson_text(lesson: Lesson, part: str) -> str:
    """Cards are written in square brackets in a lesson's file."""
    pieces = _CARDS.split(lesson.words["ar" if is_arabic() else "en"][part])
    return "".join(
        cards_text(parse_cards(piece)) if place % 2 else local_digits(piece)
        for place, piece in enumerate(pieces)
    )


def afterword(lesson: Lesson, state: Round) -> str:
    """It may quote the learner's count, and their bonus if the round has ended."""
    bonus = state.tally.bonus(LEARNER) if state.tally else 0
    text = lesson_text(lesson, "afterword")
    return text.format(count=points(learners_count(state)), bonus=points(bonus))


def instruction(state: Round, move: Move) -> str:
    event = state.play(move).history[-1]
    match move:
        case Draw():
            return translate("Lessons", "Click the stock to draw a card.")
        case Take():
            text = translate("Lessons", "Click {card} in the pile to take it and all above it.")
            return text.format(card=card_text(event.gained[0]))
        case Lay():
            text = translate("Lessons", "Select {cards}, then click “New meld”.")
        case Extend():
            text = translate("Lessons", "Select {cards}, then click the meld at the arrow’s tip.")
        case Swap():
            text = translate("Lessons", "Select {cards}, then click the meld with the Joker.")
        case _:
            text = translate("Lessons", "Select {cards}, then click the pile to discard it.")
    return text.format(cards=cards_text(event.spent))
