"""A game in play, as the person at the screen sees it: the prompt, the hand, the controls and the side panel."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from ethnos.language import say, tr
from ethnos.scenes.play.answers import answer_buttons
from ethnos.scenes.play.band_preview import preview_lines
from ethnos.scenes.play.flow import GameFlow
from ethnos.scenes.play.hand import paint_hidden_hand, paint_open_hand
from ethnos.scenes.play.picking import Picking
from ethnos.scenes.play.prompts import bot_prompt, hint_prompt, question_prompt
from ethnos.scenes.table.log import LogScene, paint_latest
from ethnos.scenes.table.picture import TablePicture
from ethnos.state.moves import Keep, Place
from ethnos.state.phases import Question
from ethnos.state.preview import Preview, preview
from ethnos.state.refusals import refusal
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import AQUA, BLUE
from ethnos.ui.spots import MAIN_KEY, Line, Spot, spot_named
from ethnos.ui.widgets import Button, button_row, draw_lines, lines_height, point_at


class PlayScene(GameFlow):
    def _picking(self, view: View) -> Picking | None:
        if view.seat is None or view.seat not in self.match.people or self.privacy.is_lingering or view.is_over:
            return None
        return Picking(self.app, view, view.seat, self.selection)

    def _preview(self, view: View) -> Preview | None:
        picking, band = self._picking(view), self.selection.band
        return preview(view, picking.seat, band) if picking and picking.for_band and band else None

    def _last_seen(self) -> int:
        """The last move of the person at the screen."""
        seat = self.match.to_move if self.privacy.viewer is None else self.privacy.viewer
        return 0 if seat is None else self.match.last_move_by(seat)

    def picture(self) -> TablePicture:
        view = self.view
        earlier = self.match.view(None, after=self._last_seen())
        table = evolve(
            self.plain_picture(view), attempt=self.attempt, earlier=earlier if earlier.age == view.age else None
        )
        if self.privacy.is_lingering:
            return evolve(table, lingering=view.seat)
        if view.question is Question.KEEP and view.seat == view.to_move:
            return evolve(table, giving_away=len(view.hand) - len(self.selection.picked))
        if band := self._preview(view):
            return evolve(table, lit=band.targets, giving_away=len(band.given_away))
        return evolve(table, lit=tuple(move.kingdom for move in view.legal_moves if isinstance(move, Place)))

    def prompt(self) -> Line:
        view = self.view
        name, emblem = self.seating.names[view.turn], self.seating.emblem(view.turn)
        if self.privacy.is_lingering and view.seat is not None:
            text = tr("{name}, see what you drew, then hide your hand.", name=self.seating.names[view.seat])
            return Line(text, self.seating.emblem(view.seat))
        if self.privacy.must_look:
            return Line(tr("{name}'s turn. When the others look away, show your hand.", name=name), emblem)
        if self.match.person_to_move is None and not view.is_over:
            return Line(bot_prompt(name, self._intention), emblem)
        if self.hint:
            return Line(hint_prompt(self.hint.move), "ui/hint", AQUA)
        return Line(question_prompt(view, name), emblem)

    def tools(self) -> Sequence[Button]:
        buttons = [
            Button("undo", "", self.undo, "ui/undo", ("u", "ctrl+z"), tr("Undo (U)")),
            Button("hint", "", self.ask_for_hint, "ui/hint", ("h",), tr("Hint (H)")),
            self.standings_tool(),
            Button("log", "", self._open_log, "ui/log", ("l",), tr("The whole log (L)")),
            self.codex_tool(),
            Button("menu", "", self.back, "ui/menu", tip=tr("Menu (Esc)")),
        ]
        if warning := self.match.save_warning:
            return [Button("save", "", self.match.save, "ui/warning", tip=say(warning), chosen=True), *buttons]
        return buttons

    def other_key(self, key: str) -> None:
        takes = [spot.name for spot in self.app.canvas.spots if str(spot.name).startswith("take ")]
        if key == "a" and takes:
            self.app.lead_focus_to(takes[0])

    def _open_log(self) -> None:
        self.app.push(LogScene(self.app, self.journal, self._last_seen()))

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        move = self.hint.move if self.hint else self._intention
        if move and (spot := spot_named(canvas.spots, str(move))):
            point_at(canvas, spot.rect)

    def paint_hand(self, canvas: Canvas, table: TablePicture) -> None:
        view = self.view
        if table.view.seat is None:
            if not view.is_over and table.view.age == view.age:
                paint_hidden_hand(canvas, table, view.turn, self.look if self.privacy.must_look else None)
        elif (picking := self._picking(view)) and (picking.for_band or picking.for_keeping):
            paint_open_hand(canvas, table, self.selection, picking.pick, picking.lead if picking.for_band else None)
        else:
            paint_open_hand(canvas, table, self.selection)
        aids, answers = self._controls(view)
        button_row(canvas, table.layout.controls, aids)
        if not self.animator.is_telling:  # a click that is meant to skip must not answer a question yet unseen
            button_row(canvas, table.layout.controls, answers, "right" if aids else "centre")

    def _controls(self, view: View) -> tuple[list[Button], list[Button]]:
        """The aids on the left, and the answers on the right."""
        if self.privacy.is_lingering:
            return [], [Button("hide", tr("Hide my hand"), self.hide, "ui/check", (MAIN_KEY,))]
        answers = [] if self._not_your_turn() else answer_buttons(view, self.attempt)
        picking = self._picking(view)
        if picking is None or answers:
            return [], answers
        other = "kingdom" if self.app.settings.sort_by == "tribe" else "tribe"
        tip = tr("Sort by kingdom (S)") if other == "kingdom" else tr("Sort by tribe (S)")
        sort = Button("sort", "", partial(self.app.change_settings, sort_by=other), "ui/sort", ("s",), tip)
        hide = Button("cover", "", self.hide, "ui/lock", ("x",), tr("Hide my hand (X)"))
        return [*[hide] * self.privacy.can_hide, sort, *picking.aids()], picking.answers(self.attempt)

    def shows_standings(self) -> bool:
        """A band's preview needs the whole panel."""
        return super().shows_standings() and not self.selection.picked

    def paint_side(self, canvas: Canvas, table: TablePicture, room: Rect) -> None:
        view, band = self.view, self.selection.band
        lines = []
        if band and (outcome := self._preview(view)):
            flaw = refusal(view, view.hand, band) if view.seat == view.to_move else None
            lines = [Line(say(flaw), "ui/warning")] if flaw else preview_lines(band, outcome, self.seating)
        if self.hint and (band is None or self.hint.move in (band, Keep(band.cards))):
            lines.insert(0, Line(say(self.hint.reason), "ui/hint", BLUE))
            while len(lines) > 1 and lines_height(lines, room.w) > room.h:
                lines.pop()
        if lines:
            draw_lines(canvas, room, lines)
        else:
            canvas.add(Spot("latest", room, self._open_log))
            # What an animation is still telling stays out of the log until it is over.
            told = len(self.match.moves) - (self.animator.beat is not None)
            latest = [entry for entry in self.journal[-40:] if entry.move <= told]
            paint_latest(canvas, room, latest, self._last_seen())
