"""Scenes that show what the saved games add up to."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from ethnos.language import say, tr
from ethnos.people.index import Index
from ethnos.people.person import Person
from ethnos.people.steps import Steps, Task
from ethnos.people.survey import Survey, hall_of, hall_so_far, survey
from ethnos.records.record import Seat
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.people.person_sheet import PersonSheet
from ethnos.ui.font import shortened
from ethnos.ui.widgets import Button


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A large library makes so many objects that searching them for cycles would double the time to open it."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class HouseScene(Scene):
    """Opens at once with the games that are indexed, while the worker reads the rest."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.reading: Survey | None = None
        """How far the worker has got, until the house is whole."""
        self._task: Task | None = None
        self._has_warned = False
        self.reload()

    @_collector_paused()
    def reload(self) -> None:
        index = Index(self.app.group)
        self.hall, self.trouble = hall_so_far(index), index.trouble
        if index.unread:
            self.reading = Survey(index.size - len(index.unread), index.size, None)
            self._task = Task(self.app.worker, self._read_the_rest())
        self.hall_changed()

    def _read_the_rest(self) -> Steps[None]:
        yield from survey(lambda progress: setattr(self, "reading", progress))
        with _collector_paused():
            self.hall, self.reading = hall_of(Index(self.app.group)), None
            self.hall_changed()

    def hall_changed(self) -> None:
        """For working out, once, whatever is too slow to work out at each painting."""

    def update(self, seconds: float) -> None:
        if self.trouble and not self._has_warned:
            self._has_warned = True
            self.app.refuse(say(self.trouble))
        if self._task and self._task.update():
            self.app.repaint()


class SoloScene(HouseScene):
    """For the person who plays alone, whose name is asked for once and then remembered."""

    def __init__(self, app: App) -> None:
        self._chosen: Seat | None = None
        super().__init__(app)

    def open(self) -> None:
        self.app.push(self)
        if not self.app.settings.me:
            self._ask_who()

    @property
    def person(self) -> Person:
        return self.hall.person(self.app.settings.me or tr("Hero"))

    @property
    def seat(self) -> Seat:
        return self._chosen or self.person.seat

    def who_buttons(self) -> list[Button]:
        seat, tip = self.seat, tr("Play as someone else")
        return (
            []
            if self.app.is_guest
            else [Button("who", shortened(seat.name, 130), self._ask_who, f"icon/{seat.portrait}", tip=tip)]
        )

    def _ask_who(self) -> None:
        name = self.app.settings.me or ""
        portrait = self.seat.portrait if name else None
        PersonSheet(self.app, tr("Who are you?"), self.hall, Seat(name, portrait=portrait), tr("Hero"), self._be).open()

    def _be(self, seat: Seat) -> None:
        self._chosen = seat
        self.app.change_settings(me=seat.name)
        self.hall_changed()
