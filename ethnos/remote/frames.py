"""What the page is sent: pictures, and the buttons to lay over them."""

import json
from base64 import b64encode
from io import BytesIO

from attrs import asdict, frozen
from PIL import Image

from ethnos.ui.geometry import Rect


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


def frame_text(frame: Frame, earlier: Frame | None = None) -> str:
    """The message for a frame. It leaves out the pictures that the page has from the earlier one."""
    known = {pane.name: pane.picture for pane in earlier.panes} if earlier else {}
    panes = [
        {
            "name": pane.name,
            "place": pane.place,
            "picture": None if known.get(pane.name) == pane.picture else _png(pane.picture),
            "buttons": [asdict(button, recurse=False) for button in pane.buttons],
            "text": pane.text,
        }
        for pane in frame.panes
    ]
    return json.dumps({"type": "frame", **asdict(frame, recurse=False), "panes": panes})


def _png(picture: Image.Image) -> str:
    file = BytesIO()
    picture.save(file, "PNG", compress_level=1)
    return b64encode(file.getvalue()).decode()
