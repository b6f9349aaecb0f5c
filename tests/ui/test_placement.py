"""Where the window opens."""

import pytest

from ethnos.ui.geometry import Rect
from ethnos.ui.placement import opening_place, place_text

MAIN, LEFT = Rect(0, 0, 1920, 1080), Rect(-1280, 0, 1280, 1024)
TITLE_BAR, TASKBAR = 31, 48


@pytest.mark.parametrize(
    ("screen", "size"),
    [((1366, 768), (1280, 683)), ((1920, 1080), (1280, 720)), ((2560, 1440), (1920, 1080)), ((1280, 800), (1216, 712))],
)
def test_a_first_window_is_clear_of_the_title_bar_and_the_taskbar(screen, size):
    place = opening_place(None, [Rect(0, 0, *screen)])
    assert place.size == size
    assert Rect(0, TITLE_BAR, screen[0], screen[1] - TITLE_BAR - TASKBAR).holds(place)


@pytest.mark.parametrize("last", [Rect(40, 50, 1500, 801), Rect(-1200, 60, 700, 400)])
def test_it_opens_where_it_was_left(last):
    assert opening_place(place_text(last), [MAIN, LEFT]) == last


@pytest.mark.parametrize("last", ["700x400+-1200+60", "3000x1500+0+0", "wide", "1x1+0", "9" * 5000 + "x1+1+1"])
def test_a_place_that_no_screen_has_is_forgotten(last):
    assert opening_place(last, [MAIN]) == opening_place(None, [MAIN])


def test_a_window_left_half_off_the_screen_or_too_small_comes_back_whole():
    assert opening_place("1000x600+1300+700", [MAIN]) == Rect(920, 480, 1000, 600)
    assert opening_place("0x0+100+100", [MAIN]) == Rect(100, 100, 640, 340)
