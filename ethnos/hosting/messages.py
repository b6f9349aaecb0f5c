"""What the page sends. Every message is a JSON object with a `type`."""

import json
import re
from collections.abc import Mapping

from attrs import Factory, field, frozen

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
    """The first message of a connection."""

    device: str = field(repr=False)
    link: str = field(repr=False)
    languages: str
    """The reader's, with commas between, the best first."""
    viewport: Viewport


@frozen
class Tap:
    name: str
    position: int
    """That of the frame which was on show."""
    fields: Mapping[str, str] = Factory(dict)
    """What the sheet's fields held."""


@frozen
class Heartbeat:
    pass


def read_message(data: str | bytes) -> Hello | Heartbeat | Viewport | Tap:
    """Raises `MalformedError`."""
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        raise MalformedError from None
    match message:
        case {"type": "hello", "device": str(device), "link": str(link), "languages": str(languages)}:
            if _DEVICE.fullmatch(device):
                return Hello(device, link, languages, _viewport(message))
        case {"type": "viewport"}:
            return _viewport(message)
        case {"type": "tap", "name": str(name), "position": position, "fields": dict(fields)}:
            if type(position) is int and all(isinstance(value, str) for value in fields.values()):
                return Tap(name, position, fields)
        case {"type": "heartbeat"}:
            return Heartbeat()
    raise MalformedError


def _viewport(message: object) -> Viewport:
    match message:
        case {"width": int(width), "height": int(height), "density": int(density) | float(density)}:
            if 0 <= width <= _LARGEST_SIDE and 0 <= height <= _LARGEST_SIDE and 0.1 <= density <= 20:
                return Viewport(int(width), int(height), float(density))
    raise MalformedError
