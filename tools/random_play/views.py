"""A view tells nothing of the hidden cards."""

import attrs

from ethnos import view
from ethnos.state.cards import DRAGONS, Card, in_order, without


def check_views(state, moves, chance):
    for seat in state.seats:
        seen = view(state, seat)
        assert seen.legal_moves == (moves if seat == state.to_move else ()), "only the mover is offered moves"
        assert view(redealt(state, seat, chance), seat) == seen, "a view is the same however hidden cards lie"


def redealt(state, seat, chance):
    """The same game with another seed, and every card that this seat has not seen dealt afresh."""
    shown = [hand if other == seat else state.players[other].known for other, hand in enumerate(state.hands)]
    hidden = [card for hand, seen in zip(state.hands, shown, strict=True) for card in without(hand, seen)]
    hidden += [card for card in state.deck if isinstance(card, Card)]
    dragons = [dragon for dragon in DRAGONS if dragon not in state.dragons]
    chance.shuffle(hidden)
    chance.shuffle(dragons)
    hands = tuple(
        in_order([*seen, *(hidden.pop() for _ in hand[len(seen) :])])
        for hand, seen in zip(state.hands, shown, strict=True)
    )
    sleeper = dragons.pop() if state.sleeper else None
    deck = chance.sample(hidden + dragons, len(state.deck))
    return attrs.evolve(state, seed="another", hands=hands, deck=tuple(deck), sleeper=sleeper)
