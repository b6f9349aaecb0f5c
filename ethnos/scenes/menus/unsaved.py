"""Leaving a game that is not safe in its own file."""

import os
from collections.abc import Sequence
from pathlib import Path

from ethnos.language import say, tr
from ethnos.match.match import Match
from ethnos.records.writer import record_text
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.dialog import Dialog
from ethnos.state.messages import Message
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY
from ethnos.ui.palette import WINE
from ethnos.ui.spots import MAIN_KEY, Action
from ethnos.ui.text_field import TextField
from ethnos.ui.widgets import Button, button, button_row, sheet, text_box

_LONGEST_PATH = 250


def ask(app: App, match: Match, then: Action) -> None:
    """Does `then` once the player has read where the game is, or has agreed to lose its last moves."""
    if isinstance(app.top, UnsavedDialog | SavedElsewhere):
        app.pop()
    if not match.is_saved:
        app.push(UnsavedDialog(app, match, then))
    elif match.save_warning:
        app.push(SavedElsewhere(app, match.save_warning, then))
    else:
        then()


class UnsavedDialog(Scene):
    is_overlay = True

    def __init__(self, app: App, match: Match, then: Action) -> None:
        super().__init__(app)
        self.match, self.then = match, then
        self.folder = TextField("", _LONGEST_PATH)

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
        if self.match.is_saved:
            ask(self.app, self.match, self.then)
        else:
            self.app.refuse(say(self.match.save_warning or ""))

    def _copy(self) -> None:
        self.app.platform.copy(record_text(self.match.record))
        self.app.notify(tr("The game is on the clipboard. Paste it somewhere safe before you leave."))

    def _save_there(self) -> None:
        typed = self.folder.text.strip().strip('"')
        if autosave := self.match.autosave:
            autosave.spare_folders.append(Path(os.path.expanduser(typed)).absolute())  # noqa: PTH111
        self._retry()


class SavedElsewhere(Dialog):
    WIDTH = 460

    def __init__(self, app: App, where: Message, then: Action) -> None:
        super().__init__(app, tr("Saved"), say(where))
        self.then = then

    def buttons(self) -> Sequence[Button]:
        return [Button("close", tr("Close"), self._leave, keys=(MAIN_KEY,))]

    def _leave(self) -> None:
        self.app.pop()
        self.then()
