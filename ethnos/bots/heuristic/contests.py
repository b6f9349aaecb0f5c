"""What a place in a kingdom, or on the Merfolk track, should come to over the Ages that are left.

Like all of the evaluation, this keeps to + - * / `sqrt` and `fsum`, which give the same bits on every machine.
"""

from functools import lru_cache
from math import fsum, sqrt
from typing import NamedTuple

from ethnos.state.rules import Numbers


class Horizon(NamedTuple):
    """When contests will be scored, and how much can change by then."""

    age: int
    age_left: float
    """The part of this Age that is still to be played."""
    drift: float
    arrival: float
    duel: bool
    """Whether the two-player prizes apply."""

    def drifting(self, factor: float) -> "Horizon":
        return Horizon(self.age, self.age_left, self.drift * factor, self.arrival, self.duel)


@lru_cache(maxsize=2048)
def expected_lead(horizon: Horizon, tokens: Numbers, counts: Numbers, tie_breaks: Numbers) -> float:
    """The first seat's expected Glory, less the mean of its rivals'.

    A tie-break is 1 for a rival whose Troll tokens are better, and -1 for one whose are worse.
    """
    lead = 0.0
    for age in range(horizon.age, len(tokens) + 1):
        wait = age - horizon.age + horizon.age_left
        edges = tie_breaks if age == horizon.age else (0,) * len(tie_breaks)
        rivals = tuple(sorted(zip(counts[1:], edges, strict=True)))
        places = _chances_of_places(counts[0], rivals, horizon.drift * wait)
        lead += _lead(tokens[:age][::-1], places, counts, wait / (wait + horizon.arrival), horizon.duel)
    return lead


@lru_cache(maxsize=2048)
def _chances_of_places(mine: int, rivals: tuple[tuple[int, int], ...], variance: float) -> tuple[float, ...]:
    """The chance of coming first, second and so on, if each rival gets ahead independently."""
    places = [1.0]
    for count, tie_break in rivals:
        gap = count - mine + 0.4 * tie_break
        ahead = 0.5 + 0.5 * gap / sqrt(gap * gap + variance + 0.02)
        places = [kept * (1 - ahead) + lost * ahead for kept, lost in zip([*places, 0.0], [0.0, *places], strict=True)]
    return tuple(places)


def _lead(prizes: Numbers, places: tuple[float, ...], counts: Numbers, arrives: float, duel: bool) -> float:
    """The first seat's lead in one Age. `arrives` is the chance that a seat absent now will be there by then."""
    present = 1.0 if counts[0] else arrives
    unopposed = 0.0
    if duel:
        prizes, unopposed = prizes[:1], sum(prizes[1:]) * (present - (1.0 if counts[1] else arrives))
    contenders = len(counts) - counts.count(0)
    mine = present * fsum([prize * chance for prize, chance in zip(prizes, places, strict=False)])
    paid = sum(prizes[:contenders]) + arrives * sum(prizes[contenders : len(counts)])
    return mine - (paid - mine) / (len(counts) - 1) + unopposed
