"""The pieces of a page's sheets and forms, which are plain HTML in the game's look."""

from collections.abc import Iterable, Mapping
from functools import lru_cache, partial

from PIL import Image

from ethnos.hosting.frames import Element
from ethnos.hosting.visitor import Visitor
from ethnos.language import LANGUAGES, say, tr
from ethnos.records.record import LONGEST_NAME
from ethnos.state.messages import Message
from ethnos.ui.palette import GREEN, RED, WINE, WOOD
from ethnos.ui.qr import qr_picture
from ethnos.ui.spots import Action, Line
from ethnos.ui.sprites import sprite

Part = Element | None
"""None is left out."""

_LOOKS = {GREEN: "good", RED: "bad", WOOD: "quiet", WINE: "quiet"}
_QR_SIDE = 148


def _kept(parts: Iterable[Part]) -> tuple[Element, ...]:
    return tuple(part for part in parts if part)


def box(look: str, *parts: Part, name: str = "") -> Element:
    """`look` is a class of the page's style sheet: row, column, columns or tiles."""
    return Element("div", _kept(parts), {"class": look}, name)


def sheet(name: str, title: str, body: Iterable[Part], foot: Iterable[Part]) -> Element:
    """The body scrolls, and the foot's buttons stay in view."""
    paper = box("paper", Element("div", _kept(body), {"class": "body", "tabindex": "0"}))
    attributes = {"class": "sheet", "role": "dialog", "aria-label": title}
    return Element("div", (Element("h1", title), paper, box("foot", *foot)), attributes, name)


def to_read(name: str, title: str, body: Iterable[Part], done: Action) -> Element:
    return sheet(name, title, body, [button("got it", tr("Got it"), done, "primary way-out")])


def heading(words: str) -> Element:
    return Element("h2", words)


def text(words: str, look: str = "") -> Element:
    return Element("span", words, {"class": look})


def alert(reason: Message | None, name: str = "alert") -> Part:
    return Element("p", say(reason), {"class": "alert", "role": "alert"}, name) if reason else None


def picture(image: Image.Image | str, description: str = "") -> Element:
    return Element("img", sprite(image) if isinstance(image, str) else image, {"alt": description})


def lines(rows: Iterable[Line]) -> list[Element]:
    def line(row: Line) -> Element:
        words = text(row.text, _LOOKS.get(row.colour, "") if row.colour else "")
        return box("line", box("icon", picture(row.icon)) if row.icon else None, words)

    return [line(row) for row in rows]


def listed(rows: Iterable[Line]) -> Element:
    """Lines that a screen reader takes as a list."""
    return Element("ul", tuple(Element("li", (line,)) for line in lines(rows)), {"class": "column"})


def folded(title: str, *parts: Part, is_open: bool = False) -> Element:
    content = (Element("summary", title), box("column", *parts))
    return Element("details", content, {"open": ""} if is_open else {}, title)


def button(name: str, face: str | Iterable[Part], action: Action | None, look: str = "", **aria: str) -> Element:
    """`primary` is what Enter in a field presses, and `way-out` what Esc does."""
    attributes = {"class": look if action else f"{look} off"} | {f"aria-{key}": value for key, value in aria.items()}
    return Element("button", face if isinstance(face, str) else _kept(face), attributes, name, action)


def choice(name: str, label: str, options: Mapping[str, str], value: str, action: Action | None = None) -> Element:
    listed = tuple(Element("option", words, {"value": key}) for key, words in options.items())
    return Element("select", listed, {"value": value, "aria-label": label}, name, action)


def labelled(label: str, control: Element) -> Element:
    return Element("label", (text(label), control), name=control.name)


def field(name: str, label: str, value: str = "", **attributes: str) -> Element:
    """It takes more than any value may have, so that one too long is refused and not cut."""
    attributes = {"value": value, "maxlength": str(4 * LONGEST_NAME), "spellcheck": "false", **attributes}
    return labelled(label, Element("input", "", attributes, name))


def shared_link(label: str, url: str, **attributes: str) -> Element:
    """To scan, select or copy."""
    link = Element("input", "", {"readonly": "", "value": url, "aria-label": label, **attributes})
    copying = {"data-does": "copy", "data-done": tr("Copied"), "class": "narrow"}
    copy = Element("button", tr("Copy"), copying)
    return box("column", box("row", link, copy), picture(_qr(url), tr("QR code")), name=url)


@lru_cache(maxsize=16)
def _qr(url: str) -> Image.Image:
    return qr_picture(url, _QR_SIDE)


def language_buttons(visitor: Visitor) -> list[Element]:
    others = {code: name for code, name in LANGUAGES.items() if code != visitor.language}
    return [
        Element("button", name, {"lang": code}, f"language {index}", partial(setattr, visitor, "language", code))
        for index, (code, name) in enumerate(others.items())
    ]
