"""A band's strength, marker and Glory, with its leader's power counted."""

from ethnos.state.cards import SKELETON, Card, Kingdom
from ethnos.state.dragons import fury_bonus
from ethnos.state.moves import Band
from ethnos.state.powers import POWERS, power_of
from ethnos.state.regions import Obstacle, strength_needed
from ethnos.state.rules import Rules
from ethnos.state.table import Table


def strength(table: Table, band: Band) -> int:
    return strength_by_size(table, band.leader, band.size)


def strength_by_size(table: Table, leader: Card, size: int) -> int:
    return POWERS[leader.tribe].strength(table, size)


def cards_needed(table: Table, seat: int, kingdom: Kingdom) -> int:
    """The smallest band that places a marker here, if any does, under a leader who adds no strength."""
    return max(1, strength_needed(table, seat, kingdom) - fury_bonus(table))


def marker_obstacle(table: Table, seat: int, band: Band, kingdom: Kingdom) -> Obstacle | None:
    return power_of(band).obstacle(table, seat, band, kingdom)


def marker_targets(table: Table, seat: int, band: Band) -> tuple[Kingdom, ...]:
    """The kingdoms where this band could place its marker."""
    return power_of(band).targets(table, seat, band)


def band_glory(rules: Rules, band: Band) -> int:
    return glory_by_size(rules, band.leader, band.size, band.cards.count(SKELETON))


def glory_by_size(rules: Rules, leader: Card, size: int, skeletons: int) -> int:
    """`size` includes the Skeletons, who are gone before a band scores."""
    scoring = size - skeletons + POWERS[leader.tribe].extra_scoring_size(rules)
    return rules.band_glory[min(scoring, len(rules.band_glory)) - 1] if scoring else 0
