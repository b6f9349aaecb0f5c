import numpy as np
import pytest

from ethnos.bots.network.layers import Network, trained_network
from ethnos.bots.network.value import Outcome, values_of
from ethnos.bots.options import Value
from tools.learner import Learner, Lessons
from tools.train import LAMBDA, Choice, play_game, targets


def test_the_learner_fits_a_margin_and_a_chance_that_are_not_linear():
    dice = np.random.default_rng(1)
    rows = dice.standard_normal((256, 2)).astype(np.float32)
    margins = np.abs(rows[:, 0] - rows[:, 1])
    wanted = np.stack([margins, np.where(margins > 1, 0.7, 0.3)], axis=1).astype(np.float32)
    weights = [dice.standard_normal(shape) / 2 for shape in ((2, 16), (16, 2))]
    learner = Learner(Network(np.zeros(2), np.ones(2), weights, [np.zeros(16), np.zeros(2)]))
    learner.fit(Lessons(rows, np.ones(256, dtype=np.float32), wanted), 2_500_000, 0.02, dice)
    values = values_of([Outcome(1, row) for row in rows], learner.network())
    assert np.abs(np.array(values) - wanted).mean(axis=0).max() < 0.1


def test_a_turn_is_not_blamed_for_later_exploring():
    turns = [Choice(None, Value(0, 0), Value(0, 0)), Choice(None, chosen=Value(1, 0.2), best=Value(5, 0.5))]
    assert targets(turns, Value(1, 0.2)) == [(5, 0.5), (1, 0.2)]
    assert targets(turns, Value(3, 0.2))[0].margin == 5 + 2 * LAMBDA


def test_self_play_gives_lessons_that_fit_the_shipped_network():
    network = trained_network()
    inputs, leads, wanted = play_game(network, 0, 6)
    assert inputs.shape == (len(leads), len(network.centre))
    assert wanted[:, 1].mean() == pytest.approx(0.5, abs=0.15)
