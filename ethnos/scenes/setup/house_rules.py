"""Choosing a file of house rules."""

from functools import partial
from pathlib import Path

from ethnos.language import say, tr
from ethnos.records.folders import rules_folder
from ethnos.records.house_rules import house_rule_files, load_rules
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.setup.form import GameForm
from ethnos.state.messages import EthnosError
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.palette import WOOD
from ethnos.ui.widgets import Button, button_column, button_row, scroll_bar, sheet

SHOWN = 6


class HouseRulesScene(Scene):
    is_overlay = True

    def __init__(self, app: App, form: GameForm) -> None:
        super().__init__(app)
        self.form, self.files, self.first = form, house_rule_files(), 0

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 460, 300, tr("House rules")).cut_bottom(20)
        listing, note = body.cut_top(23 * SHOWN + 4)
        bar, rows = listing.cut_right(19)
        self.first = max(0, min(self.first, len(self.files) - SHOWN))
        buttons = [
            Button(f"file {index}", shortened(path.stem, rows.w - 20), partial(self._choose, path), tip=str(path))
            for index, path in enumerate(self.files[self.first : self.first + SHOWN], self.first)
        ]
        button_column(canvas, rows.inset(2), buttons)
        scroll_bar(canvas, bar, self.first, SHOWN, len(self.files), partial(setattr, self, "first"))
        if not self.files:
            canvas.text(tr("You have no house rules yet."), listing, WOOD, "centre")
        note = canvas.paragraph(tr("To make some, run this in a terminal and edit the file:"), note)
        note = canvas.paragraph("ethnos rules classic > mine.toml", note, align="centre")
        where = tr("Files are listed from the folder that the game starts in, and from {folder}", folder=rules_folder())
        canvas.paragraph(where, note.cut_top(4)[1])
        button_row(canvas, foot, [Button("close", tr("Back"), self.back)], "centre")

    def scroll(self, rows: int) -> None:
        self.first += rows

    def _choose(self, path: Path) -> None:
        try:
            self.form.choose_rules(load_rules(str(path)), path.stem)
        except EthnosError as error:
            self.app.refuse(say(error.reason))
        else:
            self.app.pop()
