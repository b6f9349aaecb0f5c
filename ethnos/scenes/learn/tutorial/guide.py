"""What a lesson and a practice have in common: advice below the players, an arrow, and a focus that follows it."""

from collections.abc import Hashable, Sequence

from attrs import frozen

from ethnos.scenes.learn.tutorial.guidance import Click, next_click
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.table.layout import CARD, Layout
from ethnos.state.cards import Kingdom
from ethnos.state.moves import Move, Place
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, INK, OAK, Colour
from ethnos.ui.spots import MAIN_KEY, Spot, SpotName, spot_for_key, spot_named
from ethnos.ui.widgets import BUTTON_HEIGHT, Button, button_row, progress_bar

BOUNCES_A_SECOND = 3
ARROW_GAP = 7


@frozen
class Advice:
    text: str
    buttons: Sequence[Button] = ()
    portrait: str = "portrait/wizard"
    colour: Colour = INK
    title: str = ""
    progress: float | None = None


class Guide:
    def __init__(self, table: PlayScene) -> None:
        self.table, self.app, self.match = table, table.app, table.match
        self._seconds = 0.0
        self._focused: SpotName = None

    def advice(self) -> Advice:
        raise NotImplementedError

    def wanted(self) -> Move | None:
        """The move that the learner is being led to."""
        return None

    def shown(self) -> tuple[SpotName, ...]:
        """The spots that the guide is talking about."""
        return ()

    def situation(self) -> Hashable:
        return None

    def objection(self, move: Move) -> str | None:
        return None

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
        _paint_advice(canvas, room, self.advice())
        for name in self._highlights:
            if (spot := spot_named(canvas.spots, name)) and not spot.shape:
                canvas.frame(spot.rect, GOLD)
                canvas.frame(spot.rect.inset(-1), GOLD)

    def paint_motion(self, canvas: Canvas) -> None:
        """The arrow bounces only where a click is wanted."""
        if spot := spot_named(self.app.canvas.spots, next(iter(self._highlights), None)):
            _paint_arrow(canvas, self.table.layout, spot.rect, self._bounce if self.click else 0)

    @property
    def _bounce(self) -> int:
        return 2 * (int(self._seconds * BOUNCES_A_SECOND) % 2)

    def update(self, seconds: float) -> None:
        bounce = self._bounce
        self._seconds += seconds * bool(self.app.pace and self.app.platform.has_focus)
        self.app.stale |= self._bounce != bounce
        if self.app.top is self.table:
            self._lead_focus()

    def _lead_focus(self) -> None:
        """The keyboard's focus follows the arrow, so that Enter does what the guide asks."""
        canvas = self.app.canvas
        main = spot_for_key(canvas.spots, MAIN_KEY)
        name = click.spot if (click := self.click) else main.name if main else None
        if name is not None and (name != self._focused or canvas.focused is None):
            self.app.focus(name)
        self._focused = name


def _paint_advice(canvas: Canvas, room: Rect, advice: Advice) -> None:
    canvas.add(Spot("advice", room))
    head, body = room.cut_top(39)
    frame = head.cut_top(36)[0].cut_left(36)[0]
    canvas.panel("panel/stone", frame)
    canvas.paste_centred(advice.portrait, frame.centre)
    title, bar = head.cut_left(42)[1].inset(0, 4).cut_top(17)
    canvas.text(advice.title, title, OAK)
    if advice.progress:
        progress_bar(canvas, bar.cut_top(10)[0], advice.progress)
    foot, words = body.cut_bottom(BUTTON_HEIGHT + 1)
    canvas.paragraph(advice.text, words, advice.colour)
    button_row(canvas, foot.cut_top(BUTTON_HEIGHT)[0], advice.buttons, "right")


def _paint_arrow(canvas: Canvas, layout: Layout, target: Rect, bounce: int) -> None:
    """It comes from a side where it cannot be mistaken, and where the canvas has room."""
    (x, y), gap = target.centre, ARROW_GAP + bounce
    is_card = target.overlaps(layout.cards) and target.h >= CARD[1] // 2
    if target in layout.players:
        canvas.paste_centred("ui/pointer_left", (target.right + gap, y))
    elif is_card:
        canvas.paste_centred("ui/pointer_up", (x, target.bottom + gap))
    elif layout.island.holds(target) and target.h >= CARD[1] // 2:
        canvas.paste_centred("ui/pointer_right", (target.x - bounce, y))
    elif layout.supply.holds(target) or layout.sea.holds(target):
        canvas.paste_centred("ui/pointer_right", (target.x - gap, y))
    elif target.y > 2 * ARROW_GAP + 2:
        canvas.paste_centred("ui/pointer_down", (x, target.y - gap))
    else:
        canvas.paste_centred("ui/pointer_up", (x, target.bottom + gap))
