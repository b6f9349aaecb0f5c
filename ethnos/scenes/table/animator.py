"""Plays a move's beats one after another. Recruited cards may fly on while the game goes ahead."""

import math
from collections import deque
from collections.abc import Callable

from ethnos.scenes.app import App
from ethnos.scenes.table.beats import Beat
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas


class Animator:
    def __init__(self, app: App) -> None:
        self._app = app
        self._beats: deque[tuple[View, Beat]] = deque()
        self._elapsed = 0.0
        self._then: Callable[[], object] | None = None
        self._in_flight: list[tuple[Beat, float]] = []
        """Beats that nothing waits for, each with the seconds that it has run."""
        self.first_view: View | None = None
        """The table as the latest animation began."""

    @property
    def view(self) -> View | None:
        """The table to draw beneath the motion; None when nothing moves."""
        return self._beats[0][0] if self._beats else None

    @property
    def beat(self) -> Beat | None:
        return self._beats[0][1] if self._beats else None

    @property
    def is_moving(self) -> bool:
        return bool(self._in_flight or self._beats)

    @property
    def is_telling(self) -> bool:
        """Whether more is to come than a card changing hands."""
        return any(beat.caption for _, beat in self._beats)

    def play(self, beats: list[tuple[View, Beat]], then: Callable[[], object] | None = None) -> None:
        """`then` is called once, when the beats have run or been skipped."""
        self.let_fly()
        self._end_beats()
        self._beats, self._elapsed, self._then = deque(beats), 0.0, then
        self.first_view = self.view
        if self._app.pace and self.beat:
            self._app.sound(self.beat.sound)
            self._app.repaint()
            return
        if beats:
            self._app.sound(max((beat for _, beat in beats), key=lambda beat: beat.seconds).sound)
        self._end_beats()

    def let_fly(self) -> None:
        """If only a card is changing hands, the table comes to rest beneath it."""
        if self.beat and not self.is_telling:
            self._in_flight.append((self.beat, self._elapsed))
            self._end_beats()

    def finish(self) -> None:
        self._in_flight.clear()
        self._end_beats()

    def _end_beats(self) -> None:
        if self._beats or self._then:
            then, self._then = self._then, None
            self._beats.clear()
            self._app.repaint(behind_too=True)
            if then:
                then()

    def update(self, seconds: float) -> None:
        passed = seconds / self._app.pace if self._app.pace else math.inf
        self._app.stale |= self.is_moving
        self._in_flight = [(beat, run + passed) for beat, run in self._in_flight if run + passed < beat.seconds]
        if self.beat is None:
            return
        self._elapsed += passed
        if self._elapsed < self.beat.seconds:
            return
        if len(self._beats) == 1:
            self._end_beats()
        else:
            self._beats.popleft()
            self._elapsed = 0.0
            self._app.sound(self.beat.sound)
            self._app.repaint()

    def paint(self, canvas: Canvas) -> None:
        for beat, run in self._in_flight:
            beat.motion(canvas, run / beat.seconds)
        if self.beat:
            self.beat.motion(canvas, self._elapsed / self.beat.seconds)
