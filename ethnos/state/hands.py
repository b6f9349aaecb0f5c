"""Which cards of a hand make a band, and laying one down."""

from functools import lru_cache

from ethnos.state.cards import SKELETON, Card, Cards, selections, without
from ethnos.state.events import BandPlayed
from ethnos.state.game import State, Step
from ethnos.state.messages import Message, message
from ethnos.state.moves import Band
from ethnos.state.rules import Rules
from ethnos.state.table import Table, changed, replaced


def belong_together(rules: Rules, cards: Cards) -> bool:
    """Whether these cards share a tribe or, where that is allowed, a kingdom. Skeletons fit any band."""
    if len({card.tribe for card in cards if card is not SKELETON}) <= 1:
        return True
    return rules.kingdom_bands and len({card.kingdom for card in cards if card is not SKELETON}) == 1


def is_full_of_skeletons(rules: Rules, hand: Cards) -> bool:
    return rules.hand_limit <= len(hand) == hand.count(SKELETON)


def tribe_mates(leader: Card, hand: Cards) -> Cards:
    """The largest band by tribe that this card can lead."""
    return tuple([card for card in hand if card.tribe is leader.tribe or card is SKELETON])


def kingdom_mates(leader: Card, hand: Cards) -> Cards:
    """The largest band by kingdom that this card can lead."""
    return tuple([card for card in hand if card.kingdom is leader.kingdom or card is SKELETON])


def possible_bands(rules: Rules, hand: Cards) -> tuple[Band, ...]:
    """Every distinct band in a hand."""
    if bands := _bands_with_leaders(hand, rules.kingdom_bands):
        return bands
    return (Band(hand),) if is_full_of_skeletons(rules, hand) else ()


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


def band_refusal(table: Table, hand: Cards, band: Band) -> Message | None:
    return not_held(hand, band.cards) or _not_a_band(table, band)


def not_held(hand: Cards, cards: Cards) -> Message | None:
    missing = without(cards, hand)
    if not missing:
        return None
    if missing[0] in hand:
        return message("You do not hold that many of {card}.", card=missing[0])
    return message("You do not hold {card}.", card=missing[0])


def _not_a_band(table: Table, band: Band) -> Message | None:
    if band.leader is SKELETON and not is_full_of_skeletons(table.rules, band.cards):
        return message("A Skeleton cannot lead a band.")
    return None if belong_together(table.rules, band.cards) else mixed_band(table)


def mixed_band(table: Table) -> Message:
    if table.rules.kingdom_bands:
        return message("A band's cards must share a tribe or share a kingdom.")
    return message("A band's cards must share a tribe.")


def lay_down(state: State, band: Band) -> Step:
    seat, player = state.turn, state.mover
    player = changed(player, bands=(*player.bands, band), known=without(player.known, band.cards))
    hands = replaced(state.hands, seat, without(state.hand, band.cards))
    return changed(state, hands=hands, players=replaced(state.players, seat, player)), (BandPlayed(seat, band),)
