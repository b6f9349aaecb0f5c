"""A phone's screen is panes, and a pane is blocks, one below another. A pane that is too long scrolls."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from attrs import evolve
from PIL import Image

from ethnos.match.selection import Slot
from ethnos.state.moves import Band, Keep, Move
from ethnos.ui.font import BODY, HEADING, width, wrapped
from ethnos.ui.geometry import Rect, Size
from ethnos.ui.page.canvas import PageCanvas
from ethnos.ui.page.panes import PageButton, Pane
from ethnos.ui.palette import SAND, SILVER, WHITE, WINE, Colour
from ethnos.ui.spots import Action, Line, SpotName, Tip
from ethnos.ui.sprites import dimmed, sprite
from ethnos.ui.widgets import Button, button, draw_lines, lines_height

MARGIN = 7


class PaneCanvas(PageCanvas):
    """A canvas whose sprites the page draws, and whose controls become the page's buttons."""

    def __init__(self, size: Size) -> None:
        super().__init__(size)
        self.buttons: list[PageButton] = []
        self.keys: dict[str, str] = {}

    def control(
        self,
        name: SpotName,
        label: str,
        rect: Rect,
        action: Action | None,
        pressed: bool | None = None,
        keys: Sequence[str] = (),
        commits: bool = False,
    ) -> None:
        """One that is named by a move makes that move, and one named by a `Slot` is a card in hand."""
        key = "picked cards" if isinstance(name, Band | Keep) and name.cards else str(name)
        while any(other.name == key for other in self.buttons):
            key += "'"
        move = str(name) if isinstance(name, Move) else None
        card = str(name.card) if isinstance(name, Slot) else None
        commits = commits or move is not None
        self.buttons.append(PageButton(key, label, rect, action, pressed, move, card, commits))
        self.keys = dict.fromkeys(keys if action else (), key) | self.keys

    def button(self, rect: Rect, spec: Button, commits: bool = False, is_tile: bool = False) -> None:
        """A tile's label, or one too long, goes under its icon or else takes two lines. A tip is its full name."""
        inside, colour = rect.inset(1), WHITE if spec.action else SILVER
        if not (is_tile and spec.label) and spec.content_width <= rect.w - 10:
            button(self, inside, spec)
        elif spec.label and width(spec.label) <= rect.w - 4 and spec.icon:
            button(self, inside, evolve(spec, label="", icon=None))
            self.icon_over_label(rect, sprite(spec.icon) if spec.action else dimmed(spec.icon), spec.label, colour)
        else:
            button(self, inside, evolve(spec, label="", icon=None))
            lines = min(2, len(wrapped(spec.label, rect.w - 6)))
            self.paragraph(spec.label, rect.centred(rect.w - 6, lines * BODY.line), colour, "centre")
        self.control(
            spec.name,
            (spec.tip or spec.label).partition(" (")[0],
            rect,
            spec.action,
            spec.chosen or None,
            spec.keys,
            commits,
        )

    def icon_over_label(self, rect: Rect, icon: Image.Image | str, label: str, colour: Colour) -> None:
        above, below = rect.centred(rect.w, 25).cut_top(12)
        self.paste_centred(icon, above.centre)
        self.text(label, below, colour, "centre")

    def as_pane(self, name: str, place: Rect, starts_at_end: bool = False) -> Pane:
        """The map's and the players' words are too scattered to be read out, and the page's outline tells of them."""
        is_prose = name.partition(" ")[0] not in ("map", "RIVALS")
        outline = self.outline([self.rect], [button.rect for button in self.buttons]) if is_prose else ()
        return Pane(name, place, self.rect.size, tuple(self.drawn), tuple(self.buttons), outline, (), starts_at_end)


class Block(NamedTuple):
    height: int
    paint: Callable[[PaneCanvas, Rect], object]


def height_of(blocks: Sequence[Block]) -> int:
    return sum(block.height for block in blocks)


def stacked(blocks: Sequence[Block], size: Size) -> PaneCanvas:
    """At least this size: the last block is given any room that is left."""
    canvas = PaneCanvas((size[0], max(size[1], height_of(blocks))))
    room = canvas.rect
    for index, block in enumerate(blocks, 1):
        rect, room = room.cut_top(room.h if index == len(blocks) else block.height)
        block.paint(canvas, rect)
    return canvas


def panel_block(name: str) -> Block:
    """Bare, to end a pane whose blocks must not be stretched."""
    return Block(0, lambda canvas, rect: canvas.panel(name, rect) if rect.h >= 8 else None)


def title_block(title: str) -> Block:
    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        canvas.panel("panel/ribbon", rect)
        canvas.text(title, rect.inset(6, 0).moved(0, -1), WHITE, "centre", HEADING)

    return Block(26, paint)


def text_block(lines: Sequence[Line], room: int, picture: Image.Image | None = None) -> Block:
    """On parchment, to the right of any picture."""
    indent = picture.width + 5 if picture else 0

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        canvas.panel("panel/parchment", rect)
        inside = rect.inset(MARGIN, 5)
        if picture:
            canvas.paste(picture, (inside.x, inside.y + 1))
        draw_lines(canvas, inside.cut_left(indent)[1], lines)

    return Block(max(lines_height(lines, room - 2 * MARGIN - indent), picture.height if picture else 0) + 12, paint)


def tip_block(tip: Tip, room: int) -> Block:
    """What hovering shows on the big screen."""
    return text_block([Line(tip.title, colour=WINE), *tip.lines], room, tip.picture)


def row_cells(row: Rect, needs: Sequence[int], touch: int) -> list[Rect]:
    """Cells that fill a row. Those that need more than a finger's width share what is left over."""
    widths = [max(touch, need) for need in needs]
    growing = [index for index, need in enumerate(needs) if need > touch] or range(len(needs))
    spare = row.w - sum(widths)
    for turn, index in enumerate(growing):
        widths[index] += (spare + turn) // len(growing)
    return [Rect(row.x + sum(widths[:index]), row.y, cell, row.h) for index, cell in enumerate(widths)]


def buttons_block(buttons: Sequence[Button], touch: int, commits: bool = False) -> Block:
    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        needs = [max(touch + 1, width(spec.label) + 8) if len(spec.label) > 3 else 0 for spec in buttons]
        for spec, cell in zip(buttons, row_cells(rect.cut_top(touch)[0], needs, touch), strict=True):
            canvas.button(cell, spec, commits)

    return Block(touch, paint)


def grid_block(
    painters: Sequence[Callable[[PaneCanvas, Rect], object]], cell: Size, room: int, panel: str, centred: bool = False
) -> Block:
    """Cells of at least this size, in as many rows as they need."""
    columns = (room - 6) // cell[0]
    step = (room - 6) // columns

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        canvas.panel(panel, rect)
        for row, first in enumerate(range(0, len(painters), columns)):
            in_row = painters[first : first + columns]
            x = rect.centred(step * (len(in_row) if centred else columns), 0).x
            for column, painter in enumerate(in_row):
                painter(canvas, Rect(x + column * step, rect.y + 4 + row * cell[1], step, cell[1]))

    return Block(max(1, -(-len(painters) // columns)) * cell[1] + 8, paint)


def note_block(text: str, panel: str, height: int) -> Block:
    """A few words in the middle of an empty panel."""
    return Block(height, partial(_paint_note, text, panel))


def _paint_note(text: str, panel: str, canvas: PaneCanvas, rect: Rect) -> None:
    canvas.panel(panel, rect)
    canvas.text(text, rect, SAND, "centre")
