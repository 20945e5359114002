"""What a lesson says: its own text from its file, and the names at its table."""

import re

from banakil_desktop.controller.coach.lessons import LEARNER, Lesson, learners_count
from banakil_desktop.controller.play.tidying import HandStep
from banakil_desktop.engine.cards import Cards, parse_cards
from banakil_desktop.engine.round import Round
from banakil_desktop.ui.words.grammar import addressed_as
from banakil_desktop.ui.words.language import is_arabic
from banakil_desktop.ui.words.text import cards_text, local_digits, points, translate

_CARDS = re.compile(r"\[(.*?)\]")


def lesson_text(lesson: Lesson, part: str) -> str:
    """Cards are written in square brackets in a lesson's file."""
    words = lesson.words["ar" if is_arabic() else "en"]
    if is_arabic() and addressed_as() == "female":
        words = {**words, **lesson.words.get("ar, to a woman", {})}
    pieces = _CARDS.split(words[part])
    return "".join(
        cards_text(parse_cards(piece)) if place % 2 else local_digits(piece)
        for place, piece in enumerate(pieces)
    )


def afterword(lesson: Lesson, state: Round) -> str:
    """It may quote the learner's count, and their bonus if the round has ended."""
    bonus = state.tally.bonus(LEARNER) if state.tally else 0
    text = lesson_text(lesson, "afterword")
    return text.format(count=points(learners_count(state)), bonus=points(bonus))


def step_text(step: HandStep, group: Cards) -> str:
    """How to give a command, with the mouse or by its key."""
    text = {
        HandStep.SORT: translate("Lessons", "Click “Sort”, or press S."),
        HandStep.ARRANGE: translate("Lessons", "Click “Arrange”, or press A."),
        HandStep.GROUP: translate(
            "Lessons", "Select {cards}. Then press G, or drag them past the end of your hand."
        ),
        HandStep.LAY_ALL: translate("Lessons", "Click “Lay all”, or press Shift+M."),
    }[step]
    return text.format(cards=cards_text(group))
