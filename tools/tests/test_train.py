import numpy as np
import pytest
from attrs import astuple

from ethnos.bots.heuristic.weights import tuned_weights
from ethnos.bots.network.layers import Network, load_network, trained_network
from ethnos.bots.network.value import Outcome, values_of
from ethnos.bots.options import Value
from tools import train, tune
from tools.first_network import Sample, sample, taught_network
from tools.learner import Learner, Lessons
from tools.train import LAMBDA, Choice, play_game, targets


def test_the_learner_fits_a_margin_and_a_chance_that_are_not_linear():
    dice = np.random.default_rng(1)
    rows = dice.standard_normal((256, 2)).astype(np.float32)
    margins = np.abs(rows[:, 0] - rows[:, 1])
    wanted = np.stack([margins, np.where(margins > 1, 0.7, 0.3)], axis=1).astype(np.float32)
    weights = [dice.standard_normal(shape) / 2 for shape in ((2, 16), (16, 2))]
    learner = Learner(Network(np.zeros(2), np.ones(2), weights, [np.zeros(16), np.zeros(2)]))
    learner.fit(Lessons(rows, np.ones(256, dtype=np.float32), wanted), 700_000, 0.02, dice)
    values = values_of([Outcome(1, row) for row in rows], learner.network())
    assert np.abs(np.array(values) - wanted).mean(axis=0).max() < 0.1


def test_a_turn_is_not_blamed_for_later_exploring():
    turns = [Choice(None, Value(0, 0), Value(0, 0)), Choice(None, chosen=Value(1, 0.2), best=Value(5, 0.5))]
    assert targets(turns, Value(1, 0.2)) == [(5, 0.5), (1, 0.2)]
    assert targets(turns, Value(3, 0.2))[0].margin == 5 + 2 * LAMBDA


def test_self_play_gives_lessons_that_fit_the_shipped_network():
    network = trained_network()
    inputs, leads, wanted = play_game(network, 0, 0, 6)
    assert inputs.shape == (len(leads), len(network.centre))
    assert wanted[:, 1].mean() == pytest.approx(0.5, abs=0.15)


def test_a_pupil_whose_inputs_were_moved_rescaled_dropped_and_added_to_values_as_its_teacher_does():
    dice = np.random.default_rng(1)
    rows, leads = dice.standard_normal((2000, 6)), dice.standard_normal(2000)
    rows[:, 5] = rows[:, 0] - rows[:, 1]
    weights = [dice.standard_normal(shape) for shape in ((6, 16), (16, 2))]
    teacher = Network(np.zeros(6), np.ones(6), weights, [np.ones(16), np.zeros(2)])
    changed = np.column_stack([dice.standard_normal(2000), 10 * rows[:, 4::-1] + 3])
    old, new = Sample(0, 0, leads, rows), Sample(0, 0, leads, changed)
    pupil, error = taught_network(teacher, old, new, dice)
    wanted, given = values_of(old.outcomes(slice(None)), teacher), values_of(new.outcomes(slice(None)), pupil)
    assert np.abs(np.subtract(wanted, given)).max() < 0.05
    assert error < 0.02
    assert taught_network(teacher, old, new._replace(rows=changed[:, :3]), dice)[1] > 1
    with pytest.raises(ValueError, match="different turns"):
        taught_network(teacher, old, new._replace(rows=changed[1:]), dice)


@pytest.fixture
def trained(tmp_path, monkeypatch):
    """Runs the command on single games, and gives the network that it wrote, if any."""
    file = tmp_path / "network.npz"
    monkeypatch.setattr(train, "NETWORK_FILE", file)
    monkeypatch.setattr(train, "GAMES_A_GENERATION", 1)
    monkeypatch.setattr(train, "GAMES_TO_TEACH", 1)
    monkeypatch.setattr(train, "USES", 40)

    def run(*words):
        train.main(list(map(str, words)))
        return load_network(file) if file.exists() else None

    return run


def test_a_network_starts_from_nothing_and_learns_something(trained):
    first, *_, last = trained("--anew", "--generations", 1).weights
    assert abs(np.corrcoef(first.ravel(), trained_network().weights[0].ravel())[0, 1]) < 0.1
    assert last.any()


def test_what_is_recorded_teaches_a_network(trained, tmp_path):
    assert trained("--record", tmp_path / "teacher") is None
    pupil, ends = trained("--teach", tmp_path / "teacher"), sample(0, 1).outcomes(slice(50))
    assert np.abs(np.subtract(values_of(ends, pupil), values_of(ends))).max() < 0.5


def test_a_game_of_tuning_says_which_way_each_weight_should_go():
    assert tune.gradient(np.array(astuple(tuned_weights())), 6).all()
