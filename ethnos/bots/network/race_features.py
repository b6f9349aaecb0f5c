"""What the network is told about everything but the cards: the game, the clock, the map and each rival."""

from collections.abc import Sequence
from math import fsum, sqrt

from ethnos.bots.heuristic.clock import read_clock
from ethnos.bots.heuristic.kingdom_value import DRAWS_PER_AGE
from ethnos.bots.network.kingdom_features import BoardForecast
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

Features = list[float]


def race_features(board: BoardForecast, seat: int) -> Features:
    view = board.view
    rounds = read_clock(view).mean / len(view.players)
    features = [*_game(view), *_clock(view, rounds), *_gaps(board, seat, rounds), *_powers(board, seat)]
    for kingdom in richest_first(view):
        features += _kingdom(board, seat, kingdom)
    return features + in_slots([_rival(board, seat, rival) for rival in view.clockwise_from(seat)[1:]], MOST_RIVALS, 7)


def richest_first(view: View) -> list[Kingdom]:
    return sorted(KINGDOMS, key=lambda kingdom: -sum(view.tokens[kingdom]))


def in_slots(rows: list[Features], slots: int, width: int) -> Features:
    """The first rows, end to end, with zeros for any that are missing."""
    return [value for row in rows[:slots] for value in row] + [0.0] * width * (slots - len(rows))


def margin(values: Sequence[int], seat: int) -> float:
    """A seat's value, less the mean of its rivals'."""
    return values[seat] - (sum(values) - values[seat]) / (len(values) - 1)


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


def _gaps(board: BoardForecast, seat: int, rounds: float) -> Features:
    """To the best two rivals as the game should end, and to the best one if the Age ended now."""
    view, lead = board.view, board.lead(seat)
    rivals = view.clockwise_from(seat)[1:]
    gaps = sorted([board.forecast[seat] - board.forecast[rival] for rival in rivals])
    first, second = gaps[0], gaps[:2][-1]
    doubt = sqrt(1 + rounds + DRAWS_PER_AGE * (view.last_age - view.age))
    now = board.standings[seat] - max([board.standings[rival] for rival in rivals])
    markers = [sum(player.markers) for player in view.players]
    return [
        *(lead, first, second, _within(FAR, first / doubt), _within(FAR, second / doubt), _within(20, now)),
        view.is_last_age * _within(10, now) / (1 + rounds),
        view.is_last_age * _within(1, now) * chance_age_ends(view, len(view.players)),
        *(margin(board.standings, seat) - lead, markers[seat], margin(markers, seat)),
    ]


def to_next_bonus(view: View, seat: int) -> int:
    """How many spaces of the Merfolk track."""
    track = view.players[seat].track
    return min([space - track for space in view.rules.merfolk_bonus_spaces if space > track], default=FAR)


def _powers(board: BoardForecast, seat: int) -> Features:
    view, me = board.view, board.view.players[seat]
    giant, holder = giant_bonus(view), view.giant_holder
    return [
        *(giant * (holder == seat), giant * (holder not in (seat, None)), min(Giant.size_to_beat(view), 7)),
        *(me.track, to_next_bonus(view, seat), board.track.gains[seat]),
        *(len(me.horde), sum(me.trolls), max(Troll.free_tokens(view), default=0)),
        *_open_to_fairies(view, (seat,)),
        *_open_to_fairies(view, view.clockwise_from(seat)[1:]),
    ]


def _open_to_fairies(view: View, seats: tuple[int, ...]) -> Features:
    """How many of these seats' bands have 2, 3, 4 or more cards."""
    bands = [band for seat in seats for band in view.players[seat].bands] if Tribe.FAIRY in view.tribes else []
    sizes = [min(band.size, 5) for band in bands if band.leader.tribe not in (Tribe.FAIRY, Tribe.SKELETON)]
    return [sizes.count(size) for size in (2, 3, 4, 5)]


def _kingdom(board: BoardForecast, seat: int, kingdom: Kingdom) -> Features:
    view, contest, room = board.view, board.kingdoms[kingdom], room_left(board.view, kingdom)
    markers, rivals, tokens = view.markers_in(kingdom), view.clockwise_from(seat)[1:], view.tokens[kingdom]
    mine, (most, next_most, *_) = markers[seat], sorted([0, *[markers[rival] for rival in rivals]], reverse=True)
    return [
        *(sum(tokens[view.age - 1 :]), tokens[view.age - 1]),
        *(mine, _within(3, mine - most), _within(3, mine - next_most)),
        *(min(board.needed[seat][kingdom], FAR), contest.gains[seat], contest.hopes[seat]),
        fsum([board.appeal(rival, kingdom) for rival in rivals]) / len(rivals),
        FAR if room is None else room,
    ]


def _rival(board: BoardForecast, seat: int, rival: int) -> Features:
    me, they = board.view.players[seat], board.view.players[rival]
    return [
        *(board.forecast[seat] - board.forecast[rival], board.standings[seat] - board.standings[rival]),
        *(fsum([board.appeal(rival, kingdom) for kingdom in KINGDOMS]), sum(me.markers) - sum(they.markers)),
        *(len(they.horde), me.track - they.track, _within(4, sum(me.trolls) - sum(they.trolls))),
    ]


def _within(limit: float, value: float) -> float:
    return max(-limit, min(limit, value))
