"""The real table with a coach at it: what a lesson and a practice position have in common."""

from attrs import evolve

from ethnos.scenes.app import App
from ethnos.scenes.play.match import Match
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.table.layout import Layout
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.tutorial.arrow import paint_arrow
from ethnos.scenes.tutorial.coach import Advice, paint_coach, with_room_for_coach
from ethnos.scenes.tutorial.guidance import Click, next_click
from ethnos.state.cards import KINGDOMS, Tribe
from ethnos.state.moves import Move, Place
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import GOLD
from ethnos.ui.spots import MAIN_KEY, Line, spot_for_key, spot_named

BOUNCES_A_SECOND = 3


class CoachedScene(PlayScene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        self._has_track = Tribe.MERFOLK in self.view.tribes
        self._seconds = 0.0
        self._focused: object = None

    def advice(self) -> Advice:
        raise NotImplementedError

    def wanted(self) -> Move | None:
        """The move that the learner is being led to."""
        raise NotImplementedError

    def shown(self) -> tuple[str, ...]:
        """The names of the spots that the coach is talking about."""
        return ()

    @property
    def click(self) -> Click | None:
        move = None if self.animator.beat else self.wanted()
        return next_click(move, self.view.question, self.selection) if move else None

    @property
    def layout(self) -> Layout:
        return with_room_for_coach(super().layout, self._has_track)

    def prompt(self) -> Line:
        return Line(click.instruction if (click := self.click) else "")

    def paint_prompt(self, canvas: Canvas, prompt: Line) -> None:
        paint_coach(canvas, self.layout.prompt, self.advice(), prompt.text)

    @property
    def _highlights(self) -> tuple[str, ...]:
        """The spot to click, if any, and then those to look at."""
        if self.animator.beat:
            return ()
        return (click.spot, *self.shown()) if (click := self.click) else self.shown()

    def picture(self) -> TablePicture:
        table = super().picture()
        lit = tuple(kingdom for kingdom in KINGDOMS if str(Place(kingdom)) in self.shown())
        return table if table.lit else evolve(table, lit=lit)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for name in self._highlights:
            if (spot := spot_named(canvas.spots, name)) and not spot.shape:
                canvas.frame(spot.rect, GOLD)
                canvas.frame(spot.rect.inset(-1), GOLD)

    def paint_motion(self, canvas: Canvas) -> None:
        """The arrow bounces only where a click is wanted."""
        super().paint_motion(canvas)
        if spot := spot_named(self.app.canvas.spots, next(iter(self._highlights), None)):
            paint_arrow(canvas, self.layout, spot.rect, self._bounce if self.click else 0)

    @property
    def _bounce(self) -> int:
        return 2 * (int(self._seconds * BOUNCES_A_SECOND) % 2)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.top is self:
            bounce = self._bounce
            self._seconds += seconds * bool(self.app.pace)
            self.app.stale |= self._bounce != bounce
            self._lead_focus()

    def _lead_focus(self) -> None:
        """The keyboard's focus follows the arrow, so that Enter does what the coach asks."""
        main = spot_for_key(self.app.canvas.spots, MAIN_KEY)
        name = click.spot if (click := self.click) else main.name if main else None
        if name and name != self._focused:
            self.app.focus(name)
        self._focused = name

    def returned(self) -> None:
        self._focused = None
