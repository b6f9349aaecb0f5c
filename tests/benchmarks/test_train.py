import numpy as np
import pytest

from benchmarks.learner import Learner, untrained_network
from benchmarks.train import play_game
from ethnos.bots.network import trained_network


def test_the_learner_fits_a_function_that_is_not_linear():
    dice = np.random.default_rng(1)
    rows = dice.standard_normal((512, 2)).astype(np.float32)
    wanted, network = np.abs(rows[:, 0] - rows[:, 1]), untrained_network(rows, dice)
    learner = Learner(network)
    for _ in range(1500):
        learner.fit(network.standardise(rows[:64]).astype(np.float32), wanted[:64], 0.01, dice)
    assert np.abs(learner.network().predict(rows) - wanted).mean() < 0.15


def test_self_play_leaves_a_trail_that_fits_the_shipped_network_for_each_seat():
    trails = play_game(trained_network(), 21)
    assert [trail.features.shape[1] for trail in trails] == [len(trained_network().centre)] * 2
    assert sum(trail.final_margin for trail in trails) == pytest.approx(0)
