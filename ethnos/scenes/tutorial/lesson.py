"""A chapter being played: the learner's moves are asked for, and the rival's are read from the script."""

from functools import partial

from ethnos.language import say, tr
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Menu
from ethnos.scenes.play.prompts import bot_prompt
from ethnos.scenes.tutorial.coach import Advice
from ethnos.scenes.tutorial.coached import CoachedScene
from ethnos.scenes.tutorial.farewell import Farewell
from ethnos.scenes.tutorial.position import LEARNER, RIVAL
from ethnos.scenes.tutorial.progress import remember
from ethnos.scenes.tutorial.script import Chapter, LessonStep
from ethnos.state.cards import in_order
from ethnos.state.events import Events
from ethnos.state.messages import message
from ethnos.state.moves import Band, Move
from ethnos.state.refusals import refusal
from ethnos.ui.spots import MAIN_KEY, Line
from ethnos.ui.widgets import Button

RIVAL_PAUSE = 0.7


class LessonScene(CoachedScene):
    def __init__(self, app: App, chapter: Chapter, number: int = 0) -> None:
        super().__init__(app, chapter.position.match(chapter.moves_before(number)))
        self.chapter = chapter
        self._begin(number)

    def _begin(self, number: int) -> None:
        self.number = number
        self._is_being_read = not self.step.moves or self.match.to_move == RIVAL
        self._has_been_seen = False
        self._rival_waited = 0.0
        remember(self.app, self.chapter, number)

    @property
    def step(self) -> LessonStep:
        return self.chapter.steps[self.number]

    @property
    def _moves_left(self) -> tuple[Move, ...]:
        """In this step."""
        return self.chapter.moves_before(self.number + 1)[len(self.match.moves) :]

    def wanted(self) -> Move | None:
        return next(iter(self._moves_left), None) if self.match.to_move == LEARNER else None

    # From step to step

    def go_on(self) -> None:
        if self._moves_left:
            self._is_being_read = False
        elif self.number + 1 < len(self.chapter.steps):
            self._begin(self.number + 1)
        else:
            remember(self.app, self.chapter, len(self.chapter.steps))
            self.app.push(Farewell(self.app, self.chapter.leads_to))

    def _next(self) -> None:
        """A key that skips an animation may begin a step, and must not skip that too."""
        if self._has_been_seen:
            self.go_on()
            self.app.ignore_repeat()

    def update(self, seconds: float) -> None:
        self._has_been_seen = True
        super().update(seconds)

    def go_to(self, number: int) -> None:
        self.app.show(LessonScene(self.app, self.chapter, number))

    def moved(self, mover: int, events: Events) -> None:
        super().moved(mover, events)
        if not self._moves_left:
            self.go_on()

    def run_bot(self, seconds: float) -> None:
        if self.match.to_move == RIVAL and not (self._is_being_read or self.animator.beat):
            self._rival_waited += seconds
            if self._rival_waited >= RIVAL_PAUSE * self.app.pace:
                self._rival_waited = 0.0
                self.make(self._moves_left[0])

    # What the learner may try

    def attempt(self, move: Move) -> None:
        view, click = self.view, self.click
        if self._is_being_read:
            self.app.refuse(tr("In a moment! Click Next when you have read this."))
        elif click and move != self.wanted() and not refusal(view, view.hand, move):
            self.app.refuse(
                tr("A fair move, but follow the arrow for now. {instruction}", instruction=click.instruction)
            )
        else:
            super().attempt(move)

    def undo(self) -> None:
        before = len(self.match.moves)
        super().undo()
        if len(self.match.moves) < before:
            self._begin(self.chapter.step_of(len(self.match.moves)))

    def ask_for_hint(self) -> None:
        if isinstance(move := self.wanted(), Band):
            self.selection.choose(move.cards)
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

    def shown(self) -> tuple[str, ...]:
        return self.step.shows if self._is_being_read or self.wanted() else ()

    def prompt(self) -> Line:
        return super().prompt() if self.number else Line(tr("Click Next, or press Space."))

    def advice(self) -> Advice:
        earlier = partial(self.go_to, self.number - 1) if self.number else None
        buttons = [
            Button("previous", "", earlier, "ui/left", ("backspace",), tr("One step back (Backspace)")),
            Button("next", tr("Next"), self._next, keys=(MAIN_KEY,))
            if self._is_being_read
            else Button("wait", tr("Next")),
        ]
        return Advice(self._words(), buttons, f"{self.number + 1}/{len(self.chapter.steps)}")

    def _words(self) -> str:
        if self._is_being_read:
            return say(self.step.says)
        on_show = self.animator.view or self.view
        move = self.match.moves[-1] if self.animator.beat else self._moves_left[0]
        if on_show.turn == RIVAL:
            return bot_prompt(self.seating.names[RIVAL], move)
        is_picked = isinstance(move, Band) and in_order(self.selection.cards) == in_order(move.cards)
        if self.step.once_picked and (is_picked or self.animator.beat):
            return say(self.step.once_picked)
        return say(self.step.says)
