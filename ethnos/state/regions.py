"""Markers in the kingdoms: where one may go, and putting it there."""

from enum import Enum, auto

from ethnos.state.cards import KINGDOMS, Kingdom
from ethnos.state.events import Events, MarkerPlaced, Ousted
from ethnos.state.game import with_player
from ethnos.state.table import AnyTable, Table, replaced


class Obstacle(Enum):
    """Why a band places no marker."""

    NEVER_PLACES = auto()
    NO_MARKERS_LEFT = auto()
    SCORCHED = auto()
    OUT_OF_REACH = auto()
    BELOW_SMALLEST_BAND = auto()
    OUTNUMBERED = auto()
    FULL = auto()


def markers_to_beat(table: Table, seat: int, kingdom: Kingdom) -> int:
    if table.rules.two_player_markers and len(table.players) == 2:
        return sum(table.markers_in(kingdom))
    return table.players[seat].markers[kingdom]


def room_left(table: Table, kingdom: Kingdom) -> int | None:
    """None where kingdoms have no limit."""
    capacity = table.rules.capacity_for(len(table.players))
    return capacity - sum(table.markers_in(kingdom)) if capacity else None


def in_reach(table: Table, seat: int, kingdom: Kingdom) -> bool:
    markers = table.players[seat].markers
    if not table.rules.reach or markers[kingdom] or not any(markers):
        return True
    return any(markers[neighbour] for neighbour in table.rules.neighbours(kingdom))


def oust_target(table: Table, seat: int, kingdom: Kingdom) -> int | None:
    """The rival who would lose a marker if this kingdom is full and the band strong enough."""
    if not table.rules.ousting or room_left(table, kingdom) != 0:
        return None
    markers = table.markers_in(kingdom)
    rival = max(table.clockwise_from(seat)[1:], key=markers.__getitem__)
    return rival if markers[rival] else None


def strength_needed(table: Table, seat: int, kingdom: Kingdom) -> int:
    """The least strength that places a marker here, if any does."""
    rival = oust_target(table, seat, kingdom)
    to_oust = 0 if rival is None else table.players[rival].markers[kingdom] + 1
    return max(markers_to_beat(table, seat, kingdom) + 1, table.rules.smallest_band[kingdom], to_oust)


def obstacle(table: Table, seat: int, kingdom: Kingdom, strength: int, flies: bool = False) -> Obstacle | None:
    """What stops a band of this strength from placing a marker, if anything does."""
    if not table.markers_left(seat):
        return Obstacle.NO_MARKERS_LEFT
    if kingdom is table.scorched:
        return Obstacle.SCORCHED
    if not flies and not in_reach(table, seat, kingdom):
        return Obstacle.OUT_OF_REACH
    if strength < table.rules.smallest_band[kingdom]:
        return Obstacle.BELOW_SMALLEST_BAND
    if strength <= markers_to_beat(table, seat, kingdom):
        return Obstacle.OUTNUMBERED
    if room_left(table, kingdom) == 0:
        rival = oust_target(table, seat, kingdom)
        if rival is None or table.players[rival].markers[kingdom] >= strength:
            return Obstacle.FULL
    return None


def open_kingdoms(table: Table, seat: int) -> tuple[Kingdom, ...]:
    """Where a free marker may go: one that needs no band and ousts nobody."""
    if not table.markers_left(seat):
        return ()
    return tuple(k for k in KINGDOMS if k is not table.scorched and room_left(table, k) != 0)


def place_marker(table: AnyTable, kingdom: Kingdom) -> tuple[AnyTable, Events]:
    seat = table.turn
    events: Events = (MarkerPlaced(seat, kingdom),)
    rival = oust_target(table, seat, kingdom)
    if rival is not None:
        table, events = _add_markers(table, rival, kingdom, -1), (Ousted(seat, rival, kingdom), *events)
    return _add_markers(table, seat, kingdom, 1), events


def _add_markers(table: AnyTable, seat: int, kingdom: Kingdom, count: int) -> AnyTable:
    markers = table.players[seat].markers
    return with_player(table, seat, markers=replaced(markers, kingdom, markers[kingdom] + count))
