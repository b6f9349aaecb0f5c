"""Trains the master's network further, by self-play and TD(lambda), and writes it into the package.

Run with `OPENBLAS_NUM_THREADS=1 python -m tools.train`.
"""

from collections import deque
from functools import partial
from typing import NamedTuple

import numpy as np
import typer

from ethnos import Phase, State, legal_moves, play, view
from ethnos.bots.candidates import candidates
from ethnos.bots.chaser import quick_move
from ethnos.bots.heuristic.move_value import Evaluation
from ethnos.bots.heuristic.weights import tuned_weights
from ethnos.bots.network.layers import NETWORK_FILE, Network, trained_network
from ethnos.bots.network.value import Outcome, final_value, outcomes, values_of
from ethnos.bots.options import Value
from ethnos.bots.whole_turns import WholeTurn
from ethnos.lab.workers import results
from tools.learner import Learner, Lessons
from tools.self_play import deal

BREADTH = 4
TEMPERATURE = 0.08
"""In Glory: how readily a nearly best move is tried."""
WILD_MOVES = 0.02
"""The share of moves picked at random, so that the network can also price a blunder."""
LAMBDA = 0.75
GAMES_A_GENERATION = 100
GENERATIONS_KEPT = 30
USES = 4
"""How often a position is learnt from, on average."""
FIRST_RATE, LAST_RATE = 8e-4, 1e-4


class Choice(NamedTuple):
    outcome: Outcome
    chosen: Value
    best: Value


def explore(state: State, network: Network, dice: np.random.Generator) -> tuple[WholeTurn, Choice]:
    seen = view(state, state.turn)
    moves = Evaluation(seen, tuned_weights()).shortlist(candidates(seen), BREADTH)
    if is_wild := dice.random() < WILD_MOVES:
        legal = legal_moves(state)
        moves.append(legal[dice.integers(len(legal))])
    lines, ends = zip(*outcomes(state, moves), strict=True)
    values = values_of(ends, network)
    merits = np.array([value.merit for value in values])
    pick = -1 if is_wild else int(np.argmax(merits + dice.gumbel(scale=TEMPERATURE, size=len(merits))))
    return lines[pick], Choice(ends[pick], values[pick], values[int(np.argmax(merits))])


def play_game(network: Network, first_game: int, index: int) -> Lessons:
    state, dice = deal("train", first_game + index), np.random.default_rng(first_game + index)
    turns: list[list[Choice]] = [[] for _ in state.seats]
    while not state.is_over:
        if state.phase is Phase.AGE_END:
            state, _ = play(state, quick_move(view(state, state.turn)))
            continue
        line, turn = explore(state, network, dice)
        turns[state.turn].append(turn)
        for move in line.moves:
            state, _ = play(state, move)
    ends = [turn.outcome for taken in turns for turn in taken]
    wanted = [target for seat in state.seats for target in targets(turns[seat], final_value(state, seat))]
    inputs, leads = network.standardise([end.features for end in ends]), [end.visible_lead for end in ends]
    return Lessons(*[np.array(column, dtype=np.float32) for column in (inputs, leads, wanted)])


def targets(turns: list[Choice], final: Value) -> list[Value]:
    """The lambda-return after each of a seat's turns. What a later turn lost by exploring is given back."""
    returns = [final]
    for _, chosen, best in turns[:0:-1]:
        parts = zip(returns[-1], chosen, best, strict=True)
        returns.append(Value(*[at_best + LAMBDA * (later - expected) for later, expected, at_best in parts]))
    return returns[::-1]


def main(generations: int = 50, first_game: int = 0) -> None:
    dice, learner = np.random.default_rng(first_game), Learner(trained_network())
    memory: deque[Lessons] = deque(maxlen=GENERATIONS_KEPT * GAMES_A_GENERATION)
    for generation, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, generations).tolist()):
        job = partial(play_game, learner.network(), first_game + generation * GAMES_A_GENERATION)
        games = list(results(job, GAMES_A_GENERATION))
        memory += games
        remembered = Lessons(*map(np.concatenate, zip(*memory, strict=True)))
        learner.fit(remembered, USES * sum(len(game.leads) for game in games), rate, dice)
        learner.network().save(NETWORK_FILE)
        print(f"generation {generation + 1} of {generations}", flush=True)


if __name__ == "__main__":
    typer.run(main)
