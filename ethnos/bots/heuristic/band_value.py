"""What a band would be worth: its Glory, its marker and its leader's power."""

from functools import lru_cache

from ethnos.bots.heuristic.kingdom_value import BoardValue
from ethnos.state.bands import band_glory, glory_by_size
from ethnos.state.cards import KINGDOMS, SKELETON, Card, Tribe, parse_card
from ethnos.state.game import with_player
from ethnos.state.moves import Band, Swap
from ethnos.state.powers import POWERS
from ethnos.state.powers.fairy import Fairy
from ethnos.state.powers.giant import Giant, giant_bonus
from ethnos.state.powers.merfolk import Merfolk
from ethnos.state.powers.orc import Orc
from ethnos.state.powers.troll import Troll
from ethnos.state.table import changed

_ANY_FAIRY = parse_card("fairy:rhea")


def band_worth(board: BoardValue, leader: Card, size: int, skeletons: int) -> float:
    glory = glory_by_size(board.view.rules, leader, size, skeletons)
    marker = marker_worth(board, leader, size)
    if leader.tribe is Tribe.FAIRY:
        return glory + (marker or 0.0) + _fairy_worth(board, size, glory)
    return glory + (marker or 0.0) + _power_worth(board, leader, size, placed_marker=marker is not None)


def swap_gain(board: BoardValue, swap: Swap, glory_given: int) -> float:
    """What playing the band that is taken adds to the margin, if the Fairy band scores `glory_given`."""
    view, band = board.view, swap.band
    worth = band_worth(board, band.leader, band.size, band.cards.count(SKELETON))
    if view.giant_holder == swap.seat and view.giant_band == band:
        worth += board.weights.giant * giant_bonus(view)
    return worth - glory_given + (band_glory(view.rules, band) - glory_given) / (len(view.players) - 1)


def marker_worth(board: BoardValue, leader: Card, size: int) -> float | None:
    """None if the band would place no marker."""
    power, home = POWERS[leader.tribe], leader.kingdom
    if home is None or not power.places_marker:
        return None
    strength = power.strength(board.view, size)
    if power.flies:
        return max([board.marker_worth[k] for k in KINGDOMS if strength >= board.needed_flying[k]], default=None)
    return board.marker_worth[home] if strength >= board.needed[home] else None


def _power_worth(board: BoardValue, leader: Card, size: int, placed_marker: bool) -> float:
    weights = board.weights
    match leader.tribe:
        case Tribe.CENTAUR if placed_marker:
            return weights.centaur
        case Tribe.ELF:
            return weights.elf
        case Tribe.GIANT:
            return _giant_worth(board, size)
        case Tribe.MERFOLK:
            return _merfolk_worth(board, size)
        case Tribe.ORC:
            return _orc_worth(board, leader)
        case Tribe.TROLL:
            return weights.troll * max(Troll.free_tokens(board.view, size), default=0)
        case Tribe.WIZARD:
            return weights.wizard * size * board.clock.chance_to_last(size + 2 * len(board.view.players))
    return 0.0


def _fairy_worth(board: BoardValue, size: int, glory: int) -> float:
    swap = _best_swap(board, size)
    return max(0.0, swap_gain(board, swap, glory)) if swap else 0.0


@lru_cache(maxsize=64)
def _best_swap(board: BoardValue, size: int) -> Swap | None:
    laid = with_player(changed(board.view, turn=board.seat), board.seat, bands=(Band((_ANY_FAIRY,) * size),))
    return max(Fairy.swaps(laid), key=lambda swap: swap_gain(board, swap, 0), default=None)


def _giant_worth(board: BoardValue, size: int) -> float:
    view = board.view
    to_beat = Giant.size_to_beat(view)
    if size <= to_beat:
        return 0.0
    gained = size - to_beat if view.giant_holder == board.seat else size
    return view.rules.giant_glory + board.weights.giant * giant_bonus(view) * min(1.0, gained / 6)


def _merfolk_worth(board: BoardValue, size: int) -> float:
    rules, start = board.view.rules, board.view.players[board.seat].track
    end, bonuses = Merfolk.advance(rules, start, size)
    progress = (end - start) * len(rules.merfolk_bonus_spaces) / rules.merfolk_track_length
    share = board.weights.merfolk * min(1.0, board.view.last_age - board.view.age + board.age_left)
    markers = share * progress + (1 - share) * bonuses
    return board.track_lead(end) - board.track_lead(start) + markers * max(board.marker_worth)


def _orc_worth(board: BoardValue, leader: Card) -> float:
    view = board.view
    horde = view.players[board.seat].horde
    if leader.kingdom is None or not Orc.can_join(view, board.seat, leader.kingdom):
        return 0.0
    plunder = view.rules.horde_glory[len(horde)] - Orc.plunder(view, board.seat)
    return plunder + board.weights.orc * (view.last_age - view.age + board.age_left)
