"""How something that a tribe does changes when another tribe is in the game."""

from collections import defaultdict
from collections.abc import Mapping
from math import hypot

from attrs import frozen

from ethnos.lab.running_mean import RunningMean, Z
from ethnos.state.cards import TRIBES, Tribe

FEWEST_GAMES = 10
"""With fewer on either side, a difference is never called clear."""


@frozen
class Effect:
    percent: int
    """The mean with the other tribe, as a change from the mean without it."""
    is_clear: bool
    """Whether its 95% interval leaves out zero."""


class Pairings:
    def __init__(self) -> None:
        self._tallies: dict[tuple[Tribe, Tribe, bool], RunningMean] = defaultdict(RunningMean)

    def add(self, tribes: tuple[Tribe, ...], amounts: Mapping[Tribe, float]) -> None:
        for tribe in tribes:
            for other in TRIBES:
                self._tallies[tribe, other, other in tribes].add(amounts.get(tribe, 0))

    @property
    def tribes(self) -> list[Tribe]:
        """Those that have been in a game."""
        return [tribe for tribe in TRIBES if self.overall(tribe).count]

    @property
    def leaders(self) -> list[Tribe]:
        return [tribe for tribe in self.tribes if tribe is not Tribe.SKELETON]

    def overall(self, tribe: Tribe) -> RunningMean:
        """Over the games that the tribe was in."""
        return self._tallies[tribe, tribe, True]

    def effect(self, tribe: Tribe, other: Tribe) -> Effect | None:
        """None where there is nothing to compare."""
        together, apart = self._tallies[tribe, other, True], self._tallies[tribe, other, False]
        if not together.count or not apart.mean:
            return None
        change = together.mean - apart.mean
        is_clear = min(together.count, apart.count) >= FEWEST_GAMES and abs(change) > Z * hypot(
            together.error, apart.error
        )
        return Effect(round(100 * change / apart.mean), is_clear)
