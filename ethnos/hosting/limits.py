"""How much the server takes from its clients."""

import time
from collections.abc import Callable

MOST_MESSAGE_BYTES = 1024
MOST_CONNECTIONS = 96
MOST_PER_ADDRESS = 32
SECONDS_TO_SAY_HELLO = 5.0
MESSAGES_AT_ONCE, MESSAGES_PER_SECOND = 100, 40.0
WRONG_CODES_AT_ONCE, WRONG_CODES_PER_SECOND = 5, 0.1


class Allowance:
    """A number of tries, which grows back at a steady rate."""

    def __init__(self, most: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._most, self._per_second, self._clock = most, per_second, clock
        self._left, self._counted_at = float(most), clock()

    def is_spent(self) -> bool:
        now = self._clock()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left < 1

    def spend(self) -> None:
        self._left -= 1
