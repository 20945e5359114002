"""The lesson on holding a whole hand. Its steps are commands, so it needs no search."""

from banakil_desktop.controller.coach.lesson_progress import LessonProgress
from banakil_desktop.controller.coach.lessons import LEARNER, Lesson
from banakil_desktop.controller.play.arrange import arranged
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.gestures import HAND, Moves
from banakil_desktop.controller.play.marked_move import MarkedMove, mark_laid
from banakil_desktop.controller.play.meld_marks import is_meld
from banakil_desktop.controller.play.places import Ids
from banakil_desktop.controller.play.prompt import HandStepLine, Line
from banakil_desktop.controller.play.tidying import HandStep, Tidying
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.engine.cards import Cards, without
from banakil_desktop.engine.moves import Discard, Draw, Lay
from banakil_desktop.engine.position import Phase

_SEVERAL = 2


class HandLessonProgress(LessonProgress):
    """Sort, Arrange and a group, in any order; several melds at once; and then a discard."""

    def __init__(self, lesson: Lesson, game: Game, preferences: Preferences) -> None:
        self._to_do = [HandStep.SORT, HandStep.ARRANGE, HandStep.GROUP]
        self._moves_before: Moves = ()
        self._together: Moves = ()  # the turn, up to the melds that went down at once
        game.changed.connect(self._watch)  # before the base class asks whether it is done
        game.tidied.connect(self._note_tidying)
        super().__init__(lesson, game, preferences)

    @property
    def step(self) -> HandStep | None:
        if not self.route:
            return None
        if self._to_do:
            return self._to_do[0]
        if self._laid_together or self.round.position.phase is Phase.DRAW:
            return None
        return HandStep.LAY_ALL if len(self._game.marked_melds()) >= _SEVERAL else HandStep.ARRANGE

    @property
    def route(self) -> Moves | None:
        state, position = self.round, self.round.position
        if state.ending or any(isinstance(move, Discard) for move in state.moves):
            return () if self._laid_together and not self._to_do else None
        if HandStep.GROUP in self._to_do and not self._group:
            return None
        if position.phase is Phase.DRAW:
            return (Draw(),)
        if self._laid_together:
            discards = (self.lesson.solution[-1], *map(Discard, position.hands[LEARNER]))
            return (next(move for move in discards if not state.fault(move)),)
        melds = self._melds_held()
        return tuple(map(Lay, melds)) if len(melds) >= _SEVERAL else None

    @property
    def marked(self) -> MarkedMove | None:
        state = self._game.state
        match self.step:
            case None:
                return super().marked
            case HandStep.GROUP:
                return mark_laid(state, self.lesson.group, None)._replace(target=HAND)
            case HandStep.LAY_ALL:
                cards = sum(self._game.marked_melds(), ())
                return mark_laid(state, state.places.faces_of(cards), None)
        return None

    def line(self, selected: Ids) -> Line | None:
        step = self.step
        if step is None:
            return super().line(selected)
        if selected and step is HandStep.LAY_ALL:  # the main button is then for the selection
            return None
        return HandStepLine(step, self.lesson.group)

    def take_step(self) -> None:
        tidying = Tidying(self._game)
        match self.step:
            case HandStep.SORT:
                tidying.sort()
            case HandStep.ARRANGE:
                tidying.arrange()
            case HandStep.GROUP:
                tidying.group(self._group)
            case HandStep.LAY_ALL:
                self._game.lay_marked()

    @property
    def _group(self) -> Ids:
        """The cards to be set apart, or none if one has left the hand."""
        places, wanted = self._game.state.places, self.lesson.group
        is_held = without(self.round.position.hands[LEARNER], wanted) is not None
        return places.find(wanted, places.hands[LEARNER]) if is_held else ()

    @property
    def _laid_together(self) -> bool:
        return bool(self._together) and self.round.moves[: len(self._together)] == self._together

    def _melds_held(self) -> list[Cards]:
        game, places = self._game, self._game.state.places
        groups = game.marked_melds()
        if len(groups) < _SEVERAL:
            groups = arranged(game.match.view(LEARNER), places, game.order)
        return [cards for cards in map(places.faces_of, groups) if is_meld(cards, game.match.rules)]

    def _watch(self) -> None:
        before, self._moves_before = self._moves_before, self.round.moves
        if sum(isinstance(move, Lay) for move in self.round.moves[len(before) :]) >= _SEVERAL:
            self._together = self.round.moves
        if set(self._group) in map(set, self._game.state.groups(LEARNER)):
            self._note_tidying(HandStep.GROUP)

    def _note_tidying(self, step: HandStep) -> None:
        if step in self._to_do:
            self._to_do.remove(step)
            self.changed.emit()
