"""Opening a player's own photo, whatever state it is in."""

import struct
import warnings
from pathlib import Path

from PIL import Image, ImageMath, ImageOps, UnidentifiedImageError

from ethnos.state.messages import EthnosError, message
from ethnos.ui.palette import NIGHT

FORMATS = ("JPEG", "PNG", "WEBP")
LARGEST_SIZE = (1920, 1080)
MOST_MEGABYTES = 50
MOST_MEGAPIXELS = 64

# Pillow's decoders have no common exception for bad data.
DECODING_ERRORS = (OSError, SyntaxError, ValueError, EOFError, struct.error)


class PhotoError(EthnosError):
    """A file cannot be used as a photo."""


def open_photo(path: Path) -> Image.Image:
    """The file's picture, or its first frame: upright, RGB, and no larger than `LARGEST_SIZE`."""
    _check_file(path)
    try:
        # Pillow warns of odd metadata and of large pictures, which would only clutter the player's terminal.
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as picture:
            if picture.width * picture.height > MOST_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            return _decode(picture)
    except Image.DecompressionBombError as error:
        reason = message("{path} is too large: the limit is {limit} megapixels.", path=str(path), limit=MOST_MEGAPIXELS)
        raise PhotoError(reason) from error
    except UnidentifiedImageError as error:
        raise PhotoError(message("{path} is not a JPEG, PNG or WebP picture.", path=str(path))) from error
    except DECODING_ERRORS as error:
        raise PhotoError(message("{path} is damaged or incomplete.", path=str(path))) from error


def _check_file(path: Path) -> None:
    try:
        if not path.is_file():
            raise PhotoError(message("There is no file at {path}.", path=str(path)))
        path.open("rb").close()
        length = path.stat().st_size
    except OSError as error:
        raise PhotoError(message("{path} cannot be read.", path=str(path))) from error
    if length > MOST_MEGABYTES * 1_000_000:
        raise PhotoError(message("{path} is too large: the limit is {limit} MB.", path=str(path), limit=MOST_MEGABYTES))


def _decode(picture: Image.Image) -> Image.Image:
    # A JPEG can be decoded at a fraction of its size. Either side may be the width once it is upright.
    picture.draft(None, (max(LARGEST_SIZE), max(LARGEST_SIZE)))
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I"):
        picture = _eight_bit(picture)
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode != mode:
        picture = picture.convert(mode)
    picture.thumbnail(LARGEST_SIZE, Image.Resampling.LANCZOS)
    flat = Image.new("RGB", picture.size, NIGHT)
    flat.paste(picture, mask=picture if mode == "RGBA" else None)
    return flat


def _eight_bit(picture: Image.Image) -> Image.Image:
    """Scale 16-bit grey down, since Pillow's own conversion clips it to white."""
    levels = picture.convert("I")
    grey = levels.point(lambda level: level / 257).convert("L")
    if "transparency" in picture.info:
        clear = picture.info["transparency"]
        opaque = ImageMath.lambda_eval(lambda images: (images["levels"] != clear) * 255, levels=levels)
        grey.putalpha(opaque.convert("L"))
    return grey
