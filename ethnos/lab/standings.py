"""How each entrant of a tournament is doing."""

from collections.abc import Sequence

from attrs import field, frozen

from ethnos.lab.tally import RunningMean
from ethnos.lab.tournament import LabGame


@frozen
class Standing:
    wins: RunningMean = field(factory=RunningMean)
    glory: RunningMean = field(factory=RunningMean)

    def add(self, win: float, glory: int) -> None:
        self.wins.add(win)
        self.glory.add(glory)


def count_game(standings: Sequence[Standing], game: LabGame) -> None:
    for standing, win, glory in zip(standings, game.wins, game.glory, strict=True):
        standing.add(win, glory)
