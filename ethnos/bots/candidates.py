"""The moves that are worth a thought. Most legal bands merely leave out cards for no reason."""

from ethnos.state.bands import marker_targets
from ethnos.state.cards import SKELETON, Cards, Tribe, without
from ethnos.state.hands import kingdom_mates, tribe_mates
from ethnos.state.moves import DRAW, PASS, Band, Keep, Move, Take
from ethnos.state.phases import Question
from ethnos.state.view import View


def candidates(view: View) -> list[Move]:
    match view.question:
        case Question.ACTION if len(view.hand) < view.rules.hand_limit:
            return [*map(Take, dict.fromkeys(view.display)), DRAW, *sensible_bands(view, view.hand)]
        case Question.ACTION:
            return [*sensible_bands(view, view.hand)] or [*view.legal_moves]
        case Question.NEXT_BAND:
            return [*sensible_bands(view, view.hand), PASS]
        case Question.KEEP:
            most = min(len(view.hand), view.band.size)
            return [move for move in view.legal_moves if isinstance(move, Keep) and len(move.cards) == most]
    return [*view.legal_moves]


def sensible_bands(view: View, hand: Cards) -> list[Band]:
    """Each leader's largest bands, and for a Centaur also the least that earns another band."""
    bands: list[Band] = []
    for leader in dict.fromkeys(hand):
        if leader is SKELETON:
            continue
        groups = [tribe_mates(leader, hand)]
        if view.rules.kingdom_bands:
            groups.append(kingdom_mates(leader, hand))
        largest = max(map(len, groups))
        for mates in groups:
            if len(mates) > 1 or largest == 1:
                cards = (leader, *without(mates, (leader,)))
                bands.append(Band(cards))
                if leader.tribe is Tribe.CENTAUR:
                    bands += _least_that_places(view, cards)
    return list(dict.fromkeys(bands))


def _least_that_places(view: View, cards: Cards) -> list[Band]:
    smaller = (Band(cards[:size]) for size in range(1, len(cards)))
    return next(([band] for band in smaller if marker_targets(view, view.turn, band)), [])
