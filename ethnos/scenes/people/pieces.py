"""Small pictures and controls that the screens about people share."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial

from ethnos.bots.levels import LADDER, Level
from ethnos.language import say, tr
from ethnos.people.person import Person
from ethnos.records.record import COLOURS
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened, undrawable
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, SAND, WHITE, WINE
from ethnos.ui.spots import Line, Spot, Tip
from ethnos.ui.widgets import Button, button

LADDER_HEIGHT = 76
PERSON_ROW = 25


def section(canvas: Canvas, area: Rect, title: str) -> Rect:
    """Writes a heading, and returns the room below it."""
    row, rest = area.cut_top(17)
    canvas.text(title, row, WINE)
    return rest


def grid(area: Rect, columns: int, count: int, height: int, gap: int = 3) -> list[Rect]:
    """That many cells, in reading order."""
    rows = area.rows(height, math.ceil(count / columns), gap)
    return [cell for row in rows for cell in row.columns(columns, gap)][:count]


def portrait_cell(canvas: Canvas, spot: Spot, sprite: str, chosen: bool = False) -> None:
    pointed = canvas.add(spot)
    canvas.panel("panel/wood_lit" if chosen or pointed else "panel/stone", spot.rect)
    canvas.paste_centred(sprite, spot.rect.centre)
    if chosen:
        canvas.frame(spot.rect, GOLD)


def people_height(count: int, columns: int) -> int:
    """The room that `paint_people` needs, with a heading."""
    return 22 + PERSON_ROW * math.ceil(count / columns) if count else 0


def paint_people(
    canvas: Canvas,
    area: Rect,
    columns: int,
    people: Sequence[Person],
    pick: Callable[[Person], object],
    chosen: Person | None = None,
) -> None:
    """A button for each, with their portrait and their colour."""
    for person, cell in zip(people, grid(area, columns, len(people), PERSON_ROW - 3), strict=True):
        button(canvas, cell, Button(f"person {person.key}", "", partial(pick, person), chosen=person is chosen))
        portrait, rest = cell.inset(3, 0).cut_left(18)
        colour, name = rest.cut_right(13 if person.colour in COLOURS else 0)
        canvas.paste_centred(icon_of(person), portrait.centre)
        canvas.text(shortened(person.name, name.w), name)
        if person.colour in COLOURS:
            canvas.paste_centred(f"player/{person.colour}", colour.centre)


def icon_of(person: Person) -> str:
    return f"icon/{person.seat.portrait}"


def script_warning(name: str) -> str:
    """Empty if the font has every letter."""
    return tr("Some letters cannot be drawn, and show as boxes.") if undrawable(name) else ""


def paint_ladder(
    canvas: Canvas, area: Rect, chosen: str | None, pick: Callable[[str], object], beaten: Collection[str] = ()
) -> list[Rect]:
    """Every bot, the weakest first. Returns their cells."""
    cells = area.cut_top(LADDER_HEIGHT)[0].columns(len(LADDER), gap=2)
    for level, cell in zip(LADDER, cells, strict=True):
        notes = [Line(say(level.style))]
        if level.id in beaten:
            notes.append(Line(tr("You have beaten this rival."), "ui/check"))
        pointed = canvas.add(
            Spot(f"bot {level.id}", cell, partial(pick, level.id), partial(Tip, say(level.name), notes))
        )
        canvas.panel("panel/wood_lit" if level.id == chosen else "panel/wood", cell)
        canvas.paste_centred(level.portrait, (cell.centre[0], cell.y + 23))
        name, difficulty = cell.inset(3, 6).cut_bottom(28)[0].rows(14, 2)
        canvas.text(say(level.name), name, GOLD if pointed or level.id == chosen else WHITE, "centre")
        canvas.text(say(level.difficulty), difficulty, SAND, "centre")
        if level.id == chosen:
            canvas.frame(cell, GOLD)
        if level.id in beaten:
            canvas.paste("ui/check", (cell.right - 17, cell.y + 6))
    return cells


def paint_rivals(canvas: Canvas, area: Rect, levels: Sequence[Level], width: int = 66) -> None:
    """The bots of a fixed game, side by side."""
    for index, level in enumerate(levels):
        cell = Rect(area.x + (width + 2) * index, area.y, width, 58)
        tip = partial(Tip, f"{say(level.name)} · {say(level.difficulty)}", [Line(say(level.style))])
        canvas.add(Spot(f"rival {index}", cell, tip=tip))
        canvas.panel("panel/wood", cell)
        canvas.paste_centred(level.portrait, (cell.centre[0], cell.y + 21))
        canvas.text(say(level.name), cell.cut_bottom(24)[0].inset(2), WHITE, "centre")
