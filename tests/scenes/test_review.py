import pytest
from attrs import evolve

from ethnos import Band, Draw, replay
from ethnos.coach.verdicts import BestMove, Mistake
from ethnos.language import LANGUAGES, set_language
from ethnos.scenes.replay.review import ReviewScene
from ethnos.state.cards import Kingdom
from ethnos.state.messages import message
from ethnos.state.rules import CONQUEST
from ethnos.ui.palette import CORAL, LIME
from tests.scenes import gallery
from tests.scenes.driver import played, record_of
from tests.scenes.faults import faults_on

WHY = message("It gets you a marker in {kingdom}, now worth {glory} Glory.", kingdom=Kingdom.PELAGON, glory=12)


def opening(bots=()):
    record = played(record_of(3, "9", CONQUEST, bots=bots))
    return replay(evolve(record, moves=record.moves[:15]))


def review(driver, game):
    driver.app.push(ReviewScene(driver.app, game))
    return driver.scene


def with_findings(driver, game, findings):
    scene = review(driver, game)
    driver.click("review 0")
    scene.review.results[:] = findings + [None] * (sum(s.turn == 0 for s in game.states[:-1]) - len(findings))
    driver.app.repaint()


def test_it_asks_whose_game_unless_one_person_played(driver):
    review(driver, opening())
    assert "Whose game?" in driver.text
    review(driver, opening(bots=("chaser", "chaser")))
    assert "Looking at each decision by Ana" in driver.text


def test_it_can_be_cancelled_and_leads_to_a_second_try(driver):
    game = opening()
    scene = review(driver, game)
    driver.click("review 0", "cancel")
    assert "Whose game?" in driver.text
    driver.click("review 0")
    while driver.spot("cancel"):
        driver.wait()
    worst = scene.findings[0]
    driver.click(f"show {worst.move}")
    assert driver.scene.picture().view.hand == game.states[worst.move - 1].hand
    assert all(words in driver.text for words in ("Played:", "Better:", str(worst.why)))
    driver.click("retry")
    match = driver.scene.match
    assert match.record.moves == game.record.moves[: worst.move - 1]
    assert match.people == (0,) == (match.to_move,)
    assert "Better:" in driver.app.notice
    driver.click("menu", "review", "back")
    assert driver.scene is scene


def test_both_moves_are_marked_on_the_board(driver):
    game = gallery.whole_game(2, CONQUEST)
    number, band = next((n, move) for n, move in enumerate(game.moves, 1) if isinstance(move, Band))
    with_findings(driver, game, [Mistake(number, Draw(), band, 3, WHY, ""), BestMove(number, Draw(), band, 1, WHY)])

    def frames():
        spots = driver.spot(Draw()), driver.spot(f"hand {band.leader} 0")
        return [driver.app.canvas.image.getpixel((spot.rect.x, spot.rect.centre[1])) for spot in spots]

    driver.click("show")
    assert frames() == [CORAL, LIME]
    driver.press("right")
    assert frames() == [LIME, CORAL]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_findings_fit(language, driver):
    set_language(language)
    game = gallery.whole_game(6, CONQUEST)
    bands = [(n, move) for n, move in enumerate(game.moves, 1) if isinstance(move, Band)][-6:]
    findings = [Mistake(n, band, band, 12.5, WHY, str(n)) for n, band in bands[:5]]
    with_findings(driver, game, [*findings, BestMove(*bands[5], Draw(), 12.5, WHY)])
    assert len(driver.labels("show ")) == 6
    assert "…" not in driver.text
    assert faults_on(driver, ["list"]) == []
    driver.click("show")
    assert faults_on(driver, ["board"]) == []
