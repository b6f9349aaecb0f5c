"""The people's part of the table: the hand on show or in a peek, the cards picked from it, and the buttons."""

from collections.abc import Callable
from functools import partial

from ethnos.language import tr
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control
from ethnos.match.seat import SeatSession
from ethnos.match.shared_screen import SharedScreen
from ethnos.scenes.app import App
from ethnos.scenes.play.answers import answer_buttons
from ethnos.scenes.play.hand import paint_hand
from ethnos.scenes.play.peek import CORNER, paint_peek, paint_peek_buttons
from ethnos.scenes.play.picking import Picking
from ethnos.scenes.table.picture import TablePicture
from ethnos.state.moves import PASS, Move
from ethnos.state.phases import Question
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row


class HandArea:
    def __init__(self, app: App, driver: MatchDriver, attempt: Callable[[Move], object]) -> None:
        self._app, self._match, self._seats, self._attempt = app, driver.match, driver.seats, attempt
        self.screen = SharedScreen(driver.match)

    @property
    def session(self) -> SeatSession | None:
        """Of the person at this screen whose hand is on show, or who is asked something that needs no cards."""
        screen = self.screen
        seat = screen.mover if screen.viewer is None and not screen.can_open else screen.viewer
        return self._seats[seat] if seat is not None and self._match.controls[seat] is Control.SCREEN else None

    @property
    def view(self) -> View:
        return self._match.view(self.screen.viewer)

    def open(self) -> None:
        self.screen.open()
        self._app.sound("card")

    def hide(self) -> None:
        opened = self.screen.opened
        self.screen.hide()
        if opened is not None:
            self._seats[opened].put_away()

    def _picking(self) -> Picking | None:
        session = self.session
        can_pick = session and self.screen.viewer is not None and (session.picks_a_band or session.picks_to_keep)
        return Picking(self._app, session) if session and can_pick else None

    def paint(self, canvas: Canvas, table: TablePicture, with_answers: bool) -> None:
        view, screen, row = self.view, self.screen, table.layout.controls
        picking = self._picking()
        if table.view.seat is not None:
            paint_hand(canvas, table, picking, () if screen.opened is None else screen.new_cards(screen.opened))
        if picking:
            button_row(canvas, row, self._aids(picking))
        answers = self._answers(view, picking) if with_answers else []
        taken = button_row(canvas, row, answers, "right")
        paint_peek_buttons(canvas, row.cut_right(max(taken.w, CORNER[0]))[1], self._app, screen, table.seating)
        if screen.peeking is not None:
            hand = self._match.view(screen.peeking).hand
            paint_peek(canvas, hand, screen.new_cards(screen.peeking), table.sort_by)

    def _aids(self, picking: Picking) -> list[Button]:
        other = "kingdom" if self._app.settings.sort_by == "tribe" else "tribe"
        tip = tr("Sort by kingdom (S)") if other == "kingdom" else tr("Sort by tribe (S)")
        buttons = [Button("sort", "", partial(self._app.change_settings, sort_by=other), "ui/sort", ("s",), tip)]
        if self.screen.opened is not None:
            buttons.insert(0, Button("hide", tr("Hide"), self.hide, "ui/lock", ("x",), tr("Hide my hand (X)")))
        return buttons + picking.aids()

    def _answers(self, view: View, picking: Picking | None) -> list[Button]:
        if picking:
            return picking.answers(self._attempt)
        if self.screen.mover is None:
            return []
        if not self.screen.can_open:
            return answer_buttons(self._match.view(self.screen.mover), self._attempt)
        tip = tr("Opens your whole hand: ask the others to look away (Space)")
        buttons = [Button("open", tr("Open my hand"), self.open, "ui/hand", (MAIN_KEY,), tip)]
        if view.question is Question.NEXT_BAND:
            buttons.insert(0, Button(PASS, tr("Pass"), partial(self._attempt, PASS), keys=("p",)))
        return buttons
