"""Choosing a file of house rules."""

from functools import partial
from itertools import count
from pathlib import Path

from ethnos.language import say, tr
from ethnos.records.disk import write_atomically, writing
from ethnos.records.folders import rules_folder
from ethnos.records.house_rules import house_rule_files, load_rules, rules_text
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.dialog import Dialog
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
        note = canvas.paragraph(
            tr("House rules are a text file, in which every number of the game can be changed."), note
        )
        where = tr("Files are listed from the folder that the game starts in, and from {folder}", folder=rules_folder())
        canvas.paragraph(where, note.cut_top(4)[1])
        button_row(
            canvas,
            foot,
            [
                Button("close", tr("Back"), self.back),
                Button("new file", tr("Make a file to edit"), self._make_file, "ui/quill"),
            ],
            "centre",
        )

    def returned(self) -> None:
        self.files = house_rule_files()

    def _make_file(self) -> None:
        paths = (rules_folder() / f"{self.form.rules.base}-{number}.toml" for number in count(1))
        try:
            with writing(rules_folder()):
                path = next(path for path in paths if not path.exists())
                write_atomically(path, rules_text(self.form.rules))
        except EthnosError as error:
            self.app.refuse(say(error.reason))
        else:
            text = tr("Change it in any text editor, then choose it here: {path}", path=path)
            self.app.push(Dialog(self.app, tr("House rules"), text))

    def scroll(self, rows: int) -> None:
        self.first += rows

    def _choose(self, path: Path) -> None:
        try:
            self.form.choose_rules(load_rules(str(path)), path.stem)
        except EthnosError as error:
            self.app.refuse(say(error.reason))
        else:
            self.app.pop()
