import pytest
from attrs import evolve

from ethnos import Band, Draw, replay
from ethnos.coach.habits import HABITS, Lapses
from ethnos.coach.luck import AgeLuck, LuckyTurn
from ethnos.coach.notebook import Study
from ethnos.coach.review import BestMove, Mistake
from ethnos.coach.story import Gap, Grade, Split, Story
from ethnos.language import LANGUAGES, set_language
from ethnos.scenes.replay.review import ReviewScene
from ethnos.state.cards import KINGDOMS, Kingdom
from ethnos.state.messages import message
from ethnos.state.results import SOURCES
from ethnos.state.rules import CONQUEST
from ethnos.ui.palette import CORAL, LIME
from tests.bots.games import case
from tests.scenes import gallery
from tests.scenes.driver import LONG_NAMES, played, record_of
from tests.scenes.faults import faults_on

WHY = message(
    "As things stand, it adds {glory} Glory in {kingdom} by the game's end.", kingdom=Kingdom.PELAGON, glory=12
)


def opening(bots=()):
    record = played(record_of(3, "9", CONQUEST, bots=bots))
    return replay(evolve(record, moves=record.moves[:15]))


def review(driver, game):
    driver.app.push(ReviewScene(driver.app, game))
    return driver.scene


def with_story(driver, game, mistakes=(), best=None, habits=(), luck=()):
    scene, grade = review(driver, game), Grade(100, 108.5)
    driver.click("review 0")
    scene.review.cancel()
    gap = Gap(SOURCES["merfolk"], 112, 100)
    story = Story(60, grade, (grade,) * 3, Split(-108, 112, -118), False, habits, mistakes, best, luck, gap)
    scene.review._study = Study({}, 1, story)
    driver.app.repaint()


def bands_in(game):
    return [(n, move) for n, move in enumerate(game.moves, 1) if isinstance(move, Band)]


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
    worst = scene.review.story.mistakes[0]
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
    with_story(driver, game, (Mistake(number, Draw(), band, 3, WHY),), BestMove(number, Draw(), band, 1, WHY))

    def frames():
        spots = driver.spot(Draw()), driver.spot(f"hand {band.leader} 0")
        return [driver.app.canvas.image.getpixel((spot.rect.x, spot.rect.centre[1])) for spot in spots]

    driver.click("show")
    assert frames() == [CORAL, LIME]
    driver.press("right")
    assert frames() == [LIME, CORAL]


def test_a_habits_moves_open_on_the_board(driver):
    game = gallery.whole_game(2, CONQUEST)
    first, second = (Mistake(number, band, Draw(), 3, WHY) for number, band in bands_in(game)[:2])
    with_story(driver, game, habits=(Lapses(HABITS[0], (first, second), 6),))
    assert all(str(words) in driver.text for words in (HABITS[0].name, HABITS[0].advice, "-6 Glory"))
    driver.click(f"lapse {second.move}")
    assert driver.scene.picture().view.hand == game.states[second.move - 1].hand
    driver.press("left")
    assert f"Move {first.move}:" in driver.text


def test_a_turn_of_luck_opens_on_the_board_with_the_players_own_hand(driver):
    game = case("lost-by-fifty")
    review(driver, game)
    while driver.spot("cancel"):
        driver.wait()
    assert "from 24% to 8%" in driver.text
    driver.click("luck 202")
    seen = driver.scene.picture().view
    assert (seen.hand, seen.players) == (game.states[203].hands[0], game.states[203].players)
    assert "Fox 3 had a band of 2 for Straton" in driver.text and driver.spot("retry") is None
    driver.press("right")
    assert "Move 224" in driver.text and (driver.scene.picture().view.age, len(driver.scene.picture().view.hand)) == (
        2,
        5,
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_story_and_all_its_rows_fit(language, driver):
    set_language(language)
    game = gallery.whole_game(6, CONQUEST)
    mistakes = tuple(Mistake(n, band, Draw(), 12.5, WHY) for n, band in bands_in(game))
    habits = tuple(Lapses(habit, mistakes[index :: len(HABITS)], 108) for index, habit in enumerate(HABITS))
    band = LuckyTurn(200, 200, 0, -12.5, LONG_NAMES[0], bands=(mistakes[0].played,), marked=KINGDOMS[3:5])
    luck = (AgeLuck(3, -118, (1, 0.55), (band, LuckyTurn(210, 209, 0, -12.5, None, 3, 10))),)
    with_story(driver, game, mistakes[-5:], BestMove(*bands_in(game)[0], Draw(), 12.5, WHY), habits, luck)
    shown = set()
    for _ in range(6):
        shown |= set(driver.labels("show "))
        assert [text for _, text in driver.app.canvas.texts if "…" in text] == []
        assert faults_on(driver, ["list"]) == []
        driver.click("scroll down")
    assert len(shown) == 6
    driver.click("show")
    assert faults_on(driver, ["board"]) == []
