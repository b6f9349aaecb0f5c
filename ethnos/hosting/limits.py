"""How much a host takes from its visitors."""

import time
from collections.abc import Callable

MOST_MESSAGE_BYTES = 2048
MOST_CONNECTIONS = 400
MOST_PER_ADDRESS = 64
MOST_TROUBLES = 20
MOST_VISITORS = 300
MOST_ABSENT, SECONDS_ABSENT = 100, 1800
"""How many pages' screens are kept while their connections are broken, and for how long."""
MOST_WATCHERS = 20
MOST_TABLES = 60
MOST_GAMES_ALONE = 20
MOST_PEOPLE = 500
SECONDS_TO_SAY_HELLO = 5.0
SECONDS_TO_READ = 20.0

# How many at once, and then how many a second.
MESSAGES = (100, 40.0)
WRONG_CODES = (5, 1 / 10)
NEW_TABLES = (40, 1 / 10)

Clock = Callable[[], float]


class Allowance:
    """A number of tries, which grows back at a steady rate."""

    def __init__(self, most: int, per_second: float, clock: Clock = time.monotonic) -> None:
        self._most, self._per_second, self._clock = most, per_second, clock
        self._left, self._counted_at = float(most), clock()

    def is_spent(self) -> bool:
        now = self._clock()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left < 1

    def spend(self) -> None:
        self._left -= 1


class AwakeClock:
    """Counts the seconds for which the host has run. A long gap between two readings means that the computer slept."""

    LONGEST_GAP = 30.0

    def __init__(self) -> None:
        self._seconds, self._read_at = 0.0, time.monotonic()

    def __call__(self) -> float:
        before, self._read_at = self._read_at, time.monotonic()
        self._seconds += min(self._read_at - before, self.LONGEST_GAP)
        return self._seconds
