"""An input answers what was on show, so a control that has only just appeared takes none."""

from collections.abc import Hashable, Iterable

SECONDS_TO_SEE = 0.5
"""Longer than the gap in a double click or a double tap."""
SECONDS_TO_HAND_OVER = 1.0
"""At a shared screen, longer than an afterthought of the player whose turn has just passed."""


class InputGuard:
    """Knows how long each control of one screen has been on show.

    A control is whatever says what an input would do and where: with another meaning or place, it is a new one.
    """

    def __init__(self) -> None:
        self._shown_since: dict[Hashable, float] = {}

    def show(self, controls: Iterable[Hashable], now: float) -> None:
        self._shown_since = {control: self._shown_since.get(control, now) for control in controls}

    def wait(self, control: Hashable, now: float, seconds: float = SECONDS_TO_SEE) -> float:
        """The seconds until that control takes input, which are 0 once it does."""
        return max(0.0, self._shown_since.get(control, now) + seconds - now)
