"""What the master's network is also told about the map: the race against each rival, kingdom by kingdom."""

from collections.abc import Sequence
from math import fsum, sqrt

from ethnos.bots.map_features import Features, margin, markers_in_reach
from ethnos.bots.outlook import DRAWS_PER_AGE, Outlook
from ethnos.state.cards import KINGDOMS, Kingdom, Tribe
from ethnos.state.odds import chance_age_ends
from ethnos.state.scoring import standings

SMALL_BAND = 4
"""The largest band that a Fairy is likely to take."""


def race_features(outlooks: Sequence[Outlook], leads: Sequence[float], leader: int) -> Features:
    """Each seat's outlook and visible lead, clockwise from our own; and the index of the best rival's."""
    view = outlooks[0].view
    reach = [markers_in_reach(outlook) for outlook in outlooks]
    features = [*_gaps(outlooks[0], leads), fsum(reach[1:]) / len(reach[1:]), reach[leader]]
    for kingdom in sorted(KINGDOMS, key=lambda k: -sum(view.tokens[k])):
        features += _kingdom(outlooks, kingdom)
    has_fairies, bands = Tribe.FAIRY in view.tribes, view.players[outlooks[0].seat].bands
    exposed = [
        band for band in bands if has_fairies and band.size <= SMALL_BAND and band.leader.tribe is not Tribe.FAIRY
    ]
    return [*features, has_fairies, len(exposed), view.rules.empty_display_draw > 1]


def _gaps(outlook: Outlook, leads: Sequence[float]) -> Features:
    """To the best two rivals as the game should end, and to the best one if the Age ended now."""
    view, seat, players = outlook.view, outlook.seat, len(leads)
    behind = sorted([(leads[0] - lead) * (players - 1) / players for lead in leads[1:]])
    first, second = behind[0], behind[:2][-1]
    rounds = outlook.clock.mean / players
    doubt = sqrt(1 + rounds + DRAWS_PER_AGE * (view.last_age - view.age))
    glory = standings(view)
    now = glory[seat] - max(glory[:seat] + glory[seat + 1 :])
    return [
        *(leads[0], first, second, _within(8, first / doubt), _within(8, second / doubt), _within(20, now)),
        view.is_last_age * _within(10, now) / (1 + rounds),
        view.is_last_age * _within(1, now) * chance_age_ends(view, players),
        margin(glory, seat) - leads[0],
    ]


def _kingdom(outlooks: Sequence[Outlook], kingdom: Kingdom) -> Features:
    view = outlooks[0].view
    mine, *theirs = [view.players[outlook.seat].markers[kingdom] for outlook in outlooks]
    most, next_most, *_ = sorted([*theirs, 0], reverse=True)
    appeal, *to_rivals = [outlook.marker_worth[kingdom] / outlook.needed[kingdom] for outlook in outlooks]
    return [
        *(sum(view.tokens[kingdom]), mine, _within(3, mine - most), _within(3, mine - next_most)),
        *(appeal, fsum(to_rivals) / len(to_rivals)),
    ]


def _within(limit: float, value: float) -> float:
    return max(-limit, min(limit, value))
