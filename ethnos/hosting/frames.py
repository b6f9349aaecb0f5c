"""What a page is sent: sprites with buttons laid over them, and a sheet of plain HTML."""

import json
from base64 import b64encode
from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple, Self

from attrs import Factory, field, frozen
from PIL import Image

from ethnos.ui.canvas import Sprite
from ethnos.ui.geometry import Rect, Size
from ethnos.ui.spots import Action

MOST_PICTURES = 1500
"""A page keeps about this many. Then their numbers are used afresh."""


class PageButton(NamedTuple):
    name: str
    label: str
    """Its accessible name."""
    rect: Rect
    action: Action | None
    pressed: bool | None = None
    move: str | None = None
    card: str | None = None
    commits: bool = False
    """Whether it changes the game, and so answers only the position on show."""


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
class Element:
    """A piece of HTML. Its text is only ever text."""

    tag: str
    content: "str | Image.Image | tuple[Element, ...]" = ""
    attributes: Mapping[str, str] = Factory(dict)
    name: str = ""
    """An element keeps its focus, and what was typed in it, for as long as it keeps its name."""
    action: Action | None = None

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.content if isinstance(self.content, tuple) else ():
            yield from child.walk()


class Offer(NamedTuple):
    """A control that is on show."""

    meaning: Hashable
    """With another meaning or place, it is a new control. So is a switch that has just been turned."""
    action: Action | None
    commits: bool = False


@frozen
class Frame:
    title: str
    status: str = ""
    """The line that a screen reader speaks when it changes."""
    your_turn: bool = False
    position: int = 0
    """Stands for the position on show. The page names it in its taps."""
    hint: Hashable = None
    """A hint changes what the buttons would play, without changing the position."""
    scale: float = 1.0
    """CSS pixels to a pixel of the panes' places."""
    panes: tuple[Pane, ...] = ()
    keys: Mapping[str, str] = Factory(dict)
    """The name of the button that each key presses, or else of one of the `shortcuts`."""
    shortcuts: Mapping[str, Action] = Factory(dict)
    sheet: Element | None = None
    """It covers the panes, whose buttons then do nothing."""
    sheet_place: Rect | None = None
    """None for a page that is only a sheet."""

    def offers(self) -> dict[str, Offer]:
        if self.sheet:
            controls = ((place, each) for place, each in enumerate(self.sheet.walk()) if each.action)
            return {each.name: Offer((self.sheet.name, each.name, place), each.action) for place, each in controls}
        offers = {name: Offer(name, action) for name, action in self.shortcuts.items()}
        for pane in self.panes:
            for button in pane.buttons:
                place = button.rect.moved(*pane.place.corner)
                meaning = (button.name, place, button.pressed, button.commits and (self.position, self.hint))
                offers[button.name] = Offer(meaning, button.action, button.commits)
        return offers


@frozen
class Showing:
    """A frame, as one page is to show it."""

    frame: Frame
    link: str = field(repr=False)
    """For the address bar."""
    language: str
    words: Mapping[str, str]
    """What the page says by itself."""
    waits: Mapping[str, float]
    """For each control that has only just appeared, the seconds until it takes input."""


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

    def text(self, showing: Showing) -> str:
        frame = showing.frame
        return json.dumps(
            {
                "type": "frame",
                "pictures": self._new_pictures(frame),
                **{key: getattr(showing, key) for key in ("link", "language", "words", "waits")},
                **{key: getattr(frame, key) for key in ("title", "status", "your_turn", "position", "scale", "keys")},
                "panes": [self._pane(pane, is_covered=frame.sheet is not None) for pane in frame.panes],
                "sheet": frame.sheet and self._element(frame.sheet),
                "sheet_place": frame.sheet_place,
            }
        )

    def _new_pictures(self, frame: Frame) -> dict[int, str]:
        if len(self._numbers) > MOST_PICTURES:
            self._numbers = {}
        images = [item.picture for pane in frame.panes for item in pane.sprites]
        if frame.sheet:
            images += [each.content for each in frame.sheet.walk() if isinstance(each.content, Image.Image)]
        by_id = {id(image): image for image in images}
        self._on_show = {key: self._on_show.get(key) or _Picture.of(image) for key, image in by_id.items()}
        new = {}
        for picture in self._on_show.values():
            if picture.digest not in self._numbers:
                self._numbers[picture.digest] = number = len(self._numbers)
                new[number] = _png(picture)
        return new

    def _number(self, image: Image.Image) -> int:
        return self._numbers[self._on_show[id(image)].digest]

    def _pane(self, pane: Pane, is_covered: bool) -> dict[str, object]:
        sprites = [(self._number(item.picture), item.x, item.y, item.opacity) for item in pane.sprites]
        buttons = []
        for button in pane.buttons:
            is_enabled = button.action is not None and not is_covered
            buttons.append({**button._asdict(), "action": is_enabled, "move": button.move if is_enabled else None})
        return {"name": pane.name, "place": pane.place, "size": pane.size, "text": pane.text} | {
            "sprites": sprites,
            "buttons": buttons,
        }

    def _element(self, element: Element) -> dict[str, object]:
        content: object = element.content
        if isinstance(content, Image.Image):
            content = self._number(content)
        elif isinstance(content, tuple):
            content = [self._element(child) for child in content]
        described = {"tag": element.tag, "name": element.name, "attributes": element.attributes}
        return {**described, "content": content, "action": element.action is not None}


@lru_cache(maxsize=MOST_PICTURES)
def _png(picture: _Picture) -> str:
    """In base 64. What one page is sent, the others usually need too."""
    file = BytesIO()
    picture.image.save(file, "PNG", compress_level=1)
    return b64encode(file.getvalue()).decode()
