"""A fixed policy to measure bots against. It is not offered to players and is never tuned.

It approximates the one bot of sprucegoose-dev/ethnos-be. Every tie is broken alphabetically by text.
"""

from collections import Counter

from ethnos.state.bands import band_glory, marker_targets
from ethnos.state.cards import SKELETON, Card, Kingdom, Tribe
from ethnos.state.moves import DRAW, PASS, PILLAGE, Band, Keep, Move, Place, Take, TakeTroll
from ethnos.state.phases import Question
from ethnos.state.view import View


class Yardstick:
    def choose(self, view: View) -> Move:
        moves = sorted(view.legal_moves, key=str)  # `max` keeps the first of equals
        match view.question:
            case Question.FLIGHT | Question.BONUS_MARKER:
                return max((m for m in moves if isinstance(m, Place)), key=lambda m: _appeal(view, m.kingdom))
            case Question.PILLAGE:
                return PILLAGE if len(view.mover.horde) >= 4 else PASS
            case Question.KEEP:
                return max((m for m in moves if isinstance(m, Keep)), key=lambda m: len(m.cards))
            case Question.TROLL_TOKEN:
                return max((m for m in moves if isinstance(m, TakeTroll)), key=lambda m: m.value)
            case Question.SWAP:
                return PASS
            case Question.WIZARD_DRAW:
                return DRAW
        return _band(view, [m for m in moves if isinstance(m, Band)], can_recruit=DRAW in moves) or _recruit(view)


def _appeal(view: View, kingdom: Kingdom) -> tuple[bool, int]:
    markers = list(view.markers_in(kingdom))
    lead = markers.pop(view.turn) - max(markers)
    return lead < 2, sum(view.tokens[kingdom])


def _band(view: View, bands: list[Band], can_recruit: bool) -> Band | None:
    if not bands:
        return None
    if placing := [band for band in bands if marker_targets(view, view.turn, band)]:
        return max(placing, key=lambda b: (b.leader.tribe is Tribe.CENTAUR, b.leader.tribe is Tribe.ELF, b.size))
    richest = max(bands, key=lambda band: band_glory(view.rules, band))
    if band_glory(view.rules, richest) >= (3 if view.deck_size <= 6 else 6 if view.deck_size <= 10 else 10):
        return richest
    return None if can_recruit else max(bands, key=lambda band: band.size)


def _recruit(view: View) -> Move:
    shown = sorted((card for card in view.display if card is not SKELETON), key=str)
    held = [card for card in view.hand if card is not SKELETON]
    counts = Counter(trait for card in held or shown for trait in _traits(view, card))
    commonest = max(sorted(counts), key=counts.__getitem__, default=None)
    for card in shown:
        if commonest in _traits(view, card):
            return Take(card)
    return Take(SKELETON) if SKELETON in view.display else DRAW


def _traits(view: View, card: Card) -> tuple[str, ...]:
    return (str(card.tribe), str(card.kingdom)) if view.rules.kingdom_bands else (str(card.tribe),)
