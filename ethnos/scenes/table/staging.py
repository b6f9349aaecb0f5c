"""The table part-way through a move, so that a piece in flight is neither where it was nor where it is going.

This is bookkeeping from the events alone. When the animation ends, the true view takes over.
"""

from typing import Any

from attrs import evolve

from ethnos.state import events as happened
from ethnos.state.cards import Card, Cards, Kingdom, in_order, without
from ethnos.state.events import Event
from ethnos.state.table import replaced
from ethnos.state.view import View


def lifted(view: View, event: Event) -> View:
    """The view once the event's pieces have left their places."""
    match event:
        case happened.Took(_, card):
            return evolve(view, display=without(view.display, (card,)))
        case happened.Drew() | happened.DragonDrawn():
            return evolve(view, deck_size=view.deck_size - 1)
        case happened.BandPlayed(seat, band):
            return _lose(view, seat, band.cards)
        case happened.Discarded(seat, cards):
            return _lose(view, seat, cards)
        case happened.FellOff(cards):
            return evolve(view, display=view.display[len(cards) :])
        case happened.Reshuffled():
            return evolve(view, discards=(), dragon_sleeps=False)
        case happened.Ousted(_, rival, kingdom):
            return _add_markers(view, rival, kingdom, -1)
        case happened.Pillaged(seat):
            return _player(view, seat, horde=())
    return view


def landed(view: View, event: Event) -> View:
    """The lifted view once they have arrived."""
    match event:
        case happened.Took(seat, card) | happened.Drew(seat, card):
            return _gain(view, seat, card)
        case happened.DragonDrawn(_, dragon):
            return evolve(view, dragons=(*view.dragons, dragon))
        case happened.BannerRaised(_, scorched) if scorched is not None:
            return evolve(view, scorched=scorched)
        case happened.Discarded(_, cards):
            return evolve(view, display=view.display + cards)
        case happened.FellOff(cards):
            return evolve(view, discards=view.discards + cards)
        case happened.Reshuffled(count):
            return evolve(view, deck_size=count)
        case happened.Scored(glory):
            players = zip(view.players, glory, strict=True)
            return evolve(view, players=tuple(evolve(player, glory=player.glory + gain) for player, gain in players))
    return _landed_with_player(view, event)


def _landed_with_player(view: View, event: Event) -> View:
    match event:
        case happened.BandPlayed(seat, band):
            return _player(view, seat, bands=(*view.players[seat].bands, band))
        case happened.MarkerPlaced(seat, kingdom):
            return _add_markers(view, seat, kingdom, 1)
        case happened.HordeJoined(seat, kingdom):
            return _player(view, seat, horde=(*view.players[seat].horde, kingdom))
        case happened.TrackAdvanced(seat, _, end):
            return _player(view, seat, track=end)
        case happened.TrollTaken(seat, value):
            return _player(view, seat, trolls=(*view.players[seat].trolls, value))
        case happened.GiantTaken(seat, glory):
            return evolve(_player(view, seat, glory=view.players[seat].glory + glory), giant_holder=seat)
        case happened.Swapped(seat, rival, given, taken):
            theirs = view.players[rival].bands
            view = _player(view, rival, bands=replaced(theirs, theirs.index(taken), given))
            return _player(view, seat, bands=(*view.players[seat].bands[:-1], taken))
        case happened.GiantMoved(seat):
            return evolve(view, giant_holder=seat)
        case happened.Pillaged(seat, _, glory):
            return _player(view, seat, glory=view.players[seat].glory + glory)
    return view


def _player(view: View, seat: int, **changes: Any) -> View:
    return evolve(view, players=replaced(view.players, seat, evolve(view.players[seat], **changes)))


def _add_markers(view: View, seat: int, kingdom: Kingdom, count: int) -> View:
    markers = view.players[seat].markers
    return _player(view, seat, markers=replaced(markers, kingdom, markers[kingdom] + count))


def _gain(view: View, seat: int, card: Card | None) -> View:
    hand = in_order((*view.hand, card)) if card and seat == view.seat else view.hand
    return evolve(view, hand=hand, hand_sizes=replaced(view.hand_sizes, seat, view.hand_sizes[seat] + 1))


def _lose(view: View, seat: int, cards: Cards) -> View:
    hand = without(view.hand, cards) if seat == view.seat else view.hand
    return evolve(view, hand=hand, hand_sizes=replaced(view.hand_sizes, seat, view.hand_sizes[seat] - len(cards)))
