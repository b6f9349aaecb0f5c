"""The map as one seat sees it: what it stands to win, and what another marker would add."""

from math import ceil, fsum

from ethnos.bots.clock import read_clock
from ethnos.bots.heuristic.contests import Horizon, expected_lead
from ethnos.bots.heuristic.weights import Weights
from ethnos.state.cards import KINGDOMS, Kingdom, Tribe
from ethnos.state.powers.merfolk import track_tokens
from ethnos.state.regions import in_reach, obstacle, oust_target, strength_needed
from ethnos.state.rules import Numbers
from ethnos.state.table import replaced
from ethnos.state.view import View

NEVER = 99
"""The strength needed where no band can place a marker."""
DRAWS_PER_AGE = 14
"""For each player, roughly."""
TRACK_DRIFT = 9
"""A band moves about three spaces where it would place one marker, and drift is a variance."""


class Outlook:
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

        self.leads = [self._lead(kingdom, self._markers[kingdom]) for kingdom in KINGDOMS]
        self.marker_worth = [self._marker_worth(kingdom) for kingdom in KINGDOMS]
        self.needed_flying = [self._needed(kingdom) for kingdom in KINGDOMS]
        self.needed = [self.needed_flying[k] if in_reach(view, seat, k) else NEVER for k in KINGDOMS]

    def lead(self) -> float:
        """The Glory expected from the kingdoms and the track, less the mean of the rivals'."""
        return fsum(self.leads) + self.track_lead(self._players[0].track)

    def lead_if_drift(self, factor: float) -> float:
        """The lead in the kingdoms, if markers came and went this many times as freely."""
        horizon = self._horizon.drifting(factor)
        return fsum([expected_lead(horizon, self.view.tokens[k], self._markers[k], self._tie_breaks) for k in KINGDOMS])

    def track_lead(self, space: int) -> float:
        if Tribe.MERFOLK not in self.view.tribes:
            return 0.0
        spaces = (space, *[player.track for player in self._players[1:]])
        return expected_lead(self._horizon.drifting(TRACK_DRIFT), track_tokens(self.view), spaces, self._tie_breaks)

    def _lead(self, kingdom: Kingdom, markers: Numbers) -> float:
        return expected_lead(self._horizon, self.view.tokens[kingdom], markers, self._tie_breaks)

    def _marker_worth(self, kingdom: Kingdom) -> float:
        markers = self._markers[kingdom]
        markers = (markers[0] + 1, *markers[1:])
        if (rival := oust_target(self.view, self.seat, kingdom)) is not None:
            index = (rival - self.seat) % len(markers)
            markers = replaced(markers, index, markers[index] - 1)
        return self.weights.marker * (self._lead(kingdom, markers) - self.leads[kingdom]) + self.weights.presence

    def _needed(self, kingdom: Kingdom) -> int:
        strength = strength_needed(self.view, self.seat, kingdom)
        return NEVER if obstacle(self.view, self.seat, kingdom, strength, flies=True) else strength
