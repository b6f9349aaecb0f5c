"""The chance that a draw ends the Age, from public knowledge alone."""

from math import comb

from ethnos.state.cards import DRAGONS
from ethnos.state.deck import allies, cards_dealt
from ethnos.state.view import View


def dragons_in_deck(view: View) -> int:
    return len(DRAGONS) - len(view.dragons) - view.dragon_sleeps


def safe_cards(view: View) -> int:
    """How many cards on top of the deck cannot be Dragons."""
    if not dragons_in_deck(view):
        return view.deck_size
    rules = view.rules
    if rules.dragons_in_whole_deck or (rules.sleeping_dragon and not view.dragon_sleeps):
        return 0
    undealt = len(allies(rules, view.tribes)) - cards_dealt(rules, len(view.players))
    bottom_half = undealt - undealt // 2 + len(DRAGONS) - rules.sleeping_dragon
    return 0 if view.dragons else max(0, view.deck_size - bottom_half)


def chance_age_ends(view: View, cards: int = 1) -> float:
    """The chance that the Age's last Dragon comes before `cards` allies have been drawn.

    Exact for Classic and Conquest. It overlooks that a Dragon may have been dealt to the bottom, which
    matters only under house rules in which a wholly shuffled deck can end the Age without a reshuffle.
    """
    needed, dragons = view.rules.dragons_to_end_age - len(view.dragons), dragons_in_deck(view)
    if needed <= 0:
        return 0.0
    if needed > dragons:  # only the sleeper can end it, once the deck has run out
        return _chance(view.discard_size, 1, 1, cards - (view.deck_size - dragons))
    safe = safe_cards(view)
    return _chance(view.deck_size - safe, dragons, needed, cards - safe)


def _chance(size: int, dragons: int, needed: int, cards: int) -> float:
    """That a shuffled pile shows `needed` of its Dragons before `cards` allies."""
    if cards <= 0:
        return 0.0
    seen = min(size, needed + cards - 1)
    ways = sum(comb(seen, found) * comb(size - seen, dragons - found) for found in range(needed, dragons + 1))
    return ways / comb(size, dragons)
