"""Running means with 95% intervals, in constant memory."""

from math import sqrt

from attrs import define

Z = 1.96
"""Standard errors to each side of a 95% interval."""

Interval = tuple[float, float]


@define
class RunningMean:
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def mean(self) -> float:
        return self.total / self.count if self.count else 0.0

    @property
    def error(self) -> float:
        """The standard error of the mean, or 0 while there is no spread to tell it from."""
        if self.count < 2:
            return 0.0
        return sqrt(max(0.0, self.squares / self.count - self.mean**2) / (self.count - 1))

    @property
    def interval(self) -> Interval:
        return self.mean - Z * self.error, self.mean + Z * self.error

    @property
    def rate_interval(self) -> Interval:
        """Wilson's interval, for values from 0 to 1. It stays sensible for few games and for lopsided ones."""
        if not self.count:
            return 0.0, 1.0
        middle = self.total + Z * Z / 2
        reach = Z * sqrt(self.total * (1 - self.mean) + Z * Z / 4)
        return max(0.0, (middle - reach) / (self.count + Z * Z)), min(1.0, (middle + reach) / (self.count + Z * Z))
