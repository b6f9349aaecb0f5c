"""How each entrant of a tournament is doing."""

from collections.abc import Sequence

from attrs import field, frozen

from ethnos.lab.tally import Tally
from ethnos.lab.tournament import Game


@frozen
class Standing:
    wins: Tally = field(factory=Tally)
    glory: Tally = field(factory=Tally)

    def add(self, win: float, glory: int) -> None:
        self.wins.add(win)
        self.glory.add(glory)


def count_game(standings: Sequence[Standing], game: Game) -> None:
    for standing, win, glory in zip(standings, game.wins, game.glory, strict=True):
        standing.add(win, glory)
