"""Pinning and banning tribes."""

import math
from functools import partial

from ethnos.language import say, tr
from ethnos.narration.tribes import power_text
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.people.pieces import grid
from ethnos.scenes.setup.form import GameForm
from ethnos.state.cards import TRIBES, Tribe
from ethnos.state.setup import tribes_by_chance
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, INK, SILVER, WHITE, WOOD
from ethnos.ui.spots import MAIN_KEY, Line, Spot, Tip
from ethnos.ui.sprites import dimmed
from ethnos.ui.widgets import Button, button_row, sheet

_COLUMNS, _CELL_HEIGHT = 7, 74


class TribesSheet(Scene):
    is_overlay = True

    def __init__(self, app: App, form: GameForm) -> None:
        super().__init__(app)
        self.form = form

    def paint(self, canvas: Canvas) -> None:
        form, grid_height = self.form, (_CELL_HEIGHT + 3) * math.ceil(len(TRIBES) / _COLUMNS)
        foot, body = sheet(canvas, 612, grid_height + 100, tr("Tribes")).cut_bottom(20)
        help_, body = body.cut_top(22)
        cells, summary = body.cut_top(grid_height)
        canvas.text(tr("Choose a tribe once to pin it, and again to ban it."), help_, WOOD, "centre")
        for tribe, cell in zip(TRIBES, grid(cells, _COLUMNS, len(TRIBES), _CELL_HEIGHT), strict=True):
            self._paint_tribe(canvas, cell, tribe)
        canvas.text(tribes_summary(form), summary.cut_top(18)[0], INK, "centre")
        easy, untouched = tr("The tribes with the plainest powers"), not form.tribes and not form.banned
        choices = [
            Button("random tribes", tr("Random"), partial(form.leave_tribes_to, False), "ui/dice", chosen=untouched),
            Button(
                "first game", tr("First game"), partial(form.leave_tribes_to, True), tip=easy, chosen=form.first_game
            ),
        ]
        button_row(canvas, foot, choices)
        button_row(canvas, foot, [Button("close", tr("Done"), self.back, keys=(MAIN_KEY,))], "right")

    def _paint_tribe(self, canvas: Canvas, cell: Rect, tribe: Tribe) -> None:
        form, portrait = self.form, f"portrait/{tribe}"
        tip = partial(Tip, say(tribe.label), [Line(say(power_text(tribe, form.rules, len(form.seats))))])
        pointed = canvas.add(Spot(f"tribe {tribe}", cell, partial(form.cycle_tribe, tribe), tip))
        if tribe in form.tribes:
            panel, status, colour = "wood_lit", tr("Pinned"), GOLD
        elif tribe in form.banned:
            panel, status, colour = "field", tr("Banned"), CORAL
        else:
            panel, colour = "stone", SILVER
            status = tr("By chance") if tribe in tribes_by_chance(form.rules) else tr("If pinned")
        canvas.panel(f"panel/{panel}", cell)
        canvas.paste_centred(dimmed(portrait) if tribe in form.banned else portrait, (cell.centre[0], cell.y + 22))
        name, below = cell.inset(3, 6).cut_bottom(28)[0].rows(14, 2)
        canvas.text(say(tribe.label), name, GOLD if pointed else WHITE, "centre")
        canvas.text(status, below, colour, "centre")


def tribes_summary(form: GameForm) -> str:
    pinned, count = len(form.tribes), form.tribe_count
    if pinned > count:
        return tr("Too many: {pinned} pinned for {count} places", pinned=pinned, count=count)
    parts = (
        (pinned, tr("Pinned: {count}", count=pinned)),
        (count - pinned, tr("By chance: {count}", count=count - pinned)),
        (len(form.banned), tr("Banned: {count}", count=len(form.banned))),
    )
    return " · ".join(text for number, text in parts if number)
