"""What the page sends. Every message is a JSON object with a `type`."""

import json
import re

from attrs import field, frozen

_DEVICE = re.compile(r"[0-9a-f]{32}")
_LARGEST_SIDE = 20_000


class MalformedError(ValueError):
    """Not something that the page would send. It never quotes the message, which may hold a link."""


@frozen
class Viewport:
    """A browser's room in CSS pixels, and the device pixels to each."""

    width: int
    height: int
    density: float = 1.0


@frozen
class Hello:
    """The first message of a connection. With neither link nor code, the device asks for the seat that it has."""

    device: str = field(repr=False)
    link: str = field(repr=False)
    code: str = field(repr=False)
    viewport: Viewport


@frozen
class Tap:
    """A button that makes no move. `position` is that of the frame that was on show."""

    name: str
    position: int


@frozen
class Play:
    move: str
    position: int


@frozen
class Heartbeat:
    pass


Request = Viewport | Tap | Play


def read_message(data: str | bytes) -> Hello | Heartbeat | Request:
    """Raises `MalformedError`."""
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        raise MalformedError from None
    match message:
        case {"type": "hello", "device": str(device), "link": str(link), "code": str(code)}:
            if _DEVICE.fullmatch(device):
                return Hello(device, link, code, _viewport(message))
        case {"type": "viewport"}:
            return _viewport(message)
        case {"type": "tap", "name": str(name), "position": position} if type(position) is int:
            return Tap(name, position)
        case {"type": "play", "move": str(move), "position": position} if type(position) is int:
            return Play(move, position)
        case {"type": "heartbeat"}:
            return Heartbeat()
    raise MalformedError


def _viewport(message: object) -> Viewport:
    match message:
        case {"width": int(width), "height": int(height), "density": int(density) | float(density)}:
            if 0 <= width <= _LARGEST_SIDE and 0 <= height <= _LARGEST_SIDE and 0.1 <= density <= 20:
                return Viewport(int(width), int(height), float(density))
    raise MalformedError
