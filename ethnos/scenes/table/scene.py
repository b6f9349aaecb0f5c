"""The table as a scene: what a game in play and a replay have in common."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.narration.tribes import banner_text
from ethnos.records.record import Record
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.animator import Animator
from ethnos.scenes.table.board import paint_board
from ethnos.scenes.table.layout import Layout, table_layout
from ethnos.scenes.table.market import paint_display, paint_supply
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.players import paint_players
from ethnos.scenes.table.track import paint_track
from ethnos.state.cards import Tribe
from ethnos.state.dragons import banners
from ethnos.state.rules import Rules
from ethnos.state.scoring import standings
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, shortened, width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, INK, TAN, WHITE
from ethnos.ui.spots import Line, Spot, Tip
from ethnos.ui.widgets import Button, button_row

STANDINGS_HEIGHT = BODY.line + 1


class TableScene(Scene):
    """Draws everything public. A subclass says what is on show, and fills in the strip along the bottom."""

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.seating = Seating.of(record)
        self.rules = record.rules
        self.animator = Animator(app)

    def picture(self) -> TablePicture:
        """The table at rest."""
        raise NotImplementedError

    def prompt(self) -> Line:
        raise NotImplementedError

    def tools(self) -> Sequence[Button]:
        raise NotImplementedError

    def paint_hand(self, canvas: Canvas, table: TablePicture) -> None:
        """The hand, and the controls below it."""
        raise NotImplementedError

    def paint_side(self, canvas: Canvas, table: TablePicture, room: Rect) -> None:
        raise NotImplementedError

    def rescue(self) -> Record:
        """After an unexpected error: saves what can be saved, and gives the record that reproduces it."""
        raise NotImplementedError

    @property
    def layout(self) -> Layout:
        return table_layout(self.app.size, len(self.seating.names))

    def plain_picture(self, view: View) -> TablePicture:
        return TablePicture(view, self.seating, self.layout, self.app.settings.sort_by)

    def rules_in_force(self) -> tuple[Rules, int]:
        return self.rules, len(self.seating.names)

    def paint(self, canvas: Canvas) -> None:
        table, beat = self.picture(), self.animator.beat
        if beat and self.animator.view:
            table = evolve(table, view=self.animator.view, lit=beat.lit, earlier=None, at_rest=table.view)
        self.paint_backdrop(canvas)
        self.paint_hand(canvas, table)
        paint_supply(canvas, table)
        paint_display(canvas, table)
        paint_board(canvas, table)
        if Tribe.MERFOLK in table.view.tribes:
            paint_track(canvas, table)
        self._paint_strip(canvas, table.view)
        paint_players(canvas, table)
        caption = shortened(beat.caption, self.layout.prompt.w - 12) if beat and beat.caption else None
        self.paint_prompt(canvas, Line(caption) if caption else self.prompt())
        canvas.panel("panel/parchment", table.layout.side)
        room = self.side_room()
        if self.shows_standings():
            view = (self.animator.first_view if beat else None) or table.view
            self._paint_standings(canvas, view, Rect(room.x, room.bottom, room.w, STANDINGS_HEIGHT))
        self.paint_side(canvas, table, room)

    def side_room(self) -> Rect:
        return self.layout.side.inset(7, 3).cut_bottom(STANDINGS_HEIGHT * self.shows_standings())[1]

    def shows_standings(self) -> bool:
        return self.app.settings.show_standings

    def _paint_strip(self, canvas: Canvas, view: View) -> None:
        strip = self.layout.strip
        text = tr("Age {age} of {last}", age=age_numeral(view.age), last=age_numeral(view.last_age))
        plaque = strip.cut_left(width(text) + 12)[0]
        canvas.panel("panel/plaque", plaque)
        canvas.text(text, plaque, GOLD, "centre")
        for index, dragon in enumerate(banners(view)):
            pennant = canvas.paste(f"banner/{dragon}", (plaque.right + 3 + 15 * index, strip.y - 1))
            title, meaning = tr("Banner of {dragon}", dragon=dragon), Line(say(banner_text(dragon, view.rules)))
            canvas.add(Spot(f"banner {dragon}", pennant, tip=partial(Tip, title, [meaning])))
        button_row(canvas, strip, self.tools(), "right")

    def paint_prompt(self, canvas: Canvas, prompt: Line) -> None:
        bar = self.layout.prompt
        canvas.panel("panel/plaque", bar)
        room = bar.inset(6, 0)
        if prompt.icon:
            canvas.paste_centred(prompt.icon, (room.x + 5, room.centre[1]))
            room = room.cut_left(15)[1]
        canvas.text(prompt.text, room, prompt.colour or WHITE)

    def _paint_standings(self, canvas: Canvas, view: View, row: Rect) -> None:
        canvas.add(Spot("standings line", row, tip=partial(Tip, "", [Line(tr("The score if the Age ended now."))])))
        canvas.fill(row.cut_top(1)[0], TAN)
        for seat, (cell, glory) in enumerate(zip(row.columns(len(view.players)), standings(view), strict=True)):
            canvas.paste(self.seating.emblem(seat), (cell.x, cell.y + 2))
            canvas.text(str(glory), cell.cut_left(12)[1].moved(0, 1), INK)

    def standings_tool(self) -> Button:
        shown = self.app.settings.show_standings
        toggle = partial(self.app.change_settings, show_standings=not shown)
        return Button("standings", "", toggle, "ui/score", ("g",), tr("The score if the Age ended now (G)"), shown)

    def codex_tool(self) -> Button:
        return Button("codex", "", self.app.go.codex, "ui/book", tip=tr("Codex: the rules and the tribes (F1)"))

    def paint_motion(self, canvas: Canvas) -> None:
        self.animator.paint(canvas)

    def update(self, seconds: float) -> None:
        self.animator.update(seconds)

    def skip(self) -> None:
        self.animator.finish()

    def notice_bottom(self, canvas: Rect) -> int:
        return self.layout.prompt.y
