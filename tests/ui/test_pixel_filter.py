import pytest
from PIL import Image, ImageStat

from ethnos.ui.palette import BLUE, GOLD, PALETTE, RED, SLATE, STONE, Colour
from ethnos.ui.pixel_filter import pixelate


def rainbow() -> Image.Image:
    ramp = Image.linear_gradient("L")
    return Image.merge("RGB", (ramp, ramp.rotate(90), Image.radial_gradient("L")))


def colours(picture: Image.Image) -> set[object]:
    return {colour for _, colour in picture.getcolors(picture.width * picture.height) or []}


@pytest.mark.parametrize("size", [(1, 1), (33, 71), (256, 256), (640, 360)])
def test_the_result_has_the_size_asked_for_and_only_palette_colours(size: tuple[int, int]) -> None:
    result = pixelate(rainbow(), size)
    assert (result.mode, result.size) == ("RGB", size)
    assert colours(result) <= set(PALETTE)


@pytest.mark.parametrize("colour", PALETTE)
def test_a_palette_colour_stays_flat(colour: Colour) -> None:
    assert colours(pixelate(Image.new("RGB", (16, 16), colour), (8, 8))) == {colour}


def test_a_shade_between_two_palette_colours_is_woven_from_both() -> None:
    between = Image.blend(Image.new("RGB", (8, 8), SLATE), Image.new("RGB", (8, 8), STONE), 0.5)
    result = pixelate(between, (8, 8))
    assert colours(result) == {SLATE, STONE}
    assert result.getpixel((0, 0)) == result.getpixel((1, 1)) != result.getpixel((1, 0))


@pytest.mark.parametrize("level", range(30, 250, 20))
def test_greys_keep_their_brightness(level: int) -> None:
    result = pixelate(Image.new("L", (8, 8), level), (8, 8))
    assert ImageStat.Stat(result.convert("L")).mean[0] == pytest.approx(level, abs=10)


@pytest.mark.parametrize(
    ("size", "middle"), [((90, 30), (30, 0, 60, 30)), ((30, 90), (0, 30, 30, 60))], ids=["wide", "tall"]
)
def test_a_picture_of_another_shape_is_cropped_to_its_middle(
    size: tuple[int, int], middle: tuple[int, int, int, int]
) -> None:
    picture = Image.new("RGB", size, RED)
    picture.paste(BLUE, middle)
    assert colours(pixelate(picture, (10, 10))) == {BLUE}


def test_a_single_pixel_is_enlarged_to_cover() -> None:
    assert colours(pixelate(Image.new("RGB", (1, 1), GOLD), (64, 36))) == {GOLD}


def test_the_original_is_left_alone() -> None:
    picture = rainbow()
    pixelate(picture, picture.size)
    assert picture.tobytes() == rainbow().tobytes()
