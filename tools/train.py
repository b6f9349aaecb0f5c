"""Trains the smart bot's network by self-play and TD(lambda), and writes it into the package.

Run with `OPENBLAS_NUM_THREADS=1 python -m tools.train`. The yardstick takes no part.
"""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np
import typer

from ethnos import Move, Phase, State, legal_moves, play, view
from ethnos.bots.chaser import Chaser
from ethnos.bots.judgement import Judgement, Outcome, predict
from ethnos.bots.map_features import margin
from ethnos.bots.network import NETWORK_FILE, Network, trained_network
from ethnos.bots.wanderer import Wanderer
from tools.learner import Array, Learner, untrained_network
from tools.self_play import deal

BREADTH = 3
TEMPERATURE = 0.12
"""In Glory: how readily a nearly best move is tried."""
WILD_MOVES = 0.02
"""The share of moves picked at random, so that the network can also price a blunder."""
BEGINNERS = 0.12
"""The share of seats given to a wanderer, so that it also knows the tables that weaker players leave."""
LAMBDA = 0.75
TRAILS_KEPT = 14_000
TRAILS_A_PASS = 1_000
PASSES = 30
FIRST_RATE, LAST_RATE = 2e-3, 3e-4


class Step(NamedTuple):
    outcome: Outcome
    regret: float
    """What exploring cost, against the best move. Earlier steps are not blamed for it."""


class Trail(NamedTuple):
    """One seat's game, with a row for each of its moves."""

    features: Array
    visible_leads: Array
    regrets: Array
    final_margin: float


def explore(state: State, network: Network | None, dice: np.random.Generator) -> tuple[Move, Step]:
    """Without a network, it goes by the quick evaluation."""
    judgement = Judgement(state)
    moves = judgement.shortlist(BREADTH)
    if wild := dice.random() < WILD_MOVES:
        legal = legal_moves(state)
        moves.append(legal[dice.integers(len(legal))])
    outcomes = [judgement.outcome(move) for move in moves]
    worths = predict(network, outcomes) if network else [judgement.evaluation.score(move) for move in moves]
    pick = -1 if wild else int(np.argmax(worths + dice.gumbel(scale=TEMPERATURE, size=len(moves))))
    return moves[pick], Step(outcomes[pick], max(worths) - worths[pick])


def play_game(network: Network | None, number: int) -> list[Trail]:
    state, dice = deal("train", number), np.random.default_rng(number)
    steps: dict[int, list[Step]] = {seat: [] for seat in state.seats if dice.random() >= BEGINNERS}
    while not state.is_over:
        if state.turn not in steps:
            move = Wanderer(state.seed).choose(view(state, state.turn))
        elif state.phase is Phase.AGE_END:
            move = Chaser().choose(view(state, state.turn))
        else:
            move, step = explore(state, network, dice)
            steps[state.turn].append(step)
        state, _ = play(state, move)
    return [_trail(taken, margin(state.glory, seat)) for seat, taken in steps.items()]


def _trail(steps: list[Step], final_margin: float) -> Trail:
    return Trail(
        np.array([step.outcome.features for step in steps], dtype=np.float32),
        np.array([step.outcome.visible_lead for step in steps], dtype=np.float32),
        np.array([step.regret for step in steps], dtype=np.float32),
        final_margin,
    )


def targets(learner: Learner, trail: Trail) -> Array:
    """What the network should have said at each step of a standardised trail: the lambda-return, less the lead."""
    estimates = (trail.visible_leads + learner.predict(trail.features)).tolist()
    returns = [trail.final_margin]
    for estimate, regret in zip(estimates[:0:-1], trail.regrets[:0:-1].tolist(), strict=True):
        returns.append(regret + (1 - LAMBDA) * estimate + LAMBDA * returns[-1])
    return np.array(returns[::-1], dtype=np.float32) - trail.visible_leads


def learn(learner: Learner, memory: Sequence[Trail], rate: float, dice: np.random.Generator) -> None:
    for _ in range(PASSES):
        trails = [memory[index] for index in dice.permutation(len(memory))[:TRAILS_A_PASS]]
        inputs = np.concatenate([trail.features for trail in trails])
        learner.fit(inputs, np.concatenate([targets(learner, trail) for trail in trails]), rate, dice)


def main(generations: int = 20, games: int = 240, first_game: int = 0, resume: bool = False) -> None:
    dice, network, learner = np.random.default_rng(first_game), trained_network() if resume else None, None
    memory: deque[Trail] = deque(maxlen=TRAILS_KEPT)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for generation, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, generations).tolist()):
            numbers = range(first_game + generation * games, first_game + (generation + 1) * games)
            trails = [trail for game in pool.map(play_game, repeat(network), numbers) for trail in game]
            network = network or untrained_network(np.concatenate([trail.features for trail in trails]), dice)
            learner = learner or Learner(network)
            memory += [t._replace(features=network.standardise(t.features).astype(np.float32)) for t in trails]
            learn(learner, memory, rate, dice)
            network = learner.network()
            network.save(NETWORK_FILE)
            print(f"generation {generation + 1}: {len(memory)} trails", flush=True)


if __name__ == "__main__":
    typer.run(main)
