"""The map as the network reads it: what each seat may hope to win, and what its next marker would add."""

from functools import lru_cache
from math import fsum
from typing import NamedTuple

from ethnos.state.bands import band_glory
from ethnos.state.cards import KINGDOMS, Card, Kingdom, Tribe
from ethnos.state.powers import POWERS
from ethnos.state.powers.giant import giant_bonus
from ethnos.state.powers.merfolk import track_tokens
from ethnos.state.powers.orc import Orc
from ethnos.state.regions import in_reach, obstacle, strength_needed
from ethnos.state.rules import Numbers
from ethnos.state.scoring import standings
from ethnos.state.view import View

NEVER = 20
"""The strength needed where no band can place a marker."""
TRACK_STRIDE = 3
"""A band moves about this many spaces where it would place one marker."""


class Contest(NamedTuple):
    """For each seat."""

    hopes: tuple[float, ...]
    """The Glory to be expected over the Ages left."""
    gains: tuple[float, ...]
    """What one more step would add to that."""


class BoardForecast:
    def __init__(self, view: View) -> None:
        self.view, self.standings = view, standings(view)
        duel = view.rules.two_player_prizes and len(view.players) == 2
        self.kingdoms = [_contest(view.tokens[k], view.age, duel, view.markers_in(k), 1) for k in KINGDOMS]
        tokens = track_tokens(view) if Tribe.MERFOLK in view.tribes else ()
        self.track = _contest(tokens, view.age, duel, tuple([player.track for player in view.players]), TRACK_STRIDE)
        self.forecast = [self._forecast(seat) for seat in view.seats]
        self._needed_flying = [[self._needed(seat, kingdom) for kingdom in KINGDOMS] for seat in view.seats]
        self.needed = [
            [needed[kingdom] if in_reach(view, seat, kingdom) else NEVER for kingdom in KINGDOMS]
            for seat, needed in enumerate(self._needed_flying)
        ]

    def lead(self, seat: int) -> float:
        """The margin that the table promises. The network's part is to say what will be added to it."""
        return self.forecast[seat] - fsum(self.forecast[:seat] + self.forecast[seat + 1 :]) / (len(self.forecast) - 1)

    def appeal(self, seat: int, kingdom: Kingdom) -> float:
        """What a marker here would gain, for each card that it needs."""
        return self.kingdoms[kingdom].gains[seat] / self.needed[seat][kingdom]

    def marker_worth(self, seat: int, leader: Card, size: int) -> float:
        """0 if such a band would place no marker, and otherwise 1 more than the marker gains."""
        power = POWERS[leader.tribe]
        if leader.kingdom is None or not power.places_marker:
            return 0.0
        strength = power.strength(self.view, size)
        kingdoms, needed = (KINGDOMS, self._needed_flying) if power.flies else ((leader.kingdom,), self.needed)
        return max([1 + self.kingdoms[k].gains[seat] for k in kingdoms if strength >= needed[seat][k]], default=0.0)

    def _forecast(self, seat: int) -> float:
        view, player = self.view, self.view.players[seat]
        bands = sum([band_glory(view.rules, band) for band in player.bands])
        sure = player.glory + bands + Orc.plunder(view, seat) + giant_bonus(view) * (view.giant_holder == seat)
        return sure + fsum([contest.hopes[seat] for contest in (*self.kingdoms, self.track)])

    def _needed(self, seat: int, kingdom: Kingdom) -> int:
        strength = strength_needed(self.view, seat, kingdom)
        return NEVER if obstacle(self.view, seat, kingdom, strength, flies=True) else strength


@lru_cache(maxsize=1024)
def _contest(tokens: Numbers, age: int, duel: bool, counts: Numbers, stride: int) -> Contest:
    hopes, gains = [], []
    for seat, mine in enumerate(counts):
        rivals = counts[:seat] + counts[seat + 1 :]
        hopes.append(_hope(tokens, age, duel, mine, rivals, stride))
        gains.append(_hope(tokens, age, duel, mine + stride, rivals, stride) - hopes[-1])
    return Contest(tuple(hopes), tuple(gains))


def _hope(tokens: Numbers, age: int, duel: bool, mine: int, rivals: Numbers, stride: int) -> float:
    """A rough guess: the further off an Age is, the less today's gaps decide the place in it."""
    hope = 0.0
    for wait in range(len(tokens) - age + 1):
        due = (*tokens[: age + wait][::-1][: 1 if duel else None], *[0] * (len(rivals) + 1))
        doubt = stride * (2.5 + 2 * wait)
        place = fsum([max(0.0, min(1.0, 0.5 + (theirs - mine) / doubt)) for theirs in rivals])
        above, present = int(place), 1.0 if mine else 0.5 if wait else 0.0
        hope += present * (due[above] + (place - above) * (due[above + 1] - due[above]))
    return hope
