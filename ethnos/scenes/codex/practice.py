"""A practice position being played, on a table of its own over whatever else is open."""

from collections.abc import Sequence

from attrs import evolve

from ethnos.language import say, tr
from ethnos.scenes.app import App
from ethnos.scenes.codex.puzzles import PUZZLES
from ethnos.scenes.play.prompts import question_prompt
from ethnos.scenes.tutorial.coach import Advice
from ethnos.scenes.tutorial.coached import CoachedScene
from ethnos.scenes.tutorial.position import LEARNER, RIVAL
from ethnos.state.cards import Tribe
from ethnos.state.events import Events
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.ui.palette import GREEN, RED
from ethnos.ui.spots import MAIN_KEY, Line
from ethnos.ui.widgets import Button


class PracticeScene(CoachedScene):
    def __init__(self, app: App, tribe: Tribe, guided: bool = False) -> None:
        self.tribe, self.puzzle, self.guided = tribe, PUZZLES[tribe], guided
        super().__init__(app, self.puzzle.position.match())

    @property
    def _reply(self) -> Move | None:
        """The rival's move, if it is due."""
        return self.puzzle.reply if self.match.to_move == RIVAL and not self.view.history else None

    @property
    def is_over(self) -> bool:
        is_new_turn = bool(self.match.moves) and self.view.question is Question.ACTION
        return is_new_turn and not (self._reply or self.animator.beat)

    @property
    def is_solved(self) -> bool:
        return self.is_over and self.puzzle.goal(self.view)

    def wanted(self) -> Move | None:
        """The solution's next move, if help was asked for and play has kept to it."""
        solution, made = self.puzzle.solution, tuple(self.match.moves)
        on_track = self.guided and not self._reply and made == solution[: len(made)]
        return next(iter(solution[len(made) :]), None) if on_track else None

    def attempt(self, move: Move) -> None:
        if self.is_over:
            self.app.refuse(tr("A practice lasts one turn."))
        else:
            super().attempt(move)

    def moved(self, mover: int, events: Events) -> None:
        if self.is_over:
            self.app.sound("turn" if self.is_solved else "refuse")

    def run_bot(self, seconds: float) -> None:
        if self._reply and not self.animator.beat:
            self.make(self._reply)

    def start_again(self, guided: bool = False) -> None:
        self.app.pop()
        self.app.push(PracticeScene(self.app, self.tribe, guided))

    def ask_for_hint(self) -> None:
        self.guided = True
        if self.wanted() is None:
            self.start_again(guided=True)

    def back(self) -> None:
        self.app.pop()

    def codex_tool(self) -> Button:
        return evolve(super().codex_tool(), action=self.back, keys=("f1",))

    def prompt(self) -> Line:
        if self.click or self.is_over or self._reply or self.animator.beat:
            return super().prompt()
        if self.view.question is Question.ACTION:
            return Line(tr("Pick cards from your hand. The crown marks the leader."))
        return Line(question_prompt(self.view, self.seating.names[LEARNER]))

    def advice(self) -> Advice:
        puzzle, portrait = self.puzzle, f"portrait/{self.tribe}"
        if self.is_solved:
            return Advice(tr("Well done! {moral}", moral=puzzle.moral), self._buttons(), "", portrait, GREEN)
        if self.is_over:
            return Advice(tr("Not quite. {clue}", clue=puzzle.clue), self._buttons(), "", portrait, RED)
        return Advice(say(puzzle.task), self._buttons(), "", portrait)

    def _buttons(self) -> Sequence[Button]:
        leave = Button("leave", "", self.back, "ui/close", tip=tr("Back to the codex"))
        if self.is_solved:
            return [Button("leave", tr("Back to the codex"), self.back, keys=(MAIN_KEY,))]
        if self.is_over:
            return [Button("again", tr("Try again"), self.start_again, keys=(MAIN_KEY,)), leave]
        if self.guided or self.match.moves:
            return [leave]
        return [Button("show me", tr("Show me"), self.ask_for_hint, "ui/hint"), leave]
