"""Trains the network by self-play and TD(lambda), and writes it into the package.

Run with `OPENBLAS_NUM_THREADS=1 python -m tools.train`.
"""

import argparse
import pickle
from collections import deque
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ethnos import Phase, State, play, view
from ethnos.bots.chaser import quick_move
from ethnos.bots.network.layers import NETWORK_FILE, Network, trained_network
from ethnos.bots.network.value import Outcome, final_value, outcomes, values_of
from ethnos.bots.options import Value
from ethnos.bots.whole_turns import WholeTurn
from ethnos.lab.workers import results
from tools.first_network import blank_network, sample, taught_network
from tools.learner import Learner, Lessons
from tools.self_play import deal, moves_to_try

TEMPERATURE = 0.08
"""In Glory: how readily a nearly best move is tried."""
WILD_MOVES = 0.02
"""The share of moves picked at random."""
LAMBDA = 0.75
GAMES_A_GENERATION = 100
GENERATIONS_KEPT = 30
GAMES_TO_TEACH = 200
USES = 4
"""How often a position is learnt from, on average."""
FIRST_RATE, LAST_RATE = 4e-4, 5e-5


class Choice(NamedTuple):
    outcome: Outcome
    chosen: Value
    best: Value


def explore(state: State, network: Network, dice: np.random.Generator) -> tuple[WholeTurn, Choice]:
    is_wild = dice.random() < WILD_MOVES
    turns, ends = zip(*outcomes(state, moves_to_try(state, dice, is_wild)), strict=True)
    values = values_of(ends, network)
    merits = np.array([value.merit for value in values])
    pick = -1 if is_wild else int(np.argmax(merits + dice.gumbel(scale=TEMPERATURE, size=len(merits))))
    return turns[pick], Choice(ends[pick], values[pick], values[int(np.argmax(merits))])


def play_game(network: Network, seed: int, first_game: int, index: int) -> Lessons:
    state, dice = deal(f"train-{seed}", first_game + index), np.random.default_rng([seed, first_game + index])
    choices: list[list[Choice]] = [[] for _ in state.seats]
    while not state.is_over:
        if state.phase is Phase.AGE_END:
            state, _ = play(state, quick_move(view(state, state.turn)))
            continue
        turn, choice = explore(state, network, dice)
        choices[state.turn].append(choice)
        for move in turn.moves:
            state, _ = play(state, move)
    ends = [choice.outcome for made in choices for choice in made]
    wanted = [target for seat in state.seats for target in targets(choices[seat], final_value(state, seat))]
    inputs, leads = network.standardise([end.features for end in ends]), [end.visible_lead for end in ends]
    return Lessons(*[np.array(column, dtype=np.float32) for column in (inputs, leads, wanted)])


def targets(choices: list[Choice], final: Value) -> list[Value]:
    """The lambda-return after each of a seat's turns. What a later turn lost by exploring is given back."""
    returns = [final]
    for _, chosen, best in choices[:0:-1]:
        parts = zip(returns[-1], chosen, best, strict=True)
        returns.append(Value(*[at_best + LAMBDA * (later - expected) for later, expected, at_best in parts]))
    return returns[::-1]


def practise(network: Network, seed: int, generations: int) -> None:
    dice, learner = np.random.default_rng(seed), Learner(network)
    memory: deque[Lessons] = deque(maxlen=GENERATIONS_KEPT * GAMES_A_GENERATION)
    for generation, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, generations).tolist()):
        job = partial(play_game, learner.network(), seed, generation * GAMES_A_GENERATION)
        games = list(results(job, GAMES_A_GENERATION))
        memory += games
        remembered = Lessons(*map(np.concatenate, zip(*memory, strict=True)))
        learner.fit(remembered, USES * sum(len(game.leads) for game in games), rate, dice)
        learner.network().save(NETWORK_FILE)
        print(f"generation {generation + 1} of {generations}", flush=True)


def record(file: Path, seed: int) -> None:
    with file.open("wb") as stream:
        pickle.dump((trained_network(), sample(seed, GAMES_TO_TEACH)), stream)


def teach(file: Path) -> None:
    teacher, old = pickle.loads(file.read_bytes())
    network, error = taught_network(teacher, old, sample(old.seed, old.games), np.random.default_rng(old.seed))
    network.save(NETWORK_FILE)
    print(f"{len(network.centre)} inputs for {len(teacher.centre)}, and {error:.2f} Glory from the teacher's margins")


def main(words: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--generations", type=int, default=50, help=f"of {GAMES_A_GENERATION} games of self-play")
    task = parser.add_mutually_exclusive_group()
    task.add_argument("--anew", action="store_true", help="start from nothing, not from the package's network")
    task.add_argument("--record", type=Path, help="before changing the inputs: keep the network and a sample of them")
    task.add_argument("--teach", type=Path, help="after changing them: teach a new network from what was recorded")
    arguments = parser.parse_args(words)
    if arguments.record:
        record(arguments.record, arguments.seed)
    elif arguments.teach:
        teach(arguments.teach)
    elif arguments.anew:
        rows, dice = sample(arguments.seed, GAMES_A_GENERATION).rows, np.random.default_rng(arguments.seed)
        practise(blank_network(rows, dice), arguments.seed, arguments.generations)
    else:
        practise(trained_network(), arguments.seed, arguments.generations)


if __name__ == "__main__":
    main()
