"""What an Age paid. After the last Age it keeps back who has won, which the result then tells."""

from ethnos.language import tr
from ethnos.narration.ages import age_numeral
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.score_sheet import earnings_height, paint_earnings
from ethnos.state.results import AgeResult
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.palette import INK
from ethnos.ui.spots import MAIN_KEY, Action
from ethnos.ui.widgets import Button, button_row, sheet

WIDEST_NAME = 120


class AgeSummary(Scene):
    def __init__(self, app: App, seating: Seating, view: View, result: AgeResult, then: Action | None = None) -> None:
        """`view` shows what follows the Age."""
        super().__init__(app)
        self.seating, self.view, self.result, self.then = seating, view, result, then
        self.is_overlay = not view.is_over  # the table's log and scores would name the winner

    def paint(self, canvas: Canvas) -> None:
        view, ages = self.view, [self.result]
        if view.is_over:
            self.paint_backdrop(canvas, "title")
            text, label = tr("That was the last Age."), tr("See the result")
        else:
            name = shortened(self.seating.names[view.turn], WIDEST_NAME)
            text = tr("Markers stay, and cards are dealt anew. {name} goes first.", name=name)
            label = tr("Begin Age {age}", age=age_numeral(view.age))
        height, width = earnings_height(view.tribes, ages), 632 if len(view.players) > 3 else 570
        title = tr("The end of Age {age}", age=age_numeral(self.result.age))
        foot, body = sheet(canvas, width, height + 74, title).cut_bottom(20)
        table, note = body.cut_top(height)
        paint_earnings(canvas, table, self.seating, view.tribes, ages, hides_totals=view.is_over)
        canvas.text(text, note, INK, "centre")
        button_row(canvas, foot, [Button("go on", label, self.back, "ui/play", (MAIN_KEY,))], "centre")

    def back(self) -> None:
        self.app.pop()
        if self.then:
            self.then()
        else:
            self.app.sound("age")
