"""The tribes of a game, introduced as it starts."""

from functools import partial

from ethnos.language import say, tr
from ethnos.narration.tribes import power_text
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import WINE, WOOD
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row, sheet

TRIBES_A_PAGE = 6
TEXT_WIDTH = 256


class TribesIntro(Scene):
    is_overlay = True

    def __init__(self, app: App, view: View) -> None:
        super().__init__(app)
        self.view, self.first = view, 0

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        tribes = view.tribes[self.first : self.first + TRIBES_A_PAGE]
        powers = [say(power_text(tribe, view.rules, len(view.players))) for tribe in tribes]
        heights = [max(48, 21 + BODY.line * len(wrapped(power, TEXT_WIDTH))) for power in powers]
        row_heights = [max(heights[index : index + 2]) for index in range(0, len(tribes), 2)]
        body = sheet(canvas, 632, min(330, sum(row_heights) + 78), tr("The tribes of this game"))
        foot, body = body.cut_bottom(19)
        if body.h >= sum(row_heights) + 20:
            note, body = body.cut_top(20)
            canvas.text(tr("The card that leads a band uses its tribe's power."), note, WOOD, "centre")
        cells = []
        for height in row_heights:
            row, body = body.cut_top(height)
            cells += row.columns(2, gap=8)
        for tribe, power, cell in zip(tribes, powers, cells, strict=False):
            frame = Rect(cell.x, cell.y + 2, 40, 40)
            canvas.panel("panel/stone", frame)
            canvas.paste_centred(f"portrait/{tribe}", frame.centre)
            name, text = cell.cut_right(TEXT_WIDTH)[0].cut_top(14)
            after = canvas.text(say(tribe.label), name, WINE).right
            canvas.paste(f"power/{tribe}", (after + 4, name.y + 1))
            canvas.paragraph(power, text)
        following = self.first + TRIBES_A_PAGE
        buttons = [Button("begin", tr("Begin"), self.back, "ui/play", (MAIN_KEY,))]
        if len(view.tribes) > TRIBES_A_PAGE:
            turn_page = partial(setattr, self, "first", following if following < len(view.tribes) else 0)
            buttons.insert(0, Button("more", tr("The other tribes"), turn_page, "ui/right"))
        button_row(canvas, foot, buttons, "centre")
