"""What the master's network is told about everything but the cards: the game, the clock, the map and each rival."""

from math import fsum, sqrt

from ethnos.bots.clock import read_clock
from ethnos.bots.heuristic.kingdom_value import DRAWS_PER_AGE
from ethnos.bots.map_features import Features, margin
from ethnos.bots.network.kingdom_features import Stakes
from ethnos.state.cards import BASE_TRIBES, KINGDOMS, Dragon, Kingdom, Tribe
from ethnos.state.dragons import banners
from ethnos.state.odds import chance_age_ends, safe_cards
from ethnos.state.powers.giant import Giant, giant_bonus
from ethnos.state.powers.troll import Troll
from ethnos.state.regions import room_left
from ethnos.state.view import View

KNOWN_TRIBES = sorted((*BASE_TRIBES, Tribe.FAIRY))
"""Those that the network was trained with. It takes any other for a tribe without a power."""
MOST_RIVALS = 5
FAR = 8
"""Stands for any greater distance."""


def race_features(stakes: Stakes, seat: int) -> Features:
    view = stakes.view
    rounds = read_clock(view).mean / len(view.players)
    features = [*_game(view), *_clock(view, rounds), *_gaps(stakes, seat, rounds), *_powers(stakes, seat)]
    for kingdom in richest_first(view):
        features += _kingdom(stakes, seat, kingdom)
    return features + in_slots([_rival(stakes, seat, rival) for rival in view.clockwise_from(seat)[1:]], MOST_RIVALS, 7)


def richest_first(view: View) -> list[Kingdom]:
    return sorted(KINGDOMS, key=lambda kingdom: -sum(view.tokens[kingdom]))


def in_slots(rows: list[Features], slots: int, width: int) -> Features:
    """The first rows, end to end, with zeros for any that are missing."""
    return [value for row in rows[:slots] for value in row] + [0.0] * width * (slots - len(rows))


def _game(view: View) -> Features:
    players, ages_left, flying = len(view.players), view.last_age - view.age, banners(view)
    return [
        *(players, players == 2, view.rules.kingdom_bands, view.age == 1, ages_left == 0, ages_left == 1),
        *(Dragon.FURY in flying, Dragon.STORM in flying, view.rules.empty_display_draw > 1),
        *[tribe in view.tribes for tribe in KNOWN_TRIBES],
    ]


def _clock(view: View, rounds: float) -> Features:
    safe_rounds, dragons = safe_cards(view) / len(view.players), len(view.dragons)
    return [rounds, min(rounds, 5), 1 / (1 + rounds), dragons >= 1, dragons == 2, min(safe_rounds, 3)]


def _gaps(stakes: Stakes, seat: int, rounds: float) -> Features:
    """To the best two rivals as the game should end, and to the best one if the Age ended now."""
    view, lead = stakes.view, stakes.lead(seat)
    rivals = view.clockwise_from(seat)[1:]
    gaps = sorted([stakes.forecast[seat] - stakes.forecast[rival] for rival in rivals])
    first, second = gaps[0], gaps[:2][-1]
    doubt = sqrt(1 + rounds + DRAWS_PER_AGE * (view.last_age - view.age))
    now = stakes.standings[seat] - max([stakes.standings[rival] for rival in rivals])
    markers = [sum(player.markers) for player in view.players]
    return [
        *(lead, first, second, _within(FAR, first / doubt), _within(FAR, second / doubt), _within(20, now)),
        view.is_last_age * _within(10, now) / (1 + rounds),
        view.is_last_age * _within(1, now) * chance_age_ends(view, len(view.players)),
        *(margin(stakes.standings, seat) - lead, markers[seat], margin(markers, seat)),
    ]


def to_next_bonus(view: View, seat: int) -> int:
    """How many spaces of the Merfolk track."""
    track = view.players[seat].track
    return min([space - track for space in view.rules.merfolk_bonus_spaces if space > track], default=FAR)


def _powers(stakes: Stakes, seat: int) -> Features:
    view, me = stakes.view, stakes.view.players[seat]
    giant, holder = giant_bonus(view), view.giant_holder
    return [
        *(giant * (holder == seat), giant * (holder not in (seat, None)), min(Giant.size_to_beat(view), 7)),
        *(me.track, to_next_bonus(view, seat), stakes.track.gains[seat]),
        *(len(me.horde), sum(me.trolls), max(Troll.free_tokens(view), default=0)),
        *_open_to_fairies(view, (seat,)),
        *_open_to_fairies(view, view.clockwise_from(seat)[1:]),
    ]


def _open_to_fairies(view: View, seats: tuple[int, ...]) -> Features:
    """How many of these seats' bands have 2, 3, 4 or more cards."""
    bands = [band for seat in seats for band in view.players[seat].bands] if Tribe.FAIRY in view.tribes else []
    sizes = [min(band.size, 5) for band in bands if band.leader.tribe not in (Tribe.FAIRY, Tribe.SKELETON)]
    return [sizes.count(size) for size in (2, 3, 4, 5)]


def _kingdom(stakes: Stakes, seat: int, kingdom: Kingdom) -> Features:
    view, contest, room = stakes.view, stakes.kingdoms[kingdom], room_left(stakes.view, kingdom)
    markers, rivals, tokens = view.markers_in(kingdom), view.clockwise_from(seat)[1:], view.tokens[kingdom]
    mine, (most, next_most, *_) = markers[seat], sorted([0, *[markers[rival] for rival in rivals]], reverse=True)
    return [
        *(sum(tokens[view.age - 1 :]), tokens[view.age - 1]),
        *(mine, _within(3, mine - most), _within(3, mine - next_most)),
        *(min(stakes.needed[seat][kingdom], FAR), contest.gains[seat], contest.hopes[seat]),
        fsum([stakes.appeal(rival, kingdom) for rival in rivals]) / len(rivals),
        FAR if room is None else room,
    ]


def _rival(stakes: Stakes, seat: int, rival: int) -> Features:
    me, they = stakes.view.players[seat], stakes.view.players[rival]
    return [
        *(stakes.forecast[seat] - stakes.forecast[rival], stakes.standings[seat] - stakes.standings[rival]),
        *(fsum([stakes.appeal(rival, kingdom) for kingdom in KINGDOMS]), sum(me.markers) - sum(they.markers)),
        *(len(they.horde), me.track - they.track, _within(4, sum(me.trolls) - sum(they.trolls))),
    ]


def _within(limit: float, value: float) -> float:
    return max(-limit, min(limit, value))
