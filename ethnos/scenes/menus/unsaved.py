"""Leaving a game whose last save failed."""

import os
from collections.abc import Sequence
from pathlib import Path

from ethnos.language import say, tr
from ethnos.match.match import Match
from ethnos.records.autosave import Autosave, new_file_in
from ethnos.records.disk import shown
from ethnos.records.folders import exports_folder, games_folder
from ethnos.records.writer import record_text
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.dialog import Dialog
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY
from ethnos.ui.palette import WINE
from ethnos.ui.spots import MAIN_KEY, Action
from ethnos.ui.text_field import TextField
from ethnos.ui.widgets import Button, button, button_row, sheet, text_box

_LONGEST_PATH = 250


def ask(app: App, match: Match, then: Action) -> None:
    """Does `then` once the game is safe on disk, or once the player has agreed to lose its last moves."""
    if isinstance(app.top, UnsavedDialog):
        app.pop()
    if match.save_warning:
        match.save()
    if match.save_warning:
        app.push(UnsavedDialog(app, match, then))
    else:
        then()


class UnsavedDialog(Scene):
    is_overlay = True

    def __init__(self, app: App, match: Match, then: Action) -> None:
        super().__init__(app)
        self.match, self.then = match, then
        self.folder = TextField(str(exports_folder()), _LONGEST_PATH)

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 500, 138, tr("Not saved")).cut_bottom(20)
        cause, body = body.moved(0, 2).cut_top(BODY.line + 2)
        canvas.paragraph(say(self.match.save_warning or ""), cause, colour=WINE)
        advice, body = body.cut_top(2 * BODY.line + 6)
        canvas.paragraph(
            tr("Its last moves are lost if you leave now. Fix the problem and try again, or save in another folder:"),
            advice,
        )
        save = Button("save there", tr("Save there"), self._save_there if self.folder.text.strip() else None)
        place, box = body.cut_top(20)[0].cut_right(save.width)
        text_box(canvas, box.cut_right(4)[1], "folder", self.folder)
        button(canvas, place, save)
        buttons = [
            Button("cancel", tr("Cancel"), self.back),
            Button("lose", tr("Leave anyway"), self._leave),
            Button("copy", tr("Copy as text"), self._copy, "ui/copy"),
            Button("retry", tr("Try again"), self._retry, keys=(MAIN_KEY,)),
        ]
        button_row(canvas, foot, buttons, "centre")

    def _leave(self) -> None:
        self.app.pop()
        self.then()

    def _retry(self) -> None:
        self.match.save()
        if self.match.save_warning:
            self.app.refuse(say(self.match.save_warning))
        else:
            self._leave()

    def _copy(self) -> None:
        self.app.platform.copy(record_text(self.match.record))
        self.app.notify(tr("The game is on the clipboard. Paste it somewhere safe before you leave."))

    def _save_there(self) -> None:
        typed = self.folder.text.strip().strip('"')
        elsewhere = Autosave(new_file_in(Path(os.path.expanduser(typed)).absolute()))  # noqa: PTH111
        if warning := elsewhere.save(self.match.record):
            self.app.refuse(say(warning))
            return
        self.match.autosave = elsewhere
        self.match.save()
        self.app.pop()
        self.app.push(SavedElsewhere(self.app, elsewhere.path, self.then))


class SavedElsewhere(Dialog):
    WIDTH = 460

    def __init__(self, app: App, path: Path, then: Action) -> None:
        text = tr(
            "The game is in {path}. To continue it, move that file to {library}",
            path=shown(path),
            library=shown(games_folder()),
        )
        super().__init__(app, tr("Saved"), text)
        self.then = then

    def buttons(self) -> Sequence[Button]:
        return [Button("close", tr("Close"), self._leave, keys=(MAIN_KEY,))]

    def _leave(self) -> None:
        self.app.pop()
        self.then()
