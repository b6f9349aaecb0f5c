"""What each tribe did as a leader in one game."""

from collections import Counter, defaultdict
from itertools import chain

from ethnos.records.replay import Replay
from ethnos.state.bands import band_glory
from ethnos.state.cards import Kingdom, Tribe
from ethnos.state.events import (
    BandPlayed,
    GiantScored,
    GiantTaken,
    KingdomScored,
    MarkerPlaced,
    Ousted,
    Pillaged,
    TrackScored,
)


def bands_led(game: Replay) -> Counter[Tribe]:
    return Counter(event.band.leader.tribe for event in chain(*game.events) if isinstance(event, BandPlayed))


def glory_earned(game: Replay) -> dict[Tribe, float]:
    """All of the game's Glory, by leader. A kingdom's prize is shared among the bands that placed the markers.

    The markers of a band that Fairies take and play again count for the Fairies.
    """
    earned: dict[Tribe, float] = defaultdict(float)
    placers: dict[tuple[int, Kingdom], list[Tribe]] = defaultdict(list)
    for event in chain(*game.events):
        match event:
            case BandPlayed(_, band):
                leader = band.leader.tribe
                earned[leader] += band_glory(game.record.rules, band)
            case MarkerPlaced(seat, kingdom):
                placers[seat, kingdom].append(leader)
            case Ousted(_, rival, kingdom):
                del placers[rival, kingdom][0]
            case KingdomScored(prizes, kingdom):
                for seat, prize in enumerate(prizes):
                    for tribe in placers[seat, kingdom]:
                        earned[tribe] += prize / len(placers[seat, kingdom])
            case GiantTaken(_, glory):
                earned[Tribe.GIANT] += glory
            case GiantScored(prizes):
                earned[Tribe.GIANT] += sum(prizes)
            case TrackScored(prizes):
                earned[Tribe.MERFOLK] += sum(prizes)
            case Pillaged(_, _, glory):
                earned[Tribe.ORC] += glory
    return dict(earned)
