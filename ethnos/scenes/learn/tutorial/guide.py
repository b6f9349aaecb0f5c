"""What the coaches of a lesson and of a practice have in common: advice, an arrow, and a focus that follows it."""

from ethnos.scenes.learn.tutorial.advice import Advice, paint_advice
from ethnos.scenes.learn.tutorial.arrow import paint_arrow
from ethnos.scenes.learn.tutorial.guidance import Click, next_click
from ethnos.scenes.play.scene import PlayScene
from ethnos.state.cards import Kingdom
from ethnos.state.moves import Move, Place
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD
from ethnos.ui.spots import MAIN_KEY, SpotName, spot_for_key, spot_named

BOUNCES_A_SECOND = 3


class Guide:
    def __init__(self, table: PlayScene) -> None:
        self.table, self.app, self.match = table, table.app, table.match
        self._seconds = 0.0
        self._focused: SpotName = None

    def advice(self) -> Advice:
        raise NotImplementedError

    def wanted(self) -> Move | None:
        """The move that the learner is being led to."""
        raise NotImplementedError

    def shown(self) -> tuple[SpotName, ...]:
        """The spots that the coach is talking about."""
        return ()

    @property
    def is_moving(self) -> bool:
        return self.table.animator.beat is not None

    @property
    def click(self) -> Click | None:
        move = None if self.is_moving else self.wanted()
        return next_click(move, self.table.view.question, self.table.selection) if move else None

    def instruction(self) -> str | None:
        return click.instruction if (click := self.click) else None

    def lit(self) -> tuple[Kingdom, ...]:
        return tuple(name.kingdom for name in self.shown() if isinstance(name, Place))

    @property
    def _highlights(self) -> tuple[SpotName, ...]:
        """The spot to click, if any, and then those to look at."""
        if self.is_moving:
            return ()
        return (click.spot, *self.shown()) if (click := self.click) else self.shown()

    def paint(self, canvas: Canvas, room: Rect) -> None:
        paint_advice(canvas, room, self.advice())
        for name in self._highlights:
            if (spot := spot_named(canvas.spots, name)) and not spot.shape:
                canvas.frame(spot.rect, GOLD)
                canvas.frame(spot.rect.inset(-1), GOLD)

    def paint_motion(self, canvas: Canvas) -> None:
        """The arrow bounces only where a click is wanted."""
        if spot := spot_named(self.app.canvas.spots, next(iter(self._highlights), None)):
            paint_arrow(canvas, self.table.layout, spot.rect, self._bounce if self.click else 0)

    @property
    def _bounce(self) -> int:
        return 2 * (int(self._seconds * BOUNCES_A_SECOND) % 2)

    def update(self, seconds: float) -> None:
        bounce = self._bounce
        self._seconds += seconds * bool(self.app.pace)
        self.app.stale |= self._bounce != bounce
        if self.app.top is self.table:
            self._lead_focus()

    def _lead_focus(self) -> None:
        """The keyboard's focus follows the arrow, so that Enter does what the coach asks."""
        canvas = self.app.canvas
        main = spot_for_key(canvas.spots, MAIN_KEY)
        name = click.spot if (click := self.click) else main.name if main else None
        if name is not None and (name != self._focused or canvas.focused is None):
            self.app.focus(name)
        self._focused = name
