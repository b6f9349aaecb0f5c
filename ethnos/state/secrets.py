"""What a move gives away, and so what can never be taken back."""

from ethnos.state.cards import Cards, without
from ethnos.state.events import AgeBegan, BandPlayed, Discarded, DragonDrawn, Drew, Events
from ethnos.state.table import Table


def touches_the_deck(events: Events) -> bool:
    return any(isinstance(event, Drew | DragonDrawn | AgeBegan) for event in events)


def cards_exposed(before: Table, events: Events) -> Cards:
    """The cards that a move turned up from its player's hand, less those that everyone saw go into it."""
    shown: Cards = ()
    for event in events:
        if isinstance(event, BandPlayed):
            shown += event.band.cards
        elif isinstance(event, Discarded):
            shown += event.cards
    return without(shown, before.mover.known)


def tells_secrets(before: Table, events: Events, seat: int) -> bool:
    """Whether a move showed this seat a card of the deck, or a hidden card of another seat."""
    return touches_the_deck(events) or (before.turn != seat and bool(cards_exposed(before, events)))
