"""Buttons, fields and blocks of text. Each draws itself and adds its spot."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from attrs import frozen

from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, HEADING, width, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import BLUE, GOLD, INK, SILVER, SKY, STONE, WHITE, WINE, Colour
from ethnos.ui.spots import MAIN_KEY, Action, Line, Spot, SpotName, Tip
from ethnos.ui.sprites import dimmed, sprite
from ethnos.ui.text_field import TextField

BUTTON_HEIGHT = 18
ICON_ROOM = 14
TIP_WIDTH, NARROW_TIP_WIDTH = 230, 140


@frozen
class Button:
    """Without an action it is disabled. The one with the main key is drawn as the call to action."""

    name: SpotName
    label: str = ""
    action: Action | None = None
    icon: str | None = None
    keys: tuple[str, ...] = ()
    tip: str | None = None
    chosen: bool = False
    let_go: Action | None = None

    @property
    def spoken(self) -> str:
        """Its name for a screen reader: its label, or else its tip up to the key in brackets."""
        return self.label or (self.tip or "").partition(" (")[0]

    @property
    def content_width(self) -> int:
        icon = sprite(self.icon).width if self.icon else 0
        return icon + width(self.label) + (3 if self.icon and self.label else 0)

    @property
    def width(self) -> int:
        return self.content_width + (12 if self.label else 8)


def button(canvas: Canvas, rect: Rect, spec: Button) -> None:
    tip = partial(Tip, "", (Line(spec.tip),)) if spec.tip else None
    spot = Spot(
        spec.name, rect, spec.action, tip, spec.keys, let_go=spec.let_go, label=spec.spoken, is_chosen=spec.chosen
    )
    pointed = canvas.add(spot)
    if spec.action is None:
        look = "disabled"
    elif spec.chosen:
        look = "chosen"
    elif MAIN_KEY in spec.keys:
        look = "primary_hover" if pointed else "primary"
    else:
        look = "hover" if pointed else "normal"
    canvas.panel(f"button/{look}", rect)
    room = rect.centred(min(spec.content_width, rect.w - 6), rect.h)
    if spec.icon:
        icon = sprite(spec.icon) if spec.action else dimmed(spec.icon)
        canvas.paste(icon, room.cut_left(icon.width)[0].centred(*icon.size).corner)
        room = room.cut_left(icon.width + 3)[1]
    if spec.label:
        is_tight = rect.h < BUTTON_HEIGHT and rect.h % 2 == 0
        canvas.text(spec.label, room.moved(0, -1) if is_tight else room, WHITE if spec.action else SILVER)


def button_row(
    canvas: Canvas, rect: Rect, buttons: Sequence[Button], align: Literal["left", "centre", "right"] = "left"
) -> Rect:
    """Buttons side by side, each as wide as it needs. Returns the room they take."""
    gap = 2
    total = sum(spec.width + gap for spec in buttons) - gap
    x = start = rect.x + {"left": 0, "centre": (rect.w - total) // 2, "right": rect.w - total}[align]
    for spec in buttons:
        button(canvas, Rect(x, rect.y, spec.width, rect.h), spec)
        x += spec.width + gap
    return Rect(start, rect.y, total, rect.h)


def button_column(canvas: Canvas, rect: Rect, buttons: Sequence[Button], height: int = 20) -> None:
    for row, spec in zip(rect.rows(height, len(buttons), gap=3), buttons, strict=True):
        button(canvas, row, spec)


def text_box(canvas: Canvas, rect: Rect, name: SpotName, field: TextField, placeholder: str = "") -> None:
    canvas.add(Spot(name, rect, field=field))
    canvas.panel("panel/field", rect)
    room, editing = rect.inset(5, 0), canvas.focused == name
    start, end = 0, len(field.text)
    while editing and width(field.text[start : field.caret]) > room.w - 2:
        start += 1
    while width(field.text[start:end]) > room.w:
        end -= 1
    if editing and field.all_selected:
        canvas.fill(Rect(room.x - 1, rect.y + 3, width(field.text[start:end]) + 1, rect.h - 5), BLUE)
    canvas.text(field.text[start:end] or placeholder, room, WHITE if field.text else STONE)
    if editing:
        canvas.fill(Rect(room.x + width(field.text[start : field.caret]) - 1, rect.y + 3, 1, rect.h - 6), GOLD)


def heading(canvas: Canvas, panel: Rect, title: str) -> Rect:
    """A ribbon across the top of a panel. Returns the room left inside the panel."""
    ribbon = panel.cut_top(25)[0].centred(min(panel.w - 16, width(title, HEADING) + 36), 25).moved(0, -5)
    canvas.panel("panel/ribbon", ribbon)
    canvas.text(title, ribbon.inset(6, 0).moved(0, -1), WHITE, "centre", HEADING)
    return Rect(panel.x + 10, panel.y + 25, panel.w - 20, panel.h - 33)


def sheet(canvas: Canvas, w: int, h: int, title: str) -> Rect:
    """A titled parchment in the middle of the canvas. Returns the room inside it."""
    panel = canvas.rect.centred(w, h).moved(0, 2)
    canvas.panel("panel/parchment", panel)
    return heading(canvas, panel, title)


def _indent(line: Line) -> int:
    return ICON_ROOM if line.icon else 0


def lines_height(lines: Sequence[Line], room: int) -> int:
    return BODY.line * sum(len(wrapped(line.text, room - _indent(line))) for line in lines)


def draw_lines(canvas: Canvas, rect: Rect, lines: Sequence[Line], colour: Colour = INK) -> Rect:
    """Returns the room left below them."""
    for line in lines:
        if line.icon and rect.h >= BODY.line:
            canvas.paste_centred(line.icon, (rect.x + 5, rect.y + 6))
        room = rect.cut_left(_indent(line))[1]
        rect = rect.cut_bottom(canvas.paragraph(line.text, room, line.colour or colour).h)[0]
    return rect


def tooltip(canvas: Canvas, tip: Tip, beside: Rect, avoiding: Sequence[Rect] = ()) -> None:
    """Above the thing it explains, or else below or next to it."""
    lines = [Line(tip.title, colour=WINE), *tip.lines] if tip.title else tip.lines
    is_beside_a_card = tip.picture is not None and tip.picture.height > 100
    text_width = min(
        NARROW_TIP_WIDTH if is_beside_a_card else TIP_WIDTH,
        max(width(line.text) + _indent(line) for line in lines),
    )
    text_height = lines_height(lines, text_width)
    picture = Rect(0, 0, *tip.picture.size) if tip.picture else Rect(0, 0, 0, 0)
    if tip.picture_below:
        words, picture = Rect(0, 0, text_width, text_height), picture.moved(0, text_height + 2)
    else:
        words = Rect(picture.w + 5 if tip.picture else 0, 0, text_width, text_height)
    w, h = max(words.right, picture.right) + 12, max(words.bottom, picture.bottom) + 10
    x, y = beside.centre[0] - w // 2, beside.centre[1] - h // 2
    corners = ((x, beside.y - h - 3), (x, beside.bottom + 3), (beside.right + 3, y), (beside.x - w - 3, y))
    lefts = (x, *(other.right + 1 for other in avoiding))
    tops = sorted((other.y - h - 1 for other in avoiding), reverse=True)
    beyond = [(left, top) for top in tops for left in lefts]
    places = [Rect(*corner, w, h).kept_inside(canvas.rect.inset(1)) for corner in (*corners, *beyond)]
    box = min(places, key=lambda place: (sum(map(place.overlaps, avoiding)), place.overlaps(beside)))
    canvas.panel("panel/tip", box)
    if tip.picture:
        canvas.paste(tip.picture, picture.moved(box.x + 6, box.y + 5).corner)
    draw_lines(canvas, words.moved(box.x + 6, box.y + 5), lines)


def progress_bar(canvas: Canvas, rect: Rect, fraction: float) -> None:
    canvas.panel("panel/field", rect)
    inside = rect.inset(3)
    canvas.fill(inside.cut_left(round(inside.w * fraction))[0], GOLD)


def scroll_bar(canvas: Canvas, rect: Rect, first: int, shown: int, total: int, go: Callable[[int], object]) -> None:
    """For a list of `total` rows that shows `shown` of them from `first`. `go` is given a new first row."""
    last = total - shown
    if last <= 0:
        return

    def scroll_to(row: int) -> None:
        go(max(0, min(row, last)))

    top, rest = rect.cut_top(BUTTON_HEIGHT)
    bottom, groove = rest.cut_bottom(BUTTON_HEIGHT)
    button(canvas, top, Button("scroll up", "", lambda: scroll_to(first - shown), "ui/up", ("pageup",)))
    button(canvas, bottom, Button("scroll down", "", lambda: scroll_to(first + shown), "ui/down", ("pagedown",)))
    canvas.add(Spot("scroll bar", groove, drag=lambda at: scroll_to(round((at[1] - groove.y) / groove.h * last))))
    canvas.panel("panel/field", groove)
    thumb = max(12, groove.h * shown // total)
    canvas.panel(
        "button/normal", Rect(groove.x + 2, groove.y + (groove.h - thumb) * first // last, groove.w - 4, thumb)
    )


def point_at(canvas: Canvas, target: Rect, bounce: int = 0) -> None:
    """An arrow at something to notice: from above, or from below at the top of the canvas."""
    canvas.frame(target.inset(-1), GOLD)
    if target.y >= 16:
        canvas.paste_centred("ui/pointer_down", (target.centre[0], target.y - 6 - bounce))
    else:
        canvas.paste_centred("ui/pointer_up", (target.centre[0], target.bottom + 6 + bounce))


def focus_ring(canvas: Canvas, rect: Rect) -> None:
    for gap, colour in enumerate((WHITE, SKY, INK)):
        canvas.frame(rect.inset(-gap), colour)


def notice(canvas: Canvas, text: str, room: Rect, is_trouble: bool) -> None:
    """Red only for trouble."""
    lines = wrapped(text, room.w - 20)
    w, h = max(map(width, lines)) + 20, len(lines) * BODY.line + 10
    box = room.cut_bottom(h)[0].centred(w, h).kept_inside(canvas.rect)
    canvas.panel("panel/ribbon" if is_trouble else "panel/plaque", box)
    canvas.paragraph(text, box.centred(room.w - 20, h - 10), WHITE, "centre")
