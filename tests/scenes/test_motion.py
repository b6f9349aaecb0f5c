"""What moves over the table: its life, and the flights of a move."""

import pytest

from ethnos.scenes.table.motions import flying, with_trail
from ethnos.state.cards import Kingdom
from ethnos.state.moves import DRAW, parse_move
from ethnos.ui.overlay import Overlay
from ethnos.ui.sprites import sprite
from tests.scenes.driver import Driver, record_of
from tests.scenes.test_decisions import sit_down


def at_the_table(animation):
    driver = Driver(animation=animation)
    driver.start(record_of())
    driver.app.point((-1, -1))
    driver.wait()
    driver.app.overlay()
    return driver


def next_second(driver):
    """The frames that the window would be asked to draw."""
    frames = []
    for _ in range(60):
        driver.wait(1 / 60)
        if driver.app.stale:
            frames.append(driver.app.overlay())
    return frames


def test_waves_flags_and_the_volcano_stir_a_few_times_a_second_over_one_still_picture():
    frames = next_second(at_the_table("normal"))
    assert 4 <= len(frames) <= 8
    assert all(frame.image is frames[0].image for frame in frames)
    drawn = {id(item.picture) for frame in frames for item in frame.sprites}
    assert {id(sprite(f"life/{name}")) for name in ("wave2", "flag0", "flag1", "pennant0", "smoke")} <= drawn


def test_with_animation_off_nothing_stirs():
    driver = at_the_table("off")
    assert next_second(driver) == driver.app.overlay().sprites == []


@pytest.mark.parametrize("leave_the_table", [False, True])
def test_a_window_that_is_not_in_use_draws_nothing(leave_the_table):
    driver = at_the_table("normal")
    if leave_the_table:
        driver.app.go.title()
        driver.app.overlay()
    driver.app.platform.has_focus = False
    assert next_second(driver) == []


def test_a_card_flies_between_pixels_and_the_table_beneath_is_not_painted_again():
    driver = at_the_table("slow")
    driver.scene.attempt(DRAW)
    frames = next_second(driver)[:20]
    assert all(frame.image is frames[0].image for frame in frames)
    places = [frame.sprites[-1].x for frame in frames]
    assert len(set(places)) == 20 and any(x % 1 for x in places)


@pytest.mark.parametrize("motion", [flying([("ui/glory", (9, 9), (70, 40))]), with_trail("ui/glory", (9, 9), (70, 40))])
def test_a_piece_lands_square_on_its_place(motion):
    flown, put = Overlay(sprite("map/island")), Overlay(sprite("map/island"))
    motion(flown, 1)
    put.paste_centred("ui/glory", (70, 40))
    assert flown.sprites[-1] == put.sprites[0]


def test_bots_recruit_while_the_cards_before_theirs_are_still_in_the_air():
    driver = Driver(animation="normal")
    table = driver.start(record_of(4, bots=["wanderer"] * 3, first=0))
    driver.click("draw")
    for _ in range(12):
        driver.wait(1 / 60)
    assert (len(table.match.moves), table.animator.beat) == (4, None)
    flying = Overlay(driver.app.canvas.image)
    table.animator.paint(flying)
    assert len(flying.sprites) == 4


def test_bots_wait_for_a_band_to_be_shown():
    driver = Driver(animation="normal")
    table = driver.start(record_of(bots=["wanderer"], first=0))
    driver.click("by tribe", "play band")
    made = len(table.match.moves)
    for _ in range(45):
        driver.wait(1 / 60)
    assert len(table.match.moves) == made
    assert "Ana plays" in driver.text


def test_a_bands_marker_power_and_discards_move_in_one_beat():
    driver = Driver(animation="normal")
    table = sit_down(driver)
    driver.make(parse_move("band orc:rhea"))
    driver.wait(0.5)
    beneath = table.animator.view
    assert (beneath.hand, beneath.players[0].horde, beneath.markers_in(Kingdom.RHEA)[0]) == ((), (), 0)
    driver.wait(0.5)
    assert table.animator.beat is None


@pytest.mark.parametrize("seconds", [0.05, 0.4])
def test_a_lit_kingdom_takes_a_click_during_your_own_bands_animation(seconds):
    driver = Driver(animation="slow")
    table = sit_down(driver, "wingfolk:rhea")
    driver.make(parse_move("band wingfolk:rhea"))
    driver.app.frame()
    driver.wait(seconds)
    assert table.animator.is_telling
    driver.app.click(driver.place_of("place duris"))
    assert str(table.match.moves[-1]) == "place duris"
