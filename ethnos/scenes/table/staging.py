"""The table part-way through a move, so that a piece in flight is neither where it was nor where it is going.

This is bookkeeping from the events alone, and a property test holds it to the engine. When the animation ends, the
true view takes over: only that has the next question, and a new Age's deal.
"""

from typing import assert_never

from ethnos.state import events as happened
from ethnos.state.ages import paid
from ethnos.state.cards import Card, Cards, Kingdom, in_order, without
from ethnos.state.events import Event
from ethnos.state.game import with_player
from ethnos.state.powers.fairy import without_band
from ethnos.state.table import changed, replaced
from ethnos.state.view import View

_OfCards = (
    happened.Took
    | happened.Drew
    | happened.DragonDrawn
    | happened.Discarded
    | happened.FellOff
    | happened.Reshuffled
    | happened.BandPlayed
    | happened.Swapped
)
_OfPieces = (
    happened.BannerRaised
    | happened.MarkerPlaced
    | happened.HordeJoined
    | happened.TrackAdvanced
    | happened.TrollTaken
    | happened.GiantTaken
    | happened.GiantMoved
    | happened.Pillaged
)
_NothingLands = (
    happened.Ousted | happened.Kept | happened.Declined | happened.AgeEnded | happened.AgeBegan | happened.GameEnded
)


def lifted(view: View, event: Event) -> View:
    """The view once the event's pieces have left their places. Many come from a supply that is not shown."""
    match event:
        case happened.Took(_, card):
            return changed(view, display=without(view.display, (card,)))
        case happened.Drew() | happened.DragonDrawn():
            return changed(view, deck_size=view.deck_size - 1)
        case happened.BandPlayed(seat, band):
            return _lose(view, seat, band.cards)
        case happened.Discarded(seat, cards):
            return _lose(view, seat, cards)
        case happened.FellOff(cards):
            return changed(view, display=view.display[len(cards) :])
        case happened.Reshuffled():
            return changed(view, discards=(), dragon_sleeps=False)
        case happened.Ousted(_, rival, kingdom):
            return _add_markers(view, rival, kingdom, -1)
        case happened.Pillaged(seat):
            return with_player(view, seat, horde=())
        case happened.Swapped(seat, rival, _, taken):
            view = with_player(view, seat, bands=view.players[seat].bands[:-1])
            return with_player(view, rival, bands=without_band(view.players[rival].bands, taken))
    return view


def landed(view: View, event: Event) -> View:
    """The lifted view once they have arrived."""
    if isinstance(event, _OfCards):
        return _cards_landed(view, event)
    if isinstance(event, _OfPieces):
        return _pieces_landed(view, event)
    if isinstance(event, happened.Scoring):
        return changed(view, players=tuple(paid(player, seat, [event]) for seat, player in enumerate(view.players)))
    if isinstance(event, _NothingLands):
        return view
    assert_never(event)


def _cards_landed(view: View, event: _OfCards) -> View:
    match event:
        case happened.Took(seat, card):
            return _gain(with_player(view, seat, known=in_order((*view.players[seat].known, card))), seat, card)
        case happened.Drew(seat, card):
            return _gain(view, seat, card)
        case happened.DragonDrawn(_, dragon):
            return changed(view, dragons=(*view.dragons, dragon))
        case happened.Discarded(_, cards):
            return changed(view, display=view.display + cards)
        case happened.FellOff(cards):
            return changed(view, discards=view.discards + cards)
        case happened.Reshuffled(count):
            return changed(view, deck_size=count)
        case happened.BandPlayed(seat, band):
            return with_player(view, seat, bands=(*view.players[seat].bands, band))
        case happened.Swapped(seat, rival, given, taken):
            view = with_player(view, rival, bands=(*view.players[rival].bands, given))
            return with_player(view, seat, bands=(*view.players[seat].bands, taken))
        case _:
            assert_never(event)


def _pieces_landed(view: View, event: _OfPieces) -> View:
    match event:
        case happened.BannerRaised(_, scorched):
            return view if scorched is None else changed(view, scorched=scorched)
        case happened.MarkerPlaced(seat, kingdom):
            return _add_markers(view, seat, kingdom, 1)
        case happened.HordeJoined(seat, kingdom):
            return with_player(view, seat, horde=tuple(sorted((*view.players[seat].horde, kingdom))))
        case happened.TrackAdvanced(seat, _, end):
            return with_player(view, seat, track=end)
        case happened.TrollTaken(seat, value):
            return with_player(view, seat, trolls=tuple(sorted((*view.players[seat].trolls, value))))
        case happened.GiantTaken(seat, glory):
            view = changed(view, giant_holder=seat, giant_band=view.players[seat].bands[-1])
            return with_player(view, seat, glory=view.players[seat].glory + glory)
        case happened.GiantMoved(seat):
            return changed(view, giant_holder=seat)
        case happened.Pillaged(seat, _, glory):
            return with_player(view, seat, glory=view.players[seat].glory + glory)
        case _:
            assert_never(event)


def _add_markers(view: View, seat: int, kingdom: Kingdom, count: int) -> View:
    markers = view.players[seat].markers
    return with_player(view, seat, markers=replaced(markers, kingdom, markers[kingdom] + count))


def _gain(view: View, seat: int, card: Card | None) -> View:
    hand = in_order((*view.hand, card)) if card and seat == view.seat else view.hand
    return changed(view, hand=hand, hand_sizes=replaced(view.hand_sizes, seat, view.hand_sizes[seat] + 1))


def _lose(view: View, seat: int, cards: Cards) -> View:
    hand = without(view.hand, cards) if seat == view.seat else view.hand
    view = with_player(view, seat, known=without(view.players[seat].known, cards))
    return changed(view, hand=hand, hand_sizes=replaced(view.hand_sizes, seat, view.hand_sizes[seat] - len(cards)))
