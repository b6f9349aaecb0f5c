"""What moves on an idle table: waves, flags and the volcano. They stop while the window is not in use."""

import math
from functools import lru_cache

from ethnos.scenes.app import App
from ethnos.scenes.table.layout import Layout
from ethnos.state.cards import Kingdom
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import NAVY
from ethnos.ui.particles import scattered
from ethnos.ui.sprites import sprite

STEPS_A_SECOND = 6
_WAVES, _WAVE_STEPS = 180, 18
_WAVE_EDGE = ((-4, -2), (4, -2), (-4, 2), (4, 2))
_PUFFS, _PUFF_STEPS = 4, 24
# Places on the landmarks, from the corner of their kingdom's box.
FLAG = Kingdom.PELAGON, (25, 5)
SPIRE = Kingdom.STRATON, (24, 4)
CRATER = Kingdom.RHEA, (24, 12)


class IdleAnimation:
    def __init__(self, app: App) -> None:
        self._app = app
        self._seconds = 0.0

    @property
    def _step(self) -> int:
        return int(self._seconds * STEPS_A_SECOND)

    def update(self, seconds: float) -> None:
        if self._app.pace and self._app.platform.has_focus:
            step = self._step
            self._seconds += seconds
            if self._step != step:
                self._app.stale = True

    def paint(self, canvas: Canvas, layout: Layout) -> None:
        step = self._step
        if not self._app.pace or self._app.is_guest:  # a page's canvas has no pixels to read
            return
        _paint_waves(canvas, layout.sea.inset(6), step)
        if at := _in_sight(canvas, layout, *FLAG):
            canvas.paste(f"life/flag{step % 4}", (at[0], at[1] - 2))
        if at := _in_sight(canvas, layout, *SPIRE):
            canvas.paste(f"life/pennant{(step + 1) % 4}", (at[0], at[1] - 6))
        if at := _in_sight(canvas, layout, *CRATER):
            _paint_eruption(canvas, at, step)


def _in_sight(canvas: Canvas, layout: Layout, kingdom: Kingdom, offset: Point) -> Point | None:
    """The place on the canvas, unless the island there is burnt, shaded or covered."""
    x, y = layout.kingdom(kingdom).moved(*offset).corner
    island = sprite("map/island")
    painted = island.getpixel((x - layout.island.x, y - layout.island.y))
    return (x, y) if isinstance(painted, tuple) and canvas.image.getpixel((x, y)) == painted[:3] else None


def _paint_waves(canvas: Canvas, sea: Rect, step: int) -> None:
    """Only those in open water show."""
    pixels = canvas.image.load()
    for x, y, stage in _waves(sea, step):
        if pixels and pixels[x, y] == NAVY and all(pixels[x + dx, y + dy] == NAVY for dx, dy in _WAVE_EDGE):
            canvas.paste_centred(f"life/wave{stage}", (x, y))


@lru_cache(maxsize=1)
def _waves(sea: Rect, step: int) -> list[tuple[int, int, int]]:
    """Each rises, breaks, rests, and comes up somewhere else."""
    stages = ((wave, *divmod(step + wave, _WAVE_STEPS)) for wave in range(_WAVES))
    return [
        (sea.x + int(sea.w * scattered(wave, turn, 0)), sea.y + int(sea.h * scattered(wave, turn, 1)), stage)
        for wave, turn, stage in stages
        if stage < 6
    ]


def _paint_eruption(canvas: Canvas, crater: Point, step: int) -> None:
    x, y = crater
    for puff in range(_PUFFS):
        turn, stage = divmod(step + puff * _PUFF_STEPS // _PUFFS, _PUFF_STEPS)
        age = stage / _PUFF_STEPS
        place = x + 1 + 16 * age**1.5, y - 4 - 15 * math.sqrt(age)
        canvas.paste_moving("life/smoke", place, scale=0.6 + 0.8 * age, opacity=min(1, 2 * (1 - age)))
        if (flight := stage / 8) < 1:
            throw = 20 * (scattered(puff, turn) - 0.5)
            canvas.paste_moving("life/ember", (x + throw * flight, y - 2 - 36 * flight * (1 - flight)))
