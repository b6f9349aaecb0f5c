"""Bringing the index up to date in steps."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.index import Index
from ethnos.people.ratings import ratings
from ethnos.people.steps import Steps
from ethnos.state.messages import EthnosError

GAMES_A_STEP = 50
_GROWTH, _LARGEST_STEP = 10, 300
_GAMES_AT_ONCE = 8


class Survey(NamedTuple):
    read: int
    total: int
    unfinished: Path | None
    """The game that Continue opens, once it has been reached."""

    @property
    def is_done(self) -> bool:
        return self.read == self.total


def survey(report: Callable[[Survey], object] = lambda _: None, skipped: Collection[str] = ()) -> Steps[None]:
    """Indexes the library step by step. It gives up if a step gets no further, as when the cache cannot be written."""
    earlier = None
    while True:
        progress = yield partial(survey_step, skipped)
        report(progress)
        if progress.is_done or progress == earlier:
            return
        earlier = progress


def survey_step(skipped: Collection[str] = ()) -> Survey:
    """Indexes some more games. The last step also brings the ratings up to date.

    Each step loads and saves the whole index, which in a large library costs more than reading `GAMES_A_STEP` games.
    So the steps grow with the index, but only up to a limit, since a bot may have to wait behind one.
    """
    index = Index()
    index.read(min(GAMES_A_STEP + (index.size - len(index.unread)) // _GROWTH, _LARGEST_STEP))
    if not index.unread:
        ratings(hall_of(index).counted)
    return Survey(index.size - len(index.unread), index.size, index.latest_unfinished(skipped))


def latest_unfinished(skipped: Collection[str] = ()) -> Path | None:
    """The game that Continue opens, however long it takes to find. Raises `EthnosError` if `games/` is unreadable."""
    index = Index()
    if index.trouble and not index.size:
        raise EthnosError(index.trouble)
    index.read(index.size)
    return index.latest_unfinished(skipped)


def hall_so_far(index: Index) -> HallOfFame:
    """The hall of fame of the games indexed so far. It reads only a few more, so that a screen opens at once."""
    index.read(_GAMES_AT_ONCE)
    return HallOfFame(index.games(), index.damaged, index.renamings)


def hall_of(index: Index) -> HallOfFame:
    """The hall of fame of the whole library. It first reads whatever the index still lacks."""
    index.read(index.size)
    return HallOfFame(index.games(), index.damaged, index.renamings)
