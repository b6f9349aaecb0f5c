"""A chapter being played: its guided steps, any free play after them, and its end."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from ethnos.language import say, tr
from ethnos.match.starting import branched
from ethnos.records.position import LEARNER
from ethnos.records.record import Record
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Dialog, Menu
from ethnos.scenes.learn.tutorial.basics import BASICS
from ethnos.scenes.learn.tutorial.chapter import (
    Chapter,
    FirstTimeTip,
    LessonStep,
    easy_game,
    is_finished,
    lesson_match,
    remember,
    steps_done,
)
from ethnos.scenes.learn.tutorial.guide import Advice, Guide
from ethnos.scenes.play.scene import MakeCoach, PlayScene, shared_table
from ethnos.scenes.setup.presets import fresh_seed
from ethnos.state.cards import in_order
from ethnos.state.legal import refusal
from ethnos.state.messages import Message, message
from ethnos.state.moves import Band, Move
from ethnos.ui.palette import WINE
from ethnos.ui.spots import MAIN_KEY, Action, Line, SpotName
from ethnos.ui.widgets import Button

SCRIPT_PAUSE = 0.4


def open_chapter(app: App, chapter: Chapter) -> None:
    """Where it was left, or from the start if it is finished."""
    _open_step(app, chapter, 0 if is_finished(app, chapter) else steps_done(app, chapter))


def _open_step(app: App, chapter: Chapter, number: int) -> None:
    match = lesson_match(chapter.record(), chapter.moves_before(number))
    app.show(shared_table(app, match, lambda table: Lesson(table, chapter, number)))


def _pause(app: App, chapter: Chapter, on_leaving: Message) -> None:
    def buttons() -> list[Button]:
        return [
            Button("resume", tr("Back to the lesson"), app.pop, keys=(MAIN_KEY,)),
            Button("restart", tr("Start again"), partial(_open_step, app, chapter, 0), "ui/first"),
            Button("settings", tr("Settings"), app.go.settings, "ui/gear"),
            Button("title", app.way_home, app.go.title),
        ]

    app.push(Menu(app, message("Paused"), buttons, lambda: [Line(say(on_leaving))]))


class Lesson(Guide):
    """The learner's moves are asked for, and the rivals' are read from the script."""

    def __init__(self, table: PlayScene, chapter: Chapter, number: int) -> None:
        super().__init__(table)
        self.chapter = chapter
        self._begin(number)

    def _begin(self, number: int) -> None:
        self.number = number
        self._is_being_read = self.wanted() is None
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
        return next(iter(self._moves_left), None) if self.match.to_move == LEARNER else None

    def situation(self) -> int | None:
        return self.number if self._is_being_read else None

    # From step to step

    def go_on(self) -> None:
        if self._moves_left:
            self._is_being_read = False
        elif self.number + 1 < len(self.chapter.steps):
            self._begin(self.number + 1)
        else:
            self._finish()

    def _finish(self) -> None:
        app, record = self.app, self.match.record
        remember(app, self.chapter.name, len(self.chapter.steps))
        if self.chapter.tips:  # as a branch, which counts in nobody's statistics
            app.go.game(evolve(branched(record, len(record.moves), record.bots), title=tr("Tutorial")))
        else:
            text = tr("You are ready for a real game: two easy bots, the simplest tribes, and every choice your own.")
            game = partial(app.go.game, easy_game(fresh_seed(), record.rules))
            app.push(Farewell(app, text, tr("Play a real game"), game))

    def update(self, seconds: float) -> None:
        if self._moves_left and not (self._is_being_read or self.is_moving or self.wanted()):
            self._script_waited += seconds
            if self._script_waited >= SCRIPT_PAUSE * self.app.pace:
                self._script_waited = 0.0
                self.match.play(self.table.view.turn, self._moves_left[0])
        super().update(seconds)

    def moved(self) -> None:
        if not self._moves_left:
            self.go_on()

    # What the learner may try

    def objection(self, move: Move) -> str | None:
        view, click = self.table.view, self.click
        if self._is_being_read:
            return tr("In a moment! Press Next when you have read this.")
        if click and move != self.wanted() and not refusal(view, view.hand, move):
            return tr("A fair move, but follow the arrow for now. {instruction}", instruction=click.instruction)
        return None

    def undone(self) -> None:
        self._begin(self.chapter.step_of(len(self.match.moves)))

    def hint(self) -> None:
        if isinstance(move := self.wanted(), Band):
            self.table.selection.choose(move.cards)
        else:
            self.app.notify(self.instruction() or tr("In a real game, this suggests a move."))

    def back(self) -> None:
        _pause(self.app, self.chapter, message("If you leave, your place is kept."))

    # What the guide says

    def shown(self) -> tuple[SpotName, ...]:
        return self.step.shows if self._is_being_read or self.wanted() else ()

    def instruction(self) -> str | None:
        return tr("Click Next, or press Space.") if self._is_being_read else super().instruction()

    def advice(self) -> Advice:
        earlier = partial(_open_step, self.app, self.chapter, self.number - 1) if self.number else None
        buttons = [
            Button("previous", "", earlier, "ui/left", ("backspace",), tr("One step back (Backspace)")),
            Button("next", tr("Next"), self.go_on, keys=(MAIN_KEY,))
            if self._is_being_read
            else Button("wait", tr("Next")),
        ]
        step, steps = self.number + 1, len(self.chapter.steps)
        title = tr("Step {step} of {steps}", step=step, steps=steps)
        return Advice(self._words(), buttons, self.chapter.portrait, title=title, progress=step / steps)

    def _words(self) -> str:
        move = self.wanted()
        is_picked = isinstance(move, Band) and in_order(self.table.selection.cards) == in_order(move.cards)
        has_played = not self._is_being_read and (self.is_moving or move is None)
        return say(self.step.once_picked if self.step.once_picked and (is_picked or has_played) else self.step.says)


def coach_for(record: Record) -> MakeCoach | None:
    """The guide of a game that goes on from the tutorial's steps, whenever and wherever it is opened."""
    lesson, steps = BASICS.record(), BASICS.moves_before(len(BASICS.steps))
    goes_on = record.branched_from and record.branched_from.move == len(steps)
    is_lessons = (record.seed, record.bots) == (lesson.seed, lesson.bots)
    return partial(FreePlay, chapter=BASICS) if goes_on and is_lessons else None


class FreePlay(Guide):
    """An ordinary game, with tips. They change only as the learner is asked something, so there is time to read."""

    def __init__(self, table: PlayScene, chapter: Chapter) -> None:
        super().__init__(table)
        self.chapter = chapter
        self.tips: list[FirstTimeTip] = []
        """The one on show, and those that wait behind it."""
        self._told: list[FirstTimeTip] = []
        self._moves_seen = len(self.match.moves)
        self._has_scored = bool(table.view.history)

    def moved(self) -> None:
        view = self.table.view
        if view.to_move == LEARNER:
            events = tuple(event for events in self.match.events[self._moves_seen :] for event in events)
            self._moves_seen = len(self.match.moves)
            self._show([tip for tip in self.chapter.tips if tip not in self._told and tip.is_due(view, events)])

    def _show(self, tips: list[FirstTimeTip]) -> None:
        self.tips = tips
        self._told += tips[:1]

    def update(self, seconds: float) -> None:
        """The first score ends the chapter, once its sheet has been put away."""
        view = self.table.view
        if view.history and not (self._has_scored or self.is_moving):
            self._has_scored = True
            text = tr(
                "You have {glory} Glory, and you know the game. One more Age decides who wins.",
                glory=view.glory[LEARNER],
            )
            self.app.push(Farewell(self.app, text, tr("Play on"), self.app.pop))

    def undone(self) -> None:
        self._moves_seen = min(self._moves_seen, len(self.match.moves))

    def hint(self) -> None:
        self.table.hint_from_a_bot()

    def back(self) -> None:
        _pause(self.app, self.chapter, message("The game is saved after every move."))

    def shown(self) -> tuple[SpotName, ...]:
        return self.tips[0].shows if self.tips else ()

    def advice(self) -> Advice:
        if not self.tips:
            text = tr(
                "Collect one tribe or one colour, and play it where it wins the most. Point at anything to learn."
            )
            return Advice(text, [Button("ask", tr("Hint"), self.hint, "ui/hint")], title=tr("Your own game"))
        tip, *waiting = self.tips
        buttons = [Button("next tip", tr("Next tip"), partial(self._show, waiting))] if waiting else []
        return Advice(say(tip.says), buttons, tip.portrait, WINE, tr("A tip"))


class Farewell(Dialog):
    """The end of a chapter, which leads on to more play."""

    def __init__(self, app: App, text: str, label: str, play: Action) -> None:
        super().__init__(app, tr("Well played!"), text)
        self._play = Button("play on", label, play, "ui/play", (MAIN_KEY,))

    def buttons(self) -> Sequence[Button]:
        return [Button("title", self.app.way_home, self.app.go.title), self._play]
