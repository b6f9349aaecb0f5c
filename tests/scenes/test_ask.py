import pytest

from ethnos import Band, Take
from ethnos.language import LANGUAGES, set_language
from ethnos.match.selection import slots
from ethnos.scenes.replay.ask import AskScene
from ethnos.state.phases import Question
from ethnos.state.rules import CLASSIC
from tests.scenes import gallery
from tests.scenes.faults import faults_on


def test_the_viewer_asks_about_the_move_played_and_then_about_any_other(driver):
    game = gallery.whole_game(2, CLASSIC)
    position = next(n for n, state in enumerate(game.states) if len(state.hand) > 2 and len(set(state.display)) > 1)
    driver.app.go.watch(game, position)
    viewer = driver.scene
    driver.click("ask")
    driver.wait()
    session, state = driver.scene.session, game.states[position]
    assert session.hint.subject == game.moves[position]
    assert "Played:" in driver.text

    take = next(Take(card) for card in state.display if Take(card) != game.moves[position])
    driver.click(take)
    driver.wait()
    assert session.hint.subject == take
    assert "Your pick: take" in driver.text

    band = next(move for move in session.view.legal_moves if isinstance(move, Band) and move.size == 1)
    driver.click(*(f"hand {slot.card} {slot.copy}" for slot in slots(band.cards)), "play band")
    driver.wait()
    assert session.hint.subject == band
    assert session.view.hand == state.hand
    driver.click("back")
    assert driver.scene is viewer


def test_there_is_nothing_to_ask_once_the_game_is_over(driver):
    game = gallery.whole_game(2, CLASSIC)
    driver.app.go.watch(game, len(game.moves))
    assert driver.spot("ask").action is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_answer_to_every_question_fits(language, driver):
    set_language(language)
    games = [gallery.whole_game(players, CLASSIC) for players in (2, 6)]
    positions = {state.question: (game, n) for game in games for n, state in enumerate(game.states[:-1])}
    assert Question.ACTION in positions
    assert len(positions) > 3
    for question, (game, position) in positions.items():
        driver.app.push(AskScene(driver.app, game, position))
        driver.wait()
        assert driver.scene.session.hint
        faults = faults_on(driver, [question.name])
        assert [fault for fault in faults if "overlapping" not in fault] == []  # long notes lie over the table
        driver.click("back")
