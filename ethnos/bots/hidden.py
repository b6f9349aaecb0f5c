"""The cards that a seat cannot see, and ways that they might lie."""

from collections import Counter
from itertools import islice
from typing import Any

from ethnos.state.cards import DRAGONS, Cards, in_order
from ethnos.state.chance import shuffled
from ethnos.state.deck import allies
from ethnos.state.game import Deck, State
from ethnos.state.odds import safe_cards
from ethnos.state.view import View, open_fields


def position_label(view: View) -> str:
    """A name for this position, so that a bot's dice need no memory."""
    return f"{view.age}/{view.turn}/{view.deck_size}/{view.hand_sizes}/{view.hand}/{view.display}"


def unseen_cards(view: View) -> Cards:
    """The allies that are in the deck or secret in a rival's hand, in card order."""
    seen = [*view.hand, *view.display, *view.discards]
    for seat, player in enumerate(view.players):
        if seat != view.seat:
            seen += player.known
        for band in player.bands:
            seen += band.cards
    unseen = Counter(allies(view.rules, view.tribes))
    unseen.subtract(seen)
    return tuple(unseen.elements())


def imagine(view: View, seed: str) -> State:
    """A game that looks just like this view, with its hidden cards dealt afresh from the seed."""
    cards = iter(shuffled(unseen_cards(view), seed, "unseen"))
    hands = tuple(
        view.hand if seat == view.seat else in_order((*player.known, *islice(cards, size - len(player.known))))
        for seat, (player, size) in enumerate(zip(view.players, view.hand_sizes, strict=True))
    )
    dragons = list(shuffled([dragon for dragon in DRAGONS if dragon not in view.dragons], seed, "dragons"))
    sleeper = dragons.pop() if view.dragon_sleeps else None
    top: Deck = tuple(islice(cards, safe_cards(view)))
    bottom: Deck = (*cards, *dragons)
    values: tuple[Any, ...] = (*open_fields(view), seed, hands, top + shuffled(bottom, seed, "bottom"), sleeper)
    return State(*values)
