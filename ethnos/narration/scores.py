"""A change of place in a kingdom, in words."""

from ethnos.state.messages import Message, message
from ethnos.state.prizes import MarkerChange, Rank

_PLACES = (message("first"), message("second"), message("third"), message("fourth"), message("fifth"), message("sixth"))


def describe_change(change: MarkerChange) -> Message:
    """Such as "second to first, +4", to end a sentence with."""
    before, after = _rank(change.before), _rank(change.after)
    if change.before is None:
        moved = message("in as {place}", place=after)
    elif change.before == change.after:
        moved = message("still {place}", place=after)
    else:
        moved = message("{before} to {after}", before=before, after=after)
    return message("{change}, +{glory}", change=moved, glory=change.glory) if change.glory > 0 else moved


def _rank(rank: Rank | None) -> Message | None:
    if rank is None:
        return None
    place = _PLACES[rank.place - 1]
    return message("joint {place}", place=place) if rank.is_tied else place
