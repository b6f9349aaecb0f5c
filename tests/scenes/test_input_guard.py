"""An input answers what was on show."""

import pytest
from attrs import evolve

from ethnos.state.moves import DRAW
from tests.builders import at_last_dragon, move, position
from tests.scenes.driver import Driver, record_of
from tests.scenes.test_privacy import sit_down

FRAME = 1 / 60


def run(driver, seconds):
    """As the window does, which paints every change."""
    for _ in range(round(seconds / FRAME)):
        driver.wait(FRAME)
        assert driver.app.canvas


def tap(driver, what):
    """A key, or a click at a place, with no pause before it."""
    if isinstance(what, str):
        driver.app.press(what)
    else:
        driver.app.click(what)


def nothing_was_done_for_the_next_player(table):
    seats = table.driver.seats
    is_idle = not any(seat.awaits_hint or seat.hint or seat.selection.picked for seat in seats)
    return is_idle and len(table.match.moves) == 1 and table.screen.looking != 1 and not table.selection.picked


@pytest.mark.parametrize("animation", ["off", "normal"])
@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize("gap", [0.05, 0.25, 0.45])
def test_no_key_or_button_acts_for_the_next_player_just_after_a_turn_passes(animation, open_hands, gap):
    driver = Driver(animation=animation)
    table = sit_down(driver, open_hands=open_hands, hinted=(0, 1, 2))
    driver.press("d")
    run(driver, gap)
    places = [spot.rect.centre for spot in driver.app.canvas.spots if spot.action and spot.name != "menu"]
    for what in (*"tk123dha", "space", "enter", "tab", "enter", *places):
        tap(driver, what)
        assert nothing_was_done_for_the_next_player(table) and driver.scene is table, what
        driver.app.release()
        driver.app.release_key(what)
        assert nothing_was_done_for_the_next_player(table), what


@pytest.mark.parametrize("what", ["space", "enter", "d", "open", "draw"])
def test_an_afterthought_does_nothing_for_the_next_player_and_says_why(driver, what):
    table = sit_down(driver)
    driver.press("d")
    run(driver, 0.9)
    tap(driver, driver.place_of(what) if what in ("open", "draw") else what)
    assert nothing_was_done_for_the_next_player(table)
    assert driver.app.notice == "The turn has just passed, so that did nothing."


def test_the_next_player_peeks_after_half_a_second_and_acts_after_a_whole_one(driver):
    table = sit_down(driver)
    driver.press("d")
    run(driver, 0.55)
    tap(driver, "2")
    assert table.screen.peeking == 1
    run(driver, 0.4)
    driver.app.release_key("2")
    run(driver, 0.55)
    tap(driver, "space")
    assert driver.labels("hand ") == ["hand orc:duris 0"]


@pytest.mark.parametrize("gap", [0.05, 0.7])
def test_the_menu_opens_just_after_a_turn_passes(driver, gap):
    sit_down(driver)
    driver.press("d")
    run(driver, gap)
    tap(driver, driver.place_of("menu"))
    assert driver.spot("resume")


def test_closing_a_sheet_does_not_pass_the_turn(driver):
    table = sit_down(driver)
    driver.press("g", "escape")
    run(driver, 0.1)
    tap(driver, "1")
    assert table.screen.peeking == 0
    driver.app.release_key("1")
    run(driver, 0.55)
    tap(driver, "d")
    assert table.match.moves == [DRAW]


def test_whoever_drew_may_peek_at_once(driver):
    table = sit_down(driver)
    driver.press("d")
    run(driver, 0.1)
    tap(driver, "1")
    assert table.screen.peeking == 0


@pytest.mark.parametrize("by_key", [False, True])
def test_a_turn_passes_only_once_its_band_has_been_shown(by_key):
    driver = Driver(animation="slow")
    table = sit_down(driver)
    driver.make(move("band elf:rhea"))
    run(driver, 1)
    tap(driver, "d" if by_key else driver.place_of("draw"))
    assert (table.animator.beat, len(table.match.moves)) == (None, 1)


def test_a_card_held_as_the_turn_passes_is_not_taken_for_the_next_player(driver):
    table = sit_down(driver)
    driver.wait()
    tap(driver, driver.place_of("take dwarf:rhea"))
    tap(driver, "d")
    driver.app.release()
    assert table.match.moves == [DRAW]


def test_a_double_click_on_the_deck_draws_once_however_quick_the_bots_are(driver):
    table = driver.start(record_of(bots=["wanderer"], first=0))
    driver.click("draw")
    run(driver, 0.2)
    assert table.match.to_move == 0
    tap(driver, driver.place_of("draw"))
    assert len(table.match.moves) == 2


def test_a_card_that_a_bot_has_just_moved_under_the_pointer_is_not_taken(driver):
    table = driver.start(record_of(bots=["wanderer"], first=1))
    first = next(spot for spot in driver.app.canvas.spots if str(spot.name).startswith("take"))
    table.match.play(1, first.name)
    run(driver, 0.2)
    tap(driver, first.rect.centre)
    driver.app.release()
    assert len(table.match.moves) == 1
    run(driver, 0.4)
    tap(driver, first.rect.centre)
    driver.app.release()
    assert len(table.match.moves) == 2


def test_an_ages_summary_is_not_put_away_by_a_key_meant_for_the_scoring():
    driver = Driver(animation="fast")
    table = sit_down(driver, at_last_dragon(position("elf:rhea", "orc:duris")))
    driver.press("d")
    while driver.scene is table:
        run(driver, FRAME)
    tap(driver, "space")
    assert driver.spot("go on")


def test_what_a_player_asked_for_is_ready_at_once(driver):
    table = sit_down(driver, position("elf:rhea elf:duris elf:ithys"))
    driver.wait()
    for key in ("g", "escape"):
        tap(driver, key)
        run(driver, 0.05)
    run(driver, 0.5)
    for key in ("space", "t", "c", "c", "space"):
        tap(driver, key)
        driver.app.release_key(key)
        run(driver, 0.05)
    assert table.match.moves == [move("band elf:rhea elf:duris elf:ithys")]


def test_controls_that_moved_because_the_window_was_resized_are_ready_at_once(driver):
    run(driver, 1)
    driver.app.resize((800, 450))
    tap(driver, driver.place_of("new game"))
    assert driver.spot("start")


def test_an_input_during_a_bots_band_skips_it_and_is_not_lost():
    driver = Driver(animation="slow")
    state = position("elf:rhea", "orc:duris", "troll:ithys", deck="giant:rhea")
    table = sit_down(driver, evolve(state, turn=2), bots=["wanderer"] * 2)
    table.match.play(2, move("band troll:ithys"))
    table.match.play(2, move("troll 1"))
    run(driver, 0.6)
    assert table.animator.is_telling
    tap(driver, driver.place_of("draw"))
    assert table.match.moves[-1] == DRAW
