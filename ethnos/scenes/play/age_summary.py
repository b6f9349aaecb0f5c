"""What an Age paid."""

from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.narration.scores import describe_win
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.score_sheet import paint_age_sheet
from ethnos.state.results import AgeResult
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.spots import MAIN_KEY, Action
from ethnos.ui.widgets import Button, button_row

WIDEST_NAME = 120


class AgeSummary(Scene):
    is_overlay = True

    def __init__(self, app: App, seating: Seating, view: View, result: AgeResult, then: Action | None = None) -> None:
        """`view` shows what follows the Age."""
        super().__init__(app)
        self.seating, self.view, self.result, self.then = seating, view, result, then

    def paint(self, canvas: Canvas) -> None:
        view = self.view
        if view.is_over:
            text, label = say(describe_win(view, self.seating.names)), tr("See the result")
        else:
            name = shortened(self.seating.names[view.turn], WIDEST_NAME)
            text = tr("Markers stay, and cards are dealt anew. {name} goes first.", name=name)
            label = tr("Begin Age {age}", age=age_numeral(view.age))
        label = tr("Got it") if self.app.is_guest else label  # play does not wait for a browser
        title = tr("The end of Age {age}", age=age_numeral(self.result.age))
        foot = paint_age_sheet(canvas, title, self.seating, view, self.result, text)
        button_row(
            canvas,
            foot,
            [Button("got it" if self.app.is_guest else "go on", label, self.back, "ui/play", (MAIN_KEY,))],
            "centre",
        )

    def back(self) -> None:
        self.app.pop()
        if self.then:
            self.then()
        else:
            self.app.sound("age")
