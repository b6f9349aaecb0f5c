"""Each player's chance of winning, as the strongest bot sees it, and the moves on which it turned."""

from collections.abc import Sequence
from itertools import pairwise
from math import fsum
from typing import NamedTuple

from ethnos.bots.heuristic.plans import draw_odds
from ethnos.bots.network.features import FeatureReader
from ethnos.state.table import changed
from ethnos.state.view import View

Chances = tuple[float, ...]
"""One for each seat. They add up to 1."""

LEAST_SWING = 0.1
TURNING_POINTS = 4


class TurningPoint(NamedTuple):
    first: int
    last: int
    """The turn's moves lead from position `first` to position `last`."""
    seat: int
    """Whose chance rose most."""


def chances(views: Sequence[View]) -> Chances:
    """From a view for each seat, as a turn begins or once the game is over."""
    from ethnos.bots.network.value import Outcome, values_of  # needs NumPy, which the window leaves to its worker

    table = views[0]
    if table.is_over:
        return tuple((seat in table.winners) / len(table.winners) for seat in table.seats)
    readers = [FeatureReader(seen, seat, draw_odds(seen)) for seat, seen in enumerate(views)]
    outcomes = [Outcome(reader.lead, reader.features(seen)) for reader, seen in zip(readers, views, strict=True)]
    alone = [value.chance for value in values_of(outcomes)]
    return tuple(chance / fsum(alone) for chance in alone)


def guessed_views(onlooker: View) -> list[View]:
    """Stand-ins for views that are still secret: each seat holds only the cards that it was seen to take."""
    return [changed(onlooker, seat=seat, hand=player.known) for seat, player in enumerate(onlooker.players)]


def turning_points(curve: dict[int, Chances]) -> list[TurningPoint]:
    """The turns with the largest swings, in the order of play. `curve` goes by position, rising."""
    swings = []
    for first, last in pairwise(curve):
        rises = [after - before for before, after in zip(curve[first], curve[last], strict=True)]
        swings.append((max(rises), TurningPoint(first, last, rises.index(max(rises)))))
    apart = max(curve, default=0) // 16
    points: list[TurningPoint] = []
    for swing, point in sorted(swings, reverse=True):
        if swing >= LEAST_SWING and all(abs(point.last - other.last) > apart for other in points):
            points.append(point)
    return sorted(points[:TURNING_POINTS])
