"""The bar that shows a whole game: a stretch for each Age, with its bands and Dragons. It can be dragged."""

from collections.abc import Callable
from functools import partial

from attrs import frozen

from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.narration.log import describe
from ethnos.scenes.replay.playback import Playback
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.pieces import band_face
from ethnos.state.events import BandPlayed, DragonDrawn
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import GOLD, INK, SLATE, WHITE
from ethnos.ui.spots import Line, Spot, Tip
from ethnos.ui.widgets import Button, button

AGE_WIDTH = 22
RIM = 3


@frozen
class Mark:
    """The name of a band's or a Dragon's spot."""

    move: int
    index: int
    """Among the move's events."""


class Timeline:
    def __init__(self, rect: Rect, playback: Playback, seating: Seating, seek: Callable[[int], object]) -> None:
        self.rect, self.playback, self.seating, self.seek = rect, playback, seating, seek
        starts, ends = playback.age_starts, [*playback.age_starts[1:], playback.length + 1]
        self.grooves = [column.cut_left(AGE_WIDTH)[1] for column in rect.columns(len(starts), gap=1)]
        self.xs = [
            groove.x + RIM + (groove.w - 2 * RIM - 1) * (position - start) // max(1, end - start - 1)
            for groove, start, end in zip(self.grooves, starts, ends, strict=True)
            for position in range(start, end)
        ]
        """Where each position lies."""

    def paint(self, canvas: Canvas) -> None:
        playback, now = self.playback, self.xs[self.playback.position]
        canvas.add(Spot("timeline", self.rect, drag=self._drag))
        for groove, start in zip(self.grooves, playback.age_starts, strict=True):
            canvas.panel("panel/field", groove)
            inside = groove.inset(RIM - 1)
            canvas.fill(inside.cut_left(min(inside.w, now - inside.x))[0], SLATE)
            age = playback.game.states[start].age
            numeral, is_now = age_numeral(age), age == playback.view.age
            tip = tr("Jump to Age {age}", age=numeral)
            jump = Button(f"age {age}", numeral, partial(self.seek, start), None, (str(age),), tip, is_now)
            button(canvas, groove._replace(x=groove.x - AGE_WIDTH, w=AGE_WIDTH), jump)
        self._paint_marks(canvas)
        thumb = Rect(now - 3, self.rect.y - 1, 7, self.rect.h + 1)
        canvas.fill(thumb, GOLD)
        canvas.frame(thumb.inset(1), WHITE)
        canvas.frame(thumb, INK)

    def _paint_marks(self, canvas: Canvas) -> None:
        """A band is a bar in its player's colour, as tall as it is large. A Dragon is a flame."""
        inside = self.rect.inset(0, RIM - 1)
        for move, events in enumerate(self.playback.game.events, 1):
            x = self._x_of_move(move)
            for index, event in enumerate(events):
                if isinstance(event, BandPlayed):
                    place = inside.cut_bottom(min(inside.h, 2 + 2 * event.band.size))[0]._replace(x=x - 1, w=3)
                    canvas.fill(place, self.seating.ink(event.seat))
                elif isinstance(event, DragonDrawn):
                    place = canvas.paste_centred("ui/flame", (x, inside.y + 3))
                else:
                    continue
                target, tip = place.inset(-1, 0), partial(self._tip, move, event)
                if canvas.add(Spot(Mark(move, index), target, tip=tip, drag=partial(self._drag_from, target, move))):
                    canvas.frame(place.inset(-1), WHITE)

    def _x_of_move(self, move: int) -> int:
        """The move that ends an Age lies at that Age's end, and not at the start of the next."""
        return self.xs[move - 1 if move in self.playback.age_starts else move]

    def _tip(self, move: int, event: BandPlayed | DragonDrawn) -> Tip:
        told = describe(event, self.seating.names)
        lines = [Line(say(told), self.seating.emblem(event.seat))] if told else []
        cards = band_face(event.band.cards) if isinstance(event, BandPlayed) else None
        return Tip(tr("Move {move}", move=move), lines, cards, picture_below=True)

    def _drag(self, at: Point) -> None:
        self.seek(min(range(len(self.xs)), key=lambda position: abs(self.xs[position] - at[0])))

    def _drag_from(self, mark: Rect, move: int, at: Point) -> None:
        if mark.contains(at):
            self.seek(move)
        else:
            self._drag(at)
