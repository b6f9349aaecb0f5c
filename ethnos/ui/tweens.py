"""Movement over time. `t` runs from 0 to 1."""

from ethnos.ui.geometry import Place


def ease(t: float) -> float:
    """Slow at both ends."""
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def part(t: float, start: float, end: float) -> float:
    """How far `t` is through a stretch of the whole."""
    return max(0.0, min(1.0, (t - start) / (end - start)))


def hump(t: float) -> float:
    """From 0 up to 1 in the middle, and back to exactly 0."""
    return 4 * t * (1 - t)


def along(start: Place, end: Place, t: float, arc: float = 0) -> Place:
    """A place on the way, lifted by up to `arc` pixels in the middle."""
    return start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t - arc * hump(t)
