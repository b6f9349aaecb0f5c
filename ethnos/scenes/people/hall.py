"""The hall of fame: everyone's figures, and the house's records."""

from datetime import date
from functools import partial

from ethnos.language import say, tr
from ethnos.people.daily import Calendar, day_of
from ethnos.people.hall_of_fame import HouseRecord
from ethnos.people.person import Person
from ethnos.people.ratings import ratings
from ethnos.people.survey import Survey
from ethnos.people.words import counting_note, date_of, figure_headings, figures_of
from ethnos.records.folders import games_folder
from ethnos.scenes.app import App
from ethnos.scenes.people.base import HouseScene
from ethnos.scenes.people.person_page import PersonPage
from ethnos.scenes.people.pieces import icon_of
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import HEADING, shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, SAND, WHITE, WINE, WOOD
from ethnos.ui.spots import Action, Line, Spot, Tip
from ethnos.ui.widgets import Button, button_row, progress_bar, scroll_bar, sheet

SHOWN = 8
ROW_HEIGHT = 28


class HallScene(HouseScene):
    def __init__(self, app: App) -> None:
        self.first, self.shows_records = 0, False
        super().__init__(app)

    def hall_changed(self) -> None:
        self.histories = {} if self.reading else ratings(self.hall.counted)
        self.rows = [(person, figures_of(person, self.histories.get(person.key, []))) for person in self.hall.people]
        self._records: list[HouseRecord] | None = None

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")
        foot, body = sheet(canvas, 624, 324, tr("Hall of fame")).cut_bottom(20)
        button_row(canvas, foot, [Button("back", tr("Back"), self.back, "ui/left")])
        if self.reading:
            _paint_progress(canvas, body, self.reading)
            return
        if self.trouble and not self.rows:
            canvas.paragraph(say(self.trouble), body.centred(480, 60), WINE, "centre")
            return
        note, body = body.cut_bottom(24)
        canvas.add(Spot("counting", note.inset(0, 3), tip=_counting_tip))
        canvas.text(counting_note(self.hall), note, WOOD, "centre")
        if not self.rows:
            canvas.paste_centred("ui/cup_large", (body.centre[0], body.centre[1] - 24))
            text = tr("Finish a game, and the wins, ratings and rivalries of those who played it appear here.")
            canvas.paragraph(text, body.centred(320, 40).moved(0, 24), WOOD, "centre")
            return
        if self.shows_records:
            self._paint_records(canvas, body.moved(0, 4))
        else:
            self._paint_people(canvas, body)
        show = partial(setattr, self, "shows_records")
        tabs = [
            Button("people", tr("People"), partial(show, False), "ui/human", chosen=not self.shows_records),
            Button("records", tr("House records"), partial(show, True), "ui/score", chosen=self.shows_records),
        ]
        button_row(canvas, foot, tabs, "right")

    def _paint_people(self, canvas: Canvas, area: Rect) -> None:
        bar, table = area.cut_right(19 if len(self.rows) > SHOWN else 0)
        head, rows = table.cut_top(19)
        for heading, cell in zip(figure_headings(), _cells(head), strict=True):
            canvas.text(heading, cell, WINE, "centre")
        self.first = max(0, min(self.first, len(self.rows) - SHOWN))
        for (person, figures), row in zip(self.rows[self.first :], rows.rows(ROW_HEIGHT, SHOWN), strict=False):
            pointed = canvas.add(Spot(f"person {person.key}", row, partial(self._open, person)))
            canvas.panel("panel/wood_lit" if pointed else "panel/wood", row)
            canvas.paste_centred(icon_of(person), (row.x + 16, row.centre[1]))
            name = Rect(row.x + 28, row.y, _cells(row)[0].x - row.x - 28, row.h)
            canvas.text(shortened(person.name, name.w), name, GOLD if pointed else WHITE)
            for figure, cell in zip(figures, _cells(row), strict=True):
                canvas.text(figure, cell, SAND, "centre")
        bar = Rect(bar.x, rows.y, bar.w, SHOWN * ROW_HEIGHT)
        scroll_bar(canvas, bar, self.first, SHOWN, len(self.rows), partial(setattr, self, "first"))

    def _paint_records(self, canvas: Canvas, area: Rect) -> None:
        if self._records is None:
            self._records = self.hall.records()
        if not self._records:
            canvas.text(
                tr("There is no record yet. Games with house rules or with help set none."), area, WOOD, "centre"
            )
        for index, (record, row) in enumerate(zip(self._records, area.rows(40, len(self._records)), strict=True)):
            watch: Action = partial(self.app.go.watch_file, games_folder() / record.game.file)
            tip, icon = tr("Watch the replay"), "ui/eye"
            if self._would_spoil(record):
                tip = tr("This was set in a daily deal that you have yet to finish. Play it, and then you can watch.")
                watch, icon = partial(self.app.notify, tip), "ui/lock"
            pointed = canvas.add(Spot(f"record {index}", row, watch, partial(Tip, "", [Line(tip)])))
            canvas.panel("panel/wood_lit" if pointed else "panel/wood", row)
            title, rest = row.inset(12, 0).cut_left(200)
            value, rest = rest.cut_left(50)
            day, name = rest.cut_right(105)
            canvas.text(say(record.title), title, GOLD if pointed else WHITE)
            canvas.text(str(record.value), value, GOLD, "right", HEADING)
            canvas.paste_centred(icon_of(record.holder), (name.x + 30, row.centre[1]))
            canvas.text(shortened(record.holder.name, name.w - 46), name.cut_left(44)[1])
            canvas.text(date_of(record.game), day, SAND)
            canvas.paste_centred(icon, (day.right - 6, row.centre[1]))

    def _would_spoil(self, record: HouseRecord) -> bool:
        day, me = day_of(record.game.challenge), self.app.settings.me or ""
        return bool(day and self.app.is_guest and Calendar.of(self.hall, me).is_ahead(day, date.today()))

    def _open(self, person: Person) -> None:
        self.app.push(PersonPage(self.app, self.hall, person, self.histories.get(person.key, []), self.reload))

    def scroll(self, rows: int) -> None:
        self.first += rows


def _cells(row: Rect) -> list[Rect]:
    widths = (66, 66, 96, 96, 70)
    left = row.right - sum(widths) - 4
    return [Rect(left + sum(widths[:index]), row.y, w, row.h) for index, w in enumerate(widths)]


def _paint_progress(canvas: Canvas, area: Rect, progress: Survey) -> None:
    words, bar = area.centred(360, 40).rows(18, 2, gap=4)
    done = progress.read / max(1, progress.total)  # a share, since a guest is not to learn the library's size
    canvas.text(tr("Reading the saved games: {percent}%", percent=int(100 * done)), words, WOOD, "centre")
    progress_bar(canvas, bar, done)


def _counting_tip() -> Tip:
    lines = (
        tr("Left out: branches, copies, games whose secrets were opened, and second tries at a daily deal."),
        tr("A game counts only as a game played for someone who knew its deal, or had help in their first ten turns."),
        tr("A hint or a stand-in that comes later gives no win either, and can lower a rating but not raise it."),
        tr("House rules and trials count as games, but not for ratings, streaks or records."),
    )
    return Tip(tr("What counts"), list(map(Line, lines)))
