"""The codex as a scene: an index on the left, and the open page on the right."""

from functools import partial

from ethnos.language import say, tr
from ethnos.narration.tribes import power_text
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene, rules_on_show
from ethnos.state.cards import TRIBES
from ethnos.ui.canvas import Canvas
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_column, button_row, sheet


class CodexScene(Scene):
    is_overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rules, self.players = rules_on_show(app)
        self.page = TRIBES[0]

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 632, 328, tr("Codex")).cut_bottom(19)
        index, page = body.cut_left(120)
        tabs = [Button(str(tribe), say(tribe.label), partial(setattr, self, "page", tribe)) for tribe in TRIBES]
        button_column(canvas, index, tabs, 18)
        canvas.paragraph(say(power_text(self.page, self.rules, self.players)), page.inset(8, 0))
        button_row(canvas, foot, [Button("close", tr("Close"), self.back, keys=(MAIN_KEY, "f1"))], "right")
