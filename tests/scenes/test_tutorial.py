import random

import pytest

from ethnos.bots import make_bot
from ethnos.language import say, set_language
from ethnos.records.position import LEARNER
from ethnos.records.settings import load_settings
from ethnos.scenes.learn.codex.puzzles import PUZZLES
from ethnos.scenes.learn.scene import CHAPTERS
from ethnos.scenes.learn.tutorial.basics import BASICS
from ethnos.scenes.learn.tutorial.chapter import lesson_match
from ethnos.scenes.learn.tutorial.conquest import CONQUEST_CHAPTER
from ethnos.scenes.learn.tutorial.lesson import FreePlay
from ethnos.scenes.replay.result import FinalScene
from ethnos.scenes.setup.presets import first_game_tribes
from ethnos.state.ages import if_age_ended
from ethnos.state.cards import Kingdom, Tribe, parse_card
from ethnos.state.events import DragonDrawn, FellOff, Ousted
from ethnos.state.moves import parse_move
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.ui.geometry import Rect
from ethnos.ui.overlay import Overlay
from ethnos.ui.spots import MAIN_KEY, spot_for_key
from ethnos.ui.widgets import tooltip
from tests.builders import cards
from tests.scenes.coaching import SMALLEST, SPOKEN, assert_legible, assert_nothing_is_missing
from tests.scenes.driver import Driver, label, record_of

each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.name)


def lesson(chapter, step=0, **settings):
    driver = Driver(SMALLEST, tutorial_progress=((chapter.name, step),), **settings)
    driver.click("lessons", chapter.name)
    return driver


def step_with(move):
    return BASICS.step_of(BASICS.moves_before(len(BASICS.steps)).index(parse_move(move)))


def obey(driver):
    """Clicks what the coach asks for, or waits for the rival."""
    if getattr(driver.scene, "coach", None) and driver.scene.coach.click:
        driver.click(driver.scene.coach.click.spot)
    elif button := driver.spot("next") or driver.spot("go on"):
        driver.click(button.name)
    else:
        driver.wait()


def arrow_boxes(driver):
    over = Overlay(driver.app.canvas.image)
    driver.scene.coach.paint_motion(over)
    return [Rect(item.x, item.y, *item.picture.size) for item in over.sprites]


def is_free_play(driver):
    return isinstance(getattr(driver.scene, "coach", None), FreePlay)


def free_play(**settings):
    driver = lesson(BASICS, len(BASICS.steps) - 1, **settings)
    driver.click("next")
    return driver


def play_freely(driver, bot):
    """Plays the learner's seat until a sheet opens, and yields each time that they are asked something."""
    scene = driver.scene
    while driver.scene is scene:
        if scene.match.to_move == LEARNER:
            yield
            scene.attempt(bot.choose(scene.view))
        driver.wait()


def play_out(driver, act=obey):
    for _ in range(400):
        if driver.spot("play on") or is_free_play(driver):
            return
        act(driver)
    raise AssertionError(f"stuck at: {driver.text}")


@each_chapter
@pytest.mark.parametrize("language", SPOKEN)
def test_following_the_arrow_finishes_a_chapter_with_every_word_legible_and_nothing_covered(chapter, language):
    set_language(language)
    driver = lesson(chapter)
    scene = driver.scene

    def check_and_obey(driver):
        assert_legible(driver)
        if driver.scene is scene:
            for name in (*scene.coach.shown(), *(scene.coach.click or ())[:1]):
                assert not driver.spot(name).rect.overlaps(driver.spot("advice").rect)
            assert all(driver.app.canvas.rect.holds(box) for box in arrow_boxes(driver))
        obey(driver)

    play_out(driver, check_and_obey)
    assert_legible(driver)
    assert tuple(scene.match.moves) == chapter.moves_before(len(chapter.steps))


@each_chapter
def test_a_chapter_starts_from_a_whole_pack(chapter):
    assert_nothing_is_missing(chapter.record().start())


def test_the_guided_turns_go_as_the_steps_say():
    def table_at(words):
        step = next(number for number, step in enumerate(BASICS.steps) if words in say(step.says))
        return lesson_match(BASICS.record(), BASICS.moves_before(step)).view(LEARNER)

    start = table_at("You hold a Dwarf")
    assert (start.hand, start.last_age) == ((parse_card("dwarf:rhea"),), 2)
    assert table_at("has no more Dwarves").display and Tribe.DWARF not in {
        card.tribe for card in table_at("has no more Dwarves").display
    }
    assert if_age_ended(table_at("yours will pay 6")).history[0].earnings[LEARNER].bands == 6
    assert table_at("Hare has tied").markers_in(Kingdom.RHEA) == (1, 1, 0)
    greens = set(cards("wingfolk:althea wizard:althea"))
    assert set(table_at("only one can be played").hand) == greens | set(cards("wingfolk:rhea wizard:rhea"))
    ahead = table_at("You lead in Rhea again")
    assert ahead.markers_in(Kingdom.RHEA) == (2, 1, 0) and greens <= set(ahead.display)
    assert if_age_ended(ahead).history[0].earnings[LEARNER].kingdoms[Kingdom.RHEA] == 8
    assert parse_card("wingfolk:althea") in table_at("Squirrel has snapped up").players[2].known


def test_the_lesson_points_at_what_bands_pay_and_lets_the_learner_try_the_sums():
    assert any("band glory" in step.shows for step in BASICS.steps)
    driver = lesson(BASICS, len(BASICS.steps) - 1)
    assert "sums" in driver.scene.coach.shown()
    driver.click("sums")
    assert "=15" in driver.text and "Step 12 of 12" in driver.text


@pytest.mark.parametrize(("chapter", "rules"), [(BASICS, CLASSIC), (CONQUEST_CHAPTER, CONQUEST)])
def test_a_chapter_is_played_by_the_real_rules_of_its_table(chapter, rules):
    table = lesson(chapter).scene.view
    assert (table.rules, len(table.tribes)) == (rules, rules.tribe_count_for(len(table.players)))


def test_the_first_chapter_is_an_ordinary_deal_for_more_than_two_in_about_a_dozen_steps():
    record = BASICS.record()
    assert (record.position, len(record.players), len(BASICS.steps)) == (None, 3, 12)


@pytest.mark.parametrize("language", SPOKEN)
def test_free_play_goes_on_to_a_score_and_a_result_with_each_tip_told_once(language):
    set_language(language)
    driver, bot, told = free_play(), make_bot("chaser", "learner"), []
    scene = driver.scene

    def play_an_age():
        for _ in play_freely(driver, bot):
            while scene.coach.tips:
                assert_legible(driver)
                assert all(map(driver.spot, scene.coach.shown()))
                told.append(scene.coach.tips[0])
                if not driver.spot("next tip"):
                    break
                driver.click("next tip")
        driver.click("go on")
        driver.wait()

    play_an_age()
    assert str(scene.view.glory[LEARNER]) in driver.text
    assert load_settings().tutorial_progress == (("basics", 12),)
    driver.click("play on")
    play_an_age()
    assert isinstance(driver.scene, FinalScene)
    assert_legible(driver)
    assert len(told) == len(set(told)) >= 7


@pytest.mark.parametrize("language", SPOKEN)
def test_every_tip_is_legible(language):
    set_language(language)
    driver = free_play()
    for tip in BASICS.tips:
        driver.scene.coach.tips = [tip, tip]
        driver.app.repaint()
        assert_legible(driver)


def test_free_play_takes_any_move_and_tells_what_came_of_it():
    driver = free_play()
    next(play_freely(driver, None))
    driver.make(parse_move("band dwarf:pelagon"))
    next(play_freely(driver, None))
    assert "went to the display" in driver.text


def test_free_play_has_its_guide_again_when_it_is_continued():
    driver = free_play()
    driver.app.go.title()
    driver.click("continue")
    assert (is_free_play(driver), driver.scene.match.record.title) == (True, "Tutorial")


def test_free_play_is_saved_as_a_game_that_counts_for_nobody():
    driver = free_play()
    next(play_freely(driver, None))
    driver.click("draw", "menu", "title", "continue")
    assert driver.scene.match.record.is_branch
    assert len(driver.scene.view.hand) == 3


def test_a_hint_in_free_play_comes_from_a_bot_and_asks_nothing():
    driver = free_play()
    next(play_freely(driver, None))
    driver.press("h")
    driver.wait()
    assert "Hint:" in driver.text


def test_a_newcomers_title_has_one_way_to_learn_which_starts_the_first_step_at_once():
    driver = Driver()
    assert len(driver.app.screens) == 1
    driver.click("tutorial")
    assert "Step 1 of 12" in driver.text


def test_the_titles_main_button_teaches_a_newcomer_then_offers_a_game_and_then_continues_it():
    def main_button(driver):
        return spot_for_key(driver.app.canvas.spots, MAIN_KEY).name

    assert main_button(Driver()) == "tutorial"
    driver = Driver(tutorial_progress=(("basics", 12),))
    assert main_button(driver) == "quick game"
    driver.start(record_of(2, open_hands=True))
    driver.click("draw")
    driver.app.go.title()
    assert main_button(driver) == "continue"
    assert "Age I: Ana, Bruno" in driver.text


@each_chapter
def test_a_refusal_covers_neither_the_lesson_nor_its_instruction(chapter):
    driver = lesson(chapter)
    before, layout = driver.app.frame(), driver.scene.layout
    driver.app.refuse("A long reason, which takes more than one line of the ribbon to tell in full. " * 2)
    for part in (layout.side, layout.prompt):
        box = (*part.corner, part.right, part.bottom)
        assert driver.app.frame().crop(box) == before.crop(box)


@each_chapter
def test_no_tooltip_covers_the_coachs_words_or_the_instruction(chapter):
    set_language("pt-BR")  # the longer words
    for step in (0, 3, 5):
        driver = lesson(chapter, step)
        driver.press("h")
        canvas, layout = driver.app.canvas, driver.scene.layout
        words = [rect for rect, _ in canvas.texts if rect.overlaps(layout.side) or rect.overlaps(layout.prompt)]
        for spot in (spot for spot in canvas.spots if spot.tip):
            over = Overlay(canvas.image)
            tooltip(over, spot.tip(), spot.rect, driver.scene.instructions())
            panel = over.sprites[0]
            box = Rect(panel.x, panel.y, *panel.picture.size)
            assert not any(map(box.overlaps, words)), (step, spot.name)


def test_the_lessons_offer_every_practice_and_remember_those_solved():
    driver = Driver(SMALLEST)
    driver.click("lessons")
    assert all(driver.spot(tribe) for tribe in PUZZLES)
    driver.click("dwarf", "draw", "leave")
    assert f"0 of {len(PUZZLES)} solved" in driver.text
    driver.click("minotaur", "hand minotaur:rhea 0", "by kingdom", "play band", "leave")
    later = Driver(tutorial_progress=load_settings().tutorial_progress)
    later.click("lessons")
    assert f"1 of {len(PUZZLES)} solved" in later.text


def test_the_second_chapter_shows_an_ousting_cards_falling_off_and_a_scorching():
    match = lesson_match(CONQUEST_CHAPTER.record(), CONQUEST_CHAPTER.moves_before(len(CONQUEST_CHAPTER.steps)))
    assert {Ousted, FellOff, DragonDrawn} <= {type(event) for events in match.events for event in events}
    assert match.view(None).scorched is Kingdom.RHEA
    assert match.view(None).markers_in(Kingdom.RHEA) == (3, 1)


def test_enter_alone_plays_a_chapter_through():
    driver = lesson(CONQUEST_CHAPTER)
    scene = driver.scene
    driver.press("tab", "shift+tab")
    play_out(driver, lambda driver: driver.press("enter"))
    assert len(scene.match.moves) == 4


@each_chapter
def test_stray_clicks_undoing_and_hints_never_derail_a_chapter(chapter):
    driver, dice = lesson(chapter), random.Random(1)
    scene = driver.scene

    def fumble_and_obey(driver):
        if driver.scene is scene and dice.random() < 0.5:
            kinds = ("hand", "take", "draw", "play band", "pass", "by", "undo", "hint", "sort")
            names = driver.labels(kinds)
            driver.wait()
            if driver.spot(name := dice.choice(names)):
                driver.click(name)
        obey(driver)

    play_out(driver, fumble_and_obey)
    assert tuple(scene.match.moves) == chapter.moves_before(len(chapter.steps))


def test_a_move_off_the_script_is_turned_down_kindly():
    driver = lesson(BASICS, step_with("take dwarf:straton"))
    driver.click("draw")
    assert "follow the arrow" in driver.app.notice
    assert driver.scene.match.moves == []


def test_an_illegal_move_gets_the_rule_that_forbids_it():
    driver = lesson(CONQUEST_CHAPTER, CONQUEST_CHAPTER.step_of(0))
    driver.click("draw")
    assert "hand is full" in driver.app.notice


def test_the_arrow_asks_for_a_wrongly_picked_card_to_be_put_back():
    driver = lesson(CONQUEST_CHAPTER, CONQUEST_CHAPTER.step_of(0))
    driver.click("hand dwarf:rhea 0")
    assert label(driver.scene.coach.click.spot) == "hand dwarf:rhea 0"
    assert "put it back" in driver.text


def test_undoing_returns_to_the_step_that_asked_for_the_move():
    step = step_with("band dwarf:rhea dwarf:pelagon dwarf:straton")
    driver = lesson(BASICS, step)
    driver.click("hint", "play band")
    assert driver.scene.coach.number == step + 1
    driver.click("undo")
    assert (driver.scene.coach.number, len(driver.scene.view.hand)) == (step, 3)


def test_the_coach_can_go_back_a_step_even_past_a_draw():
    step = step_with("draw")
    driver = lesson(BASICS, step + 1)
    driver.click("previous")
    assert (driver.scene.coach.number, label(driver.scene.coach.click.spot)) == (step, "draw")


def test_a_chapter_that_was_left_resumes_at_the_same_step_after_a_restart():
    driver = lesson(BASICS, 5)
    while driver.scene.coach.number < 8:
        obey(driver)
    table = driver.scene.view
    driver.press("escape")
    driver.click("title")
    later = Driver(tutorial_progress=load_settings().tutorial_progress)
    later.click("lessons", "basics")
    assert (later.scene.coach.number, later.scene.view) == (8, table)


def test_progress_beyond_the_end_counts_as_finished_and_plays_again_from_the_start():
    assert lesson(BASICS, 999).scene.coach.number == 0


def test_the_rival_answers_and_the_lesson_moves_on_with_animations_running():
    step = step_with("take dwarf:straton")
    driver = lesson(BASICS, step, animation="normal")
    obey(driver)
    assert (driver.scene.coach.number, driver.scene.coach.click) == (step, None)
    for _ in range(8):
        driver.wait()
    assert driver.scene.coach.number == step + 1


def test_only_the_real_game_that_follows_a_chapter_goes_into_the_library(home):
    driver = lesson(CONQUEST_CHAPTER, len(CONQUEST_CHAPTER.steps) - 3)
    play_out(driver)
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["settings.json"]
    assert load_settings().tutorial_progress == (("conquest", len(CONQUEST_CHAPTER.steps)),)
    driver.click("play on", "begin")
    table = driver.scene.view
    assert (table.rules, set(table.tribes)) == (CONQUEST, set(first_game_tribes(5)))
    assert driver.scene.match.people == (0,)


@pytest.mark.parametrize("language", SPOKEN)
def test_the_menus_are_legible(language):
    set_language(language)
    driver = Driver(SMALLEST, tutorial_progress=(("basics", 99), ("conquest", 3)))
    driver.click("lessons")
    assert_legible(driver)
    driver.click("conquest", "menu")
    assert_legible(driver)


def test_the_key_that_skips_an_animation_does_not_skip_the_next_step_too():
    step = step_with("band dwarf:rhea dwarf:pelagon dwarf:straton")
    driver = lesson(BASICS, step, animation="slow")
    driver.click("hint", "play band")
    driver.press("space")
    assert driver.scene.coach.number == step + 1
    assert driver.spot("next")
