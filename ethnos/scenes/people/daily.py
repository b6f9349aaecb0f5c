"""The daily deal: a calendar of tries, and today's game."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from ethnos.bots.levels import LEVELS
from ethnos.language import say, tr, trn
from ethnos.people.counting import SECOND_TRY
from ethnos.people.daily import OPPONENTS, Calendar, daily_deal, line_to_share, practice
from ethnos.people.par import find_par, known_pars
from ethnos.people.steps import Steps, Task
from ethnos.records.folders import games_folder
from ethnos.scenes.app import App
from ethnos.scenes.people.base import SoloScene
from ethnos.scenes.people.news import share_button
from ethnos.scenes.people.pieces import paint_rivals, section
from ethnos.state.messages import message
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, HEADING
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, INK, SAND, TAN, WHITE, WINE, WOOD
from ethnos.ui.spots import MAIN_KEY, Line, Spot
from ethnos.ui.widgets import Button, button, button_row, draw_lines, sheet


class DailyScene(SoloScene):
    ABOUT = message("Everyone gets the same deal and the same rivals. Only your first try counts.")

    def __init__(self, app: App, clock: Callable[[], date] = date.today) -> None:
        self._clock = clock
        self.today = self.day = clock()
        self.month = self.today.replace(day=1)
        self.pars = known_pars()
        self._par_task: Task | None = None
        super().__init__(app)

    def hall_changed(self) -> None:
        self.calendar = Calendar.of(self.hall, self.seat.name)
        group = self.hall.people if self.app.is_guest else []
        self._group = {person.name: Calendar.of(self.hall, person.name) for person in group}
        self._show(self.today)

    def _show(self, day: date) -> None:
        self.day, needs_par = day, day in self.calendar.scores and day not in self.pars
        self._par_task = Task(self.app.worker, self._find_par(day)) if needs_par else None

    def _find_par(self, day: date) -> Steps[None]:
        self.pars[day] = yield from find_par(day)
        self.app.repaint()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if (today := self._clock()) != self.today:
            self.today, self.month = today, today.replace(day=1)
            self._show(today)
            self.app.repaint()
        if self._par_task:
            self._par_task.update()

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")
        foot, body = sheet(canvas, 624, 324, tr("Daily deal")).cut_bottom(20)
        month, side = body.cut_left(322)
        self._paint_month(canvas, month)
        self._paint_day(canvas, side.cut_left(14)[1])
        button_row(canvas, foot.inset(0, -1), [Button("back", tr("Back"), self.back, "ui/left"), *self.who_buttons()])
        button_row(canvas, foot.inset(0, -1), self.actions(), "right")

    def _paint_month(self, canvas: Canvas, area: Rect) -> None:
        head, area = area.cut_top(22)
        weekdays, area = area.cut_top(17)
        months = tr("January February March April May June July August September October November December").split()
        canvas.text(f"{months[self.month.month - 1]} {self.month.year}", head, INK, "centre")
        earlier, later = (self.month - timedelta(1)).replace(day=1), (self.month + timedelta(31)).replace(day=1)
        back = (
            partial(setattr, self, "month", earlier)
            if self.month > min(self.calendar.tries, default=self.today)
            else None
        )
        on = partial(setattr, self, "month", later) if later <= self.today else None
        button(
            canvas, head.cut_left(22)[0].inset(0, 1), Button("earlier", "", back, "ui/left", ("pageup",), tr("Earlier"))
        )
        button(
            canvas, head.cut_right(22)[0].inset(0, 1), Button("later", "", on, "ui/right", ("pagedown",), tr("Later"))
        )
        for name, cell in zip(tr("Mon Tue Wed Thu Fri Sat Sun").split(), weekdays.columns(7), strict=True):
            canvas.text(name, cell, WINE, "centre")
        weeks = calendar.Calendar().monthdatescalendar(self.month.year, self.month.month)
        for week, row in zip(weeks, area.rows(37, len(weeks)), strict=True):
            for day, cell in zip(week, row.columns(7), strict=True):
                if day.month == self.month.month:
                    self._paint_date(canvas, cell.inset(1), day)

    def _paint_date(self, canvas: Canvas, cell: Rect, day: date) -> None:
        score, corner = self.calendar.scores.get(day), (cell.x + 10, cell.y + 9)
        if day != self.today and day not in self.calendar.tries:
            canvas.frame(cell, TAN)
            canvas.number(day.day, corner, WOOD if day < self.today else TAN, None)
            return
        pointed = canvas.add(Spot(f"day {day}", cell, partial(self._show, day), label=day.isoformat()))
        canvas.panel("panel/wood_lit" if pointed or day == self.day else "panel/wood", cell)
        canvas.number(day.day, corner, SAND)
        if score:
            is_win = score.win and not score.hinted
            canvas.text(str(score.glory), cell.cut_bottom(22)[0], GOLD if is_win else WHITE, "centre")
            if is_win or score.hinted:
                canvas.paste_centred("ui/score" if is_win else "ui/hint", (cell.right - 11, cell.y + 9))
        else:
            canvas.paste_centred(self._status(day).icon or "", (cell.centre[0], cell.bottom - 12))
        if day == self.day:
            canvas.frame(cell, GOLD)

    def _paint_day(self, canvas: Canvas, area: Rect) -> None:
        """In a lobby, the group's scores take the place of the rivals' portraits once there are any."""
        streak, area = area.cut_top(30)
        canvas.paste_centred("ui/flame", (streak.x + 6, streak.centre[1]))
        canvas.text(self.streak_line().text, streak.cut_left(16)[1], INK, font=HEADING)
        about, area = area.cut_top(46)
        canvas.paragraph(say(self.ABOUT), about)
        if not (scores := self.group_lines()):
            rivals, area = area.cut_top(66)
            paint_rivals(canvas, rivals, [LEVELS[bot] for bot in OPPONENTS])
        area = section(canvas, area, tr("Today") if self.day == self.today else self.day.isoformat())
        area = draw_lines(canvas, area, self.day_lines())
        if scores:
            area = section(canvas, area.cut_top(4)[1], tr("The group's scores"))
            draw_lines(canvas, area, scores[: area.h // BODY.line])

    def streak_line(self) -> Line:
        return Line(trn("Streak: {n} day", "Streak: {n} days", self.calendar.streak(self.today)), "ui/flame")

    def day_lines(self) -> list[Line]:
        lines = [self._status(self.day)]
        if self.day in self.pars and self.day in self.calendar.scores:
            text = tr("Par: the strongest bot makes {par} Glory from this seat.", par=self.pars[self.day])
            lines.append(Line(text, "ui/bot"))
        elif self.day in self.calendar.scores:
            lines.append(Line(tr("The strongest bot is playing your seat, to set par…"), "ui/hourglass"))
        return lines

    def group_lines(self) -> list[Line]:
        """Everyone's score for the day on show, the best first."""
        scores = [(name, each.scores[self.day]) for name, each in self._group.items() if self.day in each.scores]
        return [
            Line(f"{name}: {tr('{glory} Glory', glory=score.glory)}", "ui/hint" if score.hinted else "ui/glory")
            for name, score in sorted(scores, key=lambda each: (each[1].hinted, -each[1].glory))
        ]

    def _status(self, day: date) -> Line:
        game, score = self.calendar.tries.get(day), self.calendar.scores.get(day)
        if score:
            text = tr(
                "Place {place} of {players}, with {glory} Glory.",
                place=score.place,
                players=1 + len(OPPONENTS),
                glory=score.glory,
            )
            if score.hinted:
                return Line(tr("{result} Played with hints.", result=text), "ui/hint")
            return Line(text, "ui/score" if score.win else "ui/glory")
        if game is None:
            return Line(tr("Not played yet."), "ui/dice")
        if not game.finished and not game.secrets_opened:
            return Line(tr("Your try is unfinished."), "ui/hourglass")
        return Line(tr("This try does not count: its secrets were opened, or a seat changed hands."), "ui/close")

    def actions(self) -> list[Button]:
        go, game, score = self.app.go, self.calendar.tries.get(self.day), self.calendar.scores.get(self.day)
        if game is None:
            play = partial(go.game, daily_deal(self.day, self.seat))
            return [Button("play", tr("Play"), play, "ui/play", (MAIN_KEY,))]
        path = games_folder() / game.file
        if not game.finished:
            return [Button("continue", tr("Continue"), partial(go.resume, path), "ui/play", (MAIN_KEY,))]
        again = partial(go.game, practice(game, self.day, self.seat))
        buttons = [
            Button("practise", tr("Practise"), again, "ui/undo", tip=say(SECOND_TRY)),
            Button("watch", tr("Watch"), partial(go.watch_file, path), "ui/eye"),
        ]
        if score and self.day in self.pars:
            buttons.append(share_button(self.app, say(line_to_share(self.day, score, self.pars[self.day]))))
        return buttons
