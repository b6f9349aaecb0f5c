"""Plays a random game and checks everything that must always hold."""

import random
from enum import Enum

import attrs

from ethnos import legal_moves, play, view
from ethnos.state.cards import Card
from ethnos.state.invariants import check_cards_are_conserved, check_position, redealt
from ethnos.state.moves import DRAW, Band, Swap
from tools.random_play.foresight import check_preview, check_staging
from tools.random_play.ledger import Ledger
from tools.random_play.moves import check_listed_moves, check_unlisted_moves

LONGEST_GAME = 10_000  # the most moves that a record holds


def play_randomly(start, seed, thoroughness=1.0):
    """Plays to the end and returns every state on the way.

    Each position gets the quick checks. The last gets the thorough ones too, as does this share of the others.
    """
    chance = random.Random(seed)
    eagerness = chance.uniform(0.3, 0.9)  # evenly random players would hardly ever hold a full hand
    ledger, states, snapshots = Ledger(start), [start], []
    while True:
        state = states[-1]
        moves = legal_moves(state)
        assert bool(moves) != state.is_over, "a game has a move until it is over"
        check_cards_are_conserved(state)
        is_thorough = state.is_over or chance.random() < thoroughness
        if is_thorough:
            snapshots.append((state, snapshot(state)))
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
    assert all(snapshot(old) == before for old, before in snapshots), "old states never change"
    check_the_result(state)
    return states


def check_thoroughly(state, moves, chance):
    check_position(state)
    check_listed_moves(state, moves)
    check_unlisted_moves(state, moves, chance)
    check_views(state, moves, chance)
    if plays := [move for move in moves if isinstance(move, Band | Swap)]:
        check_preview(state, chance.choice(plays))


def check_views(state, moves, chance):
    for seat in state.seats:
        seen = view(state, seat)
        assert seen.legal_moves == (moves if seat == state.to_move else ()), "only the mover is offered moves"
        assert view(redealt(state, seat, chance), seat) == seen, "a view is the same however hidden cards lie"


def snapshot(value):
    """A deep copy of a state as plain tuples, which fails on anything in it that could be changed."""
    if value is None or isinstance(value, int | str | Enum | Card):
        return value
    if isinstance(value, tuple):
        return tuple(map(snapshot, value))
    assert attrs.has(type(value)), f"a state holds no {type(value).__name__}"
    return tuple(snapshot(getattr(value, field.name)) for field in attrs.fields(type(value)))


def check_the_result(state):
    assert len(state.history) == state.age == state.last_age, "every Age is scored"
    assert state.winners, "someone wins"
    assert all(state.glory[seat] == max(state.glory) for seat in state.winners), "winners have the most Glory"
