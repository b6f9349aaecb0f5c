"""The map as one seat sees it: what it stands to win, and what another marker would add."""

from functools import lru_cache
from math import ceil, fsum, sqrt
from typing import NamedTuple

from ethnos.bots.heuristic.clock import read_clock
from ethnos.bots.heuristic.weights import Weights
from ethnos.state.cards import KINGDOMS, Kingdom, Tribe
from ethnos.state.powers.merfolk import track_tokens
from ethnos.state.regions import in_reach, obstacle, oust_target, strength_needed
from ethnos.state.rules import Numbers
from ethnos.state.table import replaced
from ethnos.state.view import View


class Horizon(NamedTuple):
    """When contests will be scored, and how much can change by then."""

    age: int
    age_left: float
    """The part of this Age that is still to be played."""
    drift: float
    arrival: float
    duel: bool
    """Whether the two-player prizes apply."""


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


NEVER = 99
"""The strength needed where no band can place a marker."""
DRAWS_PER_AGE = 14
"""For each player, roughly."""
TRACK_DRIFT = 9
"""A band moves about three spaces where it would place one marker, and drift is a variance."""


class BoardValue:
    def __init__(self, view: View, seat: int, weights: Weights) -> None:
        self.view, self.seat, self.weights = view, seat, weights
        self.clock = read_clock(view)
        self.age_left = min(1.0, ceil(8 * self.clock.mean / len(view.players) / DRAWS_PER_AGE) / 8)
        duel = view.rules.two_player_prizes and len(view.players) == 2
        self._horizon = Horizon(view.age, self.age_left, weights.drift, weights.arrival, duel)

        self._players = players = view.players[seat:] + view.players[:seat]
        mine, *theirs = [sum(player.trolls) for player in players]
        self._tie_breaks = tuple([(trolls > mine) - (trolls < mine) for trolls in theirs])
        self._markers: list[Numbers] = list(zip(*[player.markers for player in players], strict=True))

        self._leads = [self._lead(kingdom, self._markers[kingdom]) for kingdom in KINGDOMS]
        self.marker_worth = [self._marker_worth(kingdom) for kingdom in KINGDOMS]
        self.needed_flying = [self._needed(kingdom) for kingdom in KINGDOMS]
        self.needed = [self.needed_flying[k] if in_reach(view, seat, k) else NEVER for k in KINGDOMS]

    def track_lead(self, space: int) -> float:
        if Tribe.MERFOLK not in self.view.tribes:
            return 0.0
        spaces = (space, *[player.track for player in self._players[1:]])
        horizon = self._horizon._replace(drift=self._horizon.drift * TRACK_DRIFT)
        return expected_lead(horizon, track_tokens(self.view), spaces, self._tie_breaks)

    def _lead(self, kingdom: Kingdom, markers: Numbers) -> float:
        return expected_lead(self._horizon, self.view.tokens[kingdom], markers, self._tie_breaks)

    def _marker_worth(self, kingdom: Kingdom) -> float:
        markers = self._markers[kingdom]
        markers = (markers[0] + 1, *markers[1:])
        if (rival := oust_target(self.view, self.seat, kingdom)) is not None:
            index = (rival - self.seat) % len(markers)
            markers = replaced(markers, index, markers[index] - 1)
        return self.weights.marker * (self._lead(kingdom, markers) - self._leads[kingdom]) + self.weights.presence

    def _needed(self, kingdom: Kingdom) -> int:
        strength = strength_needed(self.view, self.seat, kingdom)
        return NEVER if obstacle(self.view, self.seat, kingdom, strength, flies=True) else strength
