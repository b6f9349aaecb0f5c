"""A second count of markers and Glory, to compare with the engine's."""

from ethnos.state import events as happened
from ethnos.state.cards import KINGDOMS, Tribe


class Ledger:
    """Markers and Glory, counted from the events alone."""

    def __init__(self, start):
        self.supply = start.rules.markers_with_merfolk if Tribe.MERFOLK in start.tribes else start.rules.markers
        self.markers = [[0] * len(KINGDOMS) for _ in start.players]
        self.hordes = [0] * len(start.players)
        self.glory = [0] * len(start.players)

    def enter(self, events):
        """Whether any of these events moved a marker or paid Glory."""
        entries = [event for event in events if type(event) not in _CARDS_ONLY]
        for event in entries:
            match event:
                case happened.MarkerPlaced():
                    self.markers[event.seat][event.kingdom] += 1
                case happened.Ousted():
                    self.markers[event.rival][event.kingdom] -= 1
                case happened.HordeJoined():
                    self.hordes[event.seat] += 1
                case happened.Pillaged():
                    self.hordes[event.seat] -= event.markers
                    self.glory[event.seat] += event.glory
                case happened.GiantTaken():
                    self.glory[event.seat] += event.glory
                case happened.Scored():
                    self.glory = [had + gain for had, gain in zip(self.glory, event.glory, strict=True)]
        return bool(entries)

    def check(self, state):
        for seat, player in enumerate(state.players):
            markers, horde = self.markers[seat], self.hordes[seat]
            assert (list(player.markers), len(player.horde)) == (markers, horde), "markers move only as events say"
            assert min(markers) >= 0, "markers are conserved"
            assert sum(markers) + horde <= self.supply, "markers are conserved"
            assert player.glory == self.glory[seat], "Glory changes only as events say"
        if capacity := state.rules.capacity_for(len(state.players)):
            assert max(map(sum, zip(*self.markers, strict=True))) <= capacity, "no kingdom is over its limit"


_CARDS_ONLY = {happened.Drew, happened.Took, happened.BandPlayed, happened.Discarded, happened.FellOff}
