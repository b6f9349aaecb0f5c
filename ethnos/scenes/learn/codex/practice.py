"""A practice position being played, on a table of its own over whatever else is open."""

from collections.abc import Sequence

from ethnos.language import say, tr
from ethnos.records.position import LEARNER, RIVAL
from ethnos.scenes.app import App
from ethnos.scenes.learn.codex.puzzles import PUZZLES
from ethnos.scenes.learn.tutorial.chapter import laid_out_game, lesson_match, remember
from ethnos.scenes.learn.tutorial.guide import Advice, Guide
from ethnos.scenes.play.scene import PlayScene, shared_table
from ethnos.state.cards import Tribe
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.ui.palette import GREEN, RED
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button


def open_practice(app: App, tribe: Tribe, guided: bool = False) -> None:
    match = lesson_match(laid_out_game(PUZZLES[tribe].position, PUZZLES[tribe].rules))
    app.push(shared_table(app, match, lambda table: Practice(table, tribe, guided)))


class Practice(Guide):
    def __init__(self, table: PlayScene, tribe: Tribe, guided: bool) -> None:
        super().__init__(table)
        self.tribe, self.puzzle, self.guided = tribe, PUZZLES[tribe], guided

    @property
    def _reply(self) -> Move | None:
        """The rival's move, if it is due."""
        return self.puzzle.reply if self.match.to_move == RIVAL and not self.table.view.history else None

    @property
    def is_over(self) -> bool:
        is_new_turn = bool(self.match.moves) and self.table.view.question is Question.ACTION
        return is_new_turn and not (self._reply or self.is_moving)

    @property
    def is_solved(self) -> bool:
        return self.is_over and self.puzzle.goal(self.table.view)

    def wanted(self) -> Move | None:
        """The solution's next move, if help was asked for and play has kept to it."""
        solution, made = self.puzzle.solution, tuple(self.match.moves)
        on_track = self.guided and not self._reply and made == solution[: len(made)]
        return next(iter(solution[len(made) :]), None) if on_track else None

    def objection(self, move: Move) -> str | None:
        return tr("A practice lasts one turn.") if self.is_over else None

    def moved(self) -> None:
        if self.is_solved:
            remember(self.app, str(self.tribe), 1)
        if self.is_over:
            self.app.sound("turn" if self.is_solved else "refuse")

    def undone(self) -> None:
        pass

    def update(self, seconds: float) -> None:
        if self._reply and not self.is_moving:
            self.match.play(RIVAL, self._reply)
        super().update(seconds)

    def start_again(self, guided: bool = False) -> None:
        self.app.pop()
        open_practice(self.app, self.tribe, guided)

    def hint(self) -> None:
        self.guided = True
        if self.wanted() is None:
            self.start_again(guided=True)

    def back(self) -> None:
        self.app.pop()

    def instruction(self) -> str | None:
        if self.is_over:
            return tr("A practice lasts one turn.")
        is_picking = self.table.view.question is Question.ACTION and self.match.to_move == LEARNER
        return super().instruction() or (
            tr("Pick cards from your hand. The crown marks the leader.") if is_picking else None
        )

    def advice(self) -> Advice:
        puzzle, portrait = self.puzzle, f"portrait/{self.tribe}"
        if self.is_solved:
            return Advice(tr("Well done! {moral}", moral=puzzle.moral), self._buttons(), portrait, GREEN)
        if self.is_over:
            return Advice(tr("Not quite. {clue}", clue=puzzle.clue), self._buttons(), portrait, RED)
        return Advice(say(puzzle.task), self._buttons(), portrait)

    def _buttons(self) -> Sequence[Button]:
        leave = Button("leave", "", self.back, "ui/close", tip=tr("Leave the practice"))
        if self.is_solved:
            return [Button("leave", tr("Done"), self.back, "ui/check", keys=(MAIN_KEY,))]
        if self.is_over:
            return [Button("again", tr("Try again"), self.start_again, keys=(MAIN_KEY,)), leave]
        if self.guided or self.match.moves:
            return [leave]
        return [Button("show me", tr("Show me"), self.hint, "ui/hint"), leave]
