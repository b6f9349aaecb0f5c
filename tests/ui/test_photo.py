import struct
import zlib
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from ethnos.ui.palette import BLUE, NIGHT, RED, Colour
from ethnos.ui.photo import MOST_MEGABYTES, PhotoError, open_photo

SUFFIXES = ["jpg", "png", "webp"]


def saved(picture: Image.Image, path: Path, **options: object) -> Path:
    picture.save(path, None, **options)
    return path


def shows(picture: Image.Image, colour: Colour, at: tuple[int, int] = (0, 0)) -> bool:
    return picture.mode == "RGB" and picture.getpixel(at) == pytest.approx(colour, abs=8)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_small_photo_opens_as_it_is(tmp_path: Path, suffix: str) -> None:
    photo = open_photo(saved(Image.new("RGB", (40, 30), RED), tmp_path / f"photo.{suffix}"))
    assert photo.size == (40, 30)
    assert shows(photo, RED)


@pytest.mark.parametrize(("size", "shrunk"), [((3840, 1000), (1920, 500)), ((1000, 2160), (500, 1080))])
def test_a_large_photo_shrinks_and_keeps_its_shape(
    tmp_path: Path, size: tuple[int, int], shrunk: tuple[int, int]
) -> None:
    assert open_photo(saved(Image.new("RGB", size), tmp_path / "photo.jpg")).size == shrunk


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_photo_taken_sideways_is_turned_upright(tmp_path: Path, suffix: str) -> None:
    picture = Image.new("RGB", (64, 32), BLUE)
    picture.paste(RED, (0, 0, 32, 32))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    photo = open_photo(saved(picture, tmp_path / f"photo.{suffix}", exif=exif))
    assert photo.size == (32, 64)
    assert shows(photo, RED, (16, 8))
    assert shows(photo, BLUE, (16, 56))


@pytest.mark.parametrize(("mode", "suffix"), [("RGBA", "png"), ("RGBA", "webp"), ("LA", "png")])
def test_transparency_is_flattened_onto_a_palette_colour(tmp_path: Path, mode: str, suffix: str) -> None:
    assert shows(open_photo(saved(Image.new(mode, (8, 8)), tmp_path / f"photo.{suffix}")), NIGHT)


@pytest.mark.parametrize("mode", ["P", "L", "I;16"])
def test_a_colour_marked_as_transparent_is_flattened_too(tmp_path: Path, mode: str) -> None:
    assert shows(open_photo(saved(Image.new(mode, (8, 8)), tmp_path / "photo.png", transparency=0)), NIGHT)


def test_a_cmyk_photo_keeps_its_colours(tmp_path: Path) -> None:
    picture = Image.new("RGB", (8, 8), RED).convert("CMYK")
    assert shows(open_photo(saved(picture, tmp_path / "photo.jpg")), RED)


@pytest.mark.parametrize(("mode", "level"), [("L", 100), ("I;16", 100 * 257)])
def test_a_grey_photo_keeps_its_brightness(tmp_path: Path, mode: str, level: int) -> None:
    assert shows(open_photo(saved(Image.new(mode, (8, 8), level), tmp_path / "photo.png")), (100, 100, 100))


@pytest.mark.parametrize("suffix", ["png", "webp"])
def test_an_animation_gives_its_first_frame(tmp_path: Path, suffix: str) -> None:
    first, second = Image.new("RGB", (8, 8), RED), Image.new("RGB", (8, 8), BLUE)
    path = saved(first, tmp_path / f"photo.{suffix}", save_all=True, append_images=[second])
    assert shows(open_photo(path), RED)


@pytest.mark.parametrize("name", ["missing.png", "."])
def test_a_path_that_is_not_a_file_is_refused(tmp_path: Path, name: str) -> None:
    with pytest.raises(PhotoError, match="no file"):
        open_photo(tmp_path / name)


def test_an_unreadable_file_is_refused(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def deny(*_: object) -> None:
        raise PermissionError

    path = saved(Image.new("RGB", (8, 8)), tmp_path / "photo.png")
    monkeypatch.setattr(Path, "open", deny)
    with pytest.raises(PhotoError, match="cannot be read"):
        open_photo(path)


@pytest.mark.parametrize("content", [b"", b"a shopping list"])
def test_a_file_that_is_no_picture_is_refused_by_name(tmp_path: Path, content: bytes) -> None:
    path = tmp_path / "photo.jpg"
    path.write_bytes(content)
    with pytest.raises(PhotoError, match=r"photo\.jpg is not a JPEG, PNG or WebP"):
        open_photo(path)


def test_another_format_is_refused_whatever_its_name(tmp_path: Path) -> None:
    path = saved(Image.new("RGB", (8, 8)), tmp_path / "photo.gif").rename(tmp_path / "photo.png")
    with pytest.raises(PhotoError, match="not a JPEG, PNG or WebP"):
        open_photo(path)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_truncated_photo_is_refused(tmp_path: Path, suffix: str) -> None:
    path = saved(Image.radial_gradient("L"), tmp_path / f"photo.{suffix}")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(PhotoError, match="damaged"):
        open_photo(path)


def test_a_file_of_too_many_bytes_is_refused(tmp_path: Path) -> None:
    path = tmp_path / "photo.png"
    with path.open("wb") as file:
        file.truncate(MOST_MEGABYTES * 1_000_000 + 1)
    with pytest.raises(PhotoError, match=f"{MOST_MEGABYTES} MB"):
        open_photo(path)


@pytest.mark.parametrize("side", [8_001, 10_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(tmp_path: Path, side: int) -> None:
    path = saved(Image.new("RGB", (1, 1)), tmp_path / "photo.png")
    png = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    path.write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    with pytest.raises(PhotoError, match="megapixels"):
        open_photo(path)
