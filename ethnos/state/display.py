"""The face-up cards: taking one, and discarding to them."""

from ethnos.state.cards import Card, Cards, in_order, without
from ethnos.state.events import Discarded, Events, FellOff, Took
from ethnos.state.game import State, Step, with_hand
from ethnos.state.table import Table


def display_limit(table: Table) -> int | None:
    return table.rules.display_limit_per_player * len(table.players) or None


def overflow(table: Table, added: int) -> int:
    """How many of the oldest cards fall off when `added` more join the display."""
    limit = display_limit(table)
    return 0 if limit is None else max(0, len(table.display) + added - limit)


def take(state: State, card: Card) -> Step:
    """Of identical cards, the oldest is taken."""
    hand, known = in_order((*state.hand, card)), in_order((*state.mover.known, card))
    return with_hand(state, hand, known, display=without(state.display, (card,))), (Took(state.turn, card),)


def discard_hand(state: State, kept: Cards = ()) -> Step:
    cards = without(state.hand, kept)
    if not cards:
        return state, ()
    display, falling = state.display + cards, overflow(state, len(cards))
    fallen = display[:falling]
    events: Events = (Discarded(state.turn, cards), FellOff(fallen)) if fallen else (Discarded(state.turn, cards),)
    known = without(state.mover.known, cards)
    return with_hand(state, kept, known, display=display[falling:], discards=state.discards + fallen), events
