"""What lies behind the title and the table: a shipped picture, or a player's photo in the same style."""

from functools import cache

from PIL import Image, ImageOps

from ethnos.ui.geometry import LARGEST_PAGE, Rect, Size
from ethnos.ui.pixel_filter import pixelate
from ethnos.ui.sprites import sprite


class Backdrops:
    def __init__(self, photo: Image.Image | None = None) -> None:
        self.photo = photo
        self._fitted: dict[str, Image.Image] = {}

    def get(self, name: str, size: Size) -> Image.Image:
        """The `title` or `table` backdrop at this size."""
        if name not in self._fitted or self._fitted[name].size != size:
            self._fitted[name] = pixelate(self.photo, size) if self.photo else _cover(sprite(f"backdrop/{name}"), size)
        return self._fitted[name]


class SharedBackdrops(Backdrops):
    """For browsers: in two sizes only, which they all share and can keep, and which are centred on any canvas."""

    def get(self, name: str, size: Size) -> Image.Image:
        picture = sprite(f"backdrop/{name}")
        return picture if size[0] <= picture.width and size[1] <= picture.height else _largest(name)


@cache
def _largest(name: str) -> Image.Image:
    return _cover(sprite(f"backdrop/{name}"), LARGEST_PAGE)


def _cover(picture: Image.Image, size: Size) -> Image.Image:
    """The picture's middle, never scaled. Beyond its sides it is mirrored, and above and below drawn out."""
    place = Rect(0, 0, *size).centred(*picture.size)
    image = Image.new("RGB", size)
    reach = size[0] // picture.width + 1
    for column in range(-reach, reach + 1):
        image.paste(ImageOps.mirror(picture) if column % 2 else picture, (place.x + column * place.w, place.y))
    depth = 32
    top = image.crop((0, place.y, size[0], place.y + depth))
    bottom = image.crop((0, place.bottom - depth, size[0], place.bottom))
    for step in range(place.y // depth + 1 if size[1] > place.h else 0):
        top, bottom = ImageOps.flip(top), ImageOps.flip(bottom)
        image.paste(top, (0, place.y - (step + 1) * depth))
        image.paste(bottom, (0, place.bottom + step * depth))
    return image
