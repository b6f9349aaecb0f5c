"""What the network is told about everything but the cards: the game, the clock, the kingdoms and the powers."""

from collections.abc import Sequence
from math import fsum

from ethnos.bots.heuristic.kingdom_value import NEVER, Outlook
from ethnos.state.bands import band_glory
from ethnos.state.cards import BASE_TRIBES, KINGDOMS, Dragon, Kingdom
from ethnos.state.dragons import banners
from ethnos.state.odds import chance_age_ends, safe_cards
from ethnos.state.powers.giant import Giant, giant_bonus
from ethnos.state.powers.orc import Orc
from ethnos.state.powers.troll import Troll
from ethnos.state.regions import room_left

Features = list[float]


def margin(values: Sequence[int], seat: int) -> float:
    """A seat's value, less the mean of its rivals'."""
    return values[seat] - (sum(values) - values[seat]) / (len(values) - 1)


def visible_lead(outlook: Outlook) -> float:
    """The margin in Glory that the table promises. The network's part is to say what will be added to it."""
    view = outlook.view
    glory = [
        player.glory + Orc.plunder(view, seat) + sum([band_glory(view.rules, band) for band in player.bands])
        for seat, player in enumerate(view.players)
    ]
    return margin(glory, outlook.seat) + outlook.lead()


def _markers_in_reach(outlook: Outlook) -> float:
    """What a marker in each kingdom would be worth for each card that it needs, summed."""
    return fsum([worth / needed for worth, needed in zip(outlook.marker_worth, outlook.needed, strict=True)])


def map_features(outlook: Outlook) -> Features:
    return [*_game(outlook), *_clock(outlook), *_kingdoms(outlook), *_powers(outlook)]


def _game(outlook: Outlook) -> Features:
    view = outlook.view
    players, ages_left, flying = len(view.players), view.last_age - view.age, banners(view)
    return [
        *(players, players == 2, view.rules.kingdom_bands, view.age == 1, ages_left == 0, ages_left == 1),
        *(Dragon.FURY in flying, Dragon.STORM in flying),
        *[tribe in view.tribes for tribe in BASE_TRIBES],
    ]


def _clock(outlook: Outlook) -> Features:
    view = outlook.view
    players = len(view.players)
    rounds = outlook.clock.mean / players
    return [
        *(rounds, min(rounds, 5), 1 / (1 + rounds), outlook.clock.width / players),
        *(len(view.dragons) == 2, min(safe_cards(view) / players, 3)),
        *[chance_age_ends(view, cards) for cards in (1, players, 2 * players)],
    ]


def _kingdoms(outlook: Outlook) -> Features:
    view, seat = outlook.view, outlook.seat
    markers = [sum(player.markers) for player in view.players]
    present = [len(KINGDOMS) - player.markers.count(0) for player in view.players]
    features: Features = [
        *(fsum(outlook.leads), outlook.lead_if_drift(0.2), outlook.lead_if_drift(4.0)),
        *(markers[seat], margin(markers, seat), present[seat], margin(present, seat)),
        _markers_in_reach(outlook),
        outlook.needed.count(NEVER),
        sum([room_left(view, kingdom) == 0 for kingdom in KINGDOMS]),
    ]
    for kingdom in sorted(KINGDOMS, key=lambda k: -outlook.marker_worth[k] / (outlook.needed[k] + 1))[:4]:
        features += _kingdom(outlook, kingdom)
    return features


def _kingdom(outlook: Outlook, kingdom: Kingdom) -> Features:
    markers = list(outlook.view.markers_in(kingdom))
    lead = markers.pop(outlook.seat) - max(markers)
    return [outlook.marker_worth[kingdom], min(outlook.needed[kingdom], 8), lead]


def _powers(outlook: Outlook) -> Features:
    view, seat = outlook.view, outlook.seat
    me = view.players[seat]
    to_beat = min(Giant.size_to_beat(view), 7)
    giant = margin([giant_bonus(view) * (other == view.giant_holder) for other in view.seats], seat)
    to_bonus = min([space - me.track for space in view.rules.merfolk_bonus_spaces if space > me.track], default=8)
    return [
        *(giant, giant * to_beat, to_beat),
        *(me.track, margin([player.track for player in view.players], seat), to_bonus, outlook.track_lead(me.track)),
        *(len(me.horde), margin([len(player.horde) for player in view.players], seat)),
        *(sum(me.trolls), margin([sum(player.trolls) for player in view.players], seat)),
        max(Troll.free_tokens(view), default=0),
    ]
