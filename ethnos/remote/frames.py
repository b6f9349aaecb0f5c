"""What the page is sent: pictures, and the buttons to lay over them."""

import json
import struct
import zlib
from base64 import b64encode

from attrs import asdict, frozen
from PIL import Image

from ethnos.ui.geometry import Rect, Size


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
    """A part of the screen. Its picture is scaled to the width of its place, and scrolls if it is then too tall."""

    name: str
    """A pane keeps its scrolling for as long as it keeps its name."""
    place: Rect
    picture: Image.Image
    buttons: tuple[PageButton, ...]
    text: str
    """The picture's words, for screen readers."""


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


class FrameWriter:
    """Turns one connection's frames into messages. It leaves out the pictures that the page has already."""

    def __init__(self) -> None:
        self._sent: dict[str, tuple[Size, bytes]] = {}

    def text(self, frame: Frame) -> str:
        known, self._sent = self._sent, {pane.name: _scanlines(pane.picture) for pane in frame.panes}
        panes = [
            {
                "name": pane.name,
                "place": pane.place,
                "picture": None if known.get(pane.name) == self._sent[pane.name] else _png(*self._sent[pane.name]),
                "buttons": [asdict(button, recurse=False) for button in pane.buttons],
                "text": pane.text,
            }
            for pane in frame.panes
        ]
        return json.dumps({"type": "frame", **asdict(frame, recurse=False), "panes": panes})


def _scanlines(picture: Image.Image) -> tuple[Size, bytes]:
    """Each row of an RGB picture after a zero, which in a PNG means no filter."""
    return picture.size, b"\0" + picture.tobytes("raw", "RGB", 3 * picture.width + 1)[:-1]


def _png(size: Size, scanlines: bytes) -> str:
    """In base 64. Pillow always filters the rows, which for pixel art takes four times as long and gives more bytes."""
    header = struct.pack(">2I5B", *size, 8, 2, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(scanlines, 1), b"IEND")
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b64encode(b"\x89PNG\r\n\x1a\n" + b"".join(framed)).decode()
