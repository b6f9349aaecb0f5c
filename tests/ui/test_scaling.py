"""How a canvas fills a window."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from ethnos.scenes.launch.window import enlarged
from ethnos.ui.geometry import fit_canvas


@pytest.mark.parametrize(
    ("window", "canvas", "scale"),
    [
        ((1280, 720), (640, 360), 2),
        ((1366, 688), (683, 344), 2),
        ((3840, 2160), (640, 360), 6),
        ((1900, 1000), (646, 340), 1000 / 340),
        ((1270, 720), (640, 363), 1270 / 640),
        ((10, 0), (640, 340), 1),
    ],
)
def test_the_canvas_stays_near_its_smallest(window, canvas, scale):
    assert fit_canvas(window) == (canvas, scale)


def test_exact_pixels_take_the_largest_whole_scale():
    assert fit_canvas((1900, 1000), exact=True) == ((950, 500), 2)


@given(st.integers(640, 8000), st.integers(340, 5000))
def test_any_window_is_covered_with_less_than_a_pixel_to_spare(width, height):
    (across, down), scale = fit_canvas((width, height))
    assert -1e-3 < across * scale - width < scale and -1e-3 < down * scale - height < scale
    assert across >= 640 and down >= 340 and (across <= 660 or down <= 351)


@pytest.mark.parametrize("scale", [1.5, 1.984, 2.3, 2.94])
def test_between_whole_scales_every_line_keeps_its_weight_and_a_solid_core(scale):
    lines = np.zeros((4, 100), np.uint8)
    lines[:, 2::4] = 255
    row = np.asarray(enlarged(Image.fromarray(lines), scale, (int(100 * scale), 4)))[1] / 255
    each = [row[round(x * scale) : round((x + 4) * scale)] for x in range(0, 96, 4)]
    assert all(abs(line.sum() - scale) < 0.3 for line in each)  # by nearest alone, some are a whole pixel wider
    assert all(line.max() > 0.8 for line in each)
