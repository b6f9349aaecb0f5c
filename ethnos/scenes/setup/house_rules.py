"""Choosing house rules: a preset, or a file of one's own."""

from functools import partial
from pathlib import Path

from attrs import frozen

from ethnos.language import say, tr
from ethnos.records.folders import rules_folder
from ethnos.records.house_rules import PRESETS, house_rule_files, load_rules, preset_file
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.dialog import path_button
from ethnos.scenes.setup.form import GameForm
from ethnos.scenes.setup.rule_changes import paint_changes
from ethnos.scenes.setup.rules_editor import RulesEditor
from ethnos.state.messages import EthnosError, Message
from ethnos.state.rules import Rules
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import SAND
from ethnos.ui.widgets import Button, button, button_row, scroll_bar, sheet

SHOWN = 9


@frozen
class RulesChoice:
    """One row of the list."""

    name: str
    """The name of its button."""
    title: str
    path: Path
    is_preset: bool

    @property
    def edit_name(self) -> str:
        return f"edit {self.name}"

    def read(self) -> Rules | Message:
        """The rules, or why they cannot be read."""
        try:
            return load_rules(str(self.path))
        except EthnosError as error:
            return error.reason


def _entries() -> list[RulesChoice]:
    presets = [RulesChoice(f"preset {name}", say(title), preset_file(name), True) for name, title in PRESETS.items()]
    return presets + [
        RulesChoice(f"file {index}", path.stem, path, False) for index, path in enumerate(house_rule_files())
    ]


class HouseRulesScene(Scene):
    is_overlay = True

    def __init__(self, app: App, form: GameForm) -> None:
        super().__init__(app)
        self.form, self.entries, self.first = form, _entries(), 0

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 560, 320, tr("House rules")).cut_bottom(20)
        listing, note = body.cut_top(23 * SHOWN + 2)
        details, listing = listing.cut_right(270)
        bar, rows = listing.cut_right(4)[1].cut_right(19)
        self.first = max(0, min(self.first, len(self.entries) - SHOWN))
        shown = self.entries[self.first : self.first + SHOWN]
        for entry, row in zip(shown, rows.rows(20, len(shown), gap=3), strict=True):
            edit, choose = row.cut_right(2)[1].cut_right(22)
            title = shortened(entry.title, choose.w - 30)
            icon = "ui/book" if entry.is_preset else None
            button(canvas, choose.cut_right(2)[1], Button(entry.name, title, partial(self._choose, entry), icon))
            button(canvas, edit, Button(entry.edit_name, "", partial(self._edit, entry), "ui/quill", tip=tr("Edit")))
        scroll_bar(canvas, bar, self.first, SHOWN, len(self.entries), partial(setattr, self, "first"))
        self._paint_details(canvas, details)
        where = tr("Files are listed from the folder that the game starts in, and from your house rules' folder.")
        canvas.paragraph(where, note.cut_top(4)[1])
        folder = path_button(self.app, rules_folder(), tr("Copy the folder's path"))
        make = Button("new rules", tr("Make your own"), partial(self._open_editor, self.form.rules), "ui/quill")
        button_row(canvas, foot, [Button("close", tr("Back"), self.back), make, folder], "centre")

    def _paint_details(self, canvas: Canvas, rect: Rect) -> None:
        in_use = canvas.pointed or canvas.focused
        read = next((entry.read() for entry in self.entries if in_use in (entry.name, entry.edit_name)), None)
        if isinstance(read, Rules):
            paint_changes(canvas, rect, read)
        else:
            canvas.panel("panel/cloth", rect)
            text = (
                say(read) if read else tr("Point at house rules to see what they change. Choose them to play by them.")
            )
            canvas.paragraph(text, rect.inset(8, 6), SAND)

    def returned(self) -> None:
        self.entries = _entries()

    def scroll(self, rows: int) -> None:
        self.first += rows

    def _choose(self, entry: RulesChoice) -> None:
        if rules := self._rules_of(entry):
            self._use(rules, entry.title)

    def _edit(self, entry: RulesChoice) -> None:
        if rules := self._rules_of(entry):
            self._open_editor(rules, None if entry.is_preset else entry.path)

    def _rules_of(self, entry: RulesChoice) -> Rules | None:
        read = entry.read()
        if isinstance(read, Rules):
            return read
        self.app.refuse(say(read))
        return None

    def _open_editor(self, rules: Rules, opened: Path | None = None) -> None:
        self.app.push(RulesEditor(self.app, rules, len(self.form.seats), self._use, opened))

    def _use(self, rules: Rules, name: str) -> None:
        self.form.choose_rules(rules, name)
        self.app.pop()
