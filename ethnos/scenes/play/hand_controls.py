"""The people's part of the table: the hand on show or in a peek, the cards picked from it, and the buttons."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from ethnos.language import tr
from ethnos.match.driver import MatchDriver
from ethnos.match.seat import SeatSession
from ethnos.match.shared_screen import PublicSession, SharedScreen
from ethnos.match.viewpoint import Viewpoint
from ethnos.scenes.app import App
from ethnos.scenes.play.answers import WIZARD_DRAW, answer_buttons
from ethnos.scenes.play.hand import paint_hand
from ethnos.scenes.play.peek import CORNER, PlayingCorner, paint_peek, paint_peek_buttons
from ethnos.scenes.play.picking import Feedback, Picking
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.cards import Cards
from ethnos.state.moves import DRAW, Band, Keep, Move
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import SAND
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row


class HandControls:
    def __init__(self, app: App, driver: MatchDriver, screen: Viewpoint, attempt: Callable[[Move], object]) -> None:
        self._app, self._match, self._seats, self._attempt = app, driver.match, driver.seats, attempt
        self.screen = screen
        self._public = [PublicSession(driver.match, session.seat, app.worker) for session in driver.seats]
        self._corner = PlayingCorner(app, screen)
        driver.match.watchers += [session.follow for session in self._public]

    def leave(self) -> None:
        for session in self._public:
            self._match.watchers.remove(session.follow)

    @property
    def session(self) -> SeatSession | None:
        """The one that the whole table may see: of the hand on show, or else of the person to move."""
        screen = self.screen
        seat = screen.mover if screen.viewer is None else screen.viewer
        if seat is None or seat not in screen.seats or screen.plays_in_peek:
            return None
        return self._public[seat] if screen.can_open else self._seats[seat]

    @property
    def view(self) -> View:
        return self._match.view(self.screen.viewer)

    def _open(self, screen: SharedScreen) -> None:
        screen.open()
        self._app.sound("card")

    def hide(self) -> None:
        opened = self.screen.opened
        self.screen.hide()
        if opened is not None:
            self._seats[opened].put_away()

    def feedback(self, move: Move) -> Feedback:
        """Where to say why a move is refused."""
        return self._corner if self.screen.plays_in_peek and isinstance(move, Band | Keep) else self._app

    def other_key(self, key: str) -> None:
        """A face-down hand and the corner have no room for all the buttons, but their keys work."""
        screen, picking = self.screen, self._picking()
        if screen.plays_in_peek and screen.peeking is not None:
            picking = Picking(self._corner, self._seats[screen.peeking])
            if key == "x":
                screen.hide()
        for spec in picking.aids() if picking else ():
            if key in spec.keys and spec.action:
                spec.action()

    def _picking(self) -> Picking | None:
        session = self.session
        has_cards = self.screen.viewer is not None or self.screen.can_open
        can_pick = session and has_cards and (session.picks_a_band or session.picks_to_keep)
        return Picking(self._app, session) if session and can_pick else None

    def paint(self, canvas: Canvas, table: TablePicture, with_answers: bool) -> None:
        screen, row, picking = self.screen, table.layout.controls, self._picking()
        is_last_movers = screen.viewer is None and table.at_rest is not None
        new = screen.new_cards(screen.opened) if isinstance(screen, SharedScreen) and screen.opened is not None else ()
        paint_hand(canvas, table, None if is_last_movers else picking, new)
        taken = button_row(canvas, row, self._answers(picking) if with_answers else [], "right")
        if picking and screen.viewer is not None:
            self._paint_aids(canvas, row.cut_right(taken.w)[1], picking)
        if not isinstance(screen, SharedScreen):
            return
        paint_peek_buttons(canvas, row.cut_right(max(taken.w, CORNER[0]))[1], self._app, screen, table.seating)
        if screen.peeking is not None:
            self._paint_peek(canvas, table, self._seats[screen.peeking], screen.new_cards(screen.peeking), with_answers)
        else:
            self._corner.forget()
        if screen.is_guarded and screen.mover is not None and (screen.mover != screen.peeking or screen.peek_stays):
            _peek_while_drawing(canvas, screen, screen.mover)

    def _paint_aids(self, canvas: Canvas, row: Rect, picking: Picking) -> None:
        if self.screen.opened is not None:
            hide = Button("hide", tr("Hide"), self.hide, "ui/lock", ("x",), tr("Hide my hand (X)"))
            row = row.cut_left(button_row(canvas, row, [hide]).w + 4)[1]
        aids, label = picking.aids(), tr("Find a band:")
        if aids and width(label) + 8 + sum(spec.width + 2 for spec in aids) <= row.w:
            words, row = row.cut_left(width(label) + 8)
            canvas.text(label, words, SAND, "centre")
        button_row(canvas, row, aids)

    def _paint_peek(
        self, canvas: Canvas, table: TablePicture, session: SeatSession, new: Cards, with_answers: bool
    ) -> None:
        if self.screen.plays_in_peek:
            picking = Picking(self._corner, session)
            self._corner.paint(canvas, picking, table, new, picking.answers(self._attempt) if with_answers else [])
        else:
            paint_peek(canvas, session.view.hand, new, table.sort_by)

    def _answers(self, picking: Picking | None) -> list[Button]:
        screen = self.screen
        if picking is None:
            is_asked = screen.mover is not None and not screen.can_open
            return answer_buttons(self._match.view(screen.mover), self._attempt) if is_asked else []
        buttons = picking.answers(self._attempt)
        if isinstance(screen, SharedScreen) and screen.can_open and not picking.selection.picked:
            tip = tr("Opens your whole hand: ask the others to look away (Space)")
            buttons.append(Button("open", tr("Open my hand"), partial(self._open, screen), "ui/hand", (MAIN_KEY,), tip))
        return buttons


def _peek_while_drawing(canvas: Canvas, screen: SharedScreen, seat: int) -> None:
    """Whatever draws shows the card for as long as it is held."""
    hold, let_go = partial(screen.peek_at_draw, seat), partial(screen.end_peek, seat)
    for index, spot in enumerate(canvas.spots):
        if spot.name in (DRAW, WIZARD_DRAW):
            canvas.spots[index] = evolve(spot, hold=hold, let_go=let_go)
