"""What the page sends. Every message is a JSON object with a `type`."""

import json
import re
from collections.abc import Mapping

from attrs import Factory, field, frozen

from ethnos.ui.geometry import Point
from ethnos.ui.page.stage import Gesture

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
    zoom: float = 1.0
    is_calm: bool = False
    """Whether its reader prefers reduced motion."""
    is_looking: bool = True
    """Whether the page is in sight and has the focus."""


@frozen
class Hello:
    """The first message of a connection."""

    device: str = field(repr=False)
    link: str = field(repr=False)
    languages: str
    """The reader's, with commas between, the best first."""
    viewport: Viewport
    page: str = ""
    """The same in each connection of one page, until it is reloaded."""
    is_muted: bool = False
    """Remembered by the page, for someone whom the host does not know."""


@frozen
class Tap:
    name: str
    position: int
    """That of the frame which was on show."""
    fields: Mapping[str, str] = Factory(dict)
    """What the sheet's fields held."""
    gesture: Gesture = Gesture.TAP
    at: Point = (0, 0)
    """Where a drag has got to, or which way the wheel turned."""


@frozen
class Want:
    """Pictures that a frame named, and that the page has not kept."""

    names: tuple[str, ...]


@frozen
class Heartbeat:
    pass


def read_message(data: str | bytes) -> Hello | Heartbeat | Viewport | Tap | Want:
    """Raises `MalformedError`."""
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        raise MalformedError from None
    match message:
        case {"type": "hello", "device": str(device), "link": str(link), "languages": str(languages)}:
            if _DEVICE.fullmatch(device):
                return Hello(
                    device,
                    link,
                    languages,
                    _viewport(message),
                    str(message.get("page", "")),
                    message.get("muted") is True,
                )
        case {"type": "viewport"}:
            return _viewport(message)
        case {"type": "tap", "name": str(name), "position": position, "fields": dict(fields)}:
            if type(position) is int and all(isinstance(value, str) for value in fields.values()):
                return Tap(name, position, fields, *_gesture(message))
        case {"type": "want", "names": list(names)} if all(isinstance(name, str) for name in names):
            return Want(tuple(names))
        case {"type": "heartbeat"}:
            return Heartbeat()
    raise MalformedError


def _gesture(tap: dict[str, object]) -> tuple[Gesture, Point]:
    match tap.get("gesture", Gesture.TAP), tap.get("at", (0, 0)):
        case str(gesture), (int(x), int(y)) if gesture in tuple(Gesture) and max(abs(x), abs(y)) <= _LARGEST_SIDE:
            return Gesture(gesture), (x, y)
    raise MalformedError


def _viewport(message: dict[str, object]) -> Viewport:
    match {"zoom": 1} | message:
        case {
            "width": int(w),
            "height": int(h),
            "density": int(density) | float(density),
            "zoom": int(zoom) | float(zoom),
        }:
            if 0 <= w <= _LARGEST_SIDE and 0 <= h <= _LARGEST_SIDE and 0.1 <= density <= 20 and 0.25 <= zoom <= 5:
                flags = message.get("is_calm") is True, message.get("is_looking") is not False
                return Viewport(int(w), int(h), float(density), float(zoom), *flags)
    raise MalformedError
