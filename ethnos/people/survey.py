"""Bringing the index up to date in steps, each short enough not to keep a bot waiting for the worker."""

from pathlib import Path
from typing import NamedTuple

from ethnos.people.counting import counted_games
from ethnos.people.house import House
from ethnos.people.index import Index
from ethnos.people.ratings import ratings

GAMES_A_STEP = 50


class Survey(NamedTuple):
    read: int
    total: int
    unfinished: Path | None
    """The game that Continue opens, once it has been reached."""

    @property
    def is_done(self) -> bool:
        return self.read == self.total


def survey_step() -> Survey:
    """The last step also brings the ratings up to date."""
    index = Index()
    index.read(GAMES_A_STEP)
    if not index.unread:
        ratings(counted_games(index.games()))
    return Survey(index.size - len(index.unread), index.size, index.latest_unfinished())


def house_of(index: Index) -> House:
    """Reads whatever the index still lacks."""
    index.read(index.size)
    return House(index.games(), index.damaged)
