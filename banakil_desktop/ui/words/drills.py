"""What is said about a puzzle, and about a mistake that has come back."""

from datetime import date

from banakil_desktop.controller.coach.attempts import Attempt, MistakeAttempt, Verdict
from banakil_desktop.controller.coach.drill_book import Drill
from banakil_desktop.controller.coach.puzzles import Idea, Puzzle, all_puzzles
from banakil_desktop.controller.coach.reviewed_turn import Fork, main_fault
from banakil_desktop.engine import Draw
from banakil_desktop.engine.position import Phase
from banakil_desktop.storage.drills import Mistake
from banakil_desktop.ui.words.faults import moves_text, played_text
from banakil_desktop.ui.words.text import listed, loss_text, number, translate


def grade_name(grade: int) -> str:
    return (
        translate("Drills", "Warm-up"),
        translate("Drills", "Tricky"),
        translate("Drills", "Tough"),
        translate("Drills", "Masterly"),
    )[grade]


def place_text(drill: Drill) -> str:
    if isinstance(drill, Mistake):
        return translate("Drills", "From your own match")
    place = number(all_puzzles().index(drill) + 1)
    text = translate("Drills", "Puzzle {number}: {grade}")
    return text.format(number=place, grade=grade_name(drill.grade))


def title_text(drill: Drill) -> str:
    if isinstance(drill, Mistake):
        return translate("Drills", "Find a better turn")
    return translate("Drills", "Go out in this turn")


def cost_text(loss: float) -> str:
    return translate("Drills", "Points lost: about {loss}").format(loss=loss_text(loss))


def due_text(mistake: Mistake, today: date) -> str:
    days = (mistake.due - today).days
    if days <= 0:
        return translate("Drills", "Due now")
    if days == 1:
        return translate("Drills", "Returns tomorrow")
    return translate("Drills", "Returns in %Ln day(s)", None, days)


def status_text(attempt: Attempt) -> str:
    is_puzzle = isinstance(attempt.drill, Puzzle)
    match attempt.verdict:
        case Verdict.OPEN if attempt.answer_shown:
            return translate("Drills", "Follow the blue marks.")
        case Verdict.OPEN if is_puzzle:
            return translate("Drills", "Empty your hand.")
        case Verdict.OPEN:
            return translate("Drills", "Play this turn.")
        case Verdict.GRADING:
            return translate("Advice", "The Expert is thinking…")
        case Verdict.UNGRADED:
            return translate("Drills", "The turn could not be graded. Please try again.")
        case Verdict.PASSED:
            return translate("Drills", "Solved!")
        case Verdict.FOLLOWED:
            return translate("Drills", "That is the way.")
        case Verdict.FAILED if is_puzzle:
            return translate("Drills", "Not out this time.")
    return translate("Drills", "There is a better turn.")


def paragraphs(attempt: Attempt) -> list[str]:
    if isinstance(attempt, MistakeAttempt):
        return _about_mistake(attempt)
    assert isinstance(attempt.drill, Puzzle)
    return _about_puzzle(attempt, attempt.drill)


def _about_puzzle(attempt: Attempt, puzzle: Puzzle) -> list[str]:
    if attempt.verdict is Verdict.PASSED:
        solved = sum(each.id in attempt.book.drills.solved for each in all_puzzles())
        return [translate("Drills", "You went out."), *_ideas_text(puzzle), tally_text(solved)]
    if attempt.verdict is Verdict.FOLLOWED:
        again = translate("Drills", "Try it again without the marks, and it counts as solved.")
        return [*_ideas_text(puzzle), again]
    if attempt.moves == (Draw(),):
        return [translate("Drills", "The stock is a gamble. The sure way out is in the pile.")]
    if attempt.verdict is Verdict.FAILED:
        return [translate("Drills", "Cards are left in your hand, but there is a way out.")]
    task = [translate("Drills", "You have drawn. Lay every card, or all but one to discard.")]
    if puzzle.start.position.phase is Phase.DRAW:
        task = [translate("Drills", "Take from the pile. Then lay every card, or all but one.")]
    if not (attempt.clue_shown or attempt.answer_shown):
        return [*task, translate("Drills", "Undo is free, and Hint gives a clue.")]
    plain = translate("Drills", "No trick is needed: see where each card can go.")
    return [*task, *(_ideas_text(puzzle) or [plain])]


def tally_text(solved: int) -> str:
    text = translate("Drills", "Solved: {done} of {count}")
    return text.format(done=number(solved), count=number(len(all_puzzles())))


def _ideas_text(puzzle: Puzzle) -> list[str]:
    names = {
        Idea.JOKER: translate("Drills", "winning a Joker back"),
        Idea.WILD: translate("Drills", "moving a wild on the table"),
        Idea.PILE: translate("Drills", "digging into the pile"),
        Idea.PARTNER: translate("Drills", "using your partner’s melds"),
        Idea.RESTRAINT: translate("Drills", "resisting the most obvious play"),
    }
    ideas = listed([names[idea] for idea in puzzle.needs])
    return [translate("Drills", "The key: {ideas}.").format(ideas=ideas)] if ideas else []


def _about_mistake(attempt: MistakeAttempt) -> list[str]:
    mistake, graded = attempt.drill, attempt.graded
    played = moves_text(mistake.moment.round, mistake.played)
    then = "\n".join((translate("Drills", "In the match:"), played, cost_text(mistake.loss)))
    if graded is None:
        task = translate("Drills", "You have been here before, and could have done better.")
        if attempt.clue_shown or attempt.answer_shown:
            return [task, then]
        return [task, translate("Drills", "Undo is free, and Hint gives a clue.")]
    if graded.loss:
        fork = Fork.of(mistake.moment, graded, graded.faults[main_fault(graded)])
        found = [f"{played_text(fork)}\n{cost_text(graded.loss)}"]
    else:
        found = [translate("Drills", "The Expert finds nothing clearly better."), then]
    if attempt.moves == (Draw(),):
        found.append(translate("Drills", "Only the choice to draw is judged, not the card."))
    waiting = attempt.book.drills.mistake(mistake.id)
    done = translate("Drills", "Learnt: it will not return.")
    return [*found, due_text(waiting, attempt.book.today()) if waiting else done]
