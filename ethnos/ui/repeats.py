"""Telling the second half of a double click, or of a double key press, from a new input."""

from ethnos.ui.geometry import Point

DOUBLE_CLICK_SECONDS = 0.5
DOUBLE_CLICK_SLIP = 4

Input = Point | str
"""A click's place, or a key's name."""


class RepeatGuard:
    def __init__(self) -> None:
        self._last: Input = ""
        self._until = 0.0

    def arm(self, now: float) -> None:
        self._until = now + DOUBLE_CLICK_SECONDS

    def lets_through(self, new: Input, now: float) -> bool:
        """Any other input disarms the guard. Escape only ever backs out, so it is never held back."""
        if now < self._until and new != "escape" and _same(new, self._last):
            return False
        self._last, self._until = new, 0.0
        return True


def _same(one: Input, other: Input) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return one == other
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= DOUBLE_CLICK_SLIP
