"""What must be true of every position."""

from collections import Counter
from enum import Enum
from itertools import chain

import attrs

from ethnos.state import events as happened
from ethnos.state.cards import KINGDOMS, Card, Tribe, in_order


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


def check_cards_are_conserved(state, pack):
    found = [*state.deck, *state.display, *state.discards, *state.dragons, *chain(*state.hands)]
    found += [card for player in state.players for band in player.bands for card in band.cards]
    if state.sleeper:
        found.append(state.sleeper)
    assert sorted(found, key=id) == pack, "cards are conserved"


def check_limits(state):
    rules = state.rules
    for seat, (player, hand) in enumerate(zip(state.players, state.hands, strict=True)):
        assert hand == in_order(hand), "a hand is in card order"
        assert len(hand) <= rules.hand_limit, "no hand is over the limit"
        assert not Counter(player.known) - Counter(hand), "remembered cards are really held"
        assert len(set(player.horde)) == len(player.horde), "a horde has one space for each kingdom"
        assert 0 <= player.track <= rules.merfolk_track_length, "nobody leaves the Merfolk track"
        assert state.markers_left(seat) >= 0, "markers are conserved"
    giants = [band.size for player in state.players for band in player.bands if band.leader.tribe is Tribe.GIANT]
    if state.giant_band:
        assert state.giant_band in state.players[state.giant_holder].bands, "the Giant token lies on a band"
        assert state.giant_band.size == max(giants), "no Giant's band is larger than the token's"
    trolls = Counter(value for player in state.players for value in player.trolls)
    assert not trolls - Counter(rules.troll_tokens), "Troll tokens are conserved"
    if rules.display_limit_per_player:
        assert len(state.display) <= rules.display_limit_per_player * len(state.players), "the display fits"


def check_glory_adds_up(state):
    totals = [0] * len(state.players)
    for result in state.history:
        totals = [had + earned.total for had, earned in zip(totals, result.earnings, strict=True)]
        assert tuple(totals) == result.glory, "each Age's Glory by source adds up"
    if not state.is_over:
        totals = [had + player.earnings.total for had, player in zip(totals, state.players, strict=True)]
    assert tuple(totals) == state.glory, "Glory by source adds up"


def portrait(value):
    """A deep copy of a state as plain tuples, which fails on anything in it that could be changed."""
    if value is None or isinstance(value, int | str | Enum | Card):
        return value
    if isinstance(value, tuple):
        return tuple(map(portrait, value))
    assert attrs.has(type(value)), f"a state holds no {type(value).__name__}"
    return tuple(portrait(getattr(value, field.name)) for field in attrs.fields(type(value)))


def check_the_result(state):
    assert len(state.history) == state.age == state.last_age, "every Age is scored"
    assert state.winners, "someone wins"
    assert all(state.glory[seat] == max(state.glory) for seat in state.winners), "winners have the most Glory"
