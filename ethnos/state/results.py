"""What an Age and a game come to."""

from collections.abc import Sequence
from enum import Enum, auto

from attrs import frozen

from ethnos.state.messages import message
from ethnos.state.rules import Numbers

SOURCES = {
    "kingdoms": message("Kingdoms"),
    "bands": message("Bands"),
    "merfolk": message("Merfolk track"),
    "giant": message("Giant token"),
    "horde": message("Hordes"),
}
"""Where Glory comes from. Each is a field of `Earnings`."""


@frozen
class Earnings:
    """One player's Glory in one Age, by source."""

    kingdoms: Numbers = (0, 0, 0, 0, 0, 0)
    bands: int = 0
    merfolk: int = 0
    giant: int = 0
    horde: int = 0

    @property
    def total(self) -> int:
        return sum(self.kingdoms) + self.bands + self.merfolk + self.giant + self.horde


@frozen
class AgeResult:
    """A finished Age. Each tuple has an entry for each seat; `glory` is the running total."""

    age: int
    markers: tuple[Numbers, ...]
    track: Numbers
    trolls: tuple[Numbers, ...]
    earnings: tuple[Earnings, ...]
    glory: Numbers


def glory_by_source(history: Sequence[AgeResult], seat: int) -> dict[str, int]:
    ages = [result.earnings[seat] for result in history]
    kingdoms = sum(sum(age.kingdoms) for age in ages)
    return {name: kingdoms if name == "kingdoms" else sum(getattr(age, name) for age in ages) for name in SOURCES}


class Decider(Enum):
    """What set the winner apart."""

    GLORY = auto()
    MARKERS = auto()
    BANDS = auto()
    SHARED = auto()
