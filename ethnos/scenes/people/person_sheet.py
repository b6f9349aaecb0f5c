"""Choosing a person: one who has played, or a new name, and a portrait."""

import math
from collections.abc import Callable
from functools import partial

from attrs import evolve

from ethnos.language import tr
from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.names import PORTRAITS
from ethnos.people.person import Person
from ethnos.records.record import LONGEST_NAME, Seat, plain
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.people.pieces import grid, paint_people, people_height, portrait_cell, script_warning, section
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import RED
from ethnos.ui.spots import MAIN_KEY, Spot
from ethnos.ui.text_field import TextField
from ethnos.ui.widgets import Button, button_row, sheet, text_box

_COLUMNS, _MOST_ROWS = 3, 4


class PersonSheet(Scene):
    is_overlay = True

    def __init__(
        self, app: App, title: str, hall: HallOfFame, seat: Seat, placeholder: str, accept: Callable[[Seat], object]
    ) -> None:
        """`accept` is given the placeholder as the name, if none is typed."""
        super().__init__(app)
        self.title, self.hall, self.placeholder, self.accept = title, hall, placeholder, accept
        self.name = TextField(seat.name, LONGEST_NAME)
        self.portrait = seat.portrait
        """None for the portrait that goes with the name."""
        self.known = hall.regulars()[: _COLUMNS * _MOST_ROWS]

    def open(self) -> None:
        self.app.push(self)
        if not self.name.text:
            self.app.focus("text")

    @property
    def seat(self) -> Seat:
        name = plain(self.name.text) or self.placeholder
        usual = self.hall.person(name).seat
        return evolve(usual, name=name, portrait=self.portrait or usual.portrait)

    def paint(self, canvas: Canvas) -> None:
        known_height = people_height(len(self.known), _COLUMNS)
        foot, body = sheet(canvas, 540, 203 + known_height, self.title).cut_bottom(20)
        name, body = body.cut_top(44)
        portraits, known = body.cut_top(95)
        field, warning = section(canvas, name, tr("Name")).cut_top(21)[0].cut_left(170)
        text_box(canvas, field, "text", self.name, self.placeholder)
        canvas.text(script_warning(self.name.text), warning.cut_left(8)[1], RED)
        cells = grid(section(canvas, portraits, tr("Portrait")), math.ceil(len(PORTRAITS) / 2), len(PORTRAITS), 38, 1)
        for portrait, cell in zip(PORTRAITS, cells, strict=True):
            spot = Spot(f"portrait {portrait}", cell, partial(setattr, self, "portrait", portrait))
            portrait_cell(canvas, spot, f"portrait/{portrait}", chosen=portrait == self.seat.portrait)
        if self.known:
            area = section(canvas, known.moved(0, 4), tr("Played before"))
            paint_people(canvas, area, _COLUMNS, self.known, self._pick, chosen=self.hall.person(self.name.text))
        done = Button(
            "yes", tr("Done"), self._done, keys=(MAIN_KEY, "enter") if canvas.focused == "text" else (MAIN_KEY,)
        )
        button_row(canvas, foot, [Button("no", tr("Cancel"), self.back), done], "centre")

    def _pick(self, person: Person) -> None:
        self.name.set(person.name)
        self.portrait = None

    def _done(self) -> None:
        self.app.pop()
        self.accept(self.seat)
