"""Why a marker is not placed, in a player's words."""

from typing import assert_never

from ethnos.state.cards import Kingdom
from ethnos.state.messages import Message, counted, message
from ethnos.state.regions import Obstacle, markers_to_beat, oust_target
from ethnos.state.table import Table


def explain(table: Table, seat: int, kingdom: Kingdom, obstacle: Obstacle) -> Message:
    match obstacle:
        case Obstacle.NEVER_PLACES:
            return message("This leader never places a marker.")
        case Obstacle.NO_MARKERS_LEFT:
            return message("You have no markers left.")
        case Obstacle.SCORCHED:
            return message("{kingdom} is scorched.", kingdom=kingdom)
        case Obstacle.OUT_OF_REACH:
            return message("{kingdom} is out of your reach.", kingdom=kingdom)
        case Obstacle.BELOW_SMALLEST_BAND:
            smallest = table.rules.smallest_band[kingdom]
            return message("The smallest band for {kingdom} is {size}.", kingdom=kingdom, size=smallest)
        case Obstacle.OUTNUMBERED:
            return counted(
                "The band must outnumber {n} marker in {kingdom}.",
                "The band must outnumber {n} markers in {kingdom}.",
                markers_to_beat(table, seat, kingdom),
                kingdom=kingdom,
            )
        case Obstacle.FULL:
            rival = oust_target(table, seat, kingdom)
            if rival is None:
                return message("{kingdom} is full.", kingdom=kingdom)
            needed = table.players[rival].markers[kingdom] + 1
            return message("{kingdom} is full: ousting takes strength {needed}.", kingdom=kingdom, needed=needed)
        case _:
            assert_never(obstacle)
