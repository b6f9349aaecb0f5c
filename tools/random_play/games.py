"""Plays a random game and checks everything that must always hold."""

import random

from ethnos import legal_moves, play
from ethnos.state.cards import DRAGONS
from ethnos.state.deck import allies
from ethnos.state.moves import DRAW, Band, Swap
from tools.random_play.foresight import check_preview, check_staging
from tools.random_play.invariants import (
    Ledger,
    check_cards_are_conserved,
    check_glory_adds_up,
    check_limits,
    check_the_result,
    portrait,
)
from tools.random_play.moves import check_listed_moves, check_unlisted_moves
from tools.random_play.views import check_views

LONGEST_GAME = 10_000  # the most moves that a record holds


def play_randomly(start, seed, thoroughness=1.0):
    """Plays to the end and returns every state on the way.

    Each position gets the quick checks. The last gets the thorough ones too, as does this share of the others.
    """
    chance = random.Random(seed)
    eagerness = chance.uniform(0.3, 0.9)  # evenly random players would hardly ever hold a full hand
    pack = sorted((*allies(start.rules, start.tribes), *DRAGONS), key=id)
    ledger, states, portraits = Ledger(start), [start], []
    while True:
        state = states[-1]
        moves = legal_moves(state)
        assert bool(moves) != state.is_over, "a game has a move until it is over"
        check_cards_are_conserved(state, pack)
        is_thorough = state.is_over or chance.random() < thoroughness
        if is_thorough:
            portraits.append((state, portrait(state)))
            ledger.check(state)
            check_thoroughly(state, moves, chance)
        if state.is_over:
            break
        assert len(states) <= LONGEST_GAME, "every game ends"
        eager = chance.random() < eagerness and state.question.name == "ACTION"
        state, events = play(
            state, DRAW if eager and len(state.hand) < state.rules.hand_limit else chance.choice(moves)
        )
        if is_thorough:
            check_staging(states[-1], events, state, chance.choice([None, *state.seats]))
        states.append(state)
        if ledger.enter(events):
            ledger.check(state)
    assert all(portrait(old) == before for old, before in portraits), "old states never change"
    check_the_result(state)
    return states


def check_thoroughly(state, moves, chance):
    check_limits(state)
    check_glory_adds_up(state)
    check_listed_moves(state, moves)
    check_unlisted_moves(state, moves, chance)
    check_views(state, moves, chance)
    if plays := [move for move in moves if isinstance(move, Band | Swap)]:
        check_preview(state, chance.choice(plays))
