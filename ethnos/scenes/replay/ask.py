"""Asking the coach about any move of a recorded position. A move is chosen as in a game, but is never made."""

from functools import partial

from attrs import evolve

from ethnos.coach.review import rest_of_turn
from ethnos.language import tr
from ethnos.match.match import Match
from ethnos.match.seat import SeatSession
from ethnos.records.replay import Replay, replay
from ethnos.scenes.app import App
from ethnos.scenes.play.answers import answer_buttons
from ethnos.scenes.play.hand import paint_hand
from ethnos.scenes.play.picking import Picking, hand_notes, tried
from ethnos.scenes.replay.position import PositionScene
from ethnos.scenes.table.marks import mark_moves
from ethnos.scenes.table.prompt import paint_notes
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.moves import Move, Place, Swap
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import SAND
from ethnos.ui.spots import MAIN_KEY, Line
from ethnos.ui.widgets import Button, button_row


class AskScene(PositionScene):
    def __init__(self, app: App, game: Replay, position: int) -> None:
        """It opens on the move that was played there, if any was."""
        super().__init__(app, game, position + 1)
        match = Match(replay(evolve(game.record, moves=game.record.moves[:position]), game))
        self.session = SeatSession(match, game.states[position].turn, app.worker)
        self._turn = rest_of_turn(game, position + 1)
        self._played = self._turn[0] if self._turn else None
        self.session.ask_for_hint(self._played, self._turn)

    def picture(self) -> TablePicture:
        view, band = self.session.view, self.session.preview
        places = tuple(move.kingdom for move in view.legal_moves if isinstance(move, Place))
        swaps = tuple(move for move in view.legal_moves if isinstance(move, Swap))
        return evolve(self.plain_picture(view), attempt=self._ask, lit=band.targets if band else places, swaps=swaps)

    def paint_bar(self, canvas: Canvas, table: TablePicture) -> None:
        notes = hand_notes(self.session, self.seating, self._played)
        paint_notes(canvas, table.layout.prompt, notes or [Line(tr("Ask about any move."))])

    def paint_controls(self, canvas: Canvas, table: TablePicture) -> None:
        session, row = self.session, table.layout.controls
        picking = Picking(self.app, session) if session.picks_a_band or session.picks_to_keep else None
        paint_hand(canvas, table, picking)
        if hint := session.hint:
            mark_moves(canvas, table.view, hint.move, None if hint.subject == hint.move else hint.subject)
        answers = picking.answers(self._ask) if picking else answer_buttons(table.view, self._ask)
        buttons = [_as_a_question(answer) if picking else answer for answer in answers]
        taken = button_row(canvas, row, [*buttons, Button("back", tr("Back"), self.back)], "right")
        canvas.text(tr("Ask about any move."), row.cut_right(taken.w)[1].inset(4, 0), SAND)

    def _ask(self, move: Move) -> None:
        self.session.forget_hint()
        tried(self.app, partial(self.session.ask_for_hint, move, self._turn))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.session.take_hint():
            self.app.repaint()

    def leave(self) -> None:
        self.session.forget_hint()


def _as_a_question(answer: Button) -> Button:
    """The button that would play the picked cards."""
    return evolve(answer, label=tr("Ask"), icon="ui/hint") if MAIN_KEY in answer.keys else answer
