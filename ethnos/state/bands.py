"""Which cards make a band, and what a band is good for."""

from functools import lru_cache

from ethnos.state.cards import KINGDOMS, SKELETON, Card, Cards, Kingdom, selections, without
from ethnos.state.dragons import fury_bonus
from ethnos.state.moves import Band
from ethnos.state.powers import POWERS, power_of
from ethnos.state.regions import Obstacle, obstacle
from ethnos.state.rules import Rules
from ethnos.state.table import Table


def belong_together(rules: Rules, cards: Cards) -> bool:
    """Whether these cards share a tribe or, where that is allowed, a kingdom. Skeletons fit any band."""
    living = [card for card in cards if card is not SKELETON]
    if all(card.tribe is living[0].tribe for card in living):
        return True
    return rules.kingdom_bands and all(card.kingdom is living[0].kingdom for card in living)


def is_full_of_skeletons(rules: Rules, hand: Cards) -> bool:
    return hand.count(SKELETON) == len(hand) >= rules.hand_limit


def tribe_mates(leader: Card, hand: Cards) -> Cards:
    """The largest band by tribe that this card can lead."""
    return tuple([card for card in hand if card.tribe is leader.tribe or card is SKELETON])


def kingdom_mates(leader: Card, hand: Cards) -> Cards:
    """The largest band by kingdom that this card can lead."""
    return tuple([card for card in hand if card.kingdom is leader.kingdom or card is SKELETON])


def possible_bands(rules: Rules, hand: Cards) -> list[Band]:
    """Every distinct band in a hand."""
    bands = list(_bands_with_leaders(hand, rules.kingdom_bands))
    if not bands and is_full_of_skeletons(rules, hand):
        bands.append(Band(hand))
    return bands


@lru_cache(maxsize=2048)
def _bands_with_leaders(hand: Cards, kingdom_bands: bool) -> tuple[Band, ...]:
    bands: list[Band] = []
    for leader in dict.fromkeys(hand):
        if leader is not SKELETON:
            bands += _bands_led_by(leader, tribe_mates(leader, hand), False)
            if kingdom_bands:
                bands += _bands_led_by(leader, kingdom_mates(leader, hand), True)
    return tuple(bands)


@lru_cache(maxsize=8192)
def _bands_led_by(leader: Card, mates: Cards, mixed: bool) -> tuple[Band, ...]:
    """With `mixed`, only bands of several tribes, as the others are listed with their tribe."""
    return tuple(
        Band((leader, *followers))
        for followers in selections(without(mates, (leader,)))
        if not mixed or any(card is not leader and card is not SKELETON for card in followers)
    )


def strength(table: Table, band: Band) -> int:
    return strength_by_size(table, band.leader, band.size)


def strength_by_size(table: Table, leader: Card, size: int) -> int:
    return size + POWERS[leader.tribe].extra_strength(table.rules) + fury_bonus(table)


def marker_obstacle(table: Table, seat: int, band: Band, kingdom: Kingdom) -> Obstacle | None:
    power = power_of(band)
    if not power.places_marker:
        return Obstacle.NEVER_PLACES
    return obstacle(table, seat, kingdom, strength(table, band), power.flies)


def marker_targets(table: Table, seat: int, band: Band) -> tuple[Kingdom, ...]:
    """The kingdoms where this band could place its marker."""
    home = band.leader.kingdom
    if home is None:
        return ()
    candidates = KINGDOMS if power_of(band).flies else (home,)
    return tuple([k for k in candidates if marker_obstacle(table, seat, band, k) is None])


def band_glory(rules: Rules, band: Band) -> int:
    return glory_by_size(rules, band.leader, band.size, band.cards.count(SKELETON))


def glory_by_size(rules: Rules, leader: Card, size: int, skeletons: int) -> int:
    """`size` includes the Skeletons, who are gone before a band scores."""
    scoring = size - skeletons + POWERS[leader.tribe].extra_scoring_size(rules)
    return rules.band_glory[min(scoring, len(rules.band_glory)) - 1] if scoring else 0
