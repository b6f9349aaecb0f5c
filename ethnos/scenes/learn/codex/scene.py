"""The codex as a scene: an index on the left, and the open page on the right."""

from functools import partial
from math import ceil

from ethnos.language import say, tr
from ethnos.narration.tribes import is_switched_off
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene, rules_on_show
from ethnos.scenes.learn.codex import figures
from ethnos.scenes.learn.codex.practice import open_practice
from ethnos.scenes.learn.codex.topics import TOPICS, Topic
from ethnos.scenes.learn.codex.tribe_page import paint_tribe_page
from ethnos.scenes.table.scene import TableScene
from ethnos.state.cards import TRIBES, Tribe
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import HEADING
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, INK, OAK, TAN, WHITE, WINE
from ethnos.ui.spots import MAIN_KEY, Spot, Tip
from ethnos.ui.widgets import Button, button_column, button_row, draw_lines, sheet

Page = Topic | Tribe

PAGES: tuple[Page, ...] = (*TOPICS, *TRIBES)
_TRIBES_A_ROW = 4


def tribes_on_show(app: App) -> tuple[Tribe, ...]:
    """Those of the nearest table, if one is open."""
    tables = (screen for screen in reversed(app.screens) if isinstance(screen, TableScene))
    return next((table.picture().view.tribes for table in tables), ())


class CodexScene(Scene):
    is_overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rules, self.players = rules_on_show(app)
        self.in_game = tribes_on_show(app)
        self.page = PAGES[0]

    def open(self, page: Page) -> None:
        self.page = page

    def turn(self, pages: int) -> None:
        self.open(PAGES[(PAGES.index(self.page) + pages) % len(PAGES)])

    def paint(self, canvas: Canvas) -> None:
        index, body = sheet(canvas, 632, 328, tr("Codex")).cut_left(148)
        topics, tribes = index.cut_top(21 * len(TOPICS) + 6)
        tabs = [Button(t.name, say(t.title), partial(self.open, t), chosen=t is self.page) for t in TOPICS]
        button_column(canvas, topics, tabs, 18)
        self._paint_tribes(canvas, tribes)
        canvas.fill(body.moved(6, 0).cut_left(1)[0], TAN)
        foot, page = body.cut_left(14)[1].cut_bottom(19)
        if isinstance(self.page, Tribe):
            paint_tribe_page(canvas, page, self.page, self.rules, self.players)
        else:
            self._paint_topic(canvas, page, self.page)
        self._paint_foot(canvas, foot)

    def _paint_tribes(self, canvas: Canvas, room: Rect) -> None:
        legend, grid = room.cut_bottom(13)
        rows = ceil(len(TRIBES) / _TRIBES_A_ROW)
        height = min(36, grid.h // rows - 1)
        cells = [cell for row in grid.rows(height, rows, gap=1) for cell in row.columns(_TRIBES_A_ROW, gap=1)]
        for tribe, cell in zip(TRIBES, cells, strict=False):
            pointed = canvas.add(Spot(str(tribe), cell, partial(self.open, tribe), partial(Tip, say(tribe.label))))
            canvas.panel("button/chosen" if tribe is self.page else "panel/stone", cell)
            canvas.paste_centred(f"portrait/{tribe}" if height >= 34 else f"icon/{tribe}", cell.centre)
            if tribe is self.page or pointed:
                canvas.frame(cell, GOLD if tribe is self.page else WHITE)
            if tribe in self.in_game:
                _paint_tick(canvas, cell.cut_bottom(13)[0].cut_right(13)[0])
        if self.in_game:
            tick, words = legend.cut_left(13)
            _paint_tick(canvas, tick)
            canvas.text(tr("In this game"), words.cut_left(4)[1], INK)

    def _paint_topic(self, canvas: Canvas, page: Rect, topic: Topic) -> None:
        """The figure gives way when the rules need its room."""
        title, room = page.cut_top(HEADING.line + 3)
        canvas.text(say(topic.title), title, WINE, font=HEADING)
        canvas.text(tr("With {players} players", players=self.players), title, OAK, "right")
        for line in topic.lines(self.rules, self.players):
            room = draw_lines(canvas, room, [line]).cut_top(3)[1]
        if room.h >= figures.HEIGHT + 3:
            cloth = room.cut_bottom(figures.HEIGHT)[0].moved(0, -3)
            canvas.panel("panel/cloth", cloth)
            topic.figure(canvas, cloth.inset(4), self.rules, self.players)

    def _paint_foot(self, canvas: Canvas, foot: Rect) -> None:
        turners = [
            Button("previous", "", partial(self.turn, -1), "ui/left", ("pageup",), tr("Previous page (Page Up)")),
            Button("next", "", partial(self.turn, 1), "ui/right", ("pagedown",), tr("Next page (Page Down)")),
        ]
        button_row(canvas, foot, turners)
        if isinstance(tribe := self.page, Tribe) and not is_switched_off(tribe, self.rules):
            practise = Button("practise", tr("Try it yourself"), partial(self._practise, tribe), "ui/play", (MAIN_KEY,))
            button_row(canvas, foot, [practise], "centre")
        button_row(canvas, foot, [Button("close", tr("Close"), self.back, keys=("f1",))], "right")

    def _practise(self, tribe: Tribe) -> None:
        open_practice(self.app, tribe)


def _paint_tick(canvas: Canvas, place: Rect) -> None:
    canvas.panel("button/primary", place)
    canvas.paste_centred("ui/check", place.centre)
