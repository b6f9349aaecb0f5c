"""Renaming a person, or merging two spellings of one."""

from functools import partial

from ethnos.language import say, tr, trn
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.names import person_key
from ethnos.people.person import Person, Rival
from ethnos.people.renaming import files_to_rename, rename_in
from ethnos.people.steps import Steps, Task
from ethnos.records.record import LONGEST_NAME, checked_names
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.dialog import Confirm
from ethnos.scenes.people.pieces import paint_people, people_height, script_warning, section
from ethnos.state.messages import EthnosError
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import RED
from ethnos.ui.spots import MAIN_KEY, Action
from ethnos.ui.text_field import TextField
from ethnos.ui.widgets import Button, button_row, progress_bar, sheet, text_box

_COLUMNS, _MOST_ROWS = 3, 4
_FILES_A_STEP = 40


class RenameSheet(Scene):
    is_overlay = True

    def __init__(self, app: App, house: HallOfFame, person: Person, done: Action) -> None:
        super().__init__(app)
        self.house, self.person, self.done = house, person, done
        self.name = TextField(person.name, LONGEST_NAME)
        self.name.select_all()
        met = person.rivalries()
        others = (other for other in house.regulars() if other is not person and Rival(other.key) not in met)
        self.others = list(others)[: _COLUMNS * _MOST_ROWS]
        """Those who never sat at a table with this person, and so might be the same."""
        self._task: Task | None = None
        self._progress = 0.0

    def paint(self, canvas: Canvas) -> None:
        if self._task:
            progress_bar(canvas, sheet(canvas, 340, 64, tr("Rename or merge")).centred(300, 18), self._progress)
            return
        others_height = people_height(len(self.others), _COLUMNS)
        foot, body = sheet(canvas, 540, 104 + others_height, tr("Rename or merge")).cut_bottom(20)
        name, others = body.cut_top(44)
        field, warning = section(canvas, name, tr("New name")).cut_top(21)[0].cut_left(170)
        text_box(canvas, field, "text", self.name)
        canvas.text(script_warning(self.name.text), warning.cut_left(8)[1], RED)
        if self.others:
            area = section(canvas, others, tr("Or the same person as"))
            paint_people(canvas, area, _COLUMNS, self.others, lambda other: self._ask(other.name))
        keys = (MAIN_KEY, "enter") if canvas.focused == "text" else (MAIN_KEY,)
        save = Button("yes", tr("Rename"), lambda: self._ask(self.name.text), keys=keys)
        button_row(canvas, foot, [Button("no", tr("Cancel"), self.back), save], "centre")

    def _ask(self, typed: str) -> None:
        try:
            (new,) = checked_names([typed.strip() or self.person.name])
            files = files_to_rename(self.house, self.person.name, new)
        except EthnosError as error:
            self.app.refuse(say(error.reason))
            return
        start = partial(setattr, self, "_task", Task(self.app.worker, self._rename(files, new)))
        if self.house.known.get(person_key(new), self.person) is self.person:
            start()
            return
        text = trn(
            "The {n} game of {old} becomes a game of {new}. This cannot be undone.",
            "The {n} games of {old} become games of {new}. This cannot be undone.",
            len(files),
            old=self.person.name,
            new=new,
        )
        self.app.push(Confirm(self.app, tr("Merge"), text, tr("Merge"), start, is_risky=True))

    def _rename(self, files: list[str], new: str) -> Steps[None]:
        if person_key(self.app.settings.me or "") == self.person.key:
            self.app.change_settings(me=new)
        for first in range(0, len(files), _FILES_A_STEP):
            self._progress = first / len(files)
            yield partial(rename_in, files[first : first + _FILES_A_STEP], self.person.name, new)

    def update(self, seconds: float) -> None:
        try:
            if not self._task or not self._task.update():
                return
            self.app.repaint()
            if not self._task.is_done:
                return
        except EthnosError as error:
            self.app.refuse(say(error.reason))
        self.app.pop()
        self.done()

    def back(self) -> None:
        """Stopping half-way would leave one person under two names."""
        if not self._task:
            super().back()
