"""Renaming a person, merging two spellings of one, or undoing either."""

from collections.abc import Callable
from functools import partial

from ethnos.language import say, tr
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.person import Person, Rival
from ethnos.people.renaming import Renaming, checked_renaming, rename, undo
from ethnos.records.record import LONGEST_NAME, person_key
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.dialog import Confirm
from ethnos.scenes.people.pieces import paint_people, people_height, script_warning, section
from ethnos.state.messages import EthnosError
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.palette import RED
from ethnos.ui.spots import MAIN_KEY, Action
from ethnos.ui.text_field import TextField
from ethnos.ui.widgets import Button, button_row, sheet, text_box

_COLUMNS, _MOST_ROWS = 3, 4


class RenameSheet(Scene):
    is_overlay = True

    def __init__(self, app: App, hall: HallOfFame, person: Person, done: Action) -> None:
        super().__init__(app)
        self.hall, self.person, self.done = hall, person, done
        self.name = TextField(person.name, LONGEST_NAME)
        self.name.select_all()
        met = person.rivalries()
        others = (other for other in hall.regulars() if other is not person and Rival(other.key) not in met)
        self.others = list(others)[: _COLUMNS * _MOST_ROWS]
        """Those who never sat at a table with this person, and so might be the same."""
        self.last = hall.last_renaming(person)

    def paint(self, canvas: Canvas) -> None:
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
        button_row(canvas, foot, [Button("no", tr("Cancel"), self.back), save], "right")
        if last := self.last:
            label = tr("Undo: {old} to {new}", old=last.old, new=last.new)
            button_row(canvas, foot, [Button("undo", shortened(label, 320), partial(self._try, undo, last), "ui/undo")])

    def _ask(self, typed: str) -> None:
        hall, old = self.hall, self.person.name
        try:
            renaming = checked_renaming(hall.games, hall.renamings, old, typed.strip() or old)
        except EthnosError as error:
            self.app.refuse(say(error.reason))
            return
        if renaming.new == old:
            self.back()
        elif hall.known.get(person_key(renaming.new), self.person) is self.person:
            self._try(rename, renaming)
        else:
            text = tr("The games of {old} will count as games of {new}. This can be undone.", old=old, new=renaming.new)
            self.app.push(Confirm(self.app, tr("Merge"), text, tr("Merge"), partial(self._try, rename, renaming)))

    def _try(self, change: Callable[[Renaming], None], renaming: Renaming) -> None:
        try:
            change(renaming)
        except EthnosError as error:
            self.app.refuse(say(error.reason))
        else:
            self.app.pop()
            self.done()
