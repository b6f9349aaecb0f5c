import random

import pytest

from ethnos.language import set_language
from ethnos.records.settings import load_settings
from ethnos.scenes.learn.codex.puzzles import PUZZLES
from ethnos.scenes.learn.scene import CHAPTERS
from ethnos.scenes.learn.tutorial.basics import BASICS
from ethnos.scenes.learn.tutorial.conquest import CONQUEST_CHAPTER
from ethnos.scenes.learn.tutorial.lesson_match import lesson_match
from ethnos.scenes.setup.presets import first_game_tribes
from ethnos.state.cards import DRAGONS, Kingdom
from ethnos.state.events import DragonDrawn, FellOff, Ousted
from ethnos.state.moves import Take, parse_move
from ethnos.state.odds import safe_cards
from ethnos.state.rules import CLASSIC, CONQUEST
from ethnos.state.view import onlooker_view
from ethnos.ui.geometry import Rect
from ethnos.ui.overlay import Overlay
from ethnos.ui.widgets import tooltip
from tests.scenes.coaching import SMALLEST, SPOKEN, assert_legible, assert_nothing_is_missing
from tests.scenes.driver import Driver, label, record_of

each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.name)


def lesson(chapter, step=0, **settings):
    driver = Driver(SMALLEST, tutorial_progress=((chapter.name, step),), **settings)
    driver.click("tutorial", chapter.name)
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


def play_out(driver, act=obey):
    for _ in range(400):
        if driver.spot("first game"):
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
                assert not driver.spot(name).rect.overlaps(driver.spot("coach").rect)
        obey(driver)

    play_out(driver, check_and_obey)
    assert_legible(driver)
    assert tuple(scene.match.moves) == chapter.moves_before(len(chapter.steps))
    assert load_settings().tutorial_progress == ((chapter.name, len(chapter.steps)),)


@each_chapter
def test_a_chapter_starts_from_a_whole_pack(chapter):
    assert_nothing_is_missing(lesson_match(chapter.position, chapter.rules).record.start())


def test_the_first_chapter_scores_as_the_coach_says():
    table = lesson_match(BASICS.position, BASICS.rules, BASICS.moves_before(len(BASICS.steps))).view(None)
    mine, foxs = table.history[0].earnings
    assert (mine.kingdoms[Kingdom.RHEA], mine.kingdoms[Kingdom.ALTHEA], foxs.kingdoms[Kingdom.STRATON]) == (6, 4, 4)
    assert table.glory == (27, 20)


@pytest.mark.parametrize(("chapter", "rules"), [(BASICS, CLASSIC), (CONQUEST_CHAPTER, CONQUEST)])
def test_a_chapter_is_played_by_the_real_rules_of_its_table(chapter, rules):
    table = lesson(chapter).scene.view
    assert (table.rules, len(table.tribes)) == (rules, rules.tribe_count_for(len(table.players)))


def test_the_first_chapter_is_a_deal_that_can_happen():
    start = lesson_match(BASICS.position, BASICS.rules).record.start()
    real = record_of(2, tribes=start.tribes).start()
    assert (len(start.deck), len(start.display)) == (len(real.deck), len(real.display))
    assert not set(DRAGONS) & set(start.deck[: safe_cards(onlooker_view(start))])


def test_turns_that_play_themselves_take_no_move_and_end_at_the_hand_limit():
    step = next(number for number, step in enumerate(BASICS.steps) if step.plays_itself)
    driver = lesson(BASICS, step)
    driver.click("next")
    driver.scene.attempt(Take(driver.scene.view.display[0]))
    assert driver.app.notice == "These turns play themselves."
    while driver.scene.coach.number == step:
        driver.wait()
    assert len(driver.scene.view.hand) == CLASSIC.hand_limit
    assert f"with {CLASSIC.hand_limit} cards you may not recruit" in driver.text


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


def test_learn_to_play_offers_every_practice_and_remembers_those_solved():
    driver = Driver(SMALLEST)
    driver.click("tutorial")
    assert all(driver.spot(tribe) for tribe in PUZZLES)
    driver.click("dwarf", "draw", "leave")
    assert f"0 of {len(PUZZLES)} solved" in driver.text
    driver.click("minotaur", "hand minotaur:rhea 0", "by kingdom", "play band", "leave")
    later = Driver(tutorial_progress=load_settings().tutorial_progress)
    later.click("tutorial")
    assert f"1 of {len(PUZZLES)} solved" in later.text


def test_the_second_chapter_shows_an_ousting_cards_falling_off_and_a_scorching():
    match = lesson_match(
        CONQUEST_CHAPTER.position, CONQUEST_CHAPTER.rules, CONQUEST_CHAPTER.moves_before(len(CONQUEST_CHAPTER.steps))
    )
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
    driver = lesson(BASICS, step_with("take dwarf:duris"))
    driver.click("draw")
    assert "follow the arrow" in driver.app.notice
    assert driver.scene.match.moves == []


def test_an_illegal_move_gets_the_rule_that_forbids_it():
    driver = lesson(CONQUEST_CHAPTER, CONQUEST_CHAPTER.step_of(0))
    driver.click("draw")
    assert "hand is full" in driver.app.notice


def test_the_arrow_asks_for_a_wrongly_picked_card_to_be_put_back():
    driver = lesson(BASICS, step_with("band wizard:rhea wingfolk:rhea skeleton"))
    driver.click("hand dwarf:straton 0")
    assert label(driver.scene.coach.click.spot) == "hand dwarf:straton 0"
    assert "put it back" in driver.text


def test_undoing_returns_to_the_step_that_asked_for_the_move():
    step = step_with("band dwarf:rhea dwarf:althea dwarf:duris")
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
    later.click("tutorial", "basics")
    assert (later.scene.coach.number, later.scene.view) == (8, table)


def test_progress_beyond_the_end_counts_as_finished_and_plays_again_from_the_start():
    assert lesson(BASICS, 999).scene.coach.number == 0


def test_the_rival_answers_and_the_lesson_moves_on_with_animations_running():
    step = step_with("take dwarf:duris")
    driver = lesson(BASICS, step, animation="normal")
    obey(driver)
    assert (driver.scene.coach.number, driver.scene.coach.click) == (step, None)
    for _ in range(8):
        driver.wait()
    assert driver.scene.coach.number == step + 1


@each_chapter
def test_only_the_real_game_that_follows_a_chapter_goes_into_the_library(chapter, home):
    driver = lesson(chapter, len(chapter.steps) - 3)
    play_out(driver)
    assert [path.name for path in home.rglob("*") if path.is_file()] == ["settings.json"]
    driver.click("first game", "begin")
    table = driver.scene.view
    assert (table.rules, set(table.tribes)) == (chapter.rules, set(first_game_tribes(5)))
    assert driver.scene.match.people == (0,)


@pytest.mark.parametrize("language", SPOKEN)
def test_the_menus_are_legible(language):
    set_language(language)
    driver = Driver(SMALLEST, tutorial_progress=(("basics", 99), ("conquest", 3)))
    driver.click("tutorial")
    assert_legible(driver)
    driver.click("conquest", "menu")
    assert_legible(driver)


def test_the_key_that_skips_an_animation_does_not_skip_the_next_step_too():
    step = step_with("band dwarf:rhea dwarf:althea dwarf:duris")
    driver = lesson(BASICS, step, animation="slow")
    driver.click("hint", "play band")
    driver.press("space")
    assert driver.scene.coach.number == step + 1
    assert driver.spot("next")
