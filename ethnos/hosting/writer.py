"""Turns one connection's frames into messages, which say only what has changed. `site/reading.js` reads them."""

import json
from base64 import b64encode
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from io import BytesIO
from itertools import islice
from math import ceil

from attrs import field, frozen
from PIL import Image

from ethnos.hosting.frames import Element, Frame, Showing
from ethnos.ui.page.canvas import Drawn, Patch
from ethnos.ui.page.panes import Film, PageButton
from ethnos.ui.palette import Colour
from ethnos.ui.sprites import sprite

MOST_PICTURES = 1500
"""How many a connection remembers. The page keeps more."""
MOST_UNASKED = 6000
"""Bytes of new pictures that go with a frame. If there are more, the page asks for those that it has not kept."""
MOST_AT_ONCE = 16_000
"""Bytes of pictures in an answer, unless one alone is larger. On a slow link, a heartbeat would wait behind more."""

_AS_THEY_ARE = ("title", "status", "your_turn", "position", "scale", "keys", "sheet_place", "can_go_back", "volume")


@frozen
class _Picture:
    """Equal to another if their pixels are."""

    image: Image.Image = field(eq=False)
    name: str


@lru_cache(maxsize=256)
def _encoded(picture: _Picture) -> str:
    """What one page is sent, the others usually need too."""
    noted = vars(picture.image)
    if "page_file" not in noted:
        picture.image.save(file := BytesIO(), "WEBP", lossless=True, method=1, quality=20)
        noted["page_file"] = b64encode(file.getvalue()).decode()
    return str(noted["page_file"])


class FrameWriter:
    def __init__(self) -> None:
        self._pictures: dict[str, str] = {}
        """Those that this page has been shown, and so may ask for, by name."""
        self._new: dict[str, str] = {}
        self._lists: dict[str, Sequence[Hashable]] = {}
        self._said: dict[str, object] = {}

    def text(self, showing: Showing) -> str | None:
        """None if the page has no need of one."""
        frame, self._new = showing.frame, {}
        if len(self._pictures) > MOST_PICTURES:
            self._pictures = dict(islice(self._pictures.items(), MOST_PICTURES // 2, None))
        once = {
            "films": [self._film(film) for film in frame.films],
            "lists": {key: changes for key, changes in self._lists_of(frame) if changes is not None},
            "sounds": frame.sounds,
            "errands": frame.errands,
            "focus": frame.focus,
            "waits": {name: ceil(100 * wait) / 100 for name, wait in showing.waits.items()},
        }
        lasting = {
            **{key: getattr(showing, key) for key in ("link", "language", "words")},
            **{key: getattr(frame, key) for key in _AS_THEY_ARE},
            "music": frame.music,
            "turns": [turn._asdict() for turn in showing.turns],
            "listens": frame.listener is not None,
            "panes": [(pane.name, pane.place, pane.size, pane.starts_at_end) for pane in frame.panes],
            "sheet": frame.sheet and self._element(frame.sheet),
        }
        changed = {key: value for key, value in lasting.items() if self._said.get(key, ...) != value}
        self._said = lasting
        changed |= {key: value for key, value in once.items() if value}
        if self._new and sum(map(len, self._new.values())) <= MOST_UNASKED:
            changed["pictures"] = self._new
        return _json({"type": "frame", **changed}) if changed or showing.is_answer else None

    def pictures(self, names: Iterable[str]) -> str:
        """The first few of those that the page asks for."""
        found: dict[str, str] = {}
        room = MOST_AT_ONCE
        for name in names:
            if (file := self._pictures.get(name)) and (len(file) <= room or not found):
                found[name], room = file, room - len(file)
        return _json({"type": "pictures", "pictures": found})

    def _changes(self, key: str, items: Sequence[Hashable]) -> list[object] | None:
        """A list as its new items and, for each run of the last list of that key, where it starts and its length."""
        old, self._lists[key] = self._lists.get(key, ()), items
        if items == old:
            return None
        places = {item: index for index, item in reversed(list(enumerate(old)))}
        told: list[object] = []
        start = end = -1
        for item in items:
            if 0 <= end < len(old) and old[end] == item:
                end += 1
                told[-1] = end - start
            elif (start := places.get(item, -1)) >= 0:
                end = start + 1
                told += (start, 1)
            else:
                end = -1
                told.append(item)
        return told

    def _name(self, image: Image.Image) -> str:
        """From its pixels, so that a page can keep it from visit to visit. No picture is drawn on once it is used."""
        if not (name := getattr(image, "page_name", "")):
            digest = sha256(f"{image.size}".encode() + image.tobytes()).digest()
            name = vars(image)["page_name"] = b64encode(digest[:6]).decode()
        if name not in self._pictures:
            self._pictures[name] = self._new[name] = _encoded(_Picture(image, name))
        return name

    def _drawn(self, key: str, items: Iterable[Drawn]) -> list[object] | None:
        return self._changes(key, tuple(map(self._item, items)))

    def _item(self, item: Drawn) -> tuple[object, ...]:
        if isinstance(item, Patch):
            look = self._name(sprite(item.look)) if isinstance(item.look, str) else _css(item.look)
            return look, item.rect.x, item.rect.y, item.opacity, item.rect.w, item.rect.h, item.corner
        picture, x, y, scale, angle, opacity = item
        plain = self._name(picture), round(x), round(y)
        if scale != 1 or angle:
            return *plain, round(opacity, 1), round(scale, 2), round(angle)
        return plain if opacity == 1 else (*plain, round(opacity, 1))

    def _lists_of(self, frame: Frame) -> Iterator[tuple[str, list[object] | None]]:
        yield "outline", self._changes("outline", frame.outline)
        for pane in frame.panes:
            lists = {
                "drawn": tuple(map(self._item, pane.drawn)),
                "tip": tuple(map(self._item, pane.tip)),
                "buttons": tuple(self._button(each, frame.sheet is not None) for each in pane.buttons),
                "outline": pane.outline,
            }
            for part, items in lists.items():
                key = f"{pane.name.partition(' ')[0]} {part}"
                yield key, self._changes(key, items)

    def _button(self, button: PageButton, is_covered: bool) -> tuple[object, ...]:
        name, label, rect, action, pressed, move, card, commits, data, gestures, cargo = button
        is_on = action is not None and not is_covered
        data = (*data, *([("move", move)] if move and is_on else ()), *([("card", card)] if card else ()))
        return name, label, rect, is_on, pressed, commits, data, gestures, cargo and self._name(cargo)

    def _film(self, film: Film) -> dict[str, object]:
        """One that fills the page goes on from the page's last still picture."""
        key, shots, last = "inset" if film.is_inset else "stage", [], None
        for still, moving, sounds in film.shots:
            changes = None if still is last else self._drawn(f"{key} drawn", still)
            shots.append((changes, self._drawn("moving", moving), sounds))
            last = still
        facts = {name: getattr(film, name) for name in ("place", "size", "is_inset", "comes_first")}
        return {**facts, "shots": shots}

    def _element(self, element: Element) -> dict[str, object]:
        content: object = element.content
        if isinstance(content, Image.Image):
            content = {"picture": self._name(content)}
        elif isinstance(content, tuple):
            content = [self._element(child) for child in content]
        described = {"tag": element.tag, "name": element.name, "attributes": element.attributes}
        return {**described, "content": content, "action": element.action is not None}


@cache
def _css(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def _json(message: dict[str, object]) -> str:
    return json.dumps(message, separators=(",", ":"))
