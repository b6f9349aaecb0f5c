import random

import pytest
from attrs import evolve

from ethnos import replay
from ethnos.coach.chances import turning_points
from ethnos.language import LANGUAGES, set_language
from ethnos.scenes.replay.analysis import AnalysisScene
from ethnos.scenes.replay.plot import grid_step
from ethnos.state.invariants import redealt
from ethnos.state.rules import CLASSIC
from tests.scenes.driver import LONG_NAMES, played, record_of
from tests.scenes.faults import faults_on

SHORT = evolve(CLASSIC, ages=(1, 1, 1, 1, 1))


@pytest.fixture(scope="module")
def game():
    return replay(played(record_of(2, "2", SHORT, names=LONG_NAMES), bot="wanderer"))


def finished_curve(driver):
    while not driver.scene.chances.batch.is_done:
        driver.wait()
    return driver.scene.chances.curve


def test_a_turning_point_moves_the_replay_beneath(driver, game):
    driver.app.go.watch(game)
    viewer = driver.scene
    driver.click("analysis")
    curve = finished_curve(driver)
    assert curve[len(game.moves)][game.final.winners[0]] == 1
    assert all(sum(chances) == pytest.approx(1) for chances in curve.values())
    driver.click("turning point 1")
    assert (driver.scene, viewer.playback.position) == (viewer, turning_points(curve)[0].first)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_chart_fits_and_a_turning_point_opens_a_replay(driver, game, language):
    set_language(language)
    driver.app.push(AnalysisScene(driver.app, game))
    curve = finished_curve(driver)
    assert faults_on(driver, ["chances"]) == []
    driver.press("1")
    assert driver.scene.playback.position == turning_points(curve)[0].first


def test_a_game_that_never_turned_asks_for_no_turning_point(driver, game):
    driver.app.push(AnalysisScene(driver.app, replay(evolve(game.record, moves=game.record.moves[:2]))))
    assert turning_points(finished_curve(driver)) == []
    assert "Each player's chance of winning, as the strongest bot sees it" in driver.text


def test_the_chances_of_an_unfinished_game_tell_of_no_hand(driver, game):
    unfinished = replay(evolve(game.record, moves=game.record.moves[:12]))
    others = tuple(redealt(redealt(state, 0, random.Random(1)), 1, random.Random(2)) for state in unfinished.states)
    assert others[-1].hands != unfinished.final.hands
    curves = []
    for each in (unfinished, evolve(unfinished, states=others)):
        driver.app.push(AnalysisScene(driver.app, each))
        curves.append(finished_curve(driver))
    assert curves[0] == curves[1]


@pytest.mark.parametrize(("highest", "step"), [(1, 1), (9, 1), (23, 2), (81, 10), (131, 20), (4_000, 500)])
def test_the_grid_suits_the_scores(highest, step):
    assert grid_step(highest, most_lines=12) == step
