import pytest
from attrs import evolve

from ethnos import replay
from ethnos.coach import notebook
from ethnos.language import LANGUAGES, say, set_language
from ethnos.records.files import write_record
from ethnos.records.folders import games_folder
from ethnos.scenes.people.hall import HallScene
from tests.coach.games import story_in
from tests.scenes.driver import played, record_of
from tests.scenes.faults import faults_on


def saved(seed, **more):
    record = evolve(played(record_of(2, seed, bots=("wanderer",)), bot="wanderer"), id=seed, **more)
    games_folder().mkdir(parents=True, exist_ok=True)
    write_record(games_folder() / f"{seed}.json", record)
    return replay(record)


def open_the_coachs_tab(driver):
    driver.app.push(HallScene(driver.app))
    for _ in range(6):
        driver.wait()
    driver.click("person ana", "coach")
    while not driver.scene.coaching.batch.is_done:
        driver.wait()


def test_a_page_follows_the_reviewed_games_and_leads_to_a_second_try(driver, monkeypatch):
    games = [saved("one"), saved("two")]
    stories = [story_in(game) for game in games]
    saved("not reviewed")
    story_in(saved("helped", hinted=(0,)))
    monkeypatch.delattr(notebook, "judge")
    open_the_coachs_tab(driver)
    assert f"Accuracy: {round(sum(story.grade.accuracy for story in stories) / 2)} on average" in driver.text
    assert "It shows in 2 of 2 recent games" in driver.text
    shared = set.intersection(*({each.habit for each in story.habits} for story in stories))
    for language in LANGUAGES:
        set_language(language)
        driver.app.repaint()
        assert any(say(habit.name) in driver.text for habit in shared)
        assert faults_on(driver, [language]) == []

    opened = []
    for position in ("position 0", "position 1"):
        driver.click(position)
        opened.append(driver.scene.game.record.seed)
        driver.click("back")
    assert sorted(opened) == ["one", "two"]
    driver.click("position 2")
    number, moves = driver.scene.number, driver.scene.game.record.moves
    driver.click("retry")
    assert driver.scene.match.record.moves == moves[: number - 1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_without_a_review_it_says_how_to_begin(language, driver):
    set_language(language)
    saved("one")
    open_the_coachs_tab(driver)
    assert driver.labels("position") == []
    assert ("Review a game" in driver.text) == (language == "en")
    assert faults_on(driver, ["empty"]) == []
