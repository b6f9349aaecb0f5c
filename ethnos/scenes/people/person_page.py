"""One person's page in the hall of fame."""

from collections.abc import Sequence
from functools import partial

from ethnos.bots.levels import LADDER, LEVELS
from ethnos.language import say, tr, trn
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.person import Person, Rival, Rivalry
from ethnos.people.ratings import LEVEL_STEP, NEWCOMER, bot_rating
from ethnos.people.words import figure_headings, figures_of, rival_name, share, tribe_name
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.people.coaching import Coaching
from ethnos.scenes.people.pieces import icon_of, section
from ethnos.scenes.people.rename import RenameSheet
from ethnos.state.results import SOURCES
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import HEADING, shortened
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import CORAL, GOLD, INK, LEAF, ORANGE, SAND, SILVER, SLATE, WINE, WOOD
from ethnos.ui.spots import Action, Line, Spot, Tip
from ethnos.ui.widgets import Button, button_row, scroll_bar, sheet

SHOWN = 7
ROW_HEIGHT = 28


class PersonPage(Scene):
    def __init__(self, app: App, hall: HallOfFame, person: Person, history: Sequence[int], renamed: Action) -> None:
        super().__init__(app)
        self.hall, self.person, self.history, self.renamed = hall, person, history, renamed
        self.sources, self.tribes = person.glory_by_source(), person.by_leading_tribe()
        self.rivalries = list(person.rivalries().items())
        self.figures = figures_of(person, history)
        self.first, self.tab, self.coaching = 0, "results", Coaching(app, person)

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")
        foot, body = sheet(canvas, 624, 324, shortened(self.person.name, 400, HEADING)).cut_bottom(20)
        head, body = body.cut_top(44)
        self._paint_head(canvas, head)
        if self.tab == "rivals":
            self._paint_rivals(canvas, body)
        elif self.tab == "coach":
            self.coaching.paint(canvas, body)
        else:
            tribes, body = body.cut_bottom(82)
            sources, chart = body.cut_right(250)
            paint_rating_chart(canvas, section(canvas, chart.cut_right(12)[1], tr("Rating")), self.history)
            self._paint_sources(canvas, section(canvas, sources, tr("Glory by source")))
            self._paint_tribes(canvas, section(canvas, tribes.moved(0, 3), tr("Wins and games by leading tribe")))
        rename = [] if self.app.is_guest else [Button("rename", tr("Rename or merge"), self._rename, "ui/quill")]
        button_row(canvas, foot, [Button("back", tr("Back"), self.back, "ui/left"), *rename])
        tabs = (
            ("results", tr("Results"), "ui/chart"),
            ("rivals", tr("Head to head"), "ui/oust"),
            ("coach", tr("Coach"), "ui/hint"),
        )
        show = partial(setattr, self, "tab")
        buttons = [Button(tab, label, partial(show, tab), icon, chosen=tab == self.tab) for tab, label, icon in tabs]
        button_row(canvas, foot, buttons, "right")

    def _paint_head(self, canvas: Canvas, area: Rect) -> None:
        frame, rest = area.cut_left(42)
        canvas.panel("panel/wood_lit", frame.cut_top(42)[0])
        canvas.paste_centred(f"portrait/{self.person.seat.portrait}", frame.cut_top(42)[0].centre)
        for label, figure, cell in zip(figure_headings(), self.figures, rest.columns(len(self.figures)), strict=True):
            number, words = cell.cut_top(25)
            canvas.text(figure, number, INK, "centre", HEADING)
            canvas.text(label, words.cut_top(13)[0], WOOD, "centre")

    def _paint_sources(self, canvas: Canvas, area: Rect) -> None:
        most, rows = max(1, *self.sources.values()), area.rows(area.h // len(SOURCES), len(SOURCES))
        for (source, glory), row in zip(self.sources.items(), rows, strict=True):
            label, bar = row.cut_left(122)
            canvas.text(say(SOURCES[source]), label, INK)
            filled, rest = bar.cut_left((bar.w - 52) * glory // most)
            canvas.fill(filled.inset(0, 7), ORANGE)
            canvas.text(str(glory), rest.cut_left(4)[1], WOOD)

    def _paint_tribes(self, canvas: Canvas, area: Rect) -> None:
        step = min(56, area.w // max(1, len(self.tribes)))
        for index, (tribe, tally) in enumerate(self.tribes.items()):
            cell = Rect(area.x + step * index, area.y, step - 2, 54)
            text = trn(
                "Led the most cards in {n} game. Wins: {wins}.",
                "Led the most cards in {n} games. Wins: {wins}.",
                tally.games,
                wins=share(tally.wins),
            )
            canvas.add(Spot(f"tribe {tribe}", cell, tip=partial(Tip, tribe_name(tribe), [Line(text)])))
            canvas.panel("panel/wood", cell)
            canvas.paste_centred(f"portrait/{tribe}", (cell.centre[0], cell.y + 21))
            canvas.number(f"{round(tally.wins)}/{tally.games}", (cell.centre[0], cell.bottom - 11), GOLD)

    def _paint_rivals(self, canvas: Canvas, area: Rect) -> None:
        bar, table = area.cut_right(19 if len(self.rivalries) > SHOWN else 0)
        head, rows = table.cut_top(19)
        if not self.rivalries:
            canvas.text(tr("No rival yet."), area, WOOD, "centre")
            return
        scores = head.inset(10, 0).cut_right(370)[0]
        canvas.text(tr("Finished ahead"), scores, WINE)
        canvas.text(tr("Finished behind"), scores, WINE, "right")
        self.first = max(0, min(self.first, len(self.rivalries) - SHOWN))
        for (rival, rivalry), row in zip(self.rivalries[self.first :], rows.rows(ROW_HEIGHT, SHOWN), strict=False):
            self._paint_rivalry(canvas, row, rival, rivalry)
        bar = Rect(bar.x, rows.y, bar.w, SHOWN * ROW_HEIGHT)
        scroll_bar(canvas, bar, self.first, SHOWN, len(self.rivalries), partial(setattr, self, "first"))

    def _paint_rivalry(self, canvas: Canvas, row: Rect, rival: Rival, rivalry: Rivalry) -> None:
        canvas.panel("panel/wood", row)
        scores, name = row.inset(10, 0).cut_right(370)
        canvas.paste_centred(self._icon(rival), (name.x + 7, name.centre[1]))
        canvas.text(shortened(rival_name(self.hall, rival), name.w - 26), name.cut_left(20)[1])
        canvas.text(str(rivalry.ahead), scores, SAND)
        canvas.text(str(rivalry.behind), scores, SAND, "right")
        bar = scores.inset(44, 10)
        canvas.fill(bar.inset(-1), INK)
        canvas.fill(bar, SILVER)
        canvas.fill(bar.cut_left(round(bar.w * rivalry.ahead / sum(rivalry)))[0], LEAF)
        canvas.fill(bar.cut_right(round(bar.w * rivalry.behind / sum(rivalry)))[0], CORAL)

    def _icon(self, rival: Rival) -> str:
        if rival.is_bot:
            return LEVELS[rival.key].icon if rival.key in LEVELS else "ui/bot"
        return icon_of(self.hall.known[rival.key])

    def _rename(self) -> None:
        self.app.push(RenameSheet(self.app, self.hall, self.person, self._leave_renamed))
        self.app.focus("text")

    def _leave_renamed(self) -> None:
        self.app.pop()
        self.renamed()

    def update(self, seconds: float) -> None:
        if self.tab == "coach" and self.coaching.batch.advance():
            self.app.repaint()

    def scroll(self, rows: int) -> None:
        self.first += rows


def paint_rating_chart(canvas: Canvas, area: Rect, history: Sequence[int]) -> None:
    canvas.panel("panel/field", area)
    if not history:
        canvas.paragraph(tr("No rated game yet."), area.centred(area.w - 20, 13), SILVER, "centre")
        return
    ratings = [NEWCOMER, *history]
    low, high = min(ratings) - LEVEL_STEP // 5, max(ratings) + LEVEL_STEP
    plot = Rect(area.x + 32, area.y + 10, area.w - 100, area.h - 26)

    def place(game: int, rating: int) -> Point:
        return plot.x + plot.w * game // len(history), plot.bottom - plot.h * (rating - low) // (high - low)

    label_above = area.bottom
    for level in LADDER:
        rating = bot_rating(level.id)
        y = place(0, rating)[1]
        if low <= rating <= high and y <= label_above - 12:
            canvas.line([(plot.x, y), (plot.right, y)], SLATE)
            canvas.number(rating, (plot.x - 15, y), SILVER, None)
            canvas.text(say(level.name), Rect(plot.right + 6, y - 6, 60, 13), SILVER)
            label_above = y
    points = list({x: (x, y) for x, y in map(place, range(len(ratings)), ratings)}.values())
    for thickness in (0, 1):
        canvas.line([(x, y - thickness) for x, y in points], GOLD)
    canvas.number(0, (plot.x, plot.bottom + 8), SILVER, None)
    canvas.number(len(history), (plot.right, plot.bottom + 8), SILVER, None)
