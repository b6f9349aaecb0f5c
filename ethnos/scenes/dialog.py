"""Small questions and menus, over another scene."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ethnos.language import say, tr
from ethnos.records.disk import shown
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.state.messages import Message, message
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, wrapped
from ethnos.ui.spots import MAIN_KEY, Action, Line
from ethnos.ui.text_field import TextField
from ethnos.ui.widgets import Button, button_column, button_row, draw_lines, lines_height, sheet, text_box


class Dialog(Scene):
    """Some text, and a row of buttons. Escape cancels."""

    is_overlay = True
    WIDTH = 380

    def __init__(self, app: App, title: str, text: str) -> None:
        super().__init__(app)
        self.title, self.text = title, text

    def buttons(self) -> Sequence[Button]:
        return [Button("close", tr("Close"), self.back, keys=(MAIN_KEY,))]

    def paint(self, canvas: Canvas) -> None:
        height = min(320, len(wrapped(self.text, self.WIDTH - 20)) * BODY.line + 64)
        foot, body = sheet(canvas, self.WIDTH, height, self.title).cut_bottom(20)
        canvas.paragraph(self.text, body.moved(0, 2), align="centre")
        button_row(canvas, foot, self.buttons(), "centre")


class Confirm(Dialog):
    def __init__(
        self, app: App, title: str, text: str, yes: str, action: Action, no: str | None = None, is_risky: bool = False
    ) -> None:
        """If it `is_risky`, the main key cancels."""
        super().__init__(app, title, text)
        self.is_risky = is_risky
        self.yes, self.no, self.action = yes, no, action

    def buttons(self) -> Sequence[Button]:
        return [
            Button("no", self.no or tr("Cancel"), self.back, keys=(MAIN_KEY,) if self.is_risky else ()),
            Button("yes", self.yes, self._agree, keys=() if self.is_risky else (MAIN_KEY,)),
        ]

    def _agree(self) -> None:
        self.app.pop()
        self.action()


class FileDialog(Dialog):
    """Tells of a file in words. Its path is for the clipboard, and shows on pointing at that button."""

    def __init__(self, app: App, title: str, text: str, path: Path | None) -> None:
        super().__init__(app, title, text)
        self.path = path

    def buttons(self) -> Sequence[Button]:
        return [*([path_button(self.app, self.path)] if self.path else []), *super().buttons()]


def path_button(app: App, path: Path, label: str | None = None) -> Button:
    def copy() -> None:
        app.platform.copy(str(path))
        app.notify(tr("The path is on the clipboard."))

    return Button(("path", path), label or tr("Copy its path"), copy, "ui/copy", tip=shown(path))


class CrashDialog(FileDialog):
    def __init__(self, app: App, report: Path | None) -> None:
        words = message("Ethnos met an unexpected error, and wrote a report. Continue reopens your game.")
        words = words if report else self.explanation(None)
        super().__init__(app, tr("Something went wrong"), say(words), report)

    @staticmethod
    def explanation(report: Path | None) -> Message:
        """For the terminal, when the window cannot go on."""
        if report is None:
            return message("Ethnos met an unexpected error, and could not write a report.")
        return message(
            "Ethnos met an unexpected error. Continue reopens your game. The report is in {path}", path=report
        )


class AskText(Scene):
    is_overlay = True

    def __init__(self, app: App, title: str, field: TextField, accept: Callable[[str], object]) -> None:
        super().__init__(app)
        self.title, self.field, self.accept = title, field, accept

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 340, 88, self.title).cut_bottom(20)
        text_box(canvas, body.cut_top(20)[0].moved(0, 4), "text", self.field)
        buttons = [
            Button("no", tr("Cancel"), self.back),
            Button("yes", tr("Save"), self._done, keys=(MAIN_KEY, "enter")),
        ]
        button_row(canvas, foot, buttons, "centre")

    def _done(self) -> None:
        self.app.pop()
        self.accept(self.field.text.strip())


class Menu(Scene):
    """A column of buttons below any notes. Both are asked for at each painting, so that they follow the language."""

    is_overlay = True

    def __init__(
        self,
        app: App,
        title: Message,
        buttons: Callable[[], Sequence[Button]],
        notes: Callable[[], Sequence[Line]] = tuple,
    ) -> None:
        super().__init__(app)
        self.title, self.buttons, self.notes = title, buttons, notes

    def paint(self, canvas: Canvas) -> None:
        buttons, notes = self.buttons(), self.notes()
        width = max(360 if notes else 200, *(spec.width + 24 for spec in buttons))
        notes_height = lines_height(notes, width - 20) + 6 if notes else 0
        body = sheet(canvas, width, notes_height + len(buttons) * 23 + 34, say(self.title)).moved(0, 2)
        words, column = body.cut_top(notes_height)
        draw_lines(canvas, words, notes)
        button_column(canvas, column, buttons)
