"""Which match is at the table: starting, resuming and leaving a match, practice or exercise."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from banakil_desktop.characters import REGULARS, own_seat
from banakil_desktop.controller.coach.guide import Guide
from banakil_desktop.controller.play.assistance import Assistance
from banakil_desktop.controller.play.computer_turns import ComputerTurns
from banakil_desktop.controller.play.discard_guard import DiscardGuard
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.prompt import Prompt
from banakil_desktop.controller.play.viewer import Viewer
from banakil_desktop.controller.services.preferences import Preferences
from banakil_desktop.controller.services.saver import Saver
from banakil_desktop.engine import Match
from banakil_desktop.engine.rules import Rules
from banakil_desktop.storage.files import SUFFIX
from banakil_desktop.storage.library import Loaded
from banakil_desktop.storage.marks import UNMARKED, KnownDeal, Marks
from banakil_desktop.storage.recovery import FILE_PROBLEMS
from banakil_desktop.storage.saved_match import Origin, SavedMatch

if TYPE_CHECKING:
    from banakil_desktop.controller.coach.attempts import Attempt
    from banakil_desktop.controller.coach.drill_book import Drill, DrillBook
    from banakil_desktop.controller.coach.lesson_progress import LessonProgress
    from banakil_desktop.controller.coach.lessons import Lesson
    from banakil_desktop.controller.coach.luck import LuckMeter
    from banakil_desktop.controller.services.thinker import Thinker


class MatchInPlay(NamedTuple):
    """The parts that come and go with the match at the table."""

    game: Game
    viewer: Viewer
    guide: Guide
    prompt: Prompt
    turns: ComputerTurns


class Session(QObject):
    """A second gesture within ``double_click_ms`` confirms nothing."""

    opened = Signal(object, bool)  # a MatchInPlay, and whether it has just been dealt
    left = Signal()  # the table is empty
    renamed = Signal()
    guide_changed = Signal()
    resumable_changed = Signal(bool)
    asked = Signal(object)  # a Question
    open_failed = Signal(str, object)  # a file's name, and one of FILE_PROBLEMS
    resigned_opened = Signal(object)  # a Match, which never comes back to the table
    recovered = Signal(object)  # a Recovery: the match was damaged, and has been opened in part
    drills_recovered = Signal(object)  # a Recovery

    def __init__(
        self,
        preferences: Preferences,
        saver: Saver,
        double_click_ms: int,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.current: MatchInPlay | None = None
        self._thinker: Thinker | None = None
        self._luck: LuckMeter | None = None
        self._preferences, self._saver, self._double_click_ms = preferences, saver, double_click_ms
        self._unfinished = self._deleted = ""  # ids
        self._interrupted = False  # whether exercises took a match off the table

    @property
    def game(self) -> Game | None:
        return self.current.game if self.current else None

    @property
    def lesson(self) -> "LessonProgress | None":
        return self.current.guide.lesson if self.current else None

    @property
    def attempt(self) -> "Attempt | None":
        return self.current.guide.attempt if self.current else None

    @property
    def in_exercise(self) -> bool:
        """Whether a lesson or a drill is at the table. Neither is saved or counted."""
        return bool(self.lesson or self.attempt)

    @property
    def thinker(self) -> "Thinker":
        from banakil_desktop.controller.services.thinker import Thinker  # not for the first paint

        self._thinker = self._thinker or Thinker(self)
        return self._thinker

    @property
    def luck(self) -> "LuckMeter":
        from banakil_desktop.controller.coach.luck import LuckMeter  # not for most first paints

        self._luck = self._luck or LuckMeter(self._saver.library.folder, self)
        return self._luck

    @cached_property
    def drill_book(self) -> "DrillBook":
        from banakil_desktop.controller.coach.drill_book import DrillBook

        book = DrillBook(self._saver, self)
        book.recovered.connect(self.drills_recovered)
        return book

    @property
    def resumable(self) -> bool:
        """Whether the match last played can go on."""
        return self._last_match == self._unfinished and self._unfinished not in ("", self._deleted)

    # Matches

    def start(self, match: Match, marks: Marks = UNMARKED, after: datetime | None = None) -> None:
        """It is dated later than ``after``, even if the clock has been put back since then."""
        saved = SavedMatch.new(match, marks=marks)
        if after and saved.created <= after:
            saved = replace(saved, created=after + timedelta(seconds=1))
        self._play_new(saved, dealt=True)

    def start_free_play(self, match: Match, deal_was_typed: bool) -> None:
        self.start(match, Marks(known_deal=KnownDeal.TYPED) if deal_was_typed else UNMARKED)

    def resign(self, match_id: str) -> None:
        """Give up a match of the library. If it is at the table, the table is emptied."""
        at_table = self.game is not None and self.game.saved.id == match_id
        if at_table:
            self._clear_table()
        try:
            self._saver.save(self._saver.load(match_id).saved.resigned())
        except FILE_PROBLEMS:
            self._saver.keep(match_id, partial(self._saver.library.resign_unopened, match_id))
        if match_id == self._unfinished:
            self._unfinished = ""
            self.resumable_changed.emit(False)
        if match_id == self._last_match:  # or the next launch would try to open it
            self._preferences.change(last_match="")
        if at_table:
            self.left.emit()

    def play_again(self) -> None:
        if self.game:
            self.start(Match.new(self.game.match.rules, self.game.match.seats))

    def practise(self, moment: Match, seat: int) -> None:
        """Play on from ``moment`` in a match of its own, which the statistics ignore."""
        from banakil_desktop.controller.coach.practice import practice_from

        self._play_new(practice_from(moment, seat), dealt=False)

    def play(self, saved: SavedMatch, *, dealt: bool = False) -> None:
        """Bring a match of the library to the table."""
        self._clear_table()
        self._preferences.change(last_match=saved.id, lessons_offered=True)
        self._seat(Game(saved, self._saver, self), dealt=dealt)

    def resume(self) -> None:
        """The match last played if it is unfinished, else an empty table."""
        loaded = self.load(self._last_match) if self._last_match else None
        if loaded and (loaded.recovery or not loaded.saved.is_over):
            self._play_loaded(loaded)
        else:
            self._unfinished = ""
            self.leave()

    def open_stored(self, match_id: str) -> None:
        if loaded := self.load(match_id):
            self._play_loaded(loaded)

    def open_file(self, path: Path, content: SavedMatch | None = None) -> None:
        """A file that cannot be opened is reported, and changes nothing."""
        self.finish_commands()
        try:
            loaded = self._saver.import_file(path, content)
        except FILE_PROBLEMS as problem:
            self.open_failed.emit(path.name, problem)
        else:
            self._play_loaded(loaded)

    def load(self, match_id: str) -> Loaded | None:
        """A match of the library, with its latest moves. The table stays as it is."""
        self.finish_commands()
        try:
            return self._saver.load(match_id)
        except FileNotFoundError:
            return None
        except FILE_PROBLEMS as problem:
            self.open_failed.emit(match_id + SUFFIX, problem)
            return None

    def leave(self) -> None:
        self._clear_table()
        self.left.emit()

    def finish_commands(self) -> None:
        if self.game:
            self.game.finish_commands()

    def close(self) -> None:
        self._clear_table()
        if self._thinker:
            self._thinker.close()
        if self._luck:
            self._luck.close()

    def pace_computer(self, pause_ms: int, *, watched: bool, paused: bool) -> None:
        """It moves only while the table is ``watched``, and the player has not ``paused`` it."""
        if self.current:
            self.current.prompt.set_paused(paused)
            self.current.turns.pause_ms = pause_ms
            self.current.turns.set_paused(paused or not watched or self.current.game.one_turn)

    # Lessons and drills, which are both exercises

    def start_lesson(self, lesson: "Lesson") -> None:
        from banakil_desktop.controller.coach.hand_lesson import HandLessonProgress
        from banakil_desktop.controller.coach.lesson_progress import LessonProgress

        self._make_room_for_exercise()
        self._preferences.change(lessons_offered=True)
        game = Game(SavedMatch.new(lesson.match(), Origin.PRACTICE), None, self)
        progress = HandLessonProgress if lesson.group else LessonProgress
        self._seat(game, lesson=progress(lesson, game, self._preferences))

    def next_lesson(self) -> None:
        if self.lesson and (following := self.lesson.next_lesson):
            self.start_lesson(following)
        else:
            self._start_gentle_match()

    def _start_gentle_match(self) -> None:
        """Against one Easy player. A newcomer's next set-up starts from it too."""
        rules = Rules.traditional(players=2)
        settings = self._preferences.settings
        if not settings.last_rules:
            self._preferences.change(last_rules=rules)
        self.start(Match.new(rules, (own_seat(settings.last_seats), REGULARS["yazan"].seat())))

    def start_drill(self, drill: "Drill") -> None:
        """A puzzle, or a mistake of the player's own."""
        from banakil_desktop.controller.coach.attempts import attempt_at, drill_match
        from banakil_desktop.controller.coach.puzzles import Puzzle

        self._make_room_for_exercise()
        saved = SavedMatch.new(drill_match(drill), Origin.PRACTICE)
        game = Game(saved, None, self, one_turn=True, unaided=isinstance(drill, Puzzle))
        self._seat(game, attempt=attempt_at(drill, game, self.drill_book))

    def show_answer(self) -> None:
        """To the drill at the table, from the start of its turn."""
        if self.attempt:
            self.start_drill(self.attempt.drill)
            self.attempt.show_answer()

    def next_drill(self) -> bool:
        """Whether there was one."""
        if following := self.attempt and self.drill_book.after(self.attempt.drill):
            self.start_drill(following)
        return following is not None

    def _make_room_for_exercise(self) -> None:
        if not self.in_exercise:
            self._interrupted = self.game is not None
        self._clear_table()

    def leave_exercise(self) -> None:
        if self._interrupted:
            self.resume()
        else:
            self.leave()

    # What the library has done to a match

    def follow_rename(self, match_id: str, title: str) -> None:
        if self.game and self.game.saved.id == match_id:
            self.game.amend(title=title)
            self.renamed.emit()

    def follow_deletion(self, match_id: str) -> None:
        if match_id == self._last_match:
            self._deleted = match_id
            if not self.game or self.game.saved.id == match_id:
                self.leave()

    def follow_restoration(self, match_id: str) -> None:
        if match_id == self._deleted:
            self._deleted = ""
            self.resumable_changed.emit(self.resumable)

    @property
    def _last_match(self) -> str:
        return self._preferences.settings.last_match

    def _play_new(self, saved: SavedMatch, *, dealt: bool) -> None:
        self._saver.save(saved)
        self.play(saved, dealt=dealt)

    def _play_loaded(self, loaded: Loaded) -> None:
        if not loaded.saved.marks.resigned:
            self.play(loaded.saved)
        else:
            if not self.current:
                self.left.emit()
            self.resigned_opened.emit(loaded.saved.match)
        if loaded.recovery:
            self.recovered.emit(loaded.recovery)

    def _seat(
        self,
        game: Game,
        *,
        dealt: bool = False,
        lesson: "LessonProgress | None" = None,
        attempt: "Attempt | None" = None,
    ) -> None:
        prompt, assistance = Prompt(game), Assistance(game)
        assistance.asked.connect(self.asked)
        guard = DiscardGuard(game, self._preferences, self._double_click_ms)
        self.current = MatchInPlay(
            game,
            Viewer(
                game,
                prompt,
                assistance,
                guard,
                self._preferences,
                with_talk=not (lesson or attempt),
            ),
            Guide(game, prompt, assistance, lesson, attempt),
            prompt,
            ComputerTurns(game, lambda: self.thinker),
        )
        self.current.guide.changed.connect(self.guide_changed)
        self.opened.emit(self.current, dealt)

    def _clear_table(self) -> None:
        if not self.current:
            return
        game = self.current.game
        self.current.turns.set_paused(True)
        game.close()
        self.current.guide.close()
        if game.saved.id == self._last_match:
            self._unfinished = "" if game.saved.is_over else game.saved.id
        game.setParent(None)  # it goes with its last reference
        self.current = None
