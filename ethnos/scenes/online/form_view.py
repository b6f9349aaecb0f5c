"""Shows one of the browser's forms in the window, so that the lobby and its sheets are written only once."""

from collections.abc import Callable, Iterator
from functools import partial

from PIL import Image

from ethnos.hosting.frames import Element
from ethnos.scenes.app import App
from ethnos.scenes.dialog import Menu
from ethnos.state.messages import Message
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, shortened, width, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GREEN, INK, RED, SAND, WHITE, WINE, WOOD, Colour
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.text_field import TextField
from ethnos.ui.widgets import Button, button, button_row, scroll_bar, text_box

Row = tuple[Element, ...]
_CONTROL_HEIGHT, _GAP, _TILES = 20, 3, 3
_BAR_WIDTH = 18
_COLOURS = {"quiet": WOOD, "bad": RED, "alert": RED, "good": GREEN}
_LARGEST_PICTURE = 60
"""A larger one is a QR code, which the scene shows by itself."""


def _children(element: Element) -> Row:
    return element.content if isinstance(element.content, tuple) else ()


def _looks(element: Element) -> list[str]:
    return element.attributes.get("class", "").split()


def _texts(element: Element) -> list[Element]:
    return [each for each in element.walk() if isinstance(each.content, str) and each.content]


def _words(element: Element) -> str:
    return " ".join(str(each.content) for each in _texts(element))


def _is_shown(element: Element) -> bool:
    """The window has its own language setting, and needs no notifications."""
    is_large = isinstance(element.content, Image.Image) and element.content.height > _LARGEST_PICTURE
    is_browsers = "lang" in element.attributes or element.name == "notifying"
    return not (is_large or is_browsers)


class FormView:
    """It keeps what is typed and unfolded for as long as the sheet keeps its name."""

    def __init__(self, app: App, press: Callable[[Element, dict[str, str]], object]) -> None:
        """`press` is given a control, and what the sheet's fields hold."""
        self._app, self._press = app, press
        self._sheet = Element("div")
        self._fields: dict[str, tuple[str, TextField]] = {}
        """By name: the value that the form gave, and what has been made of it."""
        self._unfolded: dict[str, bool] = {}
        self._first_row = 0

    def paint(self, canvas: Canvas, room: Rect, sheet: Element) -> None:
        if sheet.name != self._sheet.name:
            self._fields, self._unfolded, self._first_row = {}, {}, 0
        self._sheet, (_, paper, foot) = sheet, _children(sheet)
        if buttons := [self._button(each) for each in _children(foot) if _is_shown(each)]:
            strip, room = room.cut_bottom(_CONTROL_HEIGHT + _GAP)
            button_row(canvas, strip.cut_bottom(_CONTROL_HEIGHT)[0], buttons, "centre")
        bar, room = room.cut_right(_BAR_WIDTH)
        rows = list(self._rows(paper))
        heights = self._heights(rows, room)
        last_first = next((n for n in range(len(rows)) if sum(heights[n:]) <= room.h + _GAP), len(rows) - 1)
        self._first_row = max(0, min(self._first_row, last_first))
        for row, height in list(zip(rows, heights, strict=True))[self._first_row :]:
            if height - _GAP > room.h:
                break
            place, room = room.cut_top(height)
            for element, cell in zip(row, self._cells(row, place.cut_top(height - _GAP)[0].inset(2, 0)), strict=True):
                self._paint(canvas, element, cell, row)
        scroll_bar(
            canvas, bar, self._first_row, len(rows) - last_first, len(rows), partial(setattr, self, "_first_row")
        )

    def height(self, sheet: Element, width: int) -> int:
        """What it takes to show the whole sheet with no scrolling."""
        rows = list(self._rows(_children(sheet)[1]))
        return sum(self._heights(rows, Rect(0, 0, width - _BAR_WIDTH, 0))) + _CONTROL_HEIGHT + _GAP

    def scroll(self, rows: int) -> None:
        self._first_row += rows

    def way_out(self) -> bool:
        """Presses what Escape stands for. Says whether the sheet has such a button."""
        found = [each for each in self._sheet.walk() if "way-out" in _looks(each)]
        for each in found:
            self._use(each)
        return bool(found)

    # Laying out

    def _rows(self, element: Element) -> Iterator[Row]:
        looks, children = _looks(element), tuple(filter(_is_shown, _children(element)))
        if element.tag == "details":
            yield (element,)
            yield from self._rows(children[1]) if self._is_unfolded(element) else ()
        elif "tiles" in looks:
            yield from (children[first : first + _TILES] for first in range(0, len(children), _TILES))
        elif "row" in looks or "line" in looks:
            yield from (children,) if children else ()
        elif element.tag in ("div", "ul", "li"):
            yield from (row for child in children for row in self._rows(child))
        elif element.content or element.tag == "input":
            yield (element,)

    def _is_unfolded(self, element: Element) -> bool:
        return self._unfolded.get(element.name, "open" in element.attributes)

    def _cells(self, row: Row, place: Rect) -> list[Rect]:
        """Pictures and narrow buttons take what they need, and the others share the rest."""

        def need(element: Element) -> int:
            pictures = [each.content for each in element.walk() if isinstance(each.content, Image.Image)]
            if pictures and not _texts(element):
                return pictures[0].width + _GAP
            return width(_words(element)) + 14 + _GAP if "narrow" in _looks(element) else 0

        needs = list(map(need, row))
        share, cells = (place.w + _GAP - sum(needs)) // max(1, needs.count(0)), []
        for each in needs:
            cell, place = place.cut_left(each or share)
            cells.append(cell._replace(w=cell.w - _GAP))
        return cells

    def _heights(self, rows: list[Row], room: Rect) -> list[int]:
        return [max(map(self._height, row, self._cells(row, room.inset(2, 0)))) + _GAP for row in rows]

    def _height(self, element: Element, cell: Rect) -> int:
        if element.tag == "button" and len(_texts(element)) > 1:
            return 2 * BODY.line + 8
        if element.tag in ("button", "input", "select", "label", "details"):
            return _CONTROL_HEIGHT
        pictures = (each.content.height for each in element.walk() if isinstance(each.content, Image.Image))
        return max([BODY.line * sum(len(wrapped(str(each.content), cell.w)) for each in _texts(element)), *pictures])

    # Painting

    def _paint(self, canvas: Canvas, element: Element, cell: Rect, row: Row) -> None:
        match element.tag:
            case "label":
                words, control = _children(element)
                name, rest = cell.cut_left(width(_words(words)) + 5)
                canvas.text(_words(words), name, WOOD)
                self._paint(canvas, control, rest, row)
            case "input" if "readonly" in element.attributes:
                canvas.text(shortened(element.attributes["value"], cell.w), cell, WOOD)
            case "input":
                text_box(canvas, cell, element.name, self._field(element))
            case "select":
                chosen = next(each for each in _children(element) if each.attributes["value"] == self._value(element))
                label = shortened(_words(chosen), cell.w - 24)
                button(canvas, cell, Button(element.name, label, partial(self._choose, element), "ui/down"))
            case "details":
                is_open = self._is_unfolded(element)
                flip = partial(self._unfolded.update, {element.name: not is_open})
                button_row(
                    canvas,
                    cell,
                    [Button(element.name, _words(_children(element)[0]), flip, "ui/down" if is_open else "ui/right")],
                )
            case "button" if "data-does" in element.attributes:
                button(
                    canvas,
                    cell,
                    Button(("copy", row[0].attributes["value"]), _words(element), partial(self._copy, element, row[0])),
                )
            case "button":
                self._paint_button(canvas, element, cell)
            case _:
                _paint_words(canvas, element, cell, WINE if element.tag == "h2" else INK)

    def _paint_button(self, canvas: Canvas, element: Element, cell: Rect) -> None:
        spec, texts = self._button(element), _texts(element)
        if len(texts) < 2:
            button(canvas, cell.centred(cell.w, _CONTROL_HEIGHT), spec)
            return
        button(canvas, cell, Button(spec.name, "", spec.action, chosen=spec.chosen))
        for text, line, colour in zip(texts, cell.inset(7, 4).rows(BODY.line, 2), (WHITE, SAND), strict=False):
            canvas.text(shortened(str(text.content), line.w), line, colour)

    def _button(self, element: Element) -> Button:
        is_lit = element.attributes.get("aria-pressed") == "true" or "urgent" in _looks(element)
        action = partial(self._use, element) if element.action else None
        return Button(
            element.name, _words(element), action, keys=(MAIN_KEY,) * ("primary" in _looks(element)), chosen=is_lit
        )

    # Input

    def _field(self, element: Element) -> TextField:
        given = element.attributes.get("value", "")
        if self._fields.get(element.name, (None,))[0] != given:
            self._fields[element.name] = given, TextField(given, int(element.attributes.get("maxlength", 64)))
        return self._fields[element.name][1]

    def _value(self, element: Element) -> str:
        return self._field(element).text

    def _use(self, element: Element) -> None:
        fields = (
            each for each in self._sheet.walk() if each.tag in ("input", "select") and "readonly" not in each.attributes
        )
        self._press(element, {each.name: self._value(each) for each in fields})

    def _copy(self, element: Element, field: Element) -> None:
        self._app.platform.copy(field.attributes["value"])
        self._app.notify(element.attributes["data-done"])

    def _choose(self, select: Element) -> None:
        def choose(option: Element) -> None:
            self._app.pop()
            self._field(select).set(option.attributes["value"])
            if select.action:
                self._use(select)

        def buttons() -> list[Button]:
            return [Button(each.attributes["value"], _words(each), partial(choose, each)) for each in _children(select)]

        self._app.push(Menu(self._app, Message(select.attributes["aria-label"]), buttons))


def _paint_words(canvas: Canvas, element: Element, cell: Rect, colour: Colour) -> None:
    texts = _texts(element)
    room = cell.centred(cell.w, BODY.line * sum(len(wrapped(str(each.content), cell.w)) for each in texts))
    for each in texts:
        room = canvas.paragraph(
            str(each.content), room, next((_COLOURS[look] for look in _looks(each) if look in _COLOURS), colour)
        )
    for each in () if texts else element.walk():
        if isinstance(each.content, Image.Image):
            canvas.paste_centred(each.content, cell.centre)
