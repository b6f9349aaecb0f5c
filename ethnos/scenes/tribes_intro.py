"""The tribes of a game, introduced as it starts."""

from functools import partial

from ethnos.language import say, tr
from ethnos.narration.tribes import power_text
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import WINE
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row, sheet

TRIBES_A_PAGE = 6


class TribesIntro(Scene):
    is_overlay = True

    def __init__(self, app: App, view: View) -> None:
        super().__init__(app)
        self.view, self.first = view, 0

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        foot, body = sheet(canvas, 632, 328, tr("The tribes of this game")).cut_bottom(19)
        cells = [cell for row in body.rows(body.h // 3, 3) for cell in row.columns(2, gap=8)]
        for tribe, cell in zip(view.tribes[self.first :], cells, strict=False):
            picture, text = cell.cut_left(44)
            frame = picture.cut_top(44)[0].inset(2)
            canvas.panel("panel/stone", frame)
            canvas.paste_centred(f"portrait/{tribe}", frame.centre)
            name, power = text.cut_top(14)
            after = canvas.text(say(tribe.label), name, WINE).right
            canvas.paste(f"power/{tribe}", (after + 4, name.y + 1))
            canvas.paragraph(say(power_text(tribe, view.rules, len(view.players))), power)
        following = self.first + TRIBES_A_PAGE
        buttons = [Button("begin", tr("Begin"), self.back, "ui/play", (MAIN_KEY,))]
        if len(view.tribes) > TRIBES_A_PAGE:
            turn_page = partial(setattr, self, "first", following if following < len(view.tribes) else 0)
            buttons.insert(0, Button("more", tr("The other tribes"), turn_page, "ui/right"))
        button_row(canvas, foot, buttons, "centre")
