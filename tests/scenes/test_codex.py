import pytest
from attrs import evolve

from ethnos.language import say, set_language
from ethnos.narration.tribes import power_text
from ethnos.scenes.learn.codex.practice import Practice
from ethnos.scenes.learn.codex.puzzles import PUZZLES
from ethnos.scenes.learn.codex.scene import PAGES, CodexScene
from ethnos.scenes.learn.codex.topics import TOPICS
from ethnos.scenes.learn.codex.tribe_page import EXAMPLES
from ethnos.scenes.learn.tutorial.chapter import laid_out_game
from ethnos.state.cards import TRIBES, Kingdom, Tribe
from ethnos.state.rules import CLASSIC, CONQUEST
from tests.scenes.coaching import SMALLEST, SPOKEN, assert_legible, assert_nothing_is_missing
from tests.scenes.driver import Driver, label, record_of


def codex(rules=CLASSIC, players=4):
    driver = Driver(SMALLEST)
    driver.start(record_of(players, rules=rules))
    driver.press("f1")
    return driver


def page(name, rules=CLASSIC, players=4):
    driver = codex(rules, players)
    driver.click(name)
    return driver.text


def practice(tribe):
    driver = Driver(SMALLEST)
    driver.press("f1")
    driver.click(str(tribe), "practise")
    return driver


@pytest.mark.parametrize("language", SPOKEN)
@pytest.mark.parametrize(("rules", "players"), [(CLASSIC, 4), (CONQUEST, 2)], ids=["classic", "conquest"])
def test_every_page_is_legible(language, rules, players):
    set_language(language)
    driver = codex(rules, players)
    for expected in PAGES:
        assert driver.scene.page is expected
        assert_legible(driver)
        driver.press("pagedown")


def test_the_rules_follow_the_switches_and_not_the_name():
    assert "oust" not in page("markers", evolve(CONQUEST, ousting=False))
    text = page("markers", evolve(CLASSIC, ousting=True, kingdom_capacity=(9, 9, 9, 9, 9)))
    assert "oust" in text
    assert "room for 9 markers" in text


def test_the_two_player_marker_rule_shows_only_with_two_players():
    assert "both players'" in page("markers", players=2)
    assert "both players'" not in page("markers", players=3)


def test_an_example_is_worked_out_under_the_house_rules():
    assert "4 cards + 1 for the Dwarf: 10 Glory" in page("dwarf")
    assert "4 cards + 2 for the Dwarf: 15 Glory" in page("dwarf", evolve(CLASSIC, dwarf_bonus=2))


def test_a_power_that_house_rules_took_away_is_not_praised():
    assert "bonus" in page("dwarf")
    plain = page("dwarf", evolve(CLASSIC, dwarf_bonus=0))
    assert "this leader has no power" in plain
    assert "bonus" not in plain
    assert "Try it yourself" not in plain


@pytest.mark.parametrize("rules", [CLASSIC, CONQUEST], ids=["classic", "conquest"])
def test_every_example_but_the_halflings_places_a_marker(rules):
    assert [tribe for tribe in TRIBES if not EXAMPLES[tribe].outcome(rules, 2).targets] == [Tribe.HALFLING]
    assert Kingdom.RHEA not in EXAMPLES[Tribe.WINGFOLK].outcome(rules, 2).targets


def test_the_tribes_of_the_open_game_are_marked():
    driver = codex()
    assert driver.scene.in_game == record_of(4).start().tribes
    assert "In this game" in driver.text
    driver.app.go.title()
    driver.press("f1")
    assert "In this game" not in driver.text


@pytest.mark.parametrize("tribe", TRIBES)
def test_a_practice_starts_from_a_whole_pack(tribe):
    assert_nothing_is_missing(laid_out_game(PUZZLES[tribe].position, PUZZLES[tribe].rules).start())


@pytest.mark.parametrize("language", SPOKEN)
@pytest.mark.parametrize("tribe", TRIBES)
def test_a_practice_can_be_missed_tried_again_and_solved(tribe, language):
    set_language(language)
    driver = practice(tribe)
    assert_legible(driver)
    driver.click("draw")
    if driver.spot("pillage"):
        driver.click("pillage", "go on")
    assert_legible(driver)
    assert driver.scene.coach.is_over and not driver.scene.coach.is_solved
    driver.click("again", "show me")
    coach = driver.scene.coach
    while click := coach.click:
        assert_legible(driver)
        driver.click(click.spot)
        driver.wait()
        if driver.spot("go on"):
            driver.click("go on")
    assert_legible(driver)
    assert driver.scene.coach.is_solved
    driver.click("leave")
    assert driver.scene.page is tribe


def test_the_right_cards_under_the_wrong_leader_get_a_clue_and_can_be_undone():
    driver = practice(Tribe.MINOTAUR)
    driver.click("hand dwarf:rhea 0", "hand halfling:rhea 0", "hand minotaur:rhea 0", "play band")
    assert "Not quite" in driver.text
    driver.click("undo", "hand minotaur:rhea 0", "by kingdom", "play band")
    assert "Well done" in driver.text


def test_a_hint_after_a_wrong_start_begins_the_practice_again():
    driver = practice(Tribe.ELF)
    driver.click("hand elf:althea 0", "play band", "hint")
    assert driver.scene.match.moves == []
    assert label(driver.scene.coach.click.spot) == "hand dwarf:althea 0"


def test_practising_leaves_the_game_beneath_untouched_and_saves_nothing(home):
    def files():
        return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}

    driver = codex()
    game, before = driver.app.screens[0], files()
    driver.click("wizard", "practise", "draw")
    assert isinstance(driver.scene.coach, Practice) and not driver.scene.is_overlay
    driver.press("f1")
    assert isinstance(driver.scene, CodexScene)
    driver.press("escape")
    assert driver.scene is game
    assert (game.match.moves, game.screen.viewer, files()) == ([], None, before)


@pytest.mark.parametrize("players", [2, 4])
def test_with_one_age_the_codex_speaks_of_no_other(players):
    def others(rules):
        lines = [line.text for topic in TOPICS for line in topic.lines(rules, players)]
        words = " ".join([*lines, *(say(power_text(tribe, rules, players)) for tribe in TRIBES)])
        return {each for each in ("each Age", "Age to Age", "dealt anew", "earlier tokens") if each in words}

    assert others(evolve(CLASSIC, ages=(1,) * 5)) == set()
    assert others(CLASSIC) >= {"each Age", "Age to Age", "dealt anew"}
