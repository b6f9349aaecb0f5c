"""The bar that shows a whole game, with its bands and Dragons, and can be dragged."""

from collections.abc import Callable

from ethnos.scenes.seating import Seating
from ethnos.scenes.viewer.playback import Playback
from ethnos.state.events import AgeBegan, BandPlayed, DragonDrawn
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, INK, SLATE, WHITE
from ethnos.ui.spots import Spot


def paint_timeline(
    canvas: Canvas, rect: Rect, playback: Playback, seating: Seating, seek: Callable[[int], object]
) -> None:
    groove, length = rect.inset(3, 2), max(1, playback.length)

    def x_of(position: int) -> int:
        return groove.x + (groove.w - 1) * position // length

    canvas.add(Spot("timeline", rect, drag=lambda at: seek(round((at[0] - groove.x) / (groove.w - 1) * length))))
    canvas.panel("panel/field", rect)
    canvas.fill(groove.cut_left(x_of(playback.position) - groove.x)[0], SLATE)
    marks = [(x_of(number), event) for number, events in enumerate(playback.game.events, 1) for event in events]
    for x, event in marks:
        if isinstance(event, BandPlayed):
            height = min(groove.h, 1 + event.band.size)
            canvas.fill(Rect(x, groove.bottom - height, 1, height), seating.ink(event.seat))
        elif isinstance(event, AgeBegan):
            canvas.fill(Rect(x, rect.y, 1, rect.h), WHITE)
    for x, event in marks:
        if isinstance(event, DragonDrawn):
            canvas.paste_centred("crest/rhea_small", (x, groove.y + 1))
    thumb = Rect(x_of(playback.position) - 2, rect.y - 1, 5, rect.h + 2)
    canvas.fill(thumb, GOLD)
    canvas.frame(thumb, INK)
