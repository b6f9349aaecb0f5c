"""The choices that most tables leave alone: who starts, what is secret, and the seed."""

from functools import partial

from ethnos.language import tr
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.people.pieces import section
from ethnos.scenes.setup.form import GameForm
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button, button_row, sheet, text_box


class OptionsSheet(Scene):
    is_overlay = True

    def __init__(self, app: App, form: GameForm) -> None:
        super().__init__(app)
        self.form = form

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 440, 250, tr("More options")).cut_bottom(20)
        first, body = body.cut_top(44)
        secrets, seed = body.cut_top(100)
        self._paint_first(canvas, section(canvas, first, tr("First player")).cut_top(21)[0])
        taken, hands = section(canvas, secrets, tr("Secrets")).rows(40, 2)
        text = tr("Do cards that everyone saw a player take lie face up in that hand?")
        self._paint_switch(canvas, taken, "taken cards", text, "hides_taken_cards", not self.form.hides_taken_cards)
        text = tr("Is the hand of the player to move always face up, for a friendly game?")
        self._paint_switch(canvas, hands, "open hands", text, "open_hands", self.form.open_hands)
        self._paint_seed(canvas, section(canvas, seed, tr("Seed")).cut_top(21)[0])
        button_row(canvas, foot, [Button("close", tr("Done"), self.back, keys=(MAIN_KEY,))], "centre")

    def _paint_first(self, canvas: Canvas, row: Rect) -> None:
        form, label, icon = self.form, tr("By chance"), "ui/dice"
        if form.first:
            label, icon = form.players[form.seats.index(form.first)].name, f"player/{form.first.colour}"
        button(canvas, row.cut_left(190)[0], Button("first", shortened(label, 166), form.next_first, icon))

    def _paint_switch(self, canvas: Canvas, row: Rect, name: str, text: str, choice: str, is_on: bool) -> None:
        """`choice` names the form's flag that the switch flips."""
        control, words = row.cut_right(70)
        flip = partial(setattr, self.form, choice, not getattr(self.form, choice))
        label, icon = (tr("Yes"), "ui/check") if is_on else (tr("No"), "ui/close")
        button(canvas, Rect(control.x, control.y + 3, 68, 21), Button(name, label, flip, icon, chosen=is_on))
        canvas.paragraph(text, words.cut_right(6)[1], INK)

    def _paint_seed(self, canvas: Canvas, row: Rect) -> None:
        tools = [
            Button("paste seed", "", self._paste_seed, "ui/paste", tip=tr("Paste a seed")),
            Button("random seed", "", partial(self.form.seed.set, ""), "ui/dice", tip=tr("A random seed")),
        ]
        text_box(canvas, row.cut_right(42)[1], "seed", self.form.seed, tr("Random, unless you type one"))
        button_row(canvas, row, tools, "right")

    def _paste_seed(self) -> None:
        self.form.seed.select_all()
        if not self.form.seed.insert(self.app.platform.paste().strip()):
            self.app.field_is_full(self.form.seed)


def options_summary(form: GameForm) -> str:
    """What differs from the usual."""
    changes = []
    if form.first:
        changes.append(tr("{name} starts", name=form.players[form.seats.index(form.first)].name))
    if form.open_hands:
        changes.append(tr("Open hands"))
    if form.hides_taken_cards:
        changes.append(tr("Taken cards hidden"))
    if form.seed.text.strip():
        changes.append(tr("Your seed"))
    return " · ".join(changes)
