"""The pages that a game opens with."""

import pytest
from attrs import evolve

from ethnos.language import LANGUAGES, say, set_language
from ethnos.narration.rules import differences
from ethnos.scenes.play.scene import PlayScene
from ethnos.state.rules import CLASSIC, CONQUEST
from tests.scenes.driver import record_of
from tests.scenes.faults import faults_on


def pages(driver, rules, players=2):
    """The words of each, turned with the space bar until the table shows."""
    driver.app.go.game(record_of(players, rules=rules))
    while not isinstance(driver.scene, PlayScene):
        yield driver.text
        driver.press("space")


def test_classic_opens_with_its_tribes_alone(driver):
    (page,) = pages(driver, CLASSIC)
    assert "The tribes of this game" in page


def test_conquest_opens_with_what_differs_and_then_shows_every_tribe(driver):
    rules, *tribes = pages(driver, CONQUEST, 6)
    for words in ("differs from Classic", "must share a tribe", "room for 8 markers", "holds 12 cards", "Ash: The"):
        assert words in rules
    assert "House rules" not in rules
    assert all(say(tribe.label) in " ".join(tribes) for tribe in driver.scene.view.tribes)


def test_house_rules_come_first_and_replace_what_their_rule_set_says(driver):
    text = " ".join(pages(driver, evolve(CONQUEST, opening_hand=8, ousting=False)))
    assert text.index("Ousting: off") < text.index("8 instead of 10") < text.index("differs from Classic")
    assert "instead of 1." not in text
    assert "ousts" not in text


def test_no_change_is_lost_between_pages(driver):
    rules = evolve(CONQUEST, hand_limit=11, markers=20, dwarf_bonus=3, copies=3, skeletons=9, giant_glory=4)
    text = " ".join(pages(driver, rules))
    told = [*differences(rules, 2, CONQUEST).values(), differences(rules, 2)["banners"]]
    assert [sentence for sentence in map(say, told) if sentence not in text] == []


def test_during_a_game_it_starts_at_the_tribes_and_can_turn_back_to_the_rules(driver):
    table = driver.start(record_of(rules=CONQUEST))
    driver.press("i")
    assert "The tribes of this game" in driver.text
    driver.press("pageup")
    assert "differs from Classic" in driver.text
    driver.press("space")
    assert driver.scene is table


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", [2, 6])
def test_conquests_pages_fit(driver, language, players):
    set_language(language)
    assert faults_on(driver, pages(driver, CONQUEST, players)) == []
