"""What a band would be worth: its Glory, its marker and its leader's power."""

from ethnos.bots.outlook import Outlook
from ethnos.state.cards import KINGDOMS, Card, Tribe
from ethnos.state.dragons import fury_bonus
from ethnos.state.powers import POWERS, Giant, Merfolk, Orc, Troll
from ethnos.state.scoring import giant_bonus


def band_worth(outlook: Outlook, leader: Card, size: int, skeletons: int) -> float:
    rules = outlook.view.rules
    scoring_size = size - skeletons + POWERS[leader.tribe].extra_scoring_size(rules)
    glory = rules.band_glory[min(scoring_size, len(rules.band_glory)) - 1] if scoring_size else 0
    marker = marker_worth(outlook, leader, size)
    return glory + (marker or 0.0) + _power_worth(outlook, leader, size, placed_marker=marker is not None)


def marker_worth(outlook: Outlook, leader: Card, size: int) -> float | None:
    """None if the band would place no marker."""
    view, power, home = outlook.view, POWERS[leader.tribe], leader.kingdom
    if home is None or not power.places_marker:
        return None
    strength = size + power.extra_strength(view.rules) + fury_bonus(view)
    if power.flies:
        return max([outlook.marker_worth[k] for k in KINGDOMS if strength >= outlook.needed_flying[k]], default=None)
    return outlook.marker_worth[home] if strength >= outlook.needed[home] else None


def _power_worth(outlook: Outlook, leader: Card, size: int, placed_marker: bool) -> float:
    weights = outlook.weights
    match leader.tribe:
        case Tribe.CENTAUR if placed_marker:
            return weights.centaur
        case Tribe.ELF:
            return weights.elf
        case Tribe.GIANT:
            return _giant_worth(outlook, size)
        case Tribe.MERFOLK:
            return _merfolk_worth(outlook, size)
        case Tribe.ORC:
            return _orc_worth(outlook, leader)
        case Tribe.TROLL:
            return weights.troll * max(Troll.free_tokens(outlook.view, size), default=0)
        case Tribe.WIZARD:
            return weights.wizard * size * outlook.clock.chance_to_last(size + 2 * len(outlook.view.players))
    return 0.0


def _giant_worth(outlook: Outlook, size: int) -> float:
    view = outlook.view
    to_beat = Giant.size_to_beat(view)
    if size <= to_beat:
        return 0.0
    gained = size - to_beat if view.giant_holder == outlook.seat else size
    return view.rules.giant_glory + outlook.weights.giant * giant_bonus(view) * min(1.0, gained / 6)


def _merfolk_worth(outlook: Outlook, size: int) -> float:
    rules, start = outlook.view.rules, outlook.view.players[outlook.seat].track
    end, bonuses = Merfolk.advance(rules, start, size)
    progress = (end - start) * len(rules.merfolk_bonus_spaces) / rules.merfolk_track_length
    share = outlook.weights.merfolk * min(1.0, outlook.view.last_age - outlook.view.age + outlook.age_left)
    markers = share * progress + (1 - share) * bonuses
    return outlook.track_lead(end) - outlook.track_lead(start) + markers * max(outlook.marker_worth)


def _orc_worth(outlook: Outlook, leader: Card) -> float:
    view = outlook.view
    horde = view.players[outlook.seat].horde
    if leader.kingdom in horde or not view.markers_left(outlook.seat):
        return 0.0
    plunder = view.rules.horde_glory[len(horde)] - Orc.plunder(view, outlook.seat)
    return plunder + outlook.weights.orc * (view.last_age - view.age + outlook.age_left)
