"""Whole games through the real scenes, by mouse and by keyboard."""

import random

import pytest

from ethnos.bots import make_bot
from ethnos.match.selection import slots
from ethnos.records.files import read_record
from ethnos.records.library import saved_games
from ethnos.records.replay import replay
from ethnos.scenes.replay.result import FinalScene
from ethnos.state.cards import Tribe
from ethnos.state.moves import Band, Keep
from ethnos.state.phases import Question
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.ui.spots import spot_for_key
from tests.scenes.driver import Driver, label, record_of

ASKING = (Tribe.CENTAUR, Tribe.ELF, Tribe.MERFOLK, Tribe.ORC, Tribe.TROLL)
ASKING_TOO = (Tribe.FAIRY, Tribe.GIANT, Tribe.SKELETON, Tribe.WINGFOLK, Tribe.WIZARD)


def play_to_the_end(driver, record, make):
    """Returns the questions that were answered."""
    match, dice, asked = driver.start(record).match, random.Random(1), set()
    while match.to_move is not None:
        view = match.view(match.to_move)
        move = dice.choice(view.legal_moves) if dice.random() < 0.3 else make_bot("wanderer", "1").choose(view)
        made = len(match.moves)
        asked.add(view.question)
        make(move)
        assert match.moves[made:] == [move], driver.app.notice
        if driver.spot("go on"):
            assert "The end of Age" in driver.text
            driver.press("space")
    return asked


@pytest.mark.parametrize("rules", [CLASSIC, CONQUEST], ids=["classic", "conquest"])
def test_the_mouse_alone_reaches_every_kind_of_decision_and_the_winner(driver, rules):
    asked = set()
    for players, tribes in ((2, ASKING), (3, ASKING_TOO)):
        asked |= play_to_the_end(driver, record_of(players, "2", rules, tribes), driver.make)
        saved = replay(read_record(saved_games()[0].path))
        assert isinstance(driver.scene, FinalScene)
        assert f"{saved.record.names[saved.final.winners[0]]} wins!" in driver.text
        assert "won by" in driver.text
    assert asked == set(Question) - {Question.NOTHING}


def use_by_keyboard(driver, name):
    """By the spot's own key, or else by Tab and Enter."""
    keys = driver.spot(name).keys
    if keys and spot_for_key(driver.app.canvas.spots, keys[0]) is driver.spot(name):
        return driver.press(keys[0])
    for _ in driver.app.canvas.spots:
        driver.press("tab")
        if label(driver.app.canvas.pointed) == name:
            return driver.press("enter")
    raise AssertionError(f"Tab never reaches {name}")


def test_the_keyboard_alone_plays_from_the_title_to_the_winner(driver):
    def make(move):
        names = [str(move)]
        if isinstance(move, Band | Keep):
            if driver.spot("open"):
                driver.press("space")
            names = [f"hand {slot.card} {slot.copy}" for slot in slots(move.cards)]
            names.append("play band" if isinstance(move, Band) else "keep")
        for name in names:
            use_by_keyboard(driver, name)

    for name in ("new game", "conquest", "options", "seed", "close"):
        use_by_keyboard(driver, name)
    use_by_keyboard(driver, "start")
    driver.press("space", "space")  # past the rules, and past the tribes
    assert driver.scene.match.record.rules == CONQUEST
    play_to_the_end(driver, record_of(2, "3", CONQUEST, ASKING), make)
    assert isinstance(driver.scene, FinalScene)


@pytest.mark.parametrize("rules", [CLASSIC, CONQUEST], ids=["classic", "conquest"])
def test_a_game_of_bots_can_be_watched_with_every_animation_drawn(rules):
    driver = Driver(animation="normal")
    table = driver.start(record_of(3, "4", rules, bots=["wanderer"] * 3))
    while not isinstance(driver.scene, FinalScene):
        driver.wait(0.55)
        if table.animator.beat:
            driver.app.frame()
        if driver.scene is not table and driver.spot("go on"):
            driver.click("go on")
    assert {"card", "draw", "band", "marker", "dragon", "coin", "age", "victory"} <= set(driver.app.platform.sounds)
    assert ("shuffle" in driver.app.platform.sounds) == (rules is CONQUEST)
