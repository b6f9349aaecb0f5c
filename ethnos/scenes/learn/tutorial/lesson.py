"""A chapter being played: the learner's moves are asked for, and the rival's are read from the script."""

from functools import partial

from ethnos.language import say, tr
from ethnos.records.position import LEARNER
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Menu
from ethnos.scenes.learn.tutorial.advice import Advice
from ethnos.scenes.learn.tutorial.farewell import Farewell
from ethnos.scenes.learn.tutorial.guide import Guide
from ethnos.scenes.learn.tutorial.lesson_match import lesson_match
from ethnos.scenes.learn.tutorial.progress import remember
from ethnos.scenes.learn.tutorial.script import Chapter, LessonStep
from ethnos.scenes.play.scene import PlayScene
from ethnos.state.cards import in_order
from ethnos.state.legal import refusal
from ethnos.state.messages import message
from ethnos.state.moves import Band, Move
from ethnos.ui.spots import MAIN_KEY, SpotName
from ethnos.ui.widgets import Button

SCRIPT_PAUSE = 0.7


def open_lesson(app: App, chapter: Chapter, number: int = 0) -> None:
    match = lesson_match(chapter.position, chapter.rules, chapter.moves_before(number))
    app.show(PlayScene(app, match, lambda table: Lesson(table, chapter, number)))


class Lesson(Guide):
    def __init__(self, table: PlayScene, chapter: Chapter, number: int) -> None:
        super().__init__(table)
        self.chapter = chapter
        self._begin(number)

    def _begin(self, number: int) -> None:
        self.number = number
        self._is_being_read = self.wanted() is None
        self._has_been_seen = False
        self._script_waited = 0.0
        remember(self.app, self.chapter.name, number)

    @property
    def step(self) -> LessonStep:
        return self.chapter.steps[self.number]

    @property
    def _moves_left(self) -> tuple[Move, ...]:
        """In this step."""
        return self.chapter.moves_before(self.number + 1)[len(self.match.moves) :]

    def wanted(self) -> Move | None:
        is_asked = self.match.to_move == LEARNER and not self.step.plays_itself
        return next(iter(self._moves_left), None) if is_asked else None

    # From step to step

    def go_on(self) -> None:
        if self._moves_left:
            self._is_being_read = False
        elif self.number + 1 < len(self.chapter.steps):
            self._begin(self.number + 1)
        else:
            remember(self.app, self.chapter.name, len(self.chapter.steps))
            self.app.push(Farewell(self.app, self.chapter.rules))

    def _next(self) -> None:
        """A key that skips an animation may begin a step, and must not skip that too."""
        if self._has_been_seen:
            self.go_on()
            self.app.ignore_repeat()

    def update(self, seconds: float) -> None:
        self._has_been_seen = True
        if not (self._is_being_read or self.is_moving or self.wanted()):
            self._script_waited += seconds
            if self.step.plays_itself or self._script_waited >= SCRIPT_PAUSE * self.app.pace:
                self._script_waited = 0.0
                self.match.play(self.table.view.turn, self._moves_left[0])
        super().update(seconds)

    def go_to(self, number: int) -> None:
        open_lesson(self.app, self.chapter, number)

    def moved(self) -> None:
        if not self._moves_left:
            self.go_on()

    # What the learner may try

    def objection(self, move: Move) -> str | None:
        view, click = self.table.view, self.click
        if self._is_being_read:
            return tr("In a moment! Click Next when you have read this.")
        if self.step.plays_itself:
            return self.instruction()
        if click and move != self.wanted() and not refusal(view, view.hand, move):
            return tr("A fair move, but follow the arrow for now. {instruction}", instruction=click.instruction)
        return None

    def undone(self) -> None:
        self._begin(self.chapter.step_of(len(self.match.moves)))

    def hint(self) -> None:
        if isinstance(move := self.wanted(), Band):
            self.table.selection.choose(move.cards)
        self.app.notify(click.instruction if (click := self.click) else tr("In a real game, this suggests a move."))

    def back(self) -> None:
        app = self.app

        def buttons() -> list[Button]:
            return [
                Button("resume", tr("Back to the lesson"), app.pop, keys=(MAIN_KEY,)),
                Button("restart", tr("Start again"), partial(self.go_to, 0), "ui/first"),
                Button("settings", tr("Settings"), app.go.settings, "ui/gear"),
                Button("title", tr("Leave for the title"), app.go.title, tip=tr("Your place is kept.")),
            ]

        app.push(Menu(app, message("Paused"), buttons))

    # What the coach says

    def shown(self) -> tuple[SpotName, ...]:
        return self.step.shows if self._is_being_read or self.wanted() else ()

    def instruction(self) -> str | None:
        if self._is_being_read:
            return tr("Click Next, or press Space.")
        return tr("These turns play themselves.") if self.step.plays_itself else super().instruction()

    def advice(self) -> Advice:
        earlier = partial(self.go_to, self.number - 1) if self.number else None
        buttons = [
            Button("previous", "", earlier, "ui/left", ("backspace",), tr("One step back (Backspace)")),
            Button("next", tr("Next"), self._next, keys=(MAIN_KEY,))
            if self._is_being_read
            else Button("wait", tr("Next")),
        ]
        return Advice(self._words(), buttons, (self.number + 1, len(self.chapter.steps)), self.chapter.portrait)

    def _words(self) -> str:
        move = self.wanted()
        is_picked = isinstance(move, Band) and in_order(self.table.selection.cards) == in_order(move.cards)
        has_played = not self._is_being_read and (self.is_moving or move is None)
        return say(self.step.once_picked if self.step.once_picked and (is_picked or has_played) else self.step.says)
