"""What the page is sent: sprites to draw, and the buttons to lay over them."""

import json
from base64 import b64encode
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from typing import Self

from attrs import asdict, field, frozen
from PIL import Image

from ethnos.ui.canvas import Sprite
from ethnos.ui.geometry import Rect, Size

MOST_PICTURES = 1000
"""A page keeps about this many. Then their numbers are used afresh."""


@frozen
class PageButton:
    name: str
    label: str
    """Its accessible name."""
    rect: Rect
    enabled: bool = True
    pressed: bool | None = None
    move: str | None = None
    card: str | None = None


@frozen
class Pane:
    """A part of the screen. It is scaled to the width of its place, and scrolls if it is then too tall."""

    name: str
    """A pane keeps its scrolling for as long as it keeps its name."""
    place: Rect
    size: Size
    sprites: tuple[Sprite, ...]
    buttons: tuple[PageButton, ...]
    text: str
    """Its words, for screen readers."""


@frozen
class Frame:
    position: int
    """Stands for the position on show. The page names it in its answers."""
    scale: float
    """CSS pixels to a pixel of the panes' places."""
    panes: tuple[Pane, ...]
    title: str
    status: str
    """The line that a screen reader speaks when it changes."""
    your_turn: bool


@frozen
class _Picture:
    """Equal to another if their pixels are."""

    image: Image.Image = field(eq=False)
    digest: bytes

    @classmethod
    def of(cls, image: Image.Image) -> Self:
        return cls(image, sha256(f"{image.size}".encode() + image.tobytes()).digest())


class FrameWriter:
    """Turns one connection's frames into messages. A picture is sent once, and from then on named by a number."""

    def __init__(self) -> None:
        self._numbers: dict[bytes, int] = {}
        """Of the pictures that the page has, by their digests."""
        self._on_show: dict[int, _Picture] = {}
        """The last frame's pictures by `id`, which saves reading their pixels again."""

    def text(self, frame: Frame) -> str:
        if len(self._numbers) > MOST_PICTURES:
            self._numbers = {}
        images = {id(item.picture): item.picture for pane in frame.panes for item in pane.sprites}
        self._on_show = {key: self._on_show.get(key) or _Picture.of(image) for key, image in images.items()}
        new = {}
        for picture in self._on_show.values():
            if picture.digest not in self._numbers:
                self._numbers[picture.digest] = number = len(self._numbers)
                new[number] = _png(picture)
        panes = [self._pane(pane) for pane in frame.panes]
        return json.dumps({"type": "frame", **asdict(frame, recurse=False), "panes": panes, "pictures": new})

    def _pane(self, pane: Pane) -> dict[str, object]:
        sprites = [
            (self._numbers[self._on_show[id(item.picture)].digest], item.x, item.y, item.opacity)
            for item in pane.sprites
        ]
        buttons = [asdict(button, recurse=False) for button in pane.buttons]
        return {**asdict(pane, recurse=False), "sprites": sprites, "buttons": buttons}


@lru_cache(maxsize=MOST_PICTURES)
def _png(picture: _Picture) -> str:
    """In base 64. What one phone is sent, the others usually need too."""
    file = BytesIO()
    picture.image.save(file, "PNG", compress_level=1)
    return b64encode(file.getvalue()).decode()
