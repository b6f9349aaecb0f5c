"""The mix of games that tuning and training learn from, and the moves that training tries in them."""

import numpy as np
from attrs import evolve

from ethnos import Move, State, new_game, view
from ethnos.bots.candidates import candidates
from ethnos.bots.heuristic.move_value import Evaluation
from ethnos.bots.heuristic.weights import tuned_weights
from ethnos.state.rules import rules_named

BREADTH = 4
TABLES = (
    *[(4, "classic")] * 6,
    *[(players, "classic") for players in (2, 3, 5, 6)],
    *[(players, "conquest") for players in (2, 3, 4, 4, 6)],
)


def deal(purpose: str, number: int) -> State:
    """The seed starts with the purpose, so that no game learnt from is ever measured."""
    players, rules = TABLES[number % len(TABLES)]
    variant = evolve(rules_named(rules), fairies=number % 2 == 0, empty_display_draw=2 if number % 13 == 0 else 1)
    return new_game(players, f"{purpose}-{number}", variant)


def moves_to_try(state: State, dice: np.random.Generator, wild: bool) -> list[Move]:
    """The best few of each kind. A wild one comes last, and is any legal move, so that blunders get a price too."""
    seen = view(state, state.turn)
    moves = Evaluation(seen, tuned_weights()).shortlist(candidates(seen), BREADTH)
    return [*moves, seen.legal_moves[dice.integers(len(seen.legal_moves))]] if wild else moves
