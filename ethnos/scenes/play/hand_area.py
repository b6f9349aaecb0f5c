"""The people's part of the table: the hand on show or in a peek, the cards picked from it, and the buttons."""

from collections.abc import Callable
from functools import partial

from ethnos.language import say, tr
from ethnos.match.match import Control, Match
from ethnos.match.shared_screen import SharedScreen
from ethnos.scenes.app import App
from ethnos.scenes.play.answers import answer_buttons
from ethnos.scenes.play.hand import paint_hand
from ethnos.scenes.play.peek import CORNER, paint_peek, paint_peek_buttons
from ethnos.scenes.play.picking import Picking
from ethnos.scenes.play.selection import Selection
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.band_preview import preview_lines
from ethnos.scenes.table.picture import TablePicture
from ethnos.state.legal import refusal
from ethnos.state.moves import PASS, Move
from ethnos.state.phases import Question
from ethnos.state.preview import Preview, preview
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.spots import MAIN_KEY, Action, Line
from ethnos.ui.widgets import Button, button_row


class HandArea:
    def __init__(self, app: App, match: Match, attempt: Callable[[Move], object], hidden: Action) -> None:
        """`hidden` is called when an open hand is put away."""
        self._app, self._match, self._attempt, self._hidden = app, match, attempt, hidden
        self.screen = SharedScreen(match)
        self.selection = Selection()

    @property
    def view(self) -> View:
        return self._match.view(self.screen.viewer)

    def open(self) -> None:
        self.screen.open()
        self._app.sound("card")
        self._app.ignore_repeat()

    def hide(self) -> None:
        was_open = self.screen.opened is not None
        self.screen.hide()
        if was_open:
            self.selection.clear()
            self._hidden()
            self._app.ignore_repeat()

    def _picking(self, view: View) -> Picking | None:
        if view.seat is None or self._match.controls[view.seat] is not Control.SCREEN or view.is_over:
            return None
        picking = Picking(self._app, view, view.seat, self.selection)
        return picking if picking.for_band or picking.for_keeping else None

    def preview(self, view: View) -> Preview | None:
        picking, band = self._picking(view), self.selection.band
        return preview(view, picking.seat, band) if picking and picking.for_band and band else None

    def notes(self, seating: Seating) -> list[Line]:
        """What the picked band would do."""
        view, band = self.view, self.selection.band
        if band is None or view.seat is None or (outcome := self.preview(view)) is None:
            return []
        if view.seat == view.to_move and (flaw := refusal(view, view.hand, band)):
            return [Line(say(flaw), "ui/warning")]
        return preview_lines(view, view.seat, band, outcome, seating)

    def paint(self, canvas: Canvas, table: TablePicture, with_answers: bool) -> None:
        view, screen, row = self.view, self.screen, table.layout.controls
        picking = self._picking(view)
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
